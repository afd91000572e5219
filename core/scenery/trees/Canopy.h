#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/mesh/Camera.h"
#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

class Scenery;

/// The woods of a square of the map, as a roof with walls. It stands in for trees that are too
/// small to be drawn.
struct CanopyTile {
    static constexpr int cells = 16;

    struct Corner {
        Vec3 foot;
        float heightM;
        Eigen::Vector2f inwardM; ///< To where a wall takes its colour from. Zero on the roof.
    };

    CanopyTile(const Box2& box, const MaterialMap& materials, const Ground& first,
               std::span<const Blasts::Clearing> clearings);

    std::size_t bytes() const {
        return 128 + std::span(corners).size_bytes() + std::span(triangles).size_bytes();
    }

    std::vector<Corner> corners;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// The canopy that one view draws.
struct CanopyMesh {
    /// In the order of terrain.vert's attributes.
    struct Corner {
        Eigen::Vector3f place; ///< From the eye.
        Eigen::Vector2f inwardM;
        float shade;
    };

    /// It rises from the ground as trees shrink away toward `treeReachM`. Its cells are at most
    /// `cellPx` wide.
    void stage(const Scenery& scenery, const View& view, Time time, const Vec3& toSun,
               double treeReachM, double cellPx);

    std::vector<Corner> corners;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

} // namespace terrastage
