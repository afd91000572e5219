#include "core/world/Section.h"

#include "core/effects/Effects.h"
#include "core/world/Lookout.h"

namespace terrastage {

QString Section::verdict() const {
    if (!obstacle)
        return Text::tr("Clear");
    return std::array{
        Text::tr("Blocked after %L1 m"), Text::tr("Blocked by a building after %L1 m"),
        Text::tr("Blocked by trees after %L1 m"), Text::tr("Blocked by smoke after %L1 m"),
        Text::tr("Lost in the weather after %L1 m")}
        .at(static_cast<std::size_t>(blocker))
        .arg((*obstacle - eye).head<2>().norm(), 0, 'f', 1);
}

Section takeSection(const World& world, Time time, const SightLine& line) {
    constexpr int steps = 600;
    Lookout lookout(world, time);
    Section section{
        time, {}, lookout.above(line.from, line.eyeM), lookout.above(line.to, line.targetM), {}};
    for (int step = 0; step <= steps; ++step) {
        const Vec2 place = mix(line.from, line.to, 1.0 * step / steps);
        section.heightsM.push_back(lookout.ground().heightM(place));
        section.coverM.push_back(lookout.cover().heightM(place, lookout.ground()));
    }
    if (const auto obstruction = lookout.obstructionOf(section.eye, section.target)) {
        section.obstacle = alongSight(section.eye, section.target, obstruction->share);
        section.blocker = obstruction->by;
    }
    return section;
}

} // namespace terrastage
