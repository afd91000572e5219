#include "core/session/Routing.h"

#include "core/scenario/takes/Takes.h"
#include "core/sharing/Merging.h"

namespace terrastage {

namespace {

/// Moves the events that belong to the take from `edit` to `own`.
Result<> takeOwnEvents(const TakeView& view, Edit& edit, Edit& own) {
    const Take& take = *view.take;
    const Events& shown = view.scenario.events;
    // A rename brings in a new id.
    const bool renamesStaged = std::ranges::any_of(edit.events, [&](const auto& entry) {
        return !entry.second && take.staged.contains(entry.first);
    });
    Events staged = take.staged;
    for (auto entry = edit.events.begin(); entry != edit.events.end();) {
        const auto& [id, event] = *entry;
        const RecordingId recording =
            shown.contains(id) ? shown.at(id).recording : event.value_or(Event()).recording;
        if (staged.contains(id) || (renamesStaged && !shown.contains(id))) {
            staged.erase(id);
            if (event) {
                Event kept = *event;
                kept.uid = 0;
                staged.set(id, std::move(kept));
            }
        } else if (take.heard.contains(recording) && shown.contains(id)) {
            return fail(take.isClosed
                            ? closedMessage(take)
                            : Text::tr("%1 was heard in another take, and cannot be changed.")
                                  .arg(toText(id)));
        } else if (!recording.empty()) {
            own.events.insert(*entry);
        } else {
            ++entry;
            continue;
        }
        entry = edit.events.erase(entry);
    }
    if (staged != take.staged)
        own.takes = changeTake(view.stored, take.name, [&](Take& changed) {
                        changed.staged = staged;
                    }).takes;
    return {};
}

} // namespace

Result<Edit> routeEdit(const TakeView& view, Edit edit) {
    if (!view.take)
        return edit;
    Edit own{.takes = std::exchange(edit.takes, {}),
             .reports = std::exchange(edit.reports, {}),
             .revisions = std::exchange(edit.revisions, {})};
    if (own.takes) // made for the stored scenario, with any recorded events
        own.events = std::exchange(edit.events, {});
    RETURN_IF_FAILED(takeOwnEvents(view, edit, own));
    if (!edit.isEmpty()) {
        Scenario edited = view.scenario;
        swapEdit(edited, edit);
        own.addMissing(mergeChanges(view.scenario, edited, view.stored).edit);
    }
    return own;
}

} // namespace terrastage
