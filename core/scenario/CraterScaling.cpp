#include "core/scenario/CraterScaling.h"

namespace terrastage {
// Newton's method, since C libraries differ in the last bit of std::cbrt.
double cubeRoot(double value) {
    int exponent = 0;
    std::frexp(value, &exponent);
    double root = powerOfTwo(exponent / 3);
    for (int step = 0; step < 10; ++step)
        root = (2 * root + value / square(root)) / 3;
    return root;
}

CraterSize craterOfYield(double yieldKg, double hardness) {
    const double diameterM = 0.8 * cubeRoot(yieldKg / hardness);
    return {diameterM / 2, diameterM / 4};
}

double hardnessAround(const MaterialMap& materials, const Vec2& place, double yieldKg) {
    // Turning by the golden angle spreads the points evenly, and no two share a row or a column.
    constexpr int points = 32;
    const Vec2 turn(-0.7373688780783197, 0.6754902942615238);
    const double radiusM = craterOfYield(yieldKg, 1).radiusM;
    const auto layers = materials.layersIn(boxAround(place, radiusM));
    const bool isUniform =
        !materials.underlay().landCover && std::ranges::none_of(layers, [&](const auto* layer) {
            return layer->shape.outlineCrosses(boxAround(place, radiusM));
        });
    if (isUniform)
        return materials.at(place).hardness;

    const double centre = materials.at(place).hardness;
    double excess = 0;
    Vec2 direction(1, 0);
    for (int point = 0; point < points; ++point) {
        excess +=
            materials.at(place + direction * radiusM * std::sqrt((point + 0.5) / points)).hardness -
            centre;
        direction = Vec2(direction.x() * turn.x() - direction.y() * turn.y(),
                         direction.x() * turn.y() + direction.y() * turn.x());
    }
    return centre + excess / points;
}

} // namespace terrastage
