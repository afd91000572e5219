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

    std::optional<TriggerFault> from(const Event& start) {
        enter(&start);
        while (!m_path.empty()) {
            auto& [event, nextCause] = m_path.back();
            if (nextCause == event->after.size()) {
                m_isOnPath[event] = false;
                m_path.pop_back();
                continue;
            }
            const Event* cause = m_lookup(event->after[nextCause++]);
            if (!cause || enter(cause) || !m_isOnPath[cause])
                continue;
            if (auto fault = describeCycle(cause))
                return fault;
        }
        return std::nullopt;
    }

private:
    bool enter(const Event* event) {
        const bool isNew = m_isOnPath.try_emplace(event, true).second;
        if (isNew)
            m_path.emplace_back(event, 0);
        return isNew;
    }

    std::optional<TriggerFault> describeCycle(const Event* first) const {
        constexpr qsizetype maxNamed = 12;
        const Event* culprit = nullptr;
        QStringList ids;
        for (auto step = std::ranges::find(m_path, first, &Step::first); step != m_path.end();
             ++step) {
            ids.append(toText(step->first->id));
            culprit = m_wanted.contains(step->first) ? step->first : culprit;
        }
        if (!culprit)
            return std::nullopt;
        if (ids.size() > maxNamed)
            ids = ids.first(maxNamed) << "...";
        ids.append(toText(first->id));
        return TriggerFault{culprit->id,
                            Text::tr("these events would wait for each other in a cycle: %1.")
                                .arg(ids.join(Text::tr(" after ")))};
    }

    using Step = std::pair<const Event*, std::size_t>;

    std::unordered_set<const Event*> m_wanted;
    const EventLookup& m_lookup;
    std::unordered_map<const Event*, bool> m_isOnPath;
    std::vector<Step> m_path;
};

} // namespace

std::optional<TriggerFault> findTriggerFault(std::span<const Event* const> events,
                                             const EventLookup& lookup) {
    for (const Event* event : events)
        for (const EventId& cause : event->after)
            if (!lookup(cause))
                return TriggerFault{event->id,
                                    Text::tr("it comes after \"%1\", and no event has that id.")
                                        .arg(toText(cause))};
    CycleSearch search(events, lookup);
    for (const Event* event : events)
        if (auto fault = search.from(*event))
            return fault;
    return std::nullopt;
}

} // namespace terrastage
