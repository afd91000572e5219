#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/actors/sight/SmokeBank.h"
#include "core/actors/sight/Solids.h"
#include "core/geography/Weather.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

// What hides what: for actors, the Measure tool, `sight` and the feed's log alike. docs/places.md
// gives the rules. All of it uses only arithmetic that every processor rounds alike.

/// So many metres of full wood hide what lies behind them.
constexpr double hidingWoodM = 25;
/// Leaves this near the eye count half, since it finds the gaps between them.
constexpr double nearLeavesM = 20;
/// A hedge this near is looked through.
constexpr double nearHedgeM = 4;

enum class Blocker : std::uint8_t { Ground, Building, Trees, Smoke, Weather };

/// For scripts.
const char* nameOf(Blocker blocker);

struct Obstruction {
    Blocker by;
    double share; ///< Of the way from the eye.
};

/// All that stands on the ground at one time.
struct Cover {
    const MaterialMap& materials;
    const Blasts& blasts;
    const Solids& solids;
    std::span<const SmokeBank> smoke;
    Time time;
    Air air;

    /// The first that blocks a line of sight, the ground included.
    std::optional<Obstruction> obstructionOf(const Vec3& from, const Vec3& to,
                                             GroundReader& ground) const;
    /// The same question, but it samples the ground, and is many times faster.
    bool isClear(const Vec3& from, const Vec3& to, GroundReader& ground) const;
    /// The share of a line at which it first meets a building or a solid prop.
    std::optional<double> firstBuildingOn(const Vec3& from, const Vec3& to,
                                          GroundReader& ground) const;
    /// Of the building, prop, hedge or canopy over a place, or 0.
    double heightM(const Vec2& place, GroundReader& ground) const;
    /// Whether a hedge still stands at a place on it, where no way or river cuts it.
    bool hedgeStandsAt(const Vec2& place) const;
};

/// Whether a line clears the ground. It samples the base grid, and each earthwork on the way
/// finely, and is many times faster than castRay.
bool clearsGround(GroundReader& ground, const Vec3& from, const Vec3& to);

/// Whether a place lies where someone is looking. `fieldCosine` is of half their field of view.
inline bool isInField(const ActorPose& pose, double fieldCosine, const Vec2& place, double rangeM) {
    constexpr double allRoundM = 12;
    const Vec2 offset = place - pose.place;
    const double distanceM = offset.norm();
    return distanceM <= rangeM &&
           (distanceM < allRoundM || offset.dot(pose.heading) >= fieldCosine * distanceM);
}

/// Whether a way or a river makes a gap in a hedge there.
bool cutsHedge(const FirstGround& first, const Vec2& place);

} // namespace terrastage
