#include "core/world/Comparison.h"

#include "core/actors/Visitors.h"
#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

namespace {

/// But for what people call it.
bool doTheSame(const Scheduled& one, const Scheduled& other) {
    const auto deedOf = [](const Event& event) {
        return std::tie(event.id, event.type, event.position, event.end, event.corners,
                        event.isCurved, event.radiusM, event.depthM, event.yieldKg, event.heightM,
                        event.style);
    };
    return one.time == other.time && deedOf(*one.event) == deedOf(*other.event);
}

Time firstDifferenceOfEvents(const World& first, const World& second) {
    const auto next = [](auto entry, const World& world) {
        return std::find_if(entry, world.schedule().end(), [](const Scheduled& one) {
            return one.happens() && !one.isDerived && !isGroup(one.event->type);
        });
    };
    auto one = next(first.schedule().begin(), first);
    auto other = next(second.schedule().begin(), second);
    while (one != first.schedule().end() && other != second.schedule().end() &&
           doTheSame(*one, *other)) {
        one = next(one + 1, first);
        other = next(other + 1, second);
    }
    return std::min(one == first.schedule().end() ? Time::max() : one->time,
                    other == second.schedule().end() ? Time::max() : other->time);
}

} // namespace

std::optional<Time> firstDifferenceOf(const World& first, const World& second) {
    const Time time = std::min({firstDifferenceOfEvents(first, second),
                                firstDifferenceOfPlans(first.periods(), second.periods()),
                                firstDifferenceOfDrives(first.take(), second.take()),
                                firstDifferenceOfReports(first.scenario(), first.take(),
                                                         second.scenario(), second.take())});
    return time == Time::max() ? std::nullopt : std::optional(time);
}

std::vector<ActorComparison> compareActors(const World& first, const World& second, Time time) {
    std::vector<ActorComparison> actors;
    std::map<Uid, std::size_t> byUid;
    for (std::size_t side = 0; const World* world : {&first, &second}) {
        for (const ActorRecord& record : world->actors().records) {
            if (record.entity.role != Role::Actor || !record.isPresentAt(time))
                continue;
            const auto [known, isNew] =
                byUid.try_emplace(uidOf(record.entity.id, record.entity.uid), actors.size());
            (isNew ? actors.emplace_back() : actors[known->second]).records.at(side) = &record;
        }
        ++side;
    }
    for (ActorComparison& actor : actors)
        if (const auto& [one, other] = actor.records; one && other)
            actor.apartM = (one->track.at(time).place - other->track.at(time).place).norm();
    std::ranges::stable_sort(actors, {}, [](const ActorComparison& actor) -> const EntityId& {
        return actor.entity().id;
    });
    return actors;
}

Result<Comparison> compareWorlds(const World& first, const World& second, Time time,
                                 const Progress& progress) {
    return measureCutAndFill(first.history().groundAt(time), second.history().groundAt(time),
                             progress)
        .map([&](const CutAndFill& moved) {
            return Comparison{time, firstDifferenceOf(first, second), moved,
                              compareActors(first, second, time)};
        });
}

std::optional<Time> firstDifferenceOf(const ActorRecord& first, const ActorRecord& second) {
    constexpr double slackM = 0.5;
    std::vector<Time> times;
    for (const ActorRecord* record : {&first, &second}) {
        for (const Track::Sample& sample : record->track.samples())
            times.push_back(sample.time);
        for (const ShockHit& hit : record->hits)
            times.push_back(hit.time);
    }
    std::ranges::sort(times);
    const auto differs = [&](Time time) {
        return (first.track.at(time).place - second.track.at(time).place).norm() > slackM ||
               first.damageAt(time) != second.damageAt(time);
    };
    // Both go straight between two of those times, so they part only once there.
    Time same{};
    for (Time apart : times) {
        if (!differs(apart)) {
            same = apart;
            continue;
        }
        while (apart - same > actorStep)
            (differs((same + apart) / 2) ? apart : same) = (same + apart) / 2;
        return apart;
    }
    return differs({}) ? std::optional(Time::zero()) : std::nullopt;
}

Activity activityOf(const ActorRecord& record, Time time) {
    return record.damageAt(time) >= 1 ? Activity::Destroyed : record.track.at(time).activity;
}

QString describeState(const ActorRecord* record, Time time) {
    if (!record)
        return Text::tr("Not there");
    const double damage = record->damageAt(time);
    const QString activity = titleOf(activityOf(*record, time));
    return damage > 0 && damage < 1
               ? Text::tr("%1, %L2% damaged").arg(activity).arg(std::ceil(99 * damage))
               : activity;
}

QString titleOf(const World& world) {
    return world.take() ? world.take()->name : Text::tr("The plan");
}

} // namespace terrastage
