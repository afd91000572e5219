#include "core/scenario/Schedule.h"

namespace terrastage {

namespace {

Scheduled scheduleAlone(const Event& event, const Lattice& lattice) {
    Scheduled entry{.event = &event, .isOnCall = event.held};
    if (!event.enabled)
        entry.status = Status::Disabled;
    else if (findFault(event, lattice))
        entry.status = Status::Impossible;
    if (event.type == EventType::Barrage && event.barrage.rounds > 1)
        entry.length = std::clamp(event.barrage.duration, Time::zero(), latestTime);
    return entry;
}

void hinder(Scheduled& entry, Status status) {
    if (entry.happens())
        entry.status = status;
}

void retime(Scheduled& entry, const Take& take) {
    const EventId& id = entry.event->id;
    if (const auto entered = take.entered.find(id); entered != take.entered.end())
        entry.time = std::max(entry.time, entered->second);
    if (entry.status == Status::Disabled || entry.status == Status::Impossible)
        return;
    std::optional<Time> to;
    if (const auto retiming = take.retimings.find(id); retiming != take.retimings.end())
        to = retiming->second.to;
    else if (const auto pinned = take.pinned.find(id); pinned != take.pinned.end())
        to = pinned->second;
    else
        return;
    entry.status = to ? Status::Happens : Status::Cancelled;
    entry.time = to.value_or(entry.time);
    entry.awaitsFiring = false;
}

void stop(Scheduled& barrage, Time time) {
    if (time < barrage.time)
        hinder(barrage, Status::Cancelled);
    else
        barrage.length = std::min(barrage.length, time - barrage.time);
}

/// `opening` is when its phase starts, and `last` when the last of its causes ends.
void settle(Scheduled& entry, Time opening, Time last, const Take* take) {
    const Event& event = *entry.event;
    const bool isChained = !event.after.empty();
    entry.time = isChained ? std::max(opening, last + std::clamp(event.delay, tick, latestTime))
                           : opening + std::clamp(event.time, Time::zero(), latestTime);
    if (event.held && take && take->firings.contains(event.id)) {
        entry.time =
            std::max({opening, isChained ? last + tick : opening, take->firings.at(event.id)});
    } else if (event.held) {
        hinder(entry, Status::Held);
        entry.awaitsFiring = event.enabled;
    }
    if (take)
        retime(entry, *take);
    if (take && event.type == EventType::Barrage && take->stops.contains(event.id))
        stop(entry, take->stops.at(event.id));
    if (entry.end() > latestTime) {
        entry.time = std::min(entry.time, latestTime);
        entry.length = latestTime - entry.time;
        hinder(entry, Status::TooLate);
    }
}

/// Without those after a take has stopped it.
std::span<const Event> roundsFiredBy(const Scheduled& barrage, const Rounds& rounds) {
    const std::span<const Event> all = rounds.of(barrage.event->id);
    return {all.begin(), std::ranges::upper_bound(all, barrage.length, {}, &Event::time)};
}

} // namespace

Timetable::Timetable(const Scenario& scenario, const Take* take, bool omitsRecorded)
    : m_lookup{[events = scenario.events, omitsRecorded](const EventId& id) -> const Event* {
                   const auto found = events.find(id);
                   return found == events.end() ||
                                  (omitsRecorded && !found->second.recording.empty())
                              ? nullptr
                              : &found->second;
               },
               [events = scenario.events](const EventId& id) { return events.membersOf(id); }},
      m_lattice(scenario.lattice()), m_take(take) {}

Scheduled Timetable::entryOf(const EventId& id) const {
    const Event* event = m_lookup.find(id);
    return event ? entryOf(*event) : Scheduled{.status = Status::Dangling};
}

Scheduled Timetable::entryOf(const Event& event) const {
    if (event.after.empty() && event.phase.empty() && event.type != EventType::Phase)
        return startOf(event, {});
    return resolve(Milestone::endOf(event));
}

// Depth first with a stack of its own, since a chain may be a million events long.
const Scheduled& Timetable::resolve(const Milestone& wanted) const {
    struct Step {
        Milestone milestone;
        std::vector<Milestone> earlier;
        std::size_t next = 0;
    };
    std::vector<Step> path;
    const auto enter = [&](const Milestone& milestone) {
        if (m_entries.try_emplace(milestone, Scheduled{milestone.event, {}, Status::InCycle})
                .second)
            path.push_back({milestone, prerequisitesOf(milestone, m_lookup)});
    };
    for (enter(wanted); !path.empty();) {
        if (Step& step = path.back(); step.next < step.earlier.size()) {
            enter(Milestone(step.earlier[step.next++]));
        } else {
            m_entries[step.milestone] = step.milestone.isEnd
                                            ? endOfPhase(step.earlier)
                                            : startOf(*step.milestone.event, step.earlier);
            path.pop_back();
        }
    }
    return m_entries.at(wanted);
}

Scheduled Timetable::startOf(const Event& event, std::span<const Milestone> earlier) const {
    Scheduled entry = scheduleAlone(event, m_lattice);
    if (earlier.size() < event.after.size() + (event.phase.empty() ? 0 : 1))
        hinder(entry, Status::Dangling);
    Time opening{};
    Time last{};
    bool isInCycle = false;
    for (const Milestone& milestone : earlier) {
        const Scheduled& other = m_entries.at(milestone);
        if (other.event->type == EventType::Phase && !milestone.isEnd) {
            opening = other.time;
        } else {
            last = std::max(last, other.end());
            entry.isOnCall = entry.isOnCall || other.isOnCall;
        }
        if (!other.happens() || other.awaitsFiring)
            hinder(entry, Status::Waiting);
        entry.awaitsFiring = entry.awaitsFiring || other.awaitsFiring;
        isInCycle = isInCycle || other.status == Status::InCycle;
    }
    settle(entry, opening, last, m_take);
    if (const auto start = m_starts.find(event.id); start != m_starts.end())
        entry.time =
            std::max({start->second, opening, event.after.empty() ? opening : last + tick});
    entry.status = isInCycle ? Status::InCycle : entry.status;
    return entry;
}

Scheduled Timetable::endOfPhase(std::span<const Milestone> earlier) const {
    Scheduled phase = m_entries.at(earlier.front());
    for (const Milestone& milestone : earlier.subspan(1)) {
        const Scheduled& member = m_entries.at(milestone);
        if (member.status == Status::InCycle)
            phase.status = Status::InCycle;
        if (!member.countsInPhase())
            continue;
        phase.length = std::max(phase.length, member.end() - phase.time);
        phase.awaitsFiring = phase.awaitsFiring || member.awaitsFiring;
    }
    return phase;
}

Time Timetable::lastOf(const std::vector<EventId>& ids) const {
    Time last{};
    for (const EventId& id : ids)
        last = std::max(last, entryOf(id).end());
    return last;
}

Time Timetable::anchorOf(const Event& event) const {
    if (!event.after.empty())
        return lastOf(event.after);
    const Event* phase = m_lookup.phaseOf(event);
    return phase ? resolve({phase}).time : Time::zero();
}

std::vector<Scheduled> makeSchedule(const Scenario& scenario, const Take* take,
                                    bool omitsRecorded) {
    const Timetable times(scenario, take, omitsRecorded || !take);
    std::vector<Scheduled> schedule;
    schedule.reserve(scenario.events.size());
    for (const auto& [id, event] : scenario.events)
        if (isPartOf(event, omitsRecorded ? nullptr : take))
            schedule.push_back(times.entryOf(event));
    std::ranges::stable_sort(schedule, {}, &Scheduled::time);
    return schedule;
}

std::vector<Scheduled> withRounds(std::vector<Scheduled> schedule, const Rounds& rounds) {
    std::vector<Scheduled> fallen;
    for (const Scheduled& entry : schedule)
        if (entry.event->type == EventType::Barrage)
            for (const Event& round : roundsFiredBy(entry, rounds))
                fallen.push_back({.event = &round,
                                  .time = std::min(entry.time + round.time, latestTime),
                                  .status = entry.happens() ? Status::Happens : Status::Waiting,
                                  .isRound = true});
    if (fallen.empty())
        return schedule;
    std::ranges::sort(fallen, precedes);
    std::vector<Scheduled> all(schedule.size() + fallen.size());
    std::ranges::merge(schedule, fallen, all.begin(), precedes);
    return all;
}

} // namespace terrastage
