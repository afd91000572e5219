#include "core/basics/Noise.h"
#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {
namespace {

/// A sculptor along a line, shaped by `Profile(distance in radii, roughness from -1 to 1)`.
template <Touch (*Profile)(double, double)>
Sculptor alongLine(const Dig& dig, GroundReader& /*before*/) {
    return [dig, line = dig.within(0)](const Vec2& place) {
        const double radii = (place - line.nearestOnLine(place)).norm() / dig.size.radiusM;
        Touch touch =
            Profile(radii, noise(dig.seed, (place - dig.from) / (0.8 * dig.size.radiusM)));
        touch.raiseM *= dig.size.depthM;
        return touch;
    };
}

Touch trenchProfile(double radii, double roughness) {
    const double parapet =
        smoothstep(1.0, 1.45, radii) * smoothstep(2.4, 1.45, radii) * (0.28 + 0.07 * roughness);
    const double floor = smoothstep(1.0, 0.5, radii);
    return {.raiseM = parapet - floor,
            .spoil = smoothstep(2.4, 1.7, radii),
            .scorch = 0.3 * floor,
            .isParapet = true};
}

Touch bermProfile(double radii, double roughness) {
    return {.raiseM =
                smoothstep(1.0, 0.1, radii) * (1 + 0.08 * roughness * std::min(1.0, 2 * radii)),
            .spoil = smoothstep(1.3, 0.8, radii)};
}

constexpr double fillReach = 1.3; // in radii

Sculptor fillSculptor(const Dig& dig, GroundReader& before) {
    return [dig, &before](const Vec2& place) {
        const double radii = (place - dig.from).norm() / dig.size.radiusM;
        const double share = smoothstep(fillReach, 1.0, radii);
        const double firstM =
            before.heightAtCellsM(before.lattice().toCells(place), -GroundReader::allLevels);
        return Touch{.flatten = share, .levelM = firstM, .spoil = 0.85 * share};
    };
}

} // namespace

Earthwork makeTrench(const Dig& dig) {
    Earthwork trench{dig.within(2.4), 2 * dig.size.radiusM, alongLine<trenchProfile>};
    trench.hollowM = dig.size.radiusM;
    trench.lowersInDepths = 1;
    trench.raisesInDepths = 0.35;
    return trench;
}

Earthwork makeBerm(const Dig& dig) {
    Earthwork berm{dig.within(1.3), 2 * dig.size.radiusM, alongLine<bermProfile>};
    berm.raisesInDepths = 1.08;
    return berm;
}

Earthwork makeFill(const Dig& dig) {
    const double reachM = fillReach * dig.size.radiusM;
    return {.footprint = {dig.from, dig.from, reachM},
            .widthM = 2 * dig.size.radiusM,
            .prepare = fillSculptor,
            .flattenM = reachM};
}

} // namespace terrastage
