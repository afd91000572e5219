#pragma once

#include "core/terrain/GroundReader.h"

namespace terrastage {

/// Whether a line clears the ground. It samples the base grid, and each earthwork on the way
/// finely, and is many times faster than castRay.
bool clearsGround(GroundReader& ground, const Vec3& from, const Vec3& to);

/// A smoke screen as actors' eyes meet it: a bank that the wind draws out from its source. The
/// drawn smoke is not used, since it may differ between processors.
struct SmokeBank {
    Time start{};
    Time end{}; ///< Of its source.
    Vec3 foot = Vec3::Zero();
    double radiusM = 0;
    Vec2 windMps = Vec2::Zero();

    bool hides(const Vec3& from, const Vec3& to, Time now) const;
    /// The next time, from now, at which it is not as it was; none once it has gone.
    std::optional<Time> nextChange(Time now) const;
};

} // namespace terrastage
