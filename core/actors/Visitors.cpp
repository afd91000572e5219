#include "core/actors/Visitors.h"

#include "core/actors/Bearings.h"

namespace terrastage {

namespace {

using Reports = std::vector<const EntityReport*>;

EntityKind kindOf(EntityReport::Kind kind) {
    static const std::vector<EntityKind> kinds = entityKinds();
    if (kind == EntityReport::Kind::Boat)
        return {"boat", Text::tr("Boat"), {6, 24, 6}, 50, false};
    constexpr std::array names{"truck",    "car", "tank",       "soldier",
                               "aircraft", "",    "helicopter", "drone"};
    return *std::ranges::find(kinds, names.at(static_cast<std::size_t>(kind)), &EntityKind::name);
}

ActorPose reportedPose(const EntityReport& report, Time time) {
    const Activity afoot = report.velocityMps.isZero() ? Activity::Idle : Activity::Moving;
    return {report.placeAt(time).head<2>(), directionOfBearing(report.headingAt(time)),
            report.state == EntityReport::State::Destroyed ? Activity::Destroyed : afoot};
}

/// A track's keys run straight, so a curve takes several.
void reckon(ActorRecord& record, const EntityReport& report, Time end) {
    const bool isStraight = report.accelerationMps2.isZero() && report.turnDegreesPerS == 0;
    const Time stride = isStraight ? report.lifetime() : 5 * actorStep;
    for (Time time = report.time; time < end; time += stride)
        record.track.addStep(time, reportedPose(report, time),
                             reportedPose(report, time + actorStep));
}

void follow(ActorRecord& record, const EntityReport& report, Time next) {
    const Time end =
        report.state == EntityReport::State::Gone ? report.time : report.time + report.lifetime();
    const bool keepsHeight = report.kind >= EntityReport::Kind::Aircraft;
    reckon(record, report, std::min(next, end));
    record.sightings.push_back({report.time,
                                end,
                                keepsHeight ? report.heightM : -HUGE_VALF,
                                report.velocityMps.z(),
                                {report.pitchDegrees, report.rollDegrees}});
    if (end < next) {
        const ActorPose last{report.placeAt(end).head<2>(),
                             directionOfBearing(report.headingAt(end))};
        record.track.addStep(end, last, last);
    }
    const double damage = std::array{0.0, 0.5, 1.0, record.damageAt(report.time)}.at(
        static_cast<std::size_t>(report.state));
    if (damage != record.damageAt(report.time))
        record.hits.push_back({.time = report.time, .damage = damage});
}

ActorRecord recordOf(Reports& reports) {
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
    ActorRecord record{entity, kind, Track(reportedPose(first, first.time))};
    for (std::size_t index = 0; index < reports.size(); ++index)
        follow(record, *reports[index],
               index + 1 < reports.size() ? reports[index + 1]->time : Time::max());
    return record;
}

/// Before any report, where the take has none of the batch.
Time heardUntil(const ReportBatch* batch, const Take* take) {
    return batch && take ? take->hearsUntil(batch->recording).value_or(-tick) : -tick;
}

} // namespace

std::map<std::size_t, ActorRecord> visitorsOf(const Scenario& scenario, const Take* take) {
    std::map<std::size_t, Reports> byEntity;
    for (const auto& [id, batch] : scenario.reports)
        if (const Time until = heardUntil(batch.get(), take); until >= Time::zero())
            for (const EntityReport& report : batch->reports)
                if (const auto& [site, application, number] = report.id; report.time <= until)
                    byEntity[std::size_t{1} << 48U | std::size_t{site} << 32U |
                             std::size_t{application} << 16U | number]
                        .push_back(&report);
    std::map<std::size_t, ActorRecord> visitors;
    for (auto& [key, reports] : byEntity)
        visitors.emplace(key, recordOf(reports));
    return visitors;
}

Time firstDifferenceOfReports(const Scenario& one, const Take* inOne, const Scenario& other,
                              const Take* inOther) {
    Time first = Time::max();
    // Looks for reports that the first has, and the second lacks.
    const auto search = [&](const Scenario& own, const Take* take, const Scenario& rest,
                            const Take* restTake) {
        for (const auto& [id, batch] : own.reports) {
            const Time until = heardUntil(batch.get(), take);
            const Time shared = heardUntil(
                rest.reports.contains(id) ? rest.reports.at(id).get() : nullptr, restTake);
            for (const EntityReport& report :
                 until > shared ? std::span(batch->reports) : std::span<const EntityReport>())
                if (report.time > shared && report.time <= until)
                    first = std::min(first, report.time);
        }
    };
    search(one, inOne, other, inOther);
    search(other, inOther, one, inOne);
    return first;
}

void addVisitors(ActorResults& results, std::map<std::size_t, ActorRecord> visitors) {
    if (visitors.empty())
        return;
    for (auto& visitor : visitors)
        results.records.push_back(std::move(visitor.second));
    std::ranges::stable_sort(results.records, {}, [](const ActorRecord& record) -> const EntityId& {
        return record.entity.id;
    });
}

} // namespace terrastage
