#include "tests/support/ReferenceCloth.h"

namespace terrastage {

Fabric squareOfCloth(int side, float stiffness) {
    const float spacingM = 2 / static_cast<float>(side - 1);
    return {makeGrid(side, side,
                     [&](int x, int y) {
                         return ClothPoint(spacingM * static_cast<float>(x),
                                           spacingM * static_cast<float>(y), 5, 0);
                     }),
            {0, side - 1, side * (side - 1), side * side - 1},
            stiffness};
}

ClothPoints steppedExplicitly(const Fabric& fabric, float stepS, float seconds) {
    const std::vector<Spring> springs = springsOf(fabric);
    ClothPoints places(fabric.rest.values().begin(), fabric.rest.values().end());
    ClothPoints velocities(places.size(), ClothPoint::Zero());
    const ClothPoint fall(0, 0, stepS * Cloth::gravityMps2, 0);
    for (long step = std::lround(seconds / stepS); step > 0; --step) {
        addPull(springs, places, stepS, velocities);
        for (const int pin : fabric.pins)
            velocities[pin] = fall;
        for (std::size_t point = 0; point < places.size(); ++point) {
            velocities[point] = (velocities[point] - fall) * (1 - 3 * stepS);
            places[point] += velocities[point] * stepS;
        }
    }
    return places;
}

float strainOf(const Fabric& fabric, const ClothPoints& places) {
    float most = 0;
    for (const Spring& spring : springsOf(fabric)) {
        const float lengthM = (places[spring.to] - places[spring.from]).norm();
        if (!std::isfinite(lengthM))
            return HUGE_VALF;
        if (spring.stiffness == fabric.stiffness)
            most = std::max(most, lengthM / spring.lengthM - 1);
    }
    return most;
}

} // namespace terrastage
