#pragma once

#include "core/scenario/Kinds.h"
#include "core/scenario/Schedule.h"

namespace terrastage {

/// A shock front outruns sound at first, and then keeps its lead.
double shockRadiusM(double yieldKg, double ageS);
double shockArrivalS(double yieldKg, double distanceM);

/// The air blast of a crater or a burst: see docs/actors.md.
struct Shock {
    /// Too weak to stir a flag.
    static constexpr double faintestKPa = 1.5;

    /// None for an event that has no blast.
    static std::optional<Shock> of(const Scheduled& entry);

    Time time{};
    Vec2 place = Vec2::Zero();
    double heightM = 0;
    double yieldKg = 0;
    double scaleM = 0; ///< The cube root of the yield.

    double distanceM(const Vec2& other) const {
        return std::sqrt((other - place).squaredNorm() + square(heightM));
    }
    double overpressureKPa(const Vec2& other) const;
    /// Beyond this the overpressure is less than the one given.
    double reachM(double overpressureKPa) const;
    Time arrivalAt(const Vec2& other) const {
        return time + fromSeconds(shockArrivalS(yieldKg, distanceM(other)));
    }
};

/// The area that a box turns to a blast, as a share of its broadside.
double exposureOf(const Vec3& sizeM, const Vec2& heading, const Vec2& away);

/// A load is overpressure times exposure over strength. Damage adds up, and 1 destroys.
constexpr double damageOfLoad(double load) {
    constexpr double harmless = 0.25;
    return std::max(0.0, (load - harmless) / (1 - harmless));
}

} // namespace terrastage
