#pragma once

#include "core/world/World.h"

namespace terrastage {

enum class ArcKind {
    Overlap, ///< The later dug into ground that the earlier left.
    Trigger,
};

/// The DAG of a world's events. Nodes are numbered as in World::schedule.
class EventGraph {
public:
    struct Arc {
        std::size_t from = 0;
        std::size_t to = 0;
        ArcKind kind = ArcKind::Overlap;
    };

    /// If `progress` cancels it, some arcs are missing.
    explicit EventGraph(const World& world, const Progress& progress = {});

    const std::vector<Arc>& arcs() const { return m_arcs; }
    std::optional<std::size_t> nodeOf(const EventId& id) const;

    /// Marks all that these nodes depend on, or all that depend on them, at any remove.
    std::vector<bool> upstreamOf(const std::vector<std::size_t>& nodes) const {
        return reach(nodes, m_into, &Arc::from);
    }
    std::vector<bool> downstreamOf(const std::vector<std::size_t>& nodes) const {
        return reach(nodes, m_outOf, &Arc::to);
    }

private:
    using ArcLists = std::vector<std::vector<std::size_t>>;

    void link(std::size_t from, std::size_t to, ArcKind kind);
    std::vector<bool> reach(std::vector<std::size_t> open, const ArcLists& lists,
                            std::size_t Arc::*end) const;

    std::unordered_map<EventId, std::size_t> m_nodes;
    std::vector<Arc> m_arcs;
    ArcLists m_into;
    ArcLists m_outOf;
};

} // namespace terrastage
