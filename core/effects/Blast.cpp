#include "core/effects/Blast.h"

#include "core/actors/Shock.h"
#include "core/basics/Maths.h"
#include "core/effects/cloud/CloudFlow.h"

namespace terrastage {

Blast::Blast(double yieldKg)
    : m_yieldKg(yieldKg), m_scale(std::cbrt(yieldKg / referenceYieldKg)),
      m_pace(std::sqrt(m_scale)) {}

double Blast::fireballM() const {
    return CloudFlow::fireballM * m_scale;
}

double Blast::lifeS() const {
    return CloudFlow::lifeS * m_pace;
}

double Blast::flashAt(double ageS) const {
    const double share = ageS / std::min(1.0, m_pace);
    return share < 1 ? std::exp(-2.5 * share) * (1 - share) : 0;
}

double Blast::swellingAt(double ageS) const {
    return std::pow(1 - std::exp(-cloudAgeS(ageS) / 0.3), 0.4);
}

double Blast::glowAt(double ageS) const {
    const double age = cloudAgeS(ageS);
    return (2.4 * std::exp(-age / 0.9) + 1.45 * std::exp(-age / 16)) * smoothstep(40.0, 20.0, age);
}

double Blast::shockRadiusM(double ageS) const {
    return terrastage::shockRadiusM(m_yieldKg, ageS);
}

double Blast::shockArrivalS(double distanceM) const {
    return terrastage::shockArrivalS(m_yieldKg, distanceM);
}

double Blast::shockLifeS() const {
    return std::min(13 * m_scale, shockArrivalS(farthestShockM));
}

double Blast::shockStrengthAt(double ageS) const {
    return smoothstep(1.0, 10 / 13.0, ageS / shockLifeS());
}

int Blast::debrisCount() const {
    return static_cast<int>(std::clamp(std::round(200 * m_pace), 40.0, 600.0));
}

} // namespace terrastage
