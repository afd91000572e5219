#include "core/scenario/Take.h"

namespace terrastage {

Take inputsUpTo(const Take& take, Time time) {
    Take past{.name = {}, .drives = take.drives, .staged = take.staged, .heard = take.heard};
    for (const auto& firing : take.firings)
        if (firing.second <= time)
            past.firings.insert(firing);
    for (const auto& retiming : take.retimings)
        if (retiming.second.from <= time)
            past.retimings.insert(retiming);
    for (const auto& stop : take.stops)
        if (stop.second <= time)
            past.stops.insert(stop);
    // One that waits for something is kept, since it may have happened by then.
    std::vector<EventId> later;
    for (const auto& [id, event] : take.staged)
        if (event.time > time && event.after.empty() && !event.held &&
            !past.retimings.contains(id) && !take.staged.contains(event.phase))
            later.push_back(id);
    while (!later.empty()) {
        const EventId id = std::move(later.back());
        later.pop_back();
        past.staged.erase(id);
        std::ranges::copy(past.staged.membersOf(id), std::back_inserter(later));
    }
    for (const auto& [actor, drive] : take.drives) {
        if (drive.empty() || drive.begin()->first > time)
            past.drives.erase(actor);
        else if (drive.rbegin()->first > time)
            past.drives.set(actor, Drive(drive.begin(), drive.upper_bound(time)));
    }
    for (auto& [recording, traffic] : past.heard)
        traffic.until = std::min(traffic.until, time);
    past.plans = {take.plans.begin(), take.plans.upper_bound(time)};
    return past;
}

Time lastInputOf(const Take& take) {
    Time last = take.plans.empty() ? Time::zero() : take.plans.rbegin()->first;
    for (const auto* times : {&take.firings, &take.stops})
        for (const auto& [id, time] : *times)
            last = std::max(last, time);
    for (const auto& [id, retiming] : take.retimings)
        last = std::max(last, retiming.from);
    for (const auto& [id, event] : take.staged)
        last = std::max(last, event.time);
    for (const auto& [actor, drive] : take.drives)
        last = drive.empty() ? last : std::max(last, drive.rbegin()->first);
    return last;
}

bool haveSameInputs(const Take& one, const Take& other) {
    const auto inputsOf = [](const Take& take) {
        return std::tie(take.firings, take.retimings, take.stops, take.staged, take.drives,
                        take.heard, take.plans);
    };
    return inputsOf(one) == inputsOf(other);
}

} // namespace terrastage
