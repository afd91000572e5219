#pragma once

#include "core/mesh/Camera.h"
#include "core/scenery/Scenery.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// How a view draws trees, by their height in its pixels.
struct TreeDetail {
    double meshPx;            ///< From here up they are meshes, and below it impostors.
    double leastPx;           ///< Here they have given way to the canopy.
    bool hasOutliers = false; ///< Then a few still stand over it, to three times as far.

    /// Both are shortened where a wood that filled the view would have too many trees within them.
    double reachM(const View& view) const;
    double meshReachM(const View& view) const;
};

/// A tree as a mesh, in the order of tree.vert's attributes.
struct TreeInstance {
    Eigen::Vector3f foot; ///< From the eye.
    float scale;
    Eigen::Vector2f heading;
    Eigen::Vector2f lean;
    Eigen::Array3f tint;
    float sunShare; ///< That gets past the hills.
    float crowding;
    float share; ///< Of its pixels, while its impostor has the rest.
};

/// Of a picture of a tree that faces the eye, likewise.
struct ImpostorCorner {
    Eigen::Vector3f place;
    Eigen::Vector3f inPicture; ///< The third is its species from 1, and negative if it is mirrored.
    Eigen::Array3f albedo;
    float sunShare;
    float topShare; ///< Of the picture from above, against the one from the side.
    float meshShare;
};

/// The trees that one view draws at one time, the nearest first.
struct TreeBatch {
    std::array<std::vector<TreeInstance>, speciesCount> meshes;
    std::vector<ImpostorCorner> impostors; ///< Four to each.
    std::size_t seenFromAbove = 0;         ///< No impostor after so many has a share of its top.

    /// Round each stand's trees, from the eye, with a hash of how they look.
    std::vector<std::pair<Eigen::AlignedBox3f, Hash>> stands;

    /// Keeps its memory.
    void stage(const Scenery& scenery, const Ground& ground, const Lighting& lighting,
               const View& view, Time time, const TreeDetail& detail);
};

} // namespace terrastage
