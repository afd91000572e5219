#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

/// A model with its edges numbered, so that its silhouette is one pass over its facets.
struct Caster {
    explicit Caster(Model shape);

    Model model;
    std::vector<std::array<std::uint32_t, 2>> edges; ///< The lower point first.
    std::vector<std::array<std::uint32_t, 3>> edgesOfFacets;
};

/// Closed volumes, wound outward, for counting on depth failure. After Zhang and Shen, with an open
/// sheet's border in its silhouette.
class ShadowVolumes {
public:
    /// How far behind a lit face its own shadow starts.
    static constexpr float biasM = 0.03F;

    /// `placed` stands for the caster's points. The volume reaches down to the height `floorM`.
    void add(const Caster& caster, std::span<const Eigen::Vector3f> placed,
             const Eigen::Vector3f& toSun, float floorM);
    void clear();

    std::vector<Eigen::Vector3f> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;

private:
    std::vector<int> m_windings; ///< Of each edge, over the faces toward the sun.
};

} // namespace terrastage
