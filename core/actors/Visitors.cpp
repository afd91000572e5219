#include "core/actors/Visitors.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using Reports = std::vector<const EntityReport*>;

EntityKind kindOf(EntityReport::Kind kind) {
    static const std::vector<EntityKind> kinds = entityKinds();
    if (kind == EntityReport::Kind::Aircraft)
        return {"aircraft", Text::tr("Aircraft"), {11, 14, 4}, 50, false};
    if (kind == EntityReport::Kind::Boat)
        return {"boat", Text::tr("Boat"), {6, 24, 6}, 50, false};
    return kinds.at(static_cast<std::size_t>(kind));
}

Stance stanceOf(const EntityReport& report, Time time) {
    const Activity afoot = report.velocityMps.isZero() ? Activity::Idle : Activity::Moving;
    return {report.placeAt(time).head<2>(), directionOfBearing(report.headingAt(time)),
            report.state == EntityReport::State::Destroyed ? Activity::Destroyed : afoot};
}

/// A track's keys run straight, so a curve takes several.
void reckon(Life& life, const EntityReport& report, Time end) {
    const bool isStraight = report.accelerationMps2.isZero() && report.turnDegreesPerS == 0;
    const Time stride = isStraight ? report.lifetime() : 5 * actorStep;
    for (Time time = report.time; time < end; time += stride)
        life.track.record(time, stanceOf(report, time), stanceOf(report, time + actorStep));
}

void follow(Life& life, const EntityReport& report, Time next) {
    const Time end =
        report.state == EntityReport::State::Gone ? report.time : report.time + report.lifetime();
    const bool keepsHeight = report.kind >= EntityReport::Kind::Aircraft;
    reckon(life, report, std::min(next, end));
    life.sightings.push_back(
        {report.time, end, keepsHeight ? report.heightM : -HUGE_VALF, report.velocityMps.z()});
    if (end < next) {
        const Stance last{report.placeAt(end).head<2>(), directionOfBearing(report.headingAt(end))};
        life.track.record(end, last, last);
    }
    const double damage = std::array{0.0, 0.5, 1.0, life.damageAt(report.time)}.at(
        static_cast<std::size_t>(report.state));
    if (damage != life.damageAt(report.time))
        life.blows.push_back({.time = report.time, .damage = damage});
}

Life lifeOf(Reports& reports) {
    std::ranges::stable_sort(reports, {}, &EntityReport::time);
    const EntityReport& first = *reports.front();
    const EntityKind kind = kindOf(first.kind);
    const Entity entity{
        .id = QString("dis-%1.%2.%3")
                  .arg(first.id[0])
                  .arg(first.id[1])
                  .arg(first.id[2])
                  .toStdString(),
        .kind = kind.name,
        .label = QString::fromLatin1(first.marking.data(),
                                     std::ranges::find(first.marking, '\0') - first.marking.begin())
                     .simplified(),
        .side = std::array{"neutral", "blue", "red"}.at(first.force % 3),
        .position = {first.x, first.y}};
    Life life{entity, kind, Track(stanceOf(first, first.time))};
    for (std::size_t index = 0; index < reports.size(); ++index)
        follow(life, *reports[index],
               index + 1 < reports.size() ? reports[index + 1]->time : Time::max());
    return life;
}

} // namespace

void addVisitors(Play& play, const Scenario& scenario, const Take* take) {
    std::map<EntityReport::Id, Reports> byEntity;
    for (const auto& [id, batch] : scenario.reports)
        if (take && batch->recording == take->recording)
            for (const EntityReport& report : batch->reports)
                byEntity[report.id].push_back(&report);
    if (byEntity.empty())
        return;

    for (auto& [id, reports] : byEntity)
        play.lives.push_back(lifeOf(reports));
    std::ranges::stable_sort(play.lives, {},
                             [](const Life& life) -> const EntityId& { return life.entity.id; });
}

} // namespace terrastage
