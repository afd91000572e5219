#include "core/actors/sight/SmokeBank.h"

#include "core/actors/Bearings.h"
#include "core/geography/Earth.h"

namespace terrastage {

namespace {

constexpr Time smokeThickens = std::chrono::seconds(3);
constexpr Time smokeDrifts = std::chrono::seconds(18); // before it is too thin to hide anything

} // namespace

SmokeBank SmokeBank::of(const Scheduled& entry, const Wind& wind, GroundReader& ground) {
    return {entry.time, entry.time + entry.event->style.duration,
            ground.onGround(entry.event->position), entry.event->radiusM,
            -wind.speedMps * directionOfBearing(wind.fromDegrees)};
}

bool SmokeBank::lastsUntil(const Scheduled& entry, Time time) {
    return time < entry.time + entry.event->style.duration + smokeDrifts;
}

std::optional<Footprint> SmokeBank::footprintAt(Time now) const {
    if (now < start + smokeThickens || now >= end + smokeDrifts)
        return std::nullopt;
    const auto driftedFor = [&](Time age) -> Vec2 {
        return foot.head<2>() + windMps * toSeconds(std::clamp(age, Time::zero(), smokeDrifts));
    };
    return Footprint{driftedFor(now - end), driftedFor(now - start), 1.3 * radiusM};
}

std::optional<double> SmokeBank::hides(const Vec3& from, const Vec3& to, Time now) const {
    const auto bank = footprintAt(now);
    const Footprint line{from.head<2>(), to.head<2>()};
    if (!bank || bank->gapM(line) >= 0)
        return std::nullopt;
    const double share = std::clamp(
        shareAlong(line.from, line.to,
                   bank->nearestOnLine(line.nearestOnLine(mix(bank->from, bank->to, 0.5)))),
        0.0, 1.0);
    return alongSight(from, to, share).z() < topM() ? std::optional(share) : std::nullopt;
}

std::optional<Time> SmokeBank::nextChange(Time now) const {
    if (now > end + smokeDrifts)
        return std::nullopt;
    return now > start + smokeDrifts && now < end ? end : now;
}

} // namespace terrastage
