#pragma once

#include "core/geography/Weather.h"

#include <span>

namespace terrastage {

// Radiances are within one band, in W/(m² sr). docs/sensors.md gives the sources.

enum class Band {
    Long,   ///< 8 to 12 µm.
    Middle, ///< 3 to 5 µm.
};

constexpr double zeroCelsiusK = 273.15;

/// Of a black body.
double radianceAt(Band band, double kelvin);
double radiancePerKelvinAt(Band band, double kelvin);

/// The temperature of the black body with this radiance, to 0.002 K. It is fast, from a table.
float apparentKelvinOf(Band band, float radiance);
void turnToApparentKelvins(Band band, std::span<float> radiances);

/// Of the water in the air.
double vapourPressureHPa(const Weather& weather);

/// What the air takes from a band on the lowest ground. air.glsl has the same sums.
struct InfraredAir {
    InfraredAir(Band band, const Air& air);

    /// Along a level path, with no fog.
    double transmission(double rangeM) const;

    // Gases stop a part of the band within a few hundred metres, and the rest slowly.
    double opaqueShare;
    double opaquePerM;
    double clearPerM;
    double hazePerM; ///< With rain.
    double fogPerM;
};

} // namespace terrastage
