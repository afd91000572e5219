#pragma once

#include "core/mesh/Frustum.h"
#include "core/mesh/Horizon.h"
#include "core/mesh/Mesh.h"
#include "core/mesh/MeshSettings.h"
#include "core/mesh/RoamTree.h"

namespace terrastage {

/// Keeps a bintree fitted to a moving view, with a split queue and a merge queue that last from
/// frame to frame. A priority is a bound on the screen error, over the error allowed.
///
/// Only a budget needs the splits in order. Without one they are made on a single walk from front
/// to back, which also finds the ground that hills hide.
class Roam {
public:
    explicit Roam(const Ground& ground);
    /// Starts over, in the other's memory.
    Roam(const Ground& ground, Roam&& spent);

    const Ground& ground() const { return m_tree.ground(); }

    void update(const Ground& ground, const View& view, const MeshSettings& settings,
                const Liveness& liveness);

    /// The leaves, each marked with whether and how far Loop may smooth it.
    void extract(Mesh& mesh);

    /// Whether the last extraction caught vertices on their way in or out.
    bool isMorphing() const { return m_isMorphing; }

private:
    using Id = RoamTree::Id;

    struct Morph {
        float blend = 1; ///< From the middle of its edge to its own height.
        bool leaving = false;
        std::uint32_t extraction = 0; ///< The last that gave it an index.
        VertexIndex index = 0;
    };

    /// Two siblings, with what their parent passes down.
    struct Visit {
        Id first;
        float ceiling;
        Frustum::Sides sides;
    };

    void refineAll();
    void refine(Id id, float ceiling, Frustum::Sides sides, const Horizon::Triangle& corners);
    void prioritiseAll();
    void prioritise(Id id, float ceiling, Frustum::Sides& sides);
    float diamondPriority(Id id) const;
    void queueForMerging(Id id);
    void unqueueFromMerging(Id id);
    void split(Id id);
    void merge(Id id);
    void mergeUnneeded();
    void splitNeeded();

    void extractNode(Id id, VertexIndex apex, VertexIndex left, VertexIndex right, Mesh& mesh);
    VertexIndex extractMidpoint(Id id, VertexIndex left, VertexIndex right, Mesh& mesh);
    double loopAllowanceM(const RoamTree::Node& node) const;
    void describeFace(const RoamTree::Node& node, Face& face) const;

    RoamTree m_tree;
    std::optional<BucketQueue> m_splits;
    BucketQueue m_merges; ///< Holds the lower-numbered triangle of each diamond.
    std::vector<Morph> m_morphs;
    std::vector<Visit> m_visits;

    View m_view;
    Frustum m_frustum{m_view};
    MeshSettings m_settings;
    Liveness m_liveness;
    Horizon m_horizon;
    bool m_skipsHidden = false;
    bool m_isOverLimit = false; ///< The walk wanted more than `mostRoamTriangles`.
    double m_kb = 1;
    double m_loopAllowanceM = 0; ///< At the base's level.
    std::uint32_t m_extraction = 0;
    bool m_isMorphing = false;
};

} // namespace terrastage
