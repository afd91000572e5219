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
    // One that waits for something is kept, since it may have happened by then.
    for (const auto& [id, event] : take.staged)
        if (event.time > time && event.after.empty() && !event.held)
            past.staged.erase(id);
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

bool haveSameInputs(const Take& one, const Take& other) {
    const auto inputsOf = [](const Take& take) {
        return std::tie(take.firings, take.retimings, take.staged, take.drives, take.heard,
                        take.plans);
    };
    return inputsOf(one) == inputsOf(other);
}

} // namespace terrastage
