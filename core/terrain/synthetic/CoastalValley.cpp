#include "core/terrain/synthetic/CoastalValley.h"

#include "core/basics/Noise.h"
#include "core/terrain/synthetic/Erosion.h"

namespace terrastage::coastalValley {
namespace {

constexpr double sideM = (samples - 1) * cellM;

/// Negative at sea. Headlands reach out on both sides of the bay.
double inlandM(const Vec2& place) {
    const double offAxisM = std::abs(place.x() - axisAt(place.y()).x());
    const double coastM = 1600 - 900 * smoothstep(350.0, 1600.0, offAxisM);
    const Vec2 fromCentre = (place - Vec2::Constant(sideM / 2)).array().square();
    const double baysM = 1100 * smoothstep(-0.1, 0.6, noise(15, place / 1250)) *
                         smoothstep(1100.0, 2000.0, std::abs(place.x() - sideM / 2));
    const double fromRimM = 2700 - std::sqrt(std::sqrt(fromCentre.squaredNorm())) - baysM;
    return std::min(place.y() - coastM, fromRimM) + 150 * fractalNoise(11, place / 900, 4);
}

/// From 0 on the valley's floor to 1 in the hills.
double hilliness(const Vec2& place) {
    const double floorM = mix(430.0, 0.0, smoothstep(1800.0, 5200.0, place.y()));
    const double offAxisM =
        std::abs(place.x() - axisAt(place.y()).x()) + 130 * fractalNoise(12, place / 700, 2);
    return std::max(smoothstep(floorM, floorM + 800, offAxisM),
                    smoothstep(3900.0, 5000.0, place.y()));
}

Grid<float> upliftOn(int side) {
    return makeGrid(side, side, [&](int x, int y) {
        const Vec2 place = Vec2(x, y) * sideM / (side - 1);
        const double ranges = 1 + 0.35 * fractalNoise(13, place / 1600, 2);
        return static_cast<float>((0.085 + hilliness(place) * ranges) *
                                  smoothstep(-200.0, 800.0, inlandM(place)));
    });
}

/// Doubles the resolution, with some roughness for new streams to start in, and redraws the coast.
Grid<float> refined(const Grid<float>& coarse, const Grid<float>& uplift) {
    const double spacingM = sideM / (uplift.width() - 1);
    return makeGrid(uplift.width(), uplift.height(), [&](int x, int y) {
        const double fromCoastM = inlandM(Vec2(x, y) * spacingM);
        if (fromCoastM <= 0)
            return static_cast<float>(0.04 * fromCoastM -
                                      0.0012 * square(std::max(fromCoastM, -250.0)));
        const double roughM =
            0.06 * spacingM * uplift(x, y) * signedRandom(hashOf(x, y, uplift.width()));
        return static_cast<float>(std::max(0.05, coarse.bilinear(x / 2.0, y / 2.0) + roughM));
    });
}

} // namespace

Vec2 axisAt(double northM) {
    return {sideM / 2 + 420 * noise(14, Vec2(0.5, northM / 2100)), northM};
}

Grid<float> makeHeights() {
    constexpr float upliftM = 6.8F;
    Grid<float> heightsM(33, 33);
    int steps = 96;
    for (int side = 65; side <= samples; side = 2 * side - 1, steps /= 3) {
        Grid<float> uplift = upliftOn(side);
        heightsM = refined(heightsM, uplift);
        for (float& value : uplift.values())
            value *= upliftM;
        erode(heightsM, uplift, 0, 0.22F, 0.6F, steps + 2);
    }
    return heightsM;
}

} // namespace terrastage::coastalValley
