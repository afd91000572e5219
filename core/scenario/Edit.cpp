#include "core/scenario/Edit.h"

namespace terrastage {
namespace {

/// Calls `visit(edit's member, scenario's member)` for the parts that are replaced whole.
void forWholeParts(const auto& visit) {
    visit(&Edit::settings, &Scenario::settings);
    visit(&Edit::materials, &Scenario::materials);
    visit(&Edit::landCover, &Scenario::landCover);
    visit(&Edit::drape, &Scenario::drape);
    visit(&Edit::cameras, &Scenario::cameras);
    visit(&Edit::bookmarks, &Scenario::bookmarks);
    visit(&Edit::takes, &Scenario::takes);
    visit(&Edit::puffAtlas, &Scenario::puffAtlas);
    visit(&Edit::rules, &Scenario::rules);
    visit(&Edit::models, &Scenario::models);
    visit(&Edit::munitions, &Scenario::munitions);
}

/// The same, for those that are replaced an entry at a time.
void forKeyedParts(const auto& visit) {
    visit(&Edit::events, &Scenario::events);
    visit(&Edit::regions, &Scenario::regions);
    visit(&Edit::entities, &Scenario::entities);
    visit(&Edit::reports, &Scenario::reports);
}

template <class Key, class Value>
void swapEntries(std::map<Key, Value>& entries, std::map<Key, std::optional<Value>>& replacements) {
    for (auto& [key, replacement] : replacements) {
        auto old = entries.extract(key);
        if (replacement)
            entries.emplace(key, std::move(*replacement));
        replacement = old ? std::optional(std::move(old.mapped())) : std::nullopt;
    }
}

void swapEntries(Events& events, std::map<EventId, std::optional<Event>>& replacements) {
    for (auto& [id, replacement] : replacements) {
        const auto found = events.find(id);
        auto old = found == events.end() ? std::nullopt : std::optional(found->second);
        if (replacement)
            events.set(id, std::move(*replacement));
        else
            events.erase(id);
        replacement = std::move(old);
    }
}

bool changesEntries(const auto& entries, const auto& replacements) {
    return std::ranges::any_of(replacements, [&](const auto& entry) {
        const auto old = entries.find(entry.first);
        return old == entries.end() ? entry.second.has_value() : entry.second != old->second;
    });
}

template <class T>
bool areEqual(const T& one, const T& other) {
    return one == other;
}

// Shared parts are compared by content, since each reading of a file makes its own copies.
Hash contentOf(const auto& part) {
    return part.hash();
}

Hash contentOf(const Raster<Texel>& raster) {
    return raster.hash;
}

Hash contentOf(const ReportBatch& batch) {
    return hashRange(batch.reports, hashRange(batch.recording));
}

template <class T>
bool areEqual(const std::shared_ptr<const T>& one, const std::shared_ptr<const T>& other) {
    return one == other || (one && other && contentOf(*one) == contentOf(*other));
}

bool areEqual(const Models& some, const Models& others) {
    return std::ranges::equal(some, others, [](const auto& one, const auto& other) {
        return one->name == other->name && areEqual(one, other);
    });
}

template <class Key, class Value>
void addDifferences(const std::map<Key, Value>& before, const std::map<Key, Value>& after,
                    std::map<Key, std::optional<Value>>& edited) {
    for (const auto& entry : before)
        if (!after.contains(entry.first))
            edited[entry.first] = std::nullopt;
    for (const auto& entry : after)
        if (const auto old = before.find(entry.first);
            old == before.end() || !areEqual(old->second, entry.second))
            edited[entry.first] = entry.second;
}

void addDifferences(const Events& before, const Events& after,
                    std::map<EventId, std::optional<Event>>& edited) {
    before.forEachDifference(after, [&](const EventId& id, const Event*, const Event* event) {
        edited[id] = event ? std::optional(*event) : std::nullopt;
    });
}

bool haveSameKeys(const auto& some, const auto& others) {
    return std::ranges::equal(some, others,
                              [](const auto& a, const auto& b) { return a.first == b.first; });
}

Result<> checkEntities(const Scenario& scenario, const Edit& edit) {
    if (edit.entities.empty())
        return {};
    const auto kinds = entityKinds(edit.models.value_or(scenario.models));
    std::size_t count = scenario.entities.size();
    for (const auto& [id, entity] : edit.entities) {
        const auto old = scenario.entities.find(id);
        const bool isNew = old == scenario.entities.end();
        count += (entity ? 1 : 0) - (isNew ? 0 : 1);
        if (const auto fault =
                entity ? findFault(*entity, scenario.lattice(), kinds) : std::nullopt;
            fault && (isNew || !findFault(old->second, scenario.lattice(), kinds)))
            return failAt(toText(id), {fault->message});
    }
    if (count > std::max(maxEntities, scenario.entities.size()))
        return fail(
            Text::tr(
                "A scenario holds at most %L1 actors, props and zones, and this would make %L2.")
                .arg(maxEntities)
                .arg(count));
    return {};
}

} // namespace

RegionId Edit::addRegion(const Scenario& scenario, Region region) {
    // Ids only rise, and the order starts as the id; so the highest id tells what is free in both.
    RegionId id = std::max(scenario.regions.empty() ? 0 : scenario.regions.rbegin()->first,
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
    bool same = true;
    forKeyedParts([&](auto part, auto) { same = same && haveSameKeys(this->*part, other.*part); });
    forWholeParts([&](auto part, auto) {
        same = same && (this->*part).has_value() == (other.*part).has_value();
    });
    return same;
}

bool Edit::sharesTargetWith(const Edit& other) const {
    bool shares = false;
    forKeyedParts([&](auto part, auto) {
        for (const auto& entry : other.*part)
            shares = shares || (this->*part).contains(entry.first);
    });
    forWholeParts([&](auto part, auto) { shares = shares || (this->*part && other.*part); });
    return shares;
}

bool Edit::changesAnything(const Scenario& scenario) const {
    bool changes = false;
    forKeyedParts([&](auto part, auto target) {
        changes = changes || changesEntries(scenario.*target, this->*part);
    });
    forWholeParts([&](auto part, auto target) {
        changes = changes || (this->*part && *(this->*part) != scenario.*target);
    });
    return changes;
}

bool Edit::touchesOnlyTakes(const Scenario& scenario) const {
    const auto isRecorded = [&](const auto& entry) {
        const auto old = scenario.events.find(entry.first);
        return (!entry.second || !entry.second->recording.empty()) &&
               (old == scenario.events.end() || !old->second.recording.empty());
    };
    return std::ranges::all_of(events, isRecorded) &&
           hasTargetsOf({.events = events, .takes = std::vector<Take>(), .reports = reports});
}

std::size_t Edit::bytes() const {
    std::size_t sum = sizeof(Edit) + events.size() * 2 * sizeof(Event);
    for (const auto& [id, event] : events) {
        if (!event)
            continue;
        sum += sizeof(QChar) * event->label.size();
        for (const auto& note : event->notes)
            sum += sizeof(note) + sizeof(QChar) * note.second.size();
    }
    for (const Take& take : takes.value_or(std::vector<Take>())) {
        sum += (take.firings.size() + take.bookmarks.size()) * sizeof(Bookmark);
        for (const auto& [id, drive] : take.drives)
            sum += drive.size() * 3 * sizeof(Drive::value_type);
    }
    sum += entities.size() * 2 * sizeof(Entity) + (rules ? rules->size() * 2 * sizeof(Rule) : 0);
    for (const auto& [id, batch] : reports)
        if (batch)
            sum += std::span((*batch)->reports).size_bytes();
    if (models && !models->empty()) // the others are shared with the steps beside it
        sum += models->back()->bytes();
    for (const auto& [id, region] : regions)
        if (region)
            region->shape.forEachEdge([&](const Vec2&, const Vec2&) { sum += sizeof(Vec2); });
    if (landCover && *landCover)
        sum += (*landCover)->classes.values.values().size_bytes();
    if (puffAtlas && *puffAtlas)
        sum += (*puffAtlas)->values.values().size_bytes();
    if (drape && *drape)
        sum += (*drape)->finest().values.values().size_bytes() * 4 / 3;
    return sum;
}

void swapEdit(Scenario& scenario, Edit& edit) {
    forKeyedParts([&](auto part, auto target) { swapEntries(scenario.*target, edit.*part); });
    forWholeParts([&](auto part, auto target) {
        if (edit.*part)
            std::swap(*(edit.*part), scenario.*target);
    });
}

Edit differenceOf(const Scenario& before, const Scenario& after) {
    Edit edit;
    forKeyedParts(
        [&](auto part, auto target) { addDifferences(before.*target, after.*target, edit.*part); });
    forWholeParts([&](auto part, auto target) {
        if (!areEqual(before.*target, after.*target))
            edit.*part = after.*target;
    });
    return edit;
}

Edit presentOf(const Scenario& scenario, Edit targets) {
    forKeyedParts([&](auto part, auto target) {
        for (auto& entry : targets.*part) {
            const auto found = (scenario.*target).find(entry.first);
            entry.second =
                found == (scenario.*target).end() ? std::nullopt : std::optional(found->second);
        }
    });
    forWholeParts([&](auto part, auto target) {
        if (targets.*part)
            targets.*part = scenario.*target;
    });
    return targets;
}

EventLookup eventsAfter(const Scenario& scenario, const Edit& edit) {
    return [&](const EventId& id) -> const Event* {
        if (const auto edited = edit.events.find(id); edited != edit.events.end())
            return edited->second ? &*edited->second : nullptr;
        const auto kept = scenario.events.find(id);
        return kept == scenario.events.end() ? nullptr : &kept->second;
    };
}

Result<> checkEdit(const Scenario& scenario, const Edit& edit) {
    std::vector<const Event*> rechained;
    std::size_t count = scenario.events.size();
    for (const auto& [id, event] : edit.events) {
        const auto old = scenario.events.find(id);
        const bool isNew = old == scenario.events.end();
        count += (event ? 1 : 0) - (isNew ? 0 : 1);
        if (!event)
            continue;
        // One that another program left faulty can still be disabled, or fixed field by field.
        if (const auto fault = findFault(*event, scenario.lattice());
            fault && (isNew || !findFault(old->second, scenario.lattice())))
            return failAt(Text::tr("Event %1").arg(toText(id)), {fault->message});
        if (isNew || old->second.after != event->after)
            rechained.push_back(&*event);
    }
    if (count > maxEvents)
        return fail(Text::tr("A scenario holds at most 1,000,000 events, and this would make %L1.")
                        .arg(count));
    if (const auto fault = findTriggerFault(rechained, eventsAfter(scenario, edit)))
        return failAt(Text::tr("Event %1").arg(toText(fault->event)), {fault->message});
    for (const Munition& munition : edit.munitions.value_or(std::vector<Munition>()))
        RETURN_IF_FAILED(checkMunition(munition));
    return checkEntities(scenario, edit);
}

} // namespace terrastage
