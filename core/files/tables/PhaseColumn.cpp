#include "core/files/tables/PhaseColumn.h"

#include "core/scenario/Schedule.h"

namespace terrastage {

void resolvePhaseNames(const Scenario& scenario, Edit& edit) {
    std::map<EventId, EventId> ids;
    for (const auto& [id, event] : edit.events)
        if (!event->phase.empty())
            ids[event->phase];
    if (ids.empty())
        return;

    const EventLookup lookup = eventsAfter(scenario, edit);
    const auto isPhase = [&](const EventId& id) {
        return lookup.find(id) && lookup.find(id)->type == EventType::Phase;
    };
    std::map<QString, EventId> byLabel;
    for (const auto& [id, event] : scenario.events)
        if (event.type == EventType::Phase && isPhase(id))
            byLabel.emplace(event.label, id);
    for (const auto& [id, event] : edit.events)
        if (event->type == EventType::Phase)
            byLabel[event->label] = id;

    for (auto& [name, id] : ids) {
        const QString label = toText(name);
        id = label.simplified().replace(' ', '_').toStdString();
        if (!isPhase(id) && byLabel.contains(label))
            id = byLabel.at(label);
        // Phase 1 and event 1 are often in one table.
        while (lookup.find(id) && !isPhase(id))
            id.insert(0, "phase_");
        if (!isPhase(id))
            edit.put(Event{.id = id, .type = EventType::Phase, .label = label});
    }
    for (auto& [id, event] : edit.events)
        if (!event->phase.empty())
            event->phase = ids.at(event->phase);
}

std::optional<EventId> countFromPhases(const Scenario& scenario, std::vector<EventId> ids,
                                       Edit& edit) {
    if (ids.empty())
        return std::nullopt;
    Scenario result = scenario;
    for (const auto& [id, event] : edit.events)
        result.events.set(id, *event);

    // In time order, since a phase may start when an earlier one ends; and phases before their
    // members.
    std::ranges::sort(ids, {}, [&](const EventId& id) {
        return std::pair(edit.events.at(id)->time, edit.events.at(id)->type != EventType::Phase);
    });
    std::map<EventId, Time> starts;
    for (const EventId& id : ids) {
        Event& event = *edit.events.at(id);
        if (!starts.contains(event.phase))
            starts[event.phase] = Timetable(result).anchorOf(event);
        if (event.time < starts[event.phase])
            return id;
        event.time -= starts[event.phase];
        result.events.set(id, event);
    }
    return std::nullopt;
}

} // namespace terrastage
