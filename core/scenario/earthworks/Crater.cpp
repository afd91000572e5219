#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {
namespace {

constexpr double craterReach = 2.5; // in radii; the ejecta end here

/// Smooth random values round a circle.
template <std::size_t Knots>
class Wobble {
public:
    explicit Wobble(Hash seed) {
        for (std::size_t knot = 0; knot < Knots; ++knot)
            m_values[knot] = signedRandom(hashOf(seed, knot));
    }

    double at(double turn) const {
        const double position = turn * Knots;
        const auto knot = static_cast<std::size_t>(position);
        return mix(m_values[knot % Knots], m_values[(knot + 1) % Knots],
                   smoothstep(0.0, 1.0, position - static_cast<double>(knot)));
    }

private:
    std::array<double, Knots> m_values{};
};

/// Rises from 0 to 1 round the circle, nearly as the angle does, with no trigonometry.
double turnOf(const Vec2& offset) {
    const double span = offset.cwiseAbs().sum();
    const double east = span > 0 ? offset.x() / span : 1;
    return offset.y() >= 0 ? (1 - east) / 4 : (3 + east) / 4;
}

double roundedMin(double a, double b, double rounding) {
    return std::min(a, b) - square(std::max(rounding - std::abs(a - b), 0.0)) / (4 * rounding);
}

class CraterSculptor {
public:
    CraterSculptor(const Dig& dig, GroundReader& before)
        : m_dig(dig), m_centreM(before.heightM(dig.from)), m_outline(dig.seed + 1),
          m_rim(dig.seed + 2), m_rays(dig.seed + 3) {
        // The bowl tilts with the slope across it.
        constexpr double diagonal = std::numbers::sqrt2 / 2;
        for (const Vec2& spoke :
             {Vec2(1, 0), Vec2(0, 1), Vec2(diagonal, diagonal), Vec2(diagonal, -diagonal)}) {
            const Vec2 reach = spoke * dig.size.radiusM;
            m_slope += spoke *
                       (before.heightM(dig.from + reach) - before.heightM(dig.from - reach)) /
                       (4 * dig.size.radiusM);
        }
    }

    Touch operator()(const Vec2& place) const {
        const Vec2 offset = place - m_dig.from;
        const double turn = turnOf(offset);
        const double radii = offset.norm() / m_dig.size.radiusM;
        const double out = radii * (1 + 0.05 * m_outline.at(turn));
        const double ray = m_rays.at(turn);
        const double clod = signedRandom(hashOf(m_dig.seed, place.x(), place.y()));

        // In depths: a parabola inside, and a blanket that thins with the cube of distance outside.
        const double fade = smoothstep(craterReach, 1.3, radii);
        const double thickness = 0.3 * (1 + 0.35 * m_rim.at(turn) + 0.12 * ray + 0.14 * clod);
        const double blanket = thickness * fade / std::max(square(out) * out, 0.5);
        const double bowl =
            square(out) - 1 + (0.025 * clod + 0.03 * ray) * smoothstep(0.1, 0.6, out);

        const double spoilEnd = mix(1.9, craterReach, (ray + 1) / 2);
        return {.flatten = smoothstep(1.0, 0.4, radii),
                .levelM = m_centreM + m_slope.dot(offset),
                .raiseM = m_dig.size.depthM * roundedMin(bowl, blanket, 0.15),
                .spoil = smoothstep(spoilEnd, 0.95 + 0.2 * ray, radii),
                .scorch = smoothstep(1.15 + 0.3 * ray, 0.1, out)};
    }

private:
    Dig m_dig;
    double m_centreM;
    Vec2 m_slope = Vec2::Zero();
    Wobble<9> m_outline;
    Wobble<13> m_rim;
    Wobble<37> m_rays;
};

} // namespace

Earthwork makeCrater(const Dig& dig) {
    return {.footprint = {dig.from, dig.from, craterReach * dig.size.radiusM},
            .widthM = 2 * dig.size.radiusM,
            .prepare = [](const Dig& own, GroundReader& before) -> Sculptor {
                return CraterSculptor(own, before);
            },
            .flattenM = dig.size.radiusM,
            .hollowM = 1.1 * dig.size.radiusM,
            .lowersInDepths = 1.02,
            .raisesInDepths = 0.35};
}

} // namespace terrastage
