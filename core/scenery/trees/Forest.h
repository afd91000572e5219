#pragma once

#include "core/scenery/trees/Canopy.h"
#include "core/scenery/trees/Species.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

struct Tree {
    Vec3 foot;
    Vec2 heading;
    float scale;
    float shade;    ///< About 1. A paler tree also stands a stronger blast.
    float crowding; ///< From 0 in the open to 1 deep in a wood, where little light gets down.
    Species species;
};

/// What grows in the woods, the hedges and the gardens of a square of the map. It follows from the
/// place alone.
struct Stand {
    static constexpr double sideM = WoodTile::sideM;
    static constexpr double gardenM = 9; ///< From the walls.

    Stand(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first);

    std::size_t bytes() const { return 128 + std::span(trees).size_bytes(); }

    std::vector<Tree> trees;

private:
    void plantWood(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first);
    void plantGarden(const House& house, const Box2& box, const MaterialMap& materials,
                     GroundReader& first);
    void plantHedge(const Alignment::Run& run, const Box2& box, GroundReader& first);
};

/// A few tall trees for a wood that is otherwise a canopy, so that it has a ragged edge and
/// skyline.
std::vector<Tree> treesOver(const CanopyTile& canopy);

} // namespace terrastage
