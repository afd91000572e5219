#pragma once

#include "core/world/World.h"

namespace terrastage {

/// The events of a plan as an author thinks of them: phases with their members, and barrages
/// without their rounds. It is made from the scenario as it is now, and takes what the actors did
/// from a world that may be a moment behind. Immutable, for any thread.
class PlanTree {
public:
    using Node = std::size_t;
    static constexpr Node root = -1;
    /// Phases that are nested deeper, as a file may have them, stand at the top.
    static constexpr int maxDepth = 12;

    /// With no world, actors have done nothing.
    PlanTree(TakeView view, const WorldPointer& world);

    const Scenario& scenario() const { return m_view.scenario; }
    const Take* take() const { return m_view.takeOrNull(); }

    /// In time order.
    const std::vector<Scheduled>& entries() const { return m_entries; }
    const Scheduled& operator[](Node node) const { return m_entries[node]; }
    /// For a round, its barrage.
    std::optional<Node> find(const EventId& id) const;
    Node parentOf(Node node) const { return m_parents[node]; }
    /// In time order.
    const std::vector<Node>& membersOf(Node node) const;
    const std::vector<Node>& phases() const { return m_phases; }
    /// A list or the timeline shows a phase's members unless the user has closed it, or phases are
    /// many.
    bool isOpen(Node node, const std::map<EventId, bool>& chosen) const {
        constexpr std::size_t fewPhases = 8;
        const Event& event = *m_entries[node].event;
        const auto found = isGroup(event.type) ? chosen.find(event.id) : chosen.end();
        return found != chosen.end()
                   ? found->second
                   : event.type == EventType::Phase && m_phases.size() <= fewPhases;
    }
    /// When the last event ends, or would.
    Time end() const { return m_end; }

    /// Pairs of a cause and a follower.
    const std::vector<std::pair<Node, Node>>& triggers() const { return m_triggers; }
    /// Whether it is on the chain that sets the plan's end.
    bool isCritical(Node node) const { return m_isCritical[node]; }
    /// The author's lanes, in order, with any others that events name.
    const std::vector<QString>& lanes() const { return m_lanes; }

private:
    Node findParent(Node node) const;
    void findCriticalChain();

    TakeView m_view;
    DerivedEvents m_derived;
    std::vector<Scheduled> m_entries;
    std::unordered_map<std::string_view, Node> m_nodes;
    std::vector<Node> m_parents;
    std::unordered_map<Node, std::vector<Node>> m_members;
    std::vector<Node> m_phases;
    Time m_end{};
    std::vector<std::pair<Node, Node>> m_triggers;
    std::vector<bool> m_isCritical;
    std::vector<QString> m_lanes;
};

using PlanTreePointer = std::shared_ptr<const PlanTree>;

} // namespace terrastage
