#pragma once

#include "core/scenario/Model.h"

namespace terrastage {

/// A model with its edges numbered, so that its silhouette is one pass over its facets.
struct Caster {
    explicit Caster(Model shape);
    std::size_t bytes() const { return 256 + 2 * model.bytes(); }

    Model model;
    std::vector<std::array<std::uint32_t, 2>> edges; ///< The lower point first.
    std::vector<std::array<std::uint32_t, 3>> edgesOfFacets;
};

/// Volumes, wound outward. After Zhang and Shen, with an open sheet's border in its silhouette.
class ShadowVolumes {
public:
    /// How far behind a lit face a capped volume starts.
    static constexpr float biasM = 0.03F;

    /// A volume ends on a plane under the ground, whose normal must lean toward the sun.
    struct Reach {
        Eigen::Hyperplane<float, 3> floor;
        /// Otherwise the caster closes one end and the ground the other, which saves half the work.
        /// That is right only from outside.
        bool needsCaps;
        bool endsInAir; ///< Then the ground does not close it.
    };

    /// `placed` stands for the caster's points.
    void add(const Caster& caster, std::span<const Eigen::Vector3f> placed,
             const Eigen::Vector3f& toSun, const Reach& reach);
    void clear();

    std::vector<Eigen::Vector3f> points;
    std::vector<std::array<std::uint32_t, 3>> capped; ///< For counting on depth failure.
    std::vector<std::array<std::uint32_t, 3>> open;   ///< For counting on depth success.

private:
    /// Extrudes the edges that have a winding. The caster's points start at `first`.
    void addSides(const Caster& caster, std::uint32_t first, const Reach& reach);

    std::vector<int> m_windings; ///< Of each edge, over the faces toward the sun.
};

} // namespace terrastage
