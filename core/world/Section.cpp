#include "core/world/Section.h"

#include "core/effects/Effects.h"

namespace terrastage {

QString Section::verdict() const {
    if (!obstacle)
        return Text::tr("Clear");
    return (isSmoke ? Text::tr("Blocked by smoke after %L1 m") : Text::tr("Blocked after %L1 m"))
        .arg((*obstacle - eye).head<2>().norm(), 0, 'f', 1);
}

Section takeSection(const World& world, Time time, const SightLine& line) {
    constexpr int steps = 600;
    constexpr double clearanceM = 0.02; // so that what lies on the ground is not hidden by it
    GroundReader ground(world.history().groundAt(time));
    const auto above = [&](const Vec2& place, double heightM) {
        return withHeight(place, ground.heightM(place) + std::max(heightM, clearanceM));
    };
    Section section{time, {}, above(line.from, line.eyeM), above(line.to, line.targetM), {}};
    for (int step = 0; step <= steps; ++step)
        section.heightsM.push_back(ground.heightM(mix(line.from, line.to, 1.0 * step / steps)));
    if (const Vec3 sight = section.target - section.eye; line.lengthM() > 0)
        section.obstacle = castRay(ground, {section.eye, sight.normalized()}, sight.norm());
    if (const auto smoke = world.effects().smokeBetween(
            section.eye, section.obstacle.value_or(section.target), time)) {
        section.obstacle = smoke;
        section.isSmoke = true;
    }
    return section;
}

} // namespace terrastage
