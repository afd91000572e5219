#include "core/actors/Sight.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr Time smokeThickens = 3s;
constexpr Time smokeDrifts = 18s; // before it is too thin to hide anything

} // namespace

bool clearsGround(GroundReader& ground, const Vec3& from, const Vec3& to) {
    const Footprint line{from.head<2>(), to.head<2>()};
    const double lengthM = (line.to - line.from).norm();
    const auto isClearAt = [&](double share) {
        const Vec3 point = mix(from, to, share);
        return share <= 0 || share >= 1 || ground.heightM(point.head<2>()) < point.z();
    };

    const int steps = static_cast<int>(std::clamp(2 * lengthM / ground.lattice().cellM, 2.0, 96.0));
    for (int step = 1; step < steps; ++step)
        if (!isClearAt(1.0 * step / steps))
            return false;

    const Ground& now = ground.ground();
    for (const Change* change :
         now.relief.changesNear(now.lattice().toCells(line.bounds()), now.cutoff)) {
        const Footprint& footprint = change->footprint;
        if (lengthM < 1 || footprint.gapM(line) >= 0)
            continue;
        Vec2 nearest = line.nearestOnLine(footprint.from);
        for (int round = 0; round < 8 && footprint.from != footprint.to; ++round)
            nearest = line.nearestOnLine(footprint.nearestOnLine(nearest));
        for (int step = -5; step <= 5; ++step)
            if (!isClearAt(((nearest - line.from).norm() + step * footprint.radiusM / 7) / lengthM))
                return false;
    }
    return true;
}

bool SmokeBank::hides(const Vec3& from, const Vec3& to, Time now) const {
    if (now < start + smokeThickens || now >= end + smokeDrifts)
        return false;
    const auto driftedFor = [&](Time age) -> Vec2 {
        return foot.head<2>() + windMps * toSeconds(std::clamp(age, Time::zero(), smokeDrifts));
    };
    const Footprint bank{driftedFor(now - end), driftedFor(now - start), 1.3 * radiusM};
    const Footprint line{from.head<2>(), to.head<2>()};
    if (bank.gapM(line) >= 0)
        return false;
    const double share = (line.nearestOnLine(mix(bank.from, bank.to, 0.5)) - line.from).norm() /
                         std::max((line.to - line.from).norm(), 1.0);
    return mix(from.z(), to.z(), share) < foot.z() + 3 * radiusM;
}

std::optional<Time> SmokeBank::nextChange(Time now) const {
    if (now > end + smokeDrifts)
        return std::nullopt;
    return now > start + smokeDrifts && now < end ? end : now;
}

} // namespace terrastage
