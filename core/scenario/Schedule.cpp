#include "core/scenario/Schedule.h"

namespace terrastage {
namespace {

Scheduled scheduleAlone(const Event& event, const Lattice& lattice) {
    Scheduled entry{&event, event.after.empty() ? std::clamp(event.time, Time::zero(), latestTime)
                                                : Time::zero()};
    if (!event.enabled)
        entry.status = Status::Disabled;
    else if (findFault(event, lattice))
        entry.status = Status::Impossible;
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
    const auto retiming = take.retimings.find(id);
    if (retiming == take.retimings.end() || entry.status == Status::Disabled ||
        entry.status == Status::Impossible)
        return;
    entry.status = retiming->second.to ? Status::Happens : Status::Cancelled;
    entry.time = retiming->second.to.value_or(entry.time);
}

void follow(Scheduled& follower, const Scheduled& cause) {
    follower.time = std::max(follower.time, cause.time);
    if (!cause.happens())
        hinder(follower, Status::Waiting);
}

/// For an event whose causes all have their times, the last of which is in `entry`.
void settle(Scheduled& entry, const Take* take) {
    const Event& event = *entry.event;
    const Time earliest = event.after.empty() ? Time::zero() : entry.time + tick;
    if (!event.after.empty())
        entry.time += std::clamp(event.delay, tick, latestTime);
    if (event.held && take && take->firings.contains(event.id))
        entry.time = std::max(earliest, take->firings.at(event.id));
    else if (event.held)
        hinder(entry, Status::Held);
    if (take)
        retime(entry, *take);
    if (entry.time > latestTime) {
        entry.time = latestTime;
        hinder(entry, Status::TooLate);
    }
}

} // namespace

Scheduled scheduleAfter(const Event& event, std::span<const Scheduled> causes,
                        const Lattice& lattice, const Take* take) {
    Scheduled entry = scheduleAlone(event, lattice);
    for (const Scheduled& cause : causes)
        follow(entry, cause);
    settle(entry, take);
    return entry;
}

std::vector<Scheduled> makeSchedule(const Scenario& scenario, const Take* take, bool isPlan) {
    std::vector<Scheduled> schedule;
    schedule.reserve(scenario.events.size());
    for (const auto& [id, event] : scenario.events)
        if (isPartOf(event, isPlan ? nullptr : take))
            schedule.push_back(scheduleAlone(event, scenario.lattice()));

    // Kahn's algorithm. So far the entries are in the order of their ids.
    std::multimap<std::size_t, std::size_t> followers;
    std::vector<int> awaited(schedule.size());
    std::vector<std::size_t> ready;
    for (std::size_t index = 0; index < schedule.size(); ++index) {
        for (const EventId& id : schedule[index].event->after) {
            const auto cause = std::ranges::lower_bound(
                schedule, id, {},
                [](const Scheduled& entry) -> const EventId& { return entry.event->id; });
            if (cause == schedule.end() || cause->event->id != id) {
                hinder(schedule[index], Status::Dangling);
                continue;
            }
            followers.emplace(cause - schedule.begin(), index);
            ++awaited[index];
        }
        if (awaited[index] == 0)
            ready.push_back(index);
    }
    while (!ready.empty()) {
        Scheduled& cause = schedule[ready.back()];
        const auto [first, last] = followers.equal_range(ready.back());
        ready.pop_back();
        settle(cause, take);
        for (auto arc = first; arc != last; ++arc) {
            follow(schedule[arc->second], cause);
            if (--awaited[arc->second] == 0)
                ready.push_back(arc->second);
        }
    }
    for (std::size_t index = 0; index < schedule.size(); ++index)
        if (awaited[index] > 0)
            schedule[index].status = Status::InCycle;
    std::ranges::stable_sort(schedule, {}, &Scheduled::time);
    return schedule;
}

} // namespace terrastage
