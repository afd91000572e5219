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
    // The distance from the bank falls and then rises along the line.
    constexpr int rounds = 40;
    const auto gapAt = [&](double share) {
        const Vec2 place = mix(line.from, line.to, share);
        return (bank->nearestOnLine(place) - place).norm() - bank->radiusM;
    };
    double low = 0;
    double high = 1;
    for (int round = 0; round < rounds; ++round) {
        const double third = (high - low) / 3;
        if (gapAt(low + third) < gapAt(high - third))
            high -= third;
        else
            low += third;
    }
    const auto edgeToward = [&](double outside) {
        double inside = low;
        for (int round = 0; round < rounds; ++round)
            (gapAt((inside + outside) / 2) < 0 ? inside : outside) = (inside + outside) / 2;
        return inside;
    };
    const double entry = edgeToward(0);
    const double exit = edgeToward(1);
    const double entryM = alongSight(from, to, entry).z() - topM();
    const double exitM = alongSight(from, to, exit).z() - topM();
    if (entryM < 0)
        return entry;
    return exitM < 0 ? std::optional(mix(entry, exit, entryM / (entryM - exitM))) : std::nullopt;
}

std::optional<Time> SmokeBank::nextChange(Time now) const {
    if (now > end + smokeDrifts)
        return std::nullopt;
    return now > start + smokeDrifts && now < end ? end : now;
}

} // namespace terrastage
