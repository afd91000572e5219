#include "core/terrain/shading/HeatBalance.h"

namespace terrastage {

namespace {

constexpr double stefanBoltzmann = 5.670374e-8;
constexpr int dayHarmonics = 13;

double blackBodyWm2(double kelvin) {
    return stefanBoltzmann * square(square(kelvin));
}

/// Fog hides the sun and the sky as cloud does.
double overcastOf(const Air& air) {
    return std::max(air.weather.cloudCover(),
                    smoothstep(0.0, 1.5, air.fogPerM() * air.weather.fogDepthM));
}

/// On level ground, in W/m²: the beam, and the rest.
Eigen::Array2d sunshineAt(double height, double overcast) {
    if (height <= 0)
        return {0, 0};
    const double clear = 1.1 * height * 1353 * std::pow(0.7, std::pow(height + 0.02, -0.678));
    const double beamShare = 0.88 * (1 - square(overcast));
    return clear * (1 - 0.75 * std::pow(overcast, 3.4)) * Eigen::Array2d(beamShare, 1 - beamShare);
}

/// Of the day's sunshine, with their phases counted from now.
std::array<Eigen::Array2cd, dayHarmonics> harmonicsOfDay(const Sky& sky) {
    constexpr int samples = 48;
    std::array<Eigen::Array2cd, dayHarmonics> sums;
    sums.fill(Eigen::Array2cd::Zero());
    for (int sample = 0; sample < samples; ++sample) {
        const double ago = 2 * std::numbers::pi * sample / samples;
        const Eigen::Array2d sunshine =
            sunshineAt((Eigen::AngleAxisd(ago, sky.toPole) * sky.toSun).z(), overcastOf(sky.air));
        const std::complex<double> turn = std::polar(1.0, ago);
        std::complex<double> weight = 2.0 / samples;
        for (Eigen::Array2cd& sum : sums)
            sum += sunshine.cast<std::complex<double>>() * std::exchange(weight, weight * turn);
    }
    sums[0] /= 2;
    return sums;
}

} // namespace

std::complex<double> responseOfGround(double lossWm2K, double inertia, int harmonic) {
    const double each = inertia * std::sqrt(harmonic * std::numbers::pi / 86'400);
    return 1.0 / std::complex(lossWm2K + each, each);
}

double skyRadiationWm2(const Weather& weather) {
    const double airK = weather.airC + zeroCelsiusK;
    const double clear = 1.24 * std::pow(vapourPressureHPa(weather) / airK, 1.0 / 7);
    return blackBodyWm2(airK) * std::min(1.0, clear * (1 + 0.17 * square(weather.cloudCover())));
}

HeatBalance::HeatBalance(const Sky& sky) : m_sunHeight(static_cast<float>(sky.toSun.z())) {
    const double airK = sky.air.weather.airC + zeroCelsiusK;
    const double coldWm2 =
        (skyRadiationWm2(sky.air.weather) - blackBodyWm2(airK)) *
        (1 - 0.8 * smoothstep(0.0, 1.5, sky.air.fogPerM() * sky.air.weather.fogDepthM));
    const auto harmonics = harmonicsOfDay(sky);
    const auto lossAt = [&](int cooling) {
        return cooling * (5.7 + 3.8 * sky.windMps) + 4 * blackBodyWm2(airK) / airK;
    };
    for (int cooling = 0; cooling <= coolingSteps; ++cooling) {
        for (int step = 0; step <= inertiaSteps; ++step) {
            const double inertia = maxInertia * square(1.0 * step / inertiaSteps);
            Eigen::Array2d sunK = Eigen::Array2d::Zero();
            for (int harmonic = 0; harmonic < dayHarmonics; ++harmonic)
                sunK += (harmonics.at(harmonic) *
                         responseOfGround(lossAt(cooling + 1), inertia, harmonic))
                            .real();
            m_warmingsK.at(cooling).at(step) =
                Eigen::Array3d(sunK[0], sunK[1], coldWm2 / lossAt(cooling + 1)).cast<float>();
        }
    }
    m_waterK = static_cast<float>((0.92 * harmonics[0].real().sum() + coldWm2) / lossAt(4));
}

float HeatBalance::warmingK(const HeatSurface& surface, float sun, float sky) const {
    const float across = std::min(std::sqrt(surface.inertia / maxInertia), 0.999F) * inertiaSteps;
    const float down = std::clamp(surface.cooling - 1, 0.0F, 0.999F * coolingSteps);
    const auto column = static_cast<std::size_t>(across);
    const auto row = static_cast<std::size_t>(down);
    const auto along = [&](const auto& warmingsK) {
        return mix(warmingsK[column], warmingsK[column + 1], across - static_cast<float>(column));
    };
    const Eigen::Array3f levelK =
        mix(along(m_warmingsK[row]), along(m_warmingsK[row + 1]), down - static_cast<float>(row));
    // Most of the warmth is from the last hours, when slopes and shadows were much as they are now.
    const float recent = 0.8F * smoothstep(0.0F, 0.2F, m_sunHeight);
    const float sunned = mix(0.4F + 0.6F * sky, sun / std::max(m_sunHeight, 0.25F), recent);
    return surface.absorptivity * (levelK[0] * sunned + levelK[1] * sky) +
           surface.emissivity * levelK[2] * sky;
}

InfraredLight::InfraredLight(const Sky& sky, Band seenIn) : band(seenIn), heat(sky) {
    const double kelvin = sky.air.weather.airC + zeroCelsiusK;
    const double radiance = radianceAt(band, kelvin);
    const double wienK = square(kelvin) * radiancePerKelvinAt(band, kelvin) / radiance;
    const double fittedK = wienK * -std::expm1(-wienK / kelvin);
    airK = static_cast<float>(kelvin);
    airRadiance = static_cast<float>(radiance);
    planckK = static_cast<float>(fittedK);
    planckRadiance = static_cast<float>(radiance * std::expm1(fittedK / kelvin));

    constexpr double meanPathM = 4200; // through all the air, as if it were that of the ground
    const double overcast = overcastOf(sky.air);
    const double clear = InfraredAir(band, sky.air).transmission(meanPathM);
    skyExcess = static_cast<float>(
        mix<double>((1 - clear) * (radiance + excessOf(-12)) - radiance, excessOf(-7), overcast));
    const double sunWm2 = band == Band::Middle ? 22 : 1.5; // above the air
    sunRadiance = static_cast<float>(sunWm2 / std::numbers::pi * clear * (1 - square(overcast)) *
                                     smoothstep(0.0, 0.2, sky.toSun.z()));
    hash = hashOf(sky.air.weather.hash(), sky.toPole.z(), sky.windMps);
}

} // namespace terrastage
