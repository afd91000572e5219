#include "core/scenery/trees/Forest.h"

#include "core/actors/sight/Sight.h"
#include "core/basics/Noise.h"
#include "core/basics/RandomStream.h"

namespace terrastage {

namespace {

/// Conifers grow in blocks, and the other kinds in looser groves.
Species speciesAt(const Vec2& place, RandomStream& random) {
    const double grove = noise(8, place / 90) + random.between(-0.35, 0.35);
    if (random.between(0.25, 0.75) < 0.5 + 0.9 * noise(7, place / 260))
        return grove > 0.15 ? Species::Pine : Species::Spruce;
    if (random.below(9) == 0)
        return Species::Birch;
    return grove > 0 ? Species::Oak : Species::Beech;
}

/// Whether a crown has room there, over soil.
bool hasRoom(const Vec2& place, double radiusM, const MaterialMap& materials) {
    const FirstGround& first = *materials.first();
    bool isFree = std::ranges::none_of(
        first.houses().near(boxAround(place, radiusM)), [&](std::uint32_t member) {
            return first.houses()[member].shape.distanceM(place) < radiusM;
        });
    forEachLineNear(first.lines(), place,
                    [&](const LineFoot& foot) { isFree = isFree && foot.gapM() > 1.5; });
    const Finish finish = materials.at(place).finish;
    return isFree && (finish == Finish::Wild || finish == Finish::Plain);
}

} // namespace

Stand::Stand(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first) {
    if (materials.hasWoods())
        plantWood(tile, materials, first);
    if (!materials.first())
        return;
    const AreaIndex<House>& houses = materials.first()->houses();
    for (const std::uint32_t member : houses.near(grown(WoodTile::boxOf(tile), gardenM)))
        plantGarden(houses[member], WoodTile::boxOf(tile), materials, first);
    if (!materials.first()->has(LineKind::Hedge))
        return;
    const LineIndex& lines = materials.first()->lines();
    for (const std::uint32_t member : lines.near(WoodTile::boxOf(tile)))
        if (lines[member].line->kind == LineKind::Hedge)
            plantHedge(lines[member], WoodTile::boxOf(tile), first);
}

void Stand::plantWood(const Eigen::Vector2i& tile, const MaterialMap& materials,
                      GroundReader& first) {
    constexpr int across = 9;
    const auto wood = materials.woodTileAt(tile);
    const auto plant = [&](const Vec2& place, Tree tree) {
        if (!first.lattice().contains(place))
            return;
        tree.foot = first.onGround(place);
        if (!materials.underlay().sea.covers(place, tree.foot.z()))
            trees.push_back(tree);
    };
    for (int index = 0; index < square(across) && !wood->isEmpty(); ++index) {
        RandomStream random(hashOf(tile.x(), tile.y(), index));
        const auto between = [&](double low, double high) {
            return static_cast<float>(random.between(low, high));
        };
        const Vec2 inCell{random.between(0, 0.9), random.between(0, 0.9)};
        const Vec2 place =
            WoodTile::boxOf(tile).min() +
            (Eigen::Vector2i(index % across, index / across).cast<double>() + inCell) * sideM /
                across;
        const double density = wood->densityAt(place);
        if (random.between(0, 1) >= density)
            continue;
        Vec2 outward = Vec2::Zero();
        for (const Vec2& side : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
            outward += wood->densityAt(place + 7 * side) == 0 ? side : Vec2::Zero();
        const auto age = static_cast<float>(1 + 0.16 * noise(9, place / 120));
        plant(place, {{},
                      random.heading(),
                      age * between(0.72, 1.15),
                      between(0.75, 1.15),
                      static_cast<float>(outward.isZero() ? density : 0.3 * density),
                      speciesAt(place, random)});
        // Where the light gets in, undergrowth closes the wood's edge.
        if (const Vec2 beside = place + 2 * outward + 2 * random.heading();
            !outward.isZero() && wood->densityAt(beside) > 0 &&
            WoodTile::boxOf(tile).contains(beside))
            plant(beside,
                  {{}, random.heading(), between(0.9, 1.9), between(0.85, 1.25), 0, Species::Bush});
    }
}

void Stand::plantGarden(const House& house, const Box2& box, const MaterialMap& materials,
                        GroundReader& first) {
    constexpr std::array kinds{Species::Oak,  Species::Birch, Species::Beech, Species::Spruce,
                               Species::Bush, Species::Bush,  Species::Bush};
    if (!house.isPitched() || house.areaM2 < 45)
        return;
    RandomStream random(house.shape.hash());
    for (const Species species : kinds) {
        const bool isBush = species == Species::Bush;
        const Vec2 heading = random.heading();
        const Vec2 reachM =
            house.halfSizeM.array() + random.between(isBush ? 1.5 : 4, 0.7 * gardenM);
        const Vec2 place =
            house.toMap((heading / heading.cwiseAbs().maxCoeff()).cwiseProduct(reachM));
        // None overtops the house.
        const double scale = random.between(0.6, 1) *
                             (isBush ? 1 : std::min(house.ridgeM, 9.0F) / shapeOf(species).heightM);
        const auto shade = static_cast<float>(random.between(0.8, 1.25));
        if (random.below(3) == 0 || !box.contains(place) || !first.lattice().contains(place) ||
            house.shape.distanceM(place) > gardenM ||
            !hasRoom(place, 0.8 * scale * shapeOf(species).radiusM, materials))
            continue;
        if (const Vec3 foot = first.onGround(place);
            !materials.underlay().sea.covers(place, foot.z()))
            trees.push_back({foot, heading, static_cast<float>(scale), shade, 0, species});
    }
}

void Stand::plantHedge(const Alignment::Run& run, const Box2& box, GroundReader& first) {
    constexpr double spacingM = 2;
    for (const auto* station = &run.line->stations[run.first];
         station != &run.line->stations[run.last]; ++station) {
        const Vec2 leg = station[1].place - station->place;
        const auto count = static_cast<int>(ceilToInt(leg.norm() / spacingM - 0.2));
        for (int index = 0; index < count; ++index) {
            const Vec2 place = station->place + leg * (index + 0.5) / count;
            RandomStream random(hashOf(place.x(), place.y()));
            if (box.contains(place) && first.lattice().contains(place) &&
                !cutsHedge(*first.ground().first, place))
                trees.push_back(
                    {first.onGround(place), random.heading(),
                     static_cast<float>(random.between(0.88, 1.2) + 0.15 * noise(5, place / 14)),
                     static_cast<float>(random.between(0.8, 1.15)), 0, Species::Bush});
        }
    }
}

std::vector<Tree> treesOver(const CanopyTile& canopy) {
    std::vector<Tree> trees;
    for (const CanopyTile::Corner& corner : canopy.corners) {
        // A wall's foot and the roof's corners get one each.
        const bool isAtEdge = !corner.inwardM.isZero();
        if (isAtEdge && corner.heightM > 0)
            continue;
        RandomStream random(hashOf(corner.foot.x(), corner.foot.y(), double{corner.inwardM.x()}));
        const Vec2 offset = random.heading() * random.between(0, 7);
        const Vec2 place = corner.foot.head<2>() + offset;
        trees.push_back({withHeight(place, corner.foot.z()), random.heading(),
                         static_cast<float>(random.between(0.85, 1.15) * (isAtEdge ? 1 : 1.3)),
                         static_cast<float>(random.between(0.75, 1.1)), isAtEdge ? 0.3F : 0.6F,
                         speciesAt(place, random)});
    }
    return trees;
}

} // namespace terrastage
