#pragma once

#include "core/basics/Grid.h"

#include <Eigen/Core>

#include <functional>

namespace terrastage {

// After Zhang and Shen: a grid of equal masses with structural, shear and bending springs.

/// The last is always 0, and makes a point one vector instruction.
using ClothPoint = Eigen::Vector4f;
using ClothPoints = std::vector<ClothPoint>;

struct Fabric {
    Grid<ClothPoint> rest;
    std::vector<int> pins;
    float stiffness = 4e4F; ///< Of a structural spring over one mass, in 1/s².
};

struct Spring {
    int from;
    int to;
    float lengthM;
    float stiffness;
};

std::vector<Spring> springsOf(const Fabric& fabric);
/// Adds the springs' accelerations, times a factor.
void addPull(std::span<const Spring> springs, const ClothPoints& places, float factor,
             ClothPoints& sum);

/// Upright, on the ground.
struct Pole {
    Eigen::Vector2f place;
    float heightM;
};

/// Steps by implicit Euler, which is stable however stiff the springs are. It is solved as in
/// projective dynamics (Liu et al. 2013), whose matrix is constant and is factorised once. The
/// ground is at height 0.
class Cloth {
public:
    static constexpr float stepS = 1.0F / 60;
    static constexpr float gravityMps2 = 9.81F;
    /// How far the masses keep from a pole's axis, so that it cannot slip between them.
    static constexpr float poleClearanceM = 0.15F;

    using Air = std::function<ClothPoint(const ClothPoint& place)>;

    explicit Cloth(Fabric fabric, std::vector<Pole> poles = {});

    /// `air` gives the wind's velocity. With none there is no drag either.
    void step(const Air& air = {});

    const ClothPoints& places() const { return m_places; }
    /// At rest there.
    void setPlaces(const ClothPoints& places);

private:
    struct Factor {
        int row;
        float value;
    };

    void factorise();
    void solve(ClothPoints& values);
    void hit(const Air& air);
    void collide(ClothPoint& place, const ClothPoint& before) const;

    Fabric m_fabric;
    std::vector<Pole> m_poles;
    std::vector<Spring> m_springs;
    ClothPoints m_places;
    ClothPoints m_velocities;

    std::vector<int> m_order;        ///< Of the unknowns in the factor.
    std::vector<int> m_columnStarts; ///< In `m_lower`.
    std::vector<Factor> m_lower;
    std::vector<float> m_diagonal;
    ClothPoints m_scratch;
};

/// Of a grid of points, at one of them; not a unit vector.
ClothPoint normalAt(const ClothPoints& places, int columns, int x, int y);

} // namespace terrastage
