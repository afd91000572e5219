#include "core/terrain/materials/Woods.h"

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

bool mayHaveWoodsIn(const MaterialMap& materials, const Box2& box) {
    constexpr double maxCellsSearched = 64 * 64;
    const auto isWood = [](const Material* material) {
        return material && densityOf(*material) > 0;
    };
    if (!materials.hasWoods())
        return false;
    if (isWood(&materials.defaultMaterial()) ||
        std::ranges::any_of(materials.layersIn(box), isWood, &MaterialMap::Layer::material))
        return true;
    const auto& landCover = materials.underlay().landCover;
    if (!landCover)
        return false;
    const Raster<std::uint8_t>& classes = landCover->classes;
    const Box2 cells = grown(classes.lattice.toCells(box), 1)
                           .intersection(Box2(Vec2::Zero(), classes.lattice.lastSample()));
    if (cells.isEmpty() || cells.volume() > maxCellsSearched)
        return !cells.isEmpty();
    for (auto y = static_cast<int>(cells.min().y()); y <= cells.max().y(); ++y)
        for (auto x = static_cast<int>(cells.min().x()); x <= cells.max().x(); ++x)
            if (isWood(&materials.ofLandCoverClass(classes.values(x, y))))
                return true;
    return false;
}

Hash hashOfWoodsIn(const MaterialMap& materials, const Box2& box) {
    Hash hash = materials.underHash();
    for (const MaterialMap::Layer* layer : materials.layersIn(box))
        hash = hashOf(hash, layer->shape.hashWithin(box),
                      layer->material ? densityOf(*layer->material, layer->density) : -1);
    return hash;
}

Grid<float> woodsOn(const MaterialMap& materials, const Lattice& grid) {
    std::array<float, 256> ofClass{};
    for (std::size_t index = 0; index < ofClass.size(); ++index)
        ofClass.at(index) = static_cast<float>(
            densityOf(materials.ofLandCoverClass(static_cast<std::uint8_t>(index))));
    Grid<float> under(grid.columns, grid.rows, ofClass[0]);
    if (const auto& landCover = materials.underlay().landCover) {
        const Raster<std::uint8_t>& classes = landCover->classes;
        const auto at = [&](int x, int y) {
            return ofClass[classes.values.contains(x, y) ? classes.values(x, y) : 0];
        };
        under = makeGrid(grid.columns, grid.rows, [&](int x, int y) {
            const Vec2 cells =
                classes.lattice.toCells(grid.toMap(Vec2(x, y))).cwiseMax(-2).cwiseMin(1e9);
            const Eigen::Vector2i low(floorToInt(cells.x()), floorToInt(cells.y()));
            const Eigen::Vector2f past = (cells - low.cast<double>()).cast<float>();
            return mix(mix(at(low.x(), low.y()), at(low.x() + 1, low.y()), past.x()),
                       mix(at(low.x(), low.y() + 1), at(low.x() + 1, low.y() + 1), past.x()),
                       past.y());
        });
    }

    Grid<float> woods = under;
    bool hasAny = std::ranges::max(under.values()) > 0;
    for (const MaterialMap::Layer* layer : materials.layersIn(grown(grid.extent(), grid.cellM))) {
        const auto density =
            static_cast<float>(layer->material ? densityOf(*layer->material, layer->density) : 0);
        if (hasAny = hasAny || density > 0; !hasAny)
            continue;
        forEachCovered(layer->shape, grid, [&](std::size_t sample, float share) {
            woods.values()[sample] = mix(woods.values()[sample],
                                         layer->material ? density : under.values()[sample], share);
        });
    }
    return woods;
}

WoodTile::WoodTile(const Eigen::Vector2i& tile, const MaterialMap& materials) : m_box(boxOf(tile)) {
    const auto layers = materials.layersIn(m_box);
    const auto& landCover = materials.underlay().landCover;
    const auto levelOf = [](const Material& material, double density) {
        return toByte(static_cast<float>(densityOf(material, density)));
    };
    if (!landCover && levelOf(materials.defaultMaterial(), 1) == 0 &&
        std::ranges::none_of(layers, [&](const auto* layer) {
            return layer->material && levelOf(*layer->material, 1) > 0;
        }))
        return;
    const auto under = makeGrid(cells, cells, [&](int x, int y) {
        return levelOf(
            materials.ofLandCoverClass(landCover ? landCover->classAt(placeOf(x, y)) : 0), 1);
    });
    m_densities = under;
    for (const MaterialMap::Layer* layer : layers) {
        const Grid<float> coverage = coverageOf(layer->shape, placeOf(0, 0), cellM, cells, cells);
        for (std::size_t cell = 0; cell < under.values().size(); ++cell)
            if (coverage.values()[cell] > 0.5F)
                m_densities.values()[cell] = layer->material
                                                 ? levelOf(*layer->material, layer->density)
                                                 : under.values()[cell];
    }
    if (std::ranges::max(m_densities.values()) == 0)
        m_densities = {};
    else if (materials.first())
        clearFeatures(materials);
}

void WoodTile::clearFeatures(const MaterialMap& materials) {
    constexpr double vergeM = 2;
    const FirstGround& first = *materials.first();
    const auto clear = [this](const Box2& bounds, const auto& isClear) {
        const Eigen::Array2i low =
            ((bounds.min() - m_box.min()) / cellM).array().max(0).min(cells).cast<int>();
        const Eigen::Array2i high =
            ((bounds.max() - m_box.min()) / cellM).array().max(0).min(cells - 1).cast<int>();
        for (int y = low.y(); y <= high.y(); ++y)
            for (int x = low.x(); x <= high.x(); ++x)
                if (isClear(placeOf(x, y)))
                    m_densities(x, y) = 0;
    };
    for (const std::uint32_t member : first.lines().near(m_box)) {
        const Alignment::Run& run = first.lines()[member];
        const double reachM = run.line->halfWidthM + vergeM;
        for (const auto* station = &run.line->stations[run.first];
             station != &run.line->stations[run.last]; ++station)
            if (station->stretch != Stretch::Tunnel && run.line->kind != LineKind::Hedge)
                clear(grown(Box2(station->place).extend(station[1].place), reachM),
                      [&](const Vec2& place) {
                          return (nearestOnSegment(station->place, station[1].place, place) - place)
                                     .norm() < reachM;
                      });
    }
    for (const std::uint32_t member : first.houses().near(m_box)) {
        const House& house = first.houses()[member];
        clear(house.bounds,
              [&](const Vec2& place) { return house.shape.distanceM(place) < vergeM; });
    }
}

double WoodTile::densityAt(const Vec2& place) const {
    const Vec2 cell = (place - m_box.min()) / cellM;
    return isEmpty() ? 0
                     : m_densities.clamped(static_cast<int>(cell.x()), static_cast<int>(cell.y())) /
                           255.0;
}

} // namespace terrastage
