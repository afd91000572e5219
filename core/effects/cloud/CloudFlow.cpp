#include "core/effects/cloud/CloudFlow.h"

#include "core/basics/Grid.h"
#include "core/basics/Noise.h"

namespace terrastage {

namespace {

constexpr double fireballCells = 12;
constexpr double middle = (CloudFlow::side + 1) / 2.0;

AirCell blend(const AirCell& from, const AirCell& to, float share) {
    return {mix(from.motion, to.motion, share), mix(from.soot, to.soot, share)};
}

Vec3 fromFloor(int x, int y, int z) {
    return {x - middle, y - middle, z - 0.5};
}

} // namespace

CloudFlow::CloudFlow(const CloudKind& kind) : m_kind(kind), m_cellM(fireballM / fireballCells) {
    // A ball that the ground cuts has the same heat as a whole one.
    const double liftMps2 = 38 * (kind.height == 0 ? 1.2 : 1);
    const double unevenness = 0.12 * (1 + kind.turbulence);
    const Vec3 centre(0, 0, kind.centreHeight() * fireballCells);
    forInteriorAtOnce(m_fluid.air(), [&](int x, int y, int z, int cell) {
        const Vec3 place = fromFloor(x, y, z) - centre;
        const double inside = smoothstep(fireballCells + 0.5, fireballCells - 2, place.norm());
        if (inside > 0) {
            const double lumps = noise(1, place.head<2>() / 4) + noise(2, place.tail<2>() / 4) +
                                 noise(3, Vec2(place.z(), place.x()) / 4);
            m_fluid.air()[cell] = {
                {0, 0, 0,
                 static_cast<float>(inside * 2 *
                                    (1.1 - place.squaredNorm() / square(fireballCells)) * liftMps2 /
                                    m_cellM * (1 + unevenness * lumps))},
                static_cast<float>(inside)};
        }
    });
    measure();
}

/// The heated ground gives off warm dust, which the rising ball draws in and up.
void CloudFlow::raiseDust(float seconds) {
    if (m_kind.height == CloudKind::aloft)
        return;
    const double strength =
        smoothstep(0.0, 2.0 + m_kind.height, m_ageS) * smoothstep(lifeS / 2, lifeS / 5, m_ageS);
    const double liftMps2 = 130 / (8 + m_ageS) * (1 + 0.3 * m_kind.height);
    constexpr double reach = 8;
    constexpr double dust = 0.9;
    const auto share = static_cast<float>(std::min(1.0, 0.3 * seconds));
    for (int z = 1; z <= 3; ++z) {
        forInterior(m_fluid.air(), z, [&](int x, int y, int, int cell) {
            const Vec2 place = fromFloor(x, y, z).head<2>();
            const double inside = strength * smoothstep(reach, reach / 3, place.norm());
            if (inside <= 0)
                return;
            const double gust =
                inside * (1 + 0.4 * noise(4, place / 3 + Vec2(3 * std::log1p(m_ageS), 0)));
            AirCell& air = m_fluid.air()[cell];
            air.soot += share * std::max(0.0F, static_cast<float>(dust * gust) - air.soot);
            air.motion[3] += share * std::max(0.0F, static_cast<float>(gust * liftMps2 / m_cellM) -
                                                        air.motion[3]);
        });
    }
}

/// A square grid seeds four lobes in the ring, which would grow until they tore it. Mixing each
/// layer with a turned copy of itself holds them back.
void CloudFlow::roundOff(float share, double angle) {
    const Eigen::Matrix2f turn = Eigen::Rotation2Dd(angle).toRotationMatrix().cast<float>();
    Volume<AirCell>& air = m_fluid.air();
    parallelFor(1, layers + 1, [&](int z) {
        Grid<AirCell> before(side + 2, side + 2);
        std::copy_n(&air(0, 0, z), air.layerStep(), before.values().data());
        forInterior(air, z, [&](int x, int y, int, int cell) {
            const Vec2 place = fromFloor(x, y, z).head<2>();
            if (place.squaredNorm() > square(middle - 1.5))
                return;
            const Eigen::Array2f from =
                (turn * place.cast<float>()).array() + static_cast<float>(middle);
            const Eigen::Array2i corner = from.cast<int>();
            const Eigen::Array2f part = from - corner.cast<float>();
            const auto along = [&](int row) {
                return blend(before(corner.x(), row), before(corner.x() + 1, row), part.x());
            };
            AirCell turned = blend(along(corner.y()), along(corner.y() + 1), part.y());
            turned.motion.head<2>() = (turn.transpose() * turned.motion.head<2>().matrix()).eval();
            air[cell] = blend(air[cell], turned, share);
        });
    });
}

void CloudFlow::measure() {
    constexpr float thinnest = 0.025F;
    m_extent = {};
    forInterior(m_fluid.air(), [&](int x, int y, int z, int cell) {
        const float soot = m_fluid.air()[cell].soot;
        if (soot < thinnest)
            return;
        // Thicker soot reaches farther into the next cell, so that the extent changes smoothly.
        const double beyond = std::min(1.0F, soot / thinnest - 1);
        const Vec3 place = fromFloor(x, y, z);
        m_extent.top = std::max(m_extent.top, static_cast<float>(place.z() + beyond));
        m_extent.radius = std::max(
            m_extent.radius, static_cast<float>(place.head<2>().cwiseAbs().maxCoeff() + beyond));
    });
}

void CloudFlow::step() {
    constexpr double maxCellsAStep = 2.8;
    constexpr float stabilityPerS2 = 6e-5F; // air that rises ends up cooler than its surroundings
    const auto seconds = static_cast<float>(
        std::min(0.3 + 0.04 * m_ageS, maxCellsAStep / (m_fluid.topSpeed() + 1e-3)));
    // Like a spring, so that the cells' size has no kinks for the eye to catch.
    const float fullness =
        std::max(m_extent.top / (0.8F * layers), m_extent.radius / (0.335F * side));
    m_growth = mix(m_growth, std::clamp(1 + 0.2F * (fullness - 1), 1.0F, 1.05F), 0.5F);

    m_fluid.advect(
        {seconds, 0, m_growth, 0.05F * std::min(1.0F, seconds * m_fluid.topSpeed() / 2)});
    m_ageS += seconds;
    const float slowest = 0.3F * m_fluid.topSpeed();
    const float condensing = 0.07F * seconds;
    m_cellM *= m_growth;
    forInteriorAtOnce(m_fluid.air(), [&](int, int, int, int cell) {
        AirCell& air = m_fluid.air()[cell];
        air = {air.motion / m_growth, air.soot * m_growth * m_growth * m_growth};
        air.motion[3] -= stabilityPerS2 * seconds * air.motion[2];
        // Water condenses in the updraught, which fills the dome over the ring.
        air.soot +=
            condensing * std::max(0.0F, air.motion[2] - slowest) * std::max(0.0F, 1 - air.soot);
    });
    roundOff(0.08F, radians(std::array{45.0, -30.0, -45.0, 30.0}.at(m_steps++ % 4)));
    raiseDust(seconds);
    m_fluid.addBuoyancy(seconds);

    // Large eddies are kept while the cloud forms, and small ones once it stands.
    const auto standing = static_cast<float>(smoothstep(5.0, 60.0, m_ageS));
    const float impulse = seconds * (0.5F + 0.25F * static_cast<float>(m_kind.turbulence));
    m_fluid.confine(impulse * mix(0.03F, 0.01F, standing), 2);
    m_fluid.confine(impulse * mix(0.05F, 0.1F, standing), 1);
    m_fluid.project();
    measure();
}

} // namespace terrastage
