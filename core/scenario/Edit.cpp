#include "core/scenario/Edit.h"

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

RegionId Edit::addRegion(const Scenario& scenario, Region region) {
    // Ids only rise, and the order starts as the id; so the highest id tells what is free in both.
    RegionId id = std::max(scenario.regions.empty() ? 0 : scenario.regions.back().first,
                           regions.empty() ? 0 : regions.rbegin()->first) +
                  1;
    region.order = static_cast<double>(id);
    if (!regions.empty() && regions.rbegin()->second)
        region.order = std::max(region.order, regions.rbegin()->second->order + 1);
    else
        for (const auto& entry : scenario.regions)
            region.order = std::max(region.order, entry.second.order + 1);
    regions[id] = std::move(region);
    return id;
}

bool Edit::hasTargetsOf(const Edit& other) const {
    return std::ranges::all_of(
        scenarioParts(), [&](const Part* part) { return part->haveSameTargets(*this, other); });
}

bool Edit::sharesTargetWith(const Edit& other) const {
    return std::ranges::any_of(scenarioParts(),
                               [&](const Part* part) { return part->shareTarget(*this, other); });
}

bool Edit::changesAnything(const Scenario& scenario) const {
    return std::ranges::any_of(scenarioParts(),
                               [&](const Part* part) { return part->changes(scenario, *this); });
}

void Edit::addMissing(const Edit& other) {
    for (const Part* part : scenarioParts())
        part->addMissing(other, *this);
}

namespace {

bool touchesOnlyRecordedEvents(const Edit& edit, const Scenario& scenario) {
    return std::ranges::all_of(edit.events, [&](const auto& entry) {
        const auto old = scenario.events.find(entry.first);
        return (!entry.second || !entry.second->recording.empty()) &&
               (old == scenario.events.end() || !old->second.recording.empty());
    });
}

} // namespace

bool Edit::touchesOnlyTakes(const Scenario& scenario) const {
    return !touchesPlan(scenario) && hasTargetsOf({.events = events,
                                                   .takes = takes,
                                                   .reports = reports,
                                                   .revisions = revisions,
                                                   .outcomes = outcomes});
}

bool Edit::touchesPlan(const Scenario& scenario) const {
    const Edit none;
    for (const ScenarioTable* table : scenarioTables)
        for (const Part* part : table->parts)
            if (table->isPlan && !part->haveSameTargets(*this, none) &&
                (table != &eventTable || !touchesOnlyRecordedEvents(*this, scenario)))
                return true;
    return false;
}

std::size_t Edit::bytes() const {
    std::size_t sum = sizeof(Edit);
    for (const ScenarioTable* table : scenarioTables)
        sum += table->bytesIn ? table->bytesIn(*this) : 0;
    return sum;
}

void swapEdit(Scenario& scenario, Edit& edit) {
    for (const Part* part : scenarioParts())
        part->swap(scenario, edit);
}

void giveUids(const Scenario& scenario, Edit& edit) {
    for (const Part* part : scenarioParts())
        part->giveUids(scenario, edit);
}

Edit differenceOf(const Scenario& before, const Scenario& after) {
    Edit edit;
    for (const Part* part : scenarioParts())
        part->addDifference(before, after, edit);
    return edit;
}

Edit currentValuesOf(const Scenario& scenario, Edit targets) {
    for (const Part* part : scenarioParts())
        part->readPresent(scenario, targets);
    return targets;
}

EventLookup eventsAfter(const Scenario& scenario, const Edit& edit) {
    const auto find = [&](const EventId& id) -> const Event* {
        if (const auto edited = edit.events.find(id); edited != edit.events.end())
            return edited->second ? &*edited->second : nullptr;
        const auto kept = scenario.events.find(id);
        return kept == scenario.events.end() ? nullptr : &kept->second;
    };
    std::map<EventId, std::vector<EventId>> editedMembers;
    for (const auto& [id, event] : edit.events)
        if (event && !event->phase.empty())
            editedMembers[event->phase].push_back(id);
    return {find, [&, added = std::move(editedMembers)](const EventId& phase) {
                std::vector<EventId> members = scenario.events.membersOf(phase);
                std::erase_if(members, [&](const EventId& id) { return edit.events.contains(id); });
                if (const auto found = added.find(phase); found != added.end())
                    members.insert(members.end(), found->second.begin(), found->second.end());
                return members;
            }};
}

Result<> checkEdit(const Scenario& scenario, const Edit& edit) {
    for (const ScenarioTable* table : scenarioTables)
        if (table->check)
            RETURN_IF_FAILED(table->check(scenario, edit));
    return {};
}

} // namespace terrastage
