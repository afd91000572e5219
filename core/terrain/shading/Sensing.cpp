#include "core/terrain/shading/Sensing.h"

namespace terrastage {

using Eigen::Array4f;

Array4f coverIn(Look look, const Array4f& visible, const ThermalTraits& traits) {
    if (look == Look::Visible)
        return visible;
    const float brightness = 0.3F * visible[0] + 0.59F * visible[1] + 0.11F * visible[2];
    const float code = visible[3];
    const float land = smoothstep(grainCode::water, grainCode::smooth, code);
    if (look == Look::Night) { // leaves are bright in the near infrared, and water is dark
        const float grey = brightness * (0.5F + 0.5F * land) +
                           land * 1.5F * std::max(0.0F, visible[1] - (visible[0] + visible[2]) / 2);
        return {grey, grey, grey, code};
    }
    // Dark things take up the sun, plants cool themselves, and what is dense or wet keeps its heat.
    const float plants = smoothstep(grainCode::stones, grainCode::trees, code);
    const float absorbs = std::max(0.0F, 1 - brightness) * (1 - 0.75F * plants) * land;
    const auto keeps =
        mix(1.0F, std::min(static_cast<float>(traits.densityKgM3) / 2600, 1.5F), land);
    return {absorbs, static_cast<float>(traits.emissivity), keeps, code};
}

Array4f thermalShown(const Array4f& cover, const Exposure& exposure, float blastK,
                     const Daylight& light) {
    constexpr float skyBelowAirK = 40; // what is not emitted is the sky's reflection
    constexpr float blackToWhiteK = 42;
    const float day = smoothstep(-0.05F, 0.5F, static_cast<float>(light.toSun.z()));
    const float sunK = day * cover[0] * (7 + 30 * exposure.sun);
    const float nightK = (1 - day) * (12 * cover[2] - 12 * exposure.sky + 4);
    const float apparentK = sunK + nightK + blastK - (1 - cover[1]) * skyBelowAirK * exposure.sky;
    const float grey = 0.3F + apparentK / blackToWhiteK;
    return {grey, grey, grey, cover[3]};
}

Grid<float> blastHeatOn(const PageKey& key, const Ground& ground) {
    Grid<float> heatK(PageKey::samples, PageKey::samples);
    const Box2 page(Vec2::Zero(), Vec2::Constant(PageKey::side));
    const double texelM = ground.lattice().cellM * spacingOf(key.level);
    for (const Change* change :
         ground.relief.changesNear(grown(key.box(), 2 * spacingOf(key.level)), ground.cutoff)) {
        const Time age = std::max(Time::zero(), coolingStepOf(ground.cutoff.time) - change->time);
        if (!change->isBlast || age >= coolingTime)
            continue;
        // A crater under a texel wide is spread over one, and made the fainter for it.
        const double ownReach = 0.7 * change->footprint.radiusM / texelM;
        const double reach = std::max(ownReach, 1.5);
        const double peakK =
            (45 * std::exp(-toSeconds(age) / 90) + 12 * std::exp(-toSeconds(age) / 700)) *
            ownReach / reach;
        const Vec2 centre = (ground.lattice().toCells(change->footprint.from) - key.corner()) /
                            spacingOf(key.level);
        const Box2 box = boxAround(centre, reach).intersection(page);
        for (auto y = static_cast<int>(ceilToInt(box.min().y())); y <= box.max().y(); ++y)
            for (auto x = static_cast<int>(ceilToInt(box.min().x())); x <= box.max().x(); ++x)
                heatK(x, y) = std::max(
                    heatK(x, y),
                    static_cast<float>(
                        peakK * square(smoothstep(reach, 0.0, (Vec2(x, y) - centre).norm()))));
    }
    return heatK;
}

} // namespace terrastage
