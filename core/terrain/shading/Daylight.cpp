#include "core/terrain/shading/Daylight.h"

namespace terrastage {

namespace {

/// A clear sky, for one height of the sun. The values are ours, matched to photographs.
struct ClearSky {
    using Colour = Eigen::Array3f;

    float sunHeight; ///< The sine of its elevation.
    Colour zenith;
    Colour band;
    Colour horizon;
    Colour glow;
    Colour ambient;
};

void setClearSky(Daylight& light, float sunHeight) {
    static const std::array<ClearSky, 6> skies{{{-0.25F,
                                                 {0.002F, 0.003F, 0.009F},
                                                 {0.004F, 0.006F, 0.015F},
                                                 {0.008F, 0.011F, 0.022F},
                                                 {0, 0, 0},
                                                 {0.022F, 0.03F, 0.06F}},
                                                {-0.1F,
                                                 {0.012F, 0.025F, 0.08F},
                                                 {0.035F, 0.055F, 0.13F},
                                                 {0.05F, 0.06F, 0.12F},
                                                 {0.28F, 0.09F, 0},
                                                 {0.1F, 0.125F, 0.22F}},
                                                {-0.02F,
                                                 {0.04F, 0.08F, 0.21F},
                                                 {0.17F, 0.19F, 0.33F},
                                                 {0.24F, 0.21F, 0.31F},
                                                 {0.95F, 0.27F, -0.06F},
                                                 {0.31F, 0.32F, 0.47F}},
                                                {0.05F,
                                                 {0.06F, 0.12F, 0.3F},
                                                 {0.24F, 0.29F, 0.45F},
                                                 {0.42F, 0.37F, 0.44F},
                                                 {1, 0.42F, -0.04F},
                                                 {0.5F, 0.52F, 0.7F}},
                                                {0.17F,
                                                 {0.08F, 0.18F, 0.45F},
                                                 {0.27F, 0.41F, 0.64F},
                                                 {0.54F, 0.59F, 0.68F},
                                                 {0.55F, 0.36F, 0.12F},
                                                 {0.46F, 0.51F, 0.66F}},
                                                {0.5F,
                                                 {0.085F, 0.21F, 0.56F},
                                                 {0.25F, 0.43F, 0.76F},
                                                 {0.5F, 0.63F, 0.82F},
                                                 {0.16F, 0.13F, 0.08F},
                                                 {0.33F, 0.4F, 0.52F}}}};
    const auto* next = std::ranges::upper_bound(skies.begin() + 1, skies.end() - 1, sunHeight, {},
                                                &ClearSky::sunHeight);
    const ClearSky& last = *std::prev(next);
    const float share =
        std::clamp((sunHeight - last.sunHeight) / (next->sunHeight - last.sunHeight), 0.0F, 1.0F);
    light.zenith = mix(last.zenith, next->zenith, share);
    light.band = mix(last.band, next->band, share);
    light.horizon = mix(last.horizon, next->horizon, share);
    light.glow = mix(last.glow, next->glow, share);
    light.sky = mix(last.ambient, next->ambient, share);
}

/// A low sun or moon shines through more air, which reddens it.
Eigen::Array3f beamAt(float height) {
    const float airMass = 1 / (std::max(height, 0.0F) + 0.045F);
    return (-airMass * Eigen::Array3f(0.033F, 0.078F, 0.165F)).exp() *
           smoothstep(-0.02F, 0.04F, height);
}

void addMoon(Daylight& light, const Sky& above) {
    const auto lit = static_cast<float>((1 - above.toSun.dot(above.toMoon)) / 2);
    light.toSun = above.toMoon;
    light.sun = Eigen::Array3f(0.2F, 0.3F, 0.68F) * beamAt(static_cast<float>(above.toMoon.z())) *
                square(lit) * smoothstep(-0.03F, -0.2F, static_cast<float>(above.toSun.z()));
    light.sky += 0.1F * light.sun;
    light.zenith += 0.015F * light.sun;
    light.band += 0.03F * light.sun;
    light.horizon += 0.06F * light.sun;
}

/// Cloud, thick haze and fog turn the sun's light into the whole sky's, and grey.
void addWeather(Daylight& light, const Air& air) {
    const Weather& weather = air.weather;
    const auto overcast = static_cast<float>(std::max(
        {smoothstep(0.55, 1.0, weather.cloudCover()), 0.85 * smoothstep(0.0, 0.003, air.hazePerM()),
         0.985 * smoothstep(0.0, 0.5, air.fogPerM() * weather.fogDepthM)}));
    const auto height = static_cast<float>(std::max(light.toSun.z(), 0.0));
    const auto gloom = static_cast<float>(1 - 0.45 * smoothstep(0.0, 20.0, weather.rainMmH));
    const Eigen::Array3f shed = light.sky + 0.36F * height * light.sun;
    const Eigen::Array3f grey =
        gloom * mix<Eigen::Array3f>(shed, Eigen::Array3f(0.95F, 1, 1.07F) * shed.mean(), 0.8F);
    const auto clouded = static_cast<float>(smoothstep(0.55, 1.0, weather.cloudCover()));

    light.sun *= 1 - overcast;
    light.sky = mix<Eigen::Array3f>(light.sky, 1.15F * grey, overcast);
    light.horizon = mix<Eigen::Array3f>(light.horizon, 0.9F * grey, overcast);
    light.band = mix<Eigen::Array3f>(light.band, 0.8F * grey, clouded);
    light.zenith = mix<Eigen::Array3f>(light.zenith, 0.7F * grey, clouded);
    light.glow *= 1 - 0.9F * overcast;
    light.wetness = static_cast<float>(smoothstep(0.0, 3.0, weather.rainMmH));
}

/// An intensifier's gain evens out day and moonlight, and runs out under the stars alone.
void intensify(Daylight& light) {
    constexpr float maxGain = 11;
    const float level =
        light.sky.mean() + light.sun.mean() * std::max(static_cast<float>(light.toSun.z()), 0.3F);
    const float gain = std::min(1.15F / level, maxGain);
    for (Eigen::Array3f* colour :
         {&light.sun, &light.sky, &light.horizon, &light.band, &light.zenith, &light.glow})
        colour->setConstant(gain * colour->mean());
}

} // namespace

Sky Sky::stepped(double stepDegrees) const {
    const auto rounded = [step = radians(stepDegrees)](const Vec3& direction) -> Vec3 {
        return (direction / step).array().round().matrix().normalized();
    };
    const auto inSteps = [stepDegrees](double value) {
        const double step = stepDegrees / 8; // of a doubling
        return value > 0 ? std::exp2(step * std::round(std::log2(value) / step)) : 0;
    };
    const Weather& own = air.weather;
    Sky sky{rounded(toSun),
            -Vec3::UnitZ(),
            {{inSteps(own.visibilityM), std::round(own.cloud * 50 / stepDegrees) * stepDegrees / 50,
              inSteps(own.rainMmH), inSteps(own.fogDepthM), inSteps(own.fogVisibilityM),
              std::round(10 * own.airC) / 10, std::round(100 * own.humidity) / 100},
             air.floorM},
            toPole,
            windMps};
    if (sky.toSun.z() < 0)
        sky.toMoon = rounded(toMoon);
    return sky;
}

Daylight::Daylight(const Sky& above, Look seenBy) : look(seenBy), toSun(above.toSun) {
    const auto height = static_cast<float>(toSun.z());
    lamps = isInfrared(look) ? 0 : 0.3F * smoothstep(0.22F, 0.0F, height);
    if (isInfrared(look)) {
        infrared.emplace(above, look == Look::Lwir ? Band::Long : Band::Middle);
        sun = horizon = band = zenith = Eigen::Array3f::Zero();
        sky.setOnes();
        return;
    }
    setClearSky(*this, height);
    sun = 1.7F * beamAt(height) * (1 + 0.45F * smoothstep(0.45F, 0.03F, height));
    darkness = smoothstep(-0.08F, -0.22F, height);
    if (height < -0.02F)
        addMoon(*this, above);
    addWeather(*this, above.air);
    if (look == Look::Night)
        intensify(*this);
}

Hash Daylight::hash() const {
    return hashRange(std::array{sun, sky},
                     hashOf(toSun.x(), toSun.y(), toSun.z(), double{wetness},
                            static_cast<int>(look), infrared ? infrared->hash : 0));
}

} // namespace terrastage
