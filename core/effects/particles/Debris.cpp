#include "core/effects/particles/Debris.h"

#include "core/effects/Blast.h"

namespace terrastage {

namespace {

/// Steps along the flight until it is under the surface, and then halves that step.
double landingS(const Throw& thrown, Surface& surface) {
    const auto isUnder = [&](double ageS) {
        const Vec3 place = thrown.at(ageS);
        return place.z() < surface.heightM(place.head<2>());
    };
    const double stepS = thrown.velocityMps.z() / gravityMps2 / 4;
    double lateS = stepS;
    while (!isUnder(lateS))
        lateS += stepS;
    double earlyS = lateS - stepS;
    for (int halving = 0; halving < 12; ++halving) {
        const double middleS = (earlyS + lateS) / 2;
        (isUnder(middleS) ? lateS : earlyS) = middleS;
    }
    return earlyS;
}

} // namespace

Debris throwDebris(const LiveEffect& burst, Surface& surface) {
    const Blast blast(burst.yieldKg);
    const double fireballM = blast.fireballM();
    const int count =
        burst.heightM < 1.5 * fireballM ? burst.style.debris.value_or(blast.debrisCount()) : 0;
    Debris debris;
    for (int index = 0; index < count; ++index) {
        RandomStream random(hashOf(burst.seed, index, 7));
        const Vec2 heading = random.heading();
        const double outward = std::sqrt(random.between(0, 1));
        const double speedMps = std::sqrt(gravityMps2 * fireballM * random.between(2.5, 11));
        const Throw thrown{surface.above(burst.place + heading * outward * 0.6 * fireballM, 0),
                           withHeight(heading * (0.25 + 1.1 * outward), 1).normalized() * speedMps};
        debris.pieces.push_back({thrown, landingS(thrown, surface),
                                 fireballM * 0.008 * std::pow(random.between(0.04, 1), -0.5)});
    }
    return debris;
}

} // namespace terrastage
