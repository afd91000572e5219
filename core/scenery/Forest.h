#pragma once

#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

enum class Species : std::uint8_t { Broadleaf, Conifer, Bush };

struct Tree {
    Vec3 foot;
    Vec2 heading;
    double scale;
    float shade;
    Species species;
};

/// The trees of the woods, and the bushes of the hedges, on a square of the map. They follow from
/// the place alone.
struct Stand {
    static constexpr double sideM = WoodTile::sideM;

    Stand(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first);

    std::size_t bytes() const { return 128 + std::span(trees).size_bytes(); }

    std::vector<Tree> trees;

private:
    void plantWood(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first);
    void plantHedge(const Alignment::Run& run, const Box2& box, GroundReader& first);
};

} // namespace terrastage
