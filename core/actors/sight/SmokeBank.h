#pragma once

#include "core/scenario/Schedule.h"
#include "core/terrain/GroundReader.h"

namespace terrastage {

/// A smoke screen as eyes meet it: a bank that the wind draws out from its source. The drawn smoke
/// is not used, since it may differ between processors.
struct SmokeBank {
    /// With the wind on the grid.
    static SmokeBank of(const Scheduled& entry, const Wind& wind, GroundReader& ground);
    static bool lastsUntil(const Scheduled& entry, Time time);

    Time start{};
    Time end{}; ///< Of its source.
    Vec3 foot = Vec3::Zero();
    double radiusM = 0;
    Vec2 windMps = Vec2::Zero();

    /// None while it is too thin to hide anything.
    std::optional<Footprint> footprintAt(Time now) const;
    double topM() const { return foot.z() + 3 * radiusM; }
    /// The share of a line of sight at which it is lost in it.
    std::optional<double> hides(const Vec3& from, const Vec3& to, Time now) const;
    /// The next time, from now, at which it is not as it was; none once it has gone.
    std::optional<Time> nextChange(Time now) const;
};

} // namespace terrastage
