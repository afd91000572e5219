#include "core/geography/Infrared.h"

#include <bit>

namespace terrastage {

namespace {

constexpr double planckJs = 6.62607015e-34;
constexpr double lightMps = 299'792'458;
constexpr double boltzmannJPerK = 1.380649e-23;

/// The integral of x³ / (exp(x) - 1), from x to infinity.
double tailOfPlanck(double x) {
    double sum = 0;
    for (int term = 1; term * x < 40 + x; ++term)
        sum += std::exp(-term * x) / term *
               (x * x * x + (3 * x * x + (6 * x + 6.0 / term) / term) / term);
    return sum;
}

/// A float's leading bits rise with its logarithm, and so index a table that spans every radiance.
class KelvinTable {
public:
    explicit KelvinTable(Band band) {
        double kelvin = 150;
        for (auto bits = std::bit_cast<std::uint32_t>(least);
             bits <= std::bit_cast<std::uint32_t>(most) + step; bits += step) {
            const double radiance = std::bit_cast<float>(bits);
            for (int round = 0; round < (m_kelvins.empty() ? 30 : 3); ++round) {
                const double own = radianceAt(band, kelvin);
                kelvin += std::log(radiance / own) * own / radiancePerKelvinAt(band, kelvin);
            }
            m_kelvins.push_back(static_cast<float>(kelvin));
        }
    }

    float at(float radiance) const {
        const std::uint32_t bits =
            std::bit_cast<std::uint32_t>(radiance > least ? std::min(radiance, most) : least) -
            std::bit_cast<std::uint32_t>(least);
        return mix(m_kelvins[bits / step], m_kelvins[bits / step + 1],
                   static_cast<float>(bits % step) / step);
    }

private:
    static constexpr float least = 0x1p-10F;
    static constexpr float most = 0x1p14F;
    static constexpr std::uint32_t step = 1U << 16U;

    std::vector<float> m_kelvins;
};

const KelvinTable& kelvinTableOf(Band band) {
    if (band == Band::Long) {
        static const KelvinTable table(Band::Long);
        return table;
    }
    static const KelvinTable table(Band::Middle);
    return table;
}

} // namespace

double radianceAt(Band band, double kelvin) {
    const double lengthM = planckJs * lightMps / (boltzmannJPerK * kelvin);
    const auto [shortM, longM] =
        band == Band::Long ? std::pair(8e-6, 12e-6) : std::pair(3e-6, 5e-6);
    return 2 * planckJs * square(lightMps) / square(square(lengthM)) *
           (tailOfPlanck(lengthM / longM) - tailOfPlanck(lengthM / shortM));
}

double radiancePerKelvinAt(Band band, double kelvin) {
    constexpr double stepK = 0.01;
    return (radianceAt(band, kelvin + stepK) - radianceAt(band, kelvin - stepK)) / (2 * stepK);
}

float apparentKelvinOf(Band band, float radiance) {
    return kelvinTableOf(band).at(radiance);
}

void turnToApparentKelvins(Band band, std::span<float> radiances) {
    const KelvinTable& table = kelvinTableOf(band);
    for (float& value : radiances)
        value = table.at(value);
}

double vapourPressureHPa(const Weather& weather) {
    return weather.humidity * 6.112 * std::exp(17.67 * weather.airC / (weather.airC + 243.5));
}

InfraredAir::InfraredAir(Band band, const Air& air) {
    const Weather& weather = air.weather;
    const bool isLong = band == Band::Long;
    const double waterGM3 = 216.7 * vapourPressureHPa(weather) / (weather.airC + zeroCelsiusK);
    opaqueShare = isLong ? 0.08 : 0.45;
    opaquePerM = 1.0 / (isLong ? 400 : 300);
    clearPerM = 1e-3 * (isLong ? 0.03 + 0.004 * waterGM3 + 0.00066 * square(waterGM3)
                               : 0.051 + 0.007 * waterGM3);
    // Raindrops are far wider than any of these waves, and stop them as they stop light.
    const double aerosolPerM = Air::hidingDepth / weather.visibilityM;
    hazePerM = air.hazePerM() - aerosolPerM * (isLong ? 0.92 : 0.91);
    fogPerM = air.fogPerM() * (isLong ? 0.6 : 1);
}

double InfraredAir::transmission(double rangeM) const {
    return mix(1.0, std::exp(-opaquePerM * rangeM), opaqueShare) *
           std::exp(-(clearPerM + hazePerM) * rangeM);
}

} // namespace terrastage
