#include "core/world/EventGraph.h"

namespace terrastage {

EventGraph::EventGraph(const World& world, const Progress& progress)
    : m_into(world.schedule().size()), m_outOf(world.schedule().size()) {
    const std::vector<Scheduled>& schedule = world.schedule();
    for (std::size_t node = 0; node < schedule.size(); ++node)
        m_nodes.emplace(schedule[node].event->id, node);
    for (std::size_t node = 0; node < schedule.size(); ++node)
        for (const EventId& id : causesOf(schedule[node], world.take()))
            if (const auto cause = nodeOf(id))
                link(*cause, node, ArcKind::Trigger);
    for (std::size_t node = 0; node < schedule.size(); ++node)
        if (const Event* decision = schedule[node].firedBy)
            link(m_nodes.at(decision->id), node, ArcKind::Trigger);
    for (const ChangePointer& change : world.history().changes()) {
        if (!progress.report(0))
            return;
        for (const Change* earlier : world.history().dugInto(*change))
            link(m_nodes.at(earlier->id), m_nodes.at(change->id), ArcKind::Overlap);
    }
}

void EventGraph::link(std::size_t from, std::size_t to, ArcKind kind) {
    m_outOf[from].push_back(m_arcs.size());
    m_into[to].push_back(m_arcs.size());
    m_arcs.push_back({from, to, kind});
}

std::optional<std::size_t> EventGraph::nodeOf(const EventId& id) const {
    const auto found = m_nodes.find(id);
    return found == m_nodes.end() ? std::nullopt : std::optional(found->second);
}

std::vector<bool> EventGraph::reach(std::vector<std::size_t> open, const ArcLists& lists,
                                    std::size_t Arc::*end) const {
    std::vector<bool> reached(lists.size());
    while (!open.empty()) {
        const std::size_t node = open.back();
        open.pop_back();
        for (const std::size_t arc : lists[node]) {
            if (const std::size_t next = m_arcs[arc].*end; !reached[next]) {
                reached[next] = true;
                open.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace terrastage
