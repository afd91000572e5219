#pragma once

#include "core/actors/Shock.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

struct Tree {
    Vec3 foot;
    Vec2 heading;
    double scale;
    float shade;
    bool isConifer;
};

/// The trees that grow on a square of the map, wherever its material is wooded. They follow from
/// the place alone.
struct Stand {
    static constexpr double sideM = 64;

    /// In sides, from the map's origin.
    Stand(int x, int y, const MaterialMap& materials, GroundReader& base);

    std::size_t bytes() const { return 128 + std::span(trees).size_bytes(); }

    std::vector<Tree> trees;
};

/// Whether any of its ground may be wooded.
bool hasWoods(const Scenario& scenario);

} // namespace terrastage
