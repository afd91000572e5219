#include "core/session/Routing.h"

#include "core/scenario/Items.h"
#include "core/scenario/takes/Takes.h"
#include "core/sharing/Merging.h"

namespace terrastage {

namespace {

/// Whether an edit's new event is a round of a staged barrage, or a phase of staged events alone.
bool joinsStaged(const Event& event, const Edit& edit, const Events& staged) {
    if (event.type != EventType::Phase)
        return staged.contains(event.phase);
    std::array<bool, 2> hasMember{}; // planned, and staged
    for (const auto& [id, other] : edit.events)
        if (other && other->phase == event.id)
            hasMember.at(staged.contains(id) ? 1 : 0) = true;
    return hasMember[1] && !hasMember[0];
}

/// Renames or drops the inputs for staged events that an edit renames or deletes.
void followStaged(Take& take, const Edit& edit) {
    std::map<Uid, EventId> newIds;
    for (const auto& [id, event] : edit.events)
        if (event)
            newIds[uidOf(id, event->uid)] = id;
    const auto follow = [&](auto& inputs, const EventId& id) {
        if (auto input = inputs.extract(id); input && newIds.contains(uidOf(id))) {
            input.key() = newIds.at(uidOf(id));
            inputs.insert(std::move(input));
        }
    };
    for (const auto& [id, event] : edit.events) {
        if (event || !take.staged.contains(id))
            continue;
        follow(take.firings, id);
        follow(take.retimings, id);
        follow(take.stops, id);
    }
}

/// Moves the events that belong to the take from `edit` to `own`.
Result<> takeOwnEvents(const TakeView& view, Edit& edit, Edit& own) {
    const Take& take = *view.take;
    const Events& shown = view.scenario.events;
    // A rename brings in a new id.
    const bool renamesStaged = std::ranges::any_of(edit.events, [&](const auto& entry) {
        return !entry.second && take.staged.contains(entry.first);
    });
    EventIds joining;
    for (const auto& [id, event] : edit.events)
        if (!take.staged.empty() && event && !shown.contains(id) &&
            (renamesStaged || joinsStaged(*event, edit, take.staged)))
            joining.insert(id);
    Take changed = take;
    if (renamesStaged)
        followStaged(changed, edit);
    Events& staged = changed.staged;
    for (auto entry = edit.events.begin(); entry != edit.events.end();) {
        const auto& [id, event] = *entry;
        const RecordingId recording =
            shown.contains(id) ? shown.at(id).recording : event.value_or(Event()).recording;
        if (staged.contains(id) || joining.contains(id)) {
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
        own.takes = changeTake(view.stored, take.name, [&](Take& stored) {
                        stored.staged = staged;
                        stored.firings = changed.firings;
                        stored.retimings = changed.retimings;
                        stored.stops = changed.stops;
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
