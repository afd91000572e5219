#pragma once

#include "core/effects/fluid/Fluid.h"

#include <compare>

namespace terrastage {

/// Buoyant flows are alike under Froude scaling, so every yield uses the flow of a 20 kt burst.
/// Only these tell two clouds apart.
struct CloudKind {
    static constexpr int aloft = 4; ///< A height from which no dust is drawn up.

    int height = 0;     ///< Of the burst, in fireball radii.
    int turbulence = 2; ///< In halves of the usual.

    /// Of the fireball's centre above the grid's floor, in fireball radii.
    double centreHeight() const { return height == aloft ? 2 : std::max(0.5, 1.0 * height); }
    auto operator<=>(const CloudKind&) const = default;
};

/// The cloud of a 20 kt burst, from a hot ball of soot. Its cells grow as it does, so that it
/// always fills the grid.
class CloudFlow {
public:
    static constexpr int side = 64;
    static constexpr int layers = 96;
    static constexpr double fireballM = 230;
    static constexpr double lifeS = 420;

    /// In cells, from the middle of the floor.
    struct Extent {
        float top = 0;
        float radius = 0;
    };

    explicit CloudFlow(const CloudKind& kind);

    void step();

    double ageS() const { return m_ageS; }
    double cellM() const { return m_cellM; }
    const Extent& extent() const { return m_extent; }
    /// Its soot is a mass for each cell, so that the cloud stays thick as it swells.
    const Fluid& fluid() const { return m_fluid; }

private:
    void raiseDust(float seconds);
    void roundOff(float share, double angle);
    void measure();

    CloudKind m_kind;
    Fluid m_fluid{{side, side, layers}};
    double m_ageS = 0;
    double m_cellM;
    Extent m_extent;
    float m_growth = 1;
    int m_steps = 0;
};

} // namespace terrastage
