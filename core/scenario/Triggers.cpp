#include "core/scenario/Triggers.h"

#include <unordered_map>
#include <unordered_set>

namespace terrastage {

namespace {

/// Depth first with a stack of its own, since a chain may be a million events long.
class CycleSearch {
public:
    CycleSearch(std::span<const Event* const> events, const EventLookup& lookup)
        : m_wanted(events.begin(), events.end()), m_lookup(lookup) {}

    std::optional<TriggerFault> from(const Milestone& start) {
        enter(start);
        while (!m_path.empty()) {
            Step& step = m_path.back();
            if (step.ahead.empty()) {
                m_isOnPath[step.milestone] = false;
                m_path.pop_back();
                continue;
            }
            const Milestone next = step.ahead.back();
            step.ahead.pop_back();
            if (enter(next) || !m_isOnPath[next])
                continue;
            if (auto fault = describeCycle(next))
                return fault;
        }
        return std::nullopt;
    }

private:
    struct Step {
        Milestone milestone;
        std::vector<Milestone> ahead;
    };

    bool enter(const Milestone& milestone) {
        const bool isNew = m_isOnPath.try_emplace(milestone, true).second;
        if (isNew)
            m_path.push_back({milestone, prerequisitesOf(milestone, m_lookup)});
        return isNew;
    }

    std::optional<TriggerFault> describeCycle(const Milestone& first) const {
        constexpr qsizetype maxNamed = 12;
        const Event* culprit = nullptr;
        QStringList ids;
        for (auto step = std::ranges::find(m_path, first, &Step::milestone); step != m_path.end();
             ++step) {
            const Event* event = step->milestone.event;
            if (ids.isEmpty() || ids.back() != toText(event->id))
                ids.append(toText(event->id));
            culprit = m_wanted.contains(event) ? event : culprit;
        }
        if (!culprit)
            return std::nullopt;
        if (ids.size() > maxNamed)
            ids = ids.first(maxNamed) << "...";
        ids.append(toText(first.event->id));
        return TriggerFault{culprit->id,
                            Text::tr("these events would wait for each other in a cycle: %1.")
                                .arg(ids.join(Text::tr(" after ")))};
    }

    std::unordered_set<const Event*> m_wanted;
    const EventLookup& m_lookup;
    std::unordered_map<Milestone, bool, Milestone::Hasher> m_isOnPath;
    std::vector<Step> m_path;
};

} // namespace

std::vector<Milestone> prerequisitesOf(const Milestone& milestone, const EventLookup& lookup) {
    const Event& event = *milestone.event;
    std::vector<Milestone> earlier;
    if (const Event* opener = milestone.isEnd ? &event : lookup.phaseOf(event))
        earlier.push_back({opener});
    for (const EventId& id : milestone.isEnd ? lookup.membersOf(event.id) : event.after)
        if (const Event* other = lookup.find(id))
            earlier.push_back(Milestone::endOf(*other));
    return earlier;
}

std::optional<TriggerFault> findTriggerFault(std::span<const Event* const> events,
                                             const EventLookup& lookup) {
    std::vector<const Event*> linked;
    for (const Event* event : events) {
        for (const EventId& cause : event->after)
            if (!lookup.find(cause))
                return TriggerFault{event->id,
                                    Text::tr("it comes after \"%1\", and no event has that id.")
                                        .arg(toText(cause))};
        if (!event->phase.empty() && !lookup.phaseOf(*event))
            return TriggerFault{
                event->id,
                Text::tr("it is in \"%1\", and no phase has that id.").arg(toText(event->phase)),
                "phase"};
        if (event->type != EventType::Phase && !lookup.membersOf(event->id).empty())
            return TriggerFault{event->id,
                                Text::tr("this id is that of a phase, which has members."), "id"};
        if (!event->after.empty() || !event->phase.empty() || event->type == EventType::Phase)
            linked.push_back(event);
    }

    CycleSearch search(linked, lookup);
    for (const Event* event : linked)
        if (auto fault = search.from(Milestone::endOf(*event)))
            return fault;
    return std::nullopt;
}

} // namespace terrastage
