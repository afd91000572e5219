#include "core/basics/Noise.h"
#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {
namespace {

/// An earthwork along a line, shaped by `profile(distance in radii, roughness from -1 to 1)`.
Earthwork alongLine(const Dig& dig, double reachInRadii, Touch (*profile)(double, double)) {
    const Footprint footprint{dig.from, dig.to, reachInRadii * dig.size.radiusM};
    const Sculptor sculptor = [=](const Vec2& place) {
        const double radii = (place - footprint.nearestOnLine(place)).norm() / dig.size.radiusM;
        Touch touch =
            profile(radii, noise(dig.seed, (place - dig.from) / (0.8 * dig.size.radiusM)));
        touch.raiseM *= dig.size.depthM;
        return touch;
    };
    return {footprint, 2 * dig.size.radiusM,
            [sculptor](GroundReader&) { return Sculptor(sculptor); }};
}

} // namespace

Earthwork makeTrench(const Dig& dig) {
    Earthwork trench = alongLine(dig, 2.4, [](double radii, double roughness) {
        const double parapet =
            smoothstep(1.0, 1.45, radii) * smoothstep(2.4, 1.45, radii) * (0.28 + 0.07 * roughness);
        const double floor = smoothstep(1.0, 0.5, radii);
        return Touch{
            .raiseM = parapet - floor, .spoil = smoothstep(2.4, 1.7, radii), .scorch = 0.3 * floor};
    });
    trench.hollowM = dig.size.radiusM;
    trench.lowersInDepths = 1;
    trench.raisesInDepths = 0.35;
    return trench;
}

Earthwork makeBerm(const Dig& dig) {
    Earthwork berm = alongLine(dig, 1.3, [](double radii, double roughness) {
        return Touch{.raiseM = smoothstep(1.0, 0.1, radii) *
                               (1 + 0.08 * roughness * std::min(1.0, 2 * radii)),
                     .spoil = smoothstep(1.3, 0.8, radii)};
    });
    berm.raisesInDepths = 1.08;
    return berm;
}

Earthwork makeFill(const Dig& dig) {
    constexpr double reachInRadii = 1.3;
    const auto prepare = [dig](GroundReader& before) {
        return [dig, &before](const Vec2& place) {
            const double radii = (place - dig.from).norm() / dig.size.radiusM;
            const double share = smoothstep(reachInRadii, 1.0, radii);
            const double firstM =
                before.heightAtCellsM(before.lattice().toCells(place), -GroundReader::allLevels);
            return Touch{.flatten = share, .levelM = firstM, .spoil = 0.85 * share};
        };
    };
    const double reachM = reachInRadii * dig.size.radiusM;
    return {.footprint = {dig.from, dig.from, reachM},
            .widthM = 2 * dig.size.radiusM,
            .prepare = prepare,
            .flattenM = reachM};
}

} // namespace terrastage
