#include "core/actors/Shock.h"

#include "core/actors/Bearings.h"
#include "core/scenario/CraterScaling.h"

namespace terrastage {

namespace {

constexpr double soundMps = 340;

/// Lengths and times go with the cube root of the yield, from those of 20 kt.
double scaleOf(double yieldKg) {
    return cubeRoot(yieldKg / 2e7);
}

double frontM(double scale, double ageS) {
    return soundMps * ageS + 480 * scale * std::sqrt(ageS / (ageS + 0.5 * scale));
}

} // namespace

double shockRadiusM(double yieldKg, double ageS) {
    return frontM(scaleOf(yieldKg), ageS);
}

double shockArrivalS(double yieldKg, double distanceM) {
    const double scale = scaleOf(yieldKg);
    double earlyS = 0;
    double lateS = distanceM / soundMps;
    for (int halving = 0; halving < 50; ++halving) {
        const double middleS = (earlyS + lateS) / 2;
        (frontM(scale, middleS) < distanceM ? earlyS : lateS) = middleS;
    }
    return lateS;
}

std::optional<Shock> Shock::of(const Scheduled& entry) {
    const Event& event = *entry.event;
    if (!isBlast(event.type))
        return std::nullopt;
    // A crater given by its size is a shell's, which bursts in the ground: a tenth gets out.
    const double scale = event.radiusM / craterOfYield(1, 1).radiusM;
    const double yieldKg = event.yieldKg.value_or(square(scale) * scale / 10);
    return Shock{entry.time, event.position, event.yieldKg ? event.heightM : 0, yieldKg,
                 cubeRoot(yieldKg)};
}

// Sadovsky's fit for a charge on the ground.
double Shock::overpressureKPa(const Vec2& other) const {
    const double nearness = scaleM / std::max(distanceM(other), 0.1);
    return nearness * (95 + nearness * (390 + nearness * 1300));
}

double Shock::reachM(double overpressureKPa) const {
    return scaleM * std::max({3 * 95 / overpressureKPa, std::sqrt(3 * 390 / overpressureKPa),
                              cubeRoot(3 * 1300 / overpressureKPa)});
}

double exposureOf(const Vec3& sizeM, const Vec2& heading, const Vec2& away) {
    if (away.isZero())
        return 1;
    return (sizeM.x() * std::abs(heading.dot(away)) +
            sizeM.y() * std::abs(rightOf(heading).dot(away))) /
           sizeM.head<2>().maxCoeff();
}

} // namespace terrastage
