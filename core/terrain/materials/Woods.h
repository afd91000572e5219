#pragma once

#include "core/basics/Grid.h"
#include "core/terrain/Lattice.h"
#include "core/terrain/materials/Material.h"

namespace terrastage {

class MaterialMap;

/// The height of a wood's canopy, and of a hedge.
constexpr double canopyM = 13;
constexpr double hedgeM = 2.6;

inline double densityOf(const Material& material, double ofRegion = 1) {
    return material.finish == Finish::Trees ? ofRegion : 0;
}

/// Quickly, so it may be wrong where it says yes.
bool mayHaveWoodsIn(const MaterialMap& materials, const Box2& box);

/// Of all that decides where woods stand in a box, but for lines and buildings.
Hash hashOfWoodsIn(const MaterialMap& materials, const Box2& box);

/// The density of trees on the samples of a grid, blended along a wood's edge. It takes no account
/// of lines and buildings.
Grid<float> woodsOn(const MaterialMap& materials, const Lattice& grid);

/// How densely trees stand on a square of the map. Lines and buildings have none.
class WoodTile {
public:
    static constexpr double sideM = 64;

    /// In sides, from the map's origin.
    static Eigen::Vector2i indexOf(const Vec2& place) {
        return (place / sideM).array().floor().cast<int>();
    }
    static Box2 boxOf(const Eigen::Vector2i& tile) {
        return {tile.cast<double>() * sideM, (tile.array() + 1).matrix().cast<double>() * sideM};
    }

    WoodTile(const Eigen::Vector2i& tile, const MaterialMap& materials);

    bool isEmpty() const { return m_densities.width() == 0; }
    /// From 0 to 1.
    double densityAt(const Vec2& place) const;
    std::size_t bytes() const { return 128 + m_densities.values().size(); }

private:
    static constexpr int cells = 32;
    static constexpr double cellM = sideM / cells;

    void clearFeatures(const MaterialMap& materials);
    Vec2 placeOf(int x, int y) const { return m_box.min() + Vec2(x + 0.5, y + 0.5) * cellM; }

    Box2 m_box;
    Grid<std::uint8_t> m_densities;
};

} // namespace terrastage
