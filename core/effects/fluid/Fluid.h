#pragma once

#include "core/effects/fluid/Poisson.h"

namespace terrastage {

/// What a cell of air holds. Lengths are in cells.
struct AirCell {
    Eigen::Array4f motion =
        Eigen::Array4f::Zero(); ///< Its velocity, then the upward acceleration of its heat.
    float soot = 0;

    AirCell operator*(float share) const { return {motion * share, soot * share}; }
    AirCell& operator+=(const AirCell& other) {
        motion += other.motion;
        soot += other.soot;
        return *this;
    }
};

/// Incompressible, inviscid flow in a box that stands on the ground, and is open at its sides and
/// top. A step is `advect`, then forces, then `project`.
class Fluid {
public:
    struct Step {
        float seconds = 1;
        float windX =
            0; ///< Cells a second. It carries everything, and is no part of the cells' velocity.
        /// The cells grow by this factor, about the middle of the floor. Values keep their units.
        float growth = 1;
        /// The share of a cell that it trades with each neighbour, for eddies finer than the grid.
        /// Under a sixth.
        float mixing = 0;
    };

    explicit Fluid(const Cells& size);

    /// With a border of still, clean air: the flow's own cells run from 1 to its size.
    Volume<AirCell>& air() { return m_air; }
    const Volume<AirCell>& air() const { return m_air; }
    /// The velocity through each cell's west, south and lower face, as `project` left it.
    const Volume<Eigen::Array4f>& faces() const { return m_faces; }
    /// That of the faces, anywhere.
    Eigen::Array4f velocityAt(const Eigen::Array4f& place) const;
    float topSpeed() const { return m_topSpeed; }
    std::size_t bytes() const { return 4 * m_air.values().size_bytes(); }

    /// Semi-Lagrangian, and made conservative after Lentine et al. (2011): each cell gives away
    /// exactly what it has.
    void advect(const Step& step);
    void addBuoyancy(float seconds);
    /// Vorticity confinement, F = eps h (N x omega), on cells `coarseness` times the flow's.
    /// `impulse` is eps dt.
    void confine(float impulse, int coarseness);
    /// Leaves the faces free of divergence.
    void project();

private:
    Volume<AirCell> m_air;
    Volume<AirCell> m_advected;
    Volume<Eigen::Array4f> m_faces;
    Volume<Eigen::Array4f> m_carrier; ///< The faces' mean, at the centres.
    Volume<Eigen::Array4f> m_scratch;
    Volume<float> m_demand;
    Volume<float> m_pressure; ///< It has no border.
    PoissonSolver m_solver;
    float m_topSpeed = 0;
};

} // namespace terrastage
