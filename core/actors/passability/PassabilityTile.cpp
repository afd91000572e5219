#include "core/actors/passability/PassabilityTile.h"

#include "core/actors/passability/FeatureGoing.h"
#include "core/terrain/materials/Coverage.h"

namespace terrastage {

namespace {

/// The most over the four triangles that a cell's corners make, however its mesh splits it.
double steepestIn(const Grid<double>& heightsM, int x, int y, double cellM) {
    const auto rise = [&](int fromX, int fromY, int toX, int toY) {
        return std::abs(heightsM(x + toX, y + toY) - heightsM(x + fromX, y + fromY));
    };
    return Vec2(std::max(rise(0, 0, 1, 0), rise(0, 1, 1, 1)),
                std::max(rise(0, 0, 0, 1), rise(1, 0, 1, 1)))
               .norm() /
           cellM;
}

/// What slope, sea and the terrain's edge leave of an actor's speed.
Grid<double> sharesByForm(const TileSurvey& survey, bool isShaped, const Lattice& lattice,
                          const HeightAt& heightAt, const Sea& sea) {
    const double sideM = survey.box.sizes().x();
    const int side = survey.isDug || isShaped
                         ? PassabilityTile::side
                         : static_cast<int>(std::clamp<long>(std::lround(sideM / lattice.cellM), 1,
                                                             PassabilityTile::side));
    const int margin =
        survey.isDug && survey.mobility != Mobility::Feet ? PassabilityTile::margin : 0;
    const double cellM = sideM / side;
    const int span = side + 2 * margin;
    const auto heightsM = makeGrid(span + 1, span + 1, [&](int x, int y) {
        return heightAt(survey.box.min() + Vec2(x - margin, y - margin) * cellM);
    });
    const auto steepness = makeGrid(span, span, [&](int x, int y) {
        const double lowestM = std::min(
            {heightsM(x, y), heightsM(x + 1, y), heightsM(x, y + 1), heightsM(x + 1, y + 1)});
        return sea.covers(survey.box.min() + Vec2(x - margin + 0.5, y - margin + 0.5) * cellM,
                          lowestM)
                   ? HUGE_VAL
                   : steepestIn(heightsM, x, y, cellM) / steepestSlope(survey.mobility);
    });
    return makeGrid(side, side, [&](int x, int y) {
        double worst = 0;
        for (int north = 0; north <= 2 * margin; ++north)
            for (int east = 0; east <= 2 * margin; ++east)
                worst = std::max(worst, steepness(x + east, y + north));
        if (worst > 1 || !lattice.contains(survey.box.min() + Vec2(x + 0.5, y + 0.5) * cellM))
            return 0.0;
        return shareOnSlope(steepness(x + margin, y + margin));
    });
}

/// A thin wood is nearly open ground, and a felled one is a field of stumps.
double goingIn(const Material& material, double density, Mobility mobility) {
    constexpr double openGoing = 0.7;
    if (material.finish != Finish::Trees || density == 1 || material.going >= openGoing)
        return goingOf(material, mobility);
    Material thinned = material;
    thinned.going = mix(openGoing, material.going, density);
    return goingOf(thinned, mobility);
}

Grid<double> sharesByMaterial(const TileSurvey& survey, const MaterialMap& materials) {
    const auto layers = materials.layersIn(survey.box);
    const auto& landCover = materials.underlay().landCover;
    const bool hasBorder =
        !survey.clearings.empty() || std::ranges::any_of(layers, [&](const auto* layer) {
            return layer->shape.outlineCrosses(survey.box);
        });
    const int plainSide = landCover ? 4 : 1;
    const int side = hasBorder ? PassabilityTile::side / 2 : plainSide;
    const double cellM = survey.box.sizes().x() / side;
    const Vec2 first = survey.box.min() + Vec2::Constant(cellM / 2);

    const auto goingAt = [&](const Material& material, double density, const Vec2& place) {
        constexpr double stumpsAsDensity = 0.4;
        return goingIn(material, survey.isCleared(place) ? stumpsAsDensity * density : density,
                       survey.mobility);
    };
    const auto under = makeGrid(side, side, [&](int x, int y) {
        const Vec2 place = first + Vec2(x, y) * cellM;
        return goingAt(materials.ofLandCoverClass(landCover ? landCover->classAt(place) : 0), 1,
                       place);
    });
    Grid<double> shares = under;
    for (const MaterialMap::Layer* layer : layers) {
        const Grid<float> coverage = hasBorder ? coverageOf(layer->shape, first, cellM, side, side)
                                               : Grid<float>(side, side, 1);
        for (std::size_t cell = 0; cell < shares.values().size(); ++cell) {
            const double share = layer->material
                                     ? goingAt(*layer->material, layer->density,
                                               first + Vec2(cell % side, cell / side) * cellM)
                                     : under.values()[cell];
            if (coverage.values()[cell] > (share == 0 ? 0.02F : 0.5F)) // any water closes a cell
                shares.values()[cell] = share;
        }
    }
    return shares;
}

bool isAlike(const Grid<PassabilityTile::Entry>& entries, int west, int south, int side) {
    for (int y = south; y < south + side; ++y)
        for (int x = west; x < west + side; ++x)
            if (entries(x, y).pace != entries(west, south).pace)
                return false;
    return true;
}

void markParcels(Grid<PassabilityTile::Entry>& entries, int west, int south, int side) {
    if (!isAlike(entries, west, south, side)) {
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            markParcels(entries, west + quadrant % 2 * side / 2, south + quadrant / 2 * side / 2,
                        side / 2);
        return;
    }
    for (int y = south; y < south + side; ++y)
        for (int x = west; x < west + side; ++x)
            entries(x, y).parcelSide =
                static_cast<std::uint8_t>(side * PassabilityTile::side / entries.width());
}

} // namespace

double goingOf(LineKind way, Mobility mobility) {
    switch (way) {
    case LineKind::Road:
        return 1;
    case LineKind::Track:
        return mobility == Mobility::Wheels ? 0.85 : 1;
    case LineKind::Path:
        return mobility == Mobility::Feet ? 1 : 0;
    case LineKind::Railway:
        return mobility == Mobility::Wheels ? 0.3 : 0.6;
    case LineKind::River:
    case LineKind::Hedge:
        break;
    }
    return 0;
}

double goingOf(const Material& material, Mobility mobility) {
    const double going =
        material.finish == Finish::Water ? 0 : std::clamp(material.going, 0.0, 1.0);
    if (mobility == Mobility::Wheels)
        return going;
    return mobility == Mobility::Tracks ? std::sqrt(going) : std::sqrt(std::sqrt(going));
}

PassabilityTile makePassabilityTile(const TileSurvey& survey, GroundReader& ground,
                                    const MaterialMap& materials) {
    const Lattice& lattice = ground.lattice();
    const FeatureGoing features(survey, ground.ground());
    const Grid<double> byForm = sharesByForm(
        survey, features.isShaped(), lattice,
        [&](const Vec2& place) { return ground.heightM(place); }, materials.underlay().sea);
    // A way has its own grade and banks, so only what events have dug can close it.
    const Grid<double> byCraters =
        survey.isDug && !features.isEmpty()
            ? sharesByForm(
                  survey, true, lattice,
                  [&](const Vec2& place) { return ground.riseAtCellsM(lattice.toCells(place)); },
                  {})
            : Grid<double>(1, 1, 1);
    const Grid<double> byMaterial = sharesByMaterial(survey, materials);
    const int side = survey.obstacles.empty() && features.isEmpty()
                         ? std::max(byForm.width(), byMaterial.width())
                         : PassabilityTile::side;
    const double clearanceM = survey.mobility == Mobility::Feet ? 0.3 : 1.5;

    PassabilityTile tile{makeGrid(side, side, [&](int x, int y) {
        const auto valueIn = [&](const Grid<double>& grid) {
            return grid(x * grid.width() / side, y * grid.width() / side);
        };
        const Vec2 place =
            survey.box.min() + Vec2(x + 0.5, y + 0.5) * survey.box.sizes().x() / side;
        const bool isTaken = std::ranges::any_of(survey.obstacles, [&](const Obstacle& obstacle) {
            return (obstacle.place - place).norm() < obstacle.radiusM + clearanceM;
        });
        const double share = isTaken
                                 ? 0
                                 : features.shareAt(place, valueIn(byForm) * valueIn(byMaterial),
                                                    valueIn(byCraters));
        return PassabilityTile::Entry{static_cast<Pace>(std::ceil(share * fullPace - 1e-9))};
    })};
    markParcels(tile.entries, 0, 0, side);
    return tile;
}

} // namespace terrastage
