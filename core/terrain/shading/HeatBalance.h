#pragma once

#include "core/geography/Infrared.h"
#include "core/terrain/shading/Sky.h"

#include <complex>

namespace terrastage {

/// Kelvins for each W/m² of a wave that comes so many times a day, on a half-space with this
/// thermal inertia in J/(m² K s^0.5).
std::complex<double> responseOfGround(double lossWm2K, double inertia, int harmonic);

/// What the sky radiates on level ground, over all wavelengths.
double skyRadiationWm2(const Weather& weather);

struct HeatSurface {
    float absorptivity = 0.8F; ///< Of sunlight.
    float emissivity = 0.93F;
    float inertia = 1200;
    float cooling = 1; ///< Its loss to the air over a dry plate's, from 1 to 5: leaves evaporate.
};

/// How much warmer than the air surfaces are, after many days like this one. It is a sum of the
/// day's harmonics, so it depends on no earlier frame.
class HeatBalance {
public:
    static constexpr float maxInertia = 3600;

    HeatBalance() = default;
    explicit HeatBalance(const Sky& sky);

    /// `sun` is the cosine of the sun on the surface, or less in a shadow. `sky` is the share of
    /// the sky that it sees.
    float warmingK(const HeatSurface& surface, float sun, float sky) const;
    /// Deep water keeps the day's mean.
    float warmingOfWaterK() const { return m_waterK; }

private:
    static constexpr int inertiaSteps = 6;
    static constexpr int coolingSteps = 4;

    /// Of a level black surface: by the sun's beam, by daylight, and by the cold of the sky.
    std::array<std::array<Eigen::Array3f, inertiaSteps + 1>, coolingSteps + 1> m_warmingsK{};
    float m_sunHeight = 0;
    float m_waterK = 0;
};

/// The infrared of one moment. What leaves a surface is given as its excess over a black body at
/// the air's temperature, since that is what fades with range.
struct InfraredLight {
    InfraredLight(const Sky& sky, Band seenIn);

    /// These two fit Planck's law at the air's temperature. scene.glsl has the same.
    float excessOf(float warmingK) const {
        return planckRadiance / (std::exp(planckK / (airK + warmingK)) - 1) - airRadiance;
    }
    float warmingOf(float excess) const {
        return planckK / std::log(1 + planckRadiance / std::max(airRadiance + excess, 1e-4F)) -
               airK;
    }

    /// What a surface emits, with the sky and the sun that it reflects.
    float leaving(float emitted, float emissivity, float sun, float sky) const {
        return emissivity * emitted + (1 - emissivity) * sky * skyExcess +
               (1.04F - emissivity) * sun * sunRadiance;
    }

    Band band;
    HeatBalance heat;
    float airK;
    float airRadiance;
    float planckK;
    float planckRadiance;
    float skyExcess;   ///< The mean over the sky.
    float sunRadiance; ///< Of a white surface that faces it.
    Hash hash;
};

} // namespace terrastage
