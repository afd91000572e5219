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
    // Leaves are pale in the near infrared, which is half of the sun's power.
    const float plants = smoothstep(grainCode::stones, grainCode::grass, code);
    const float albedo = std::min(0.05F + 0.8F * square(brightness) + 0.05F * plants, 0.9F);
    const float inertia = std::clamp(0.85F * static_cast<float>(traits.densityKgM3) - 150, 100.0F,
                                     HeatBalance::maxInertia);
    return {1 - albedo, static_cast<float>(traits.emissivity), inertia / HeatBalance::maxInertia,
            code};
}

Array4f infraredTexel(const Array4f& cover, const Exposure& exposure, float blastK,
                      const InfraredLight& light) {
    const float code = cover[3];
    const float cooling = 1 + 0.7F * smoothstep(grainCode::stones, grainCode::grass, code) +
                          3 * smoothstep(grainCode::grass, grainCode::trees, code);
    const float landK =
        light.heat.warmingK({cover[0], cover[1], cover[2] * HeatBalance::maxInertia, cooling},
                            exposure.sun, exposure.sky);
    const float surfaceK = mix(light.heat.warmingOfWaterK(), landK + blastK,
                               smoothstep(grainCode::water, grainCode::smooth, code));
    const float warmingK = light.warmingOf(
        light.leaving(light.excessOf(surfaceK), cover[1], exposure.sun, exposure.sky));
    // The coarse channels take whole steps, and the fine one the rest.
    const float hot = std::ceil(std::max(warmingK - 15, 0.0F) * 255 / kelvinsOfChannels[1]) / 255;
    const float cold = std::ceil(std::min(warmingK + 15, 0.0F) * 255 / kelvinsOfChannels[2]) / 255;
    return {(warmingK - warmingOfTexel({0, hot, cold, 0})) / kelvinsOfChannels[0], hot, cold, code};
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
            (70 * std::exp(-toSeconds(age) / 10) + 45 * std::exp(-toSeconds(age) / 90) +
             12 * std::exp(-toSeconds(age) / 700)) *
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
