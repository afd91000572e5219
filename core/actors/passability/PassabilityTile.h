#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/scenario/Kinds.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

/// The share of its speed that an actor keeps, in steps, so that like ground merges. 0 is
/// impassable.
using Pace = std::uint8_t;
constexpr Pace fullPace = 40;

/// The steepest ground that it crosses, as rise over run: 30, 35 and 45 degrees.
constexpr double steepestSlope(Mobility mobility) {
    return std::array{0.57735, 0.70020, 1.0}.at(static_cast<std::size_t>(mobility));
}

/// The share of its speed that it keeps on a level stretch of a material.
double goingOf(const Material& material, Mobility mobility);

/// The same on a way. 0 for one that it cannot use.
double goingOf(LineKind way, Mobility mobility);

struct Obstacle {
    Vec2 place;
    double radiusM;
};

/// The physical layer over a square of 24 to 48 m, as fine as the ground there needs.
struct PassabilityTile {
    static constexpr int side = 32; ///< In the finest cells.
    /// How far a vehicle's middle keeps from the steep parts of earthworks, in those cells.
    static constexpr int margin = 2;

    struct Entry {
        Pace pace = 0;
        std::uint8_t parcelSide = 0; ///< Of the largest aligned square round it that is all alike.
    };

    const Entry& at(int x, int y) const {
        return entries(x * entries.width() / side, y * entries.width() / side);
    }
    std::size_t bytes() const { return 128 + entries.values().size_bytes(); }

    Grid<Entry> entries;
};

struct TileSurvey {
    Box2 box;
    Mobility mobility;
    bool isDug;
    std::span<const Obstacle> obstacles;
    std::vector<Blasts::Clearing> clearings = {};

    bool isCleared(const Vec2& place) const {
        return std::ranges::any_of(
            clearings, [&](const Blasts::Clearing& clearing) { return clearing.contains(place); });
    }
};

PassabilityTile makePassabilityTile(const TileSurvey& survey, GroundReader& ground,
                                    const MaterialMap& materials);

} // namespace terrastage
