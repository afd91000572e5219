#include "core/world/PlanTree.h"

namespace terrastage {

namespace {

std::vector<Scheduled> entriesOf(const TakeView& view, const DerivedEvents& derived) {
    const Events& authored = view.scenario.events;
    Take fired = view.take.value_or(Take());
    std::map<EventId, const Event*> decisions;
    for (const DerivedEvents::Firing& firing : derived.firings) {
        // The instructor may just have fired it sooner.
        if (const auto own = fired.firings.find(firing.held);
            own != fired.firings.end() && own->second < firing.time)
            continue;
        fired.firings[firing.held] = firing.time;
        decisions[firing.held] = &derived.events.at(firing.decision);
    }

    std::vector<Scheduled> entries = makeSchedule(view.scenario, &fired, !view.take);
    for (Scheduled& entry : entries)
        if (const auto found =
                entry.event->held ? decisions.find(entry.event->id) : decisions.end();
            found != decisions.end())
            entry.firedBy = found->second;
    const auto count = std::ssize(entries);
    for (const auto& [id, event] : derived.events)
        if (!authored.contains(id))
            entries.push_back({&event, event.time, Status::Happens, true});
    std::sort(entries.begin() + count, entries.end(), precedes);
    std::inplace_merge(entries.begin(), entries.begin() + count, entries.end(), precedes);
    return entries;
}

} // namespace

PlanTree::PlanTree(TakeView view, const WorldPointer& world)
    : m_view(std::move(view)), m_derived(world ? world->derivedEvents() : DerivedEvents()),
      m_entries(entriesOf(m_view, m_derived)), m_isCritical(m_entries.size()),
      m_lanes(scenario().lanes) {
    m_nodes.reserve(m_entries.size());
    for (Node node = 0; node < m_entries.size(); ++node)
        m_nodes.emplace(m_entries[node].event->id, node);

    std::set<QString> otherLanes;
    for (Node node = 0; node < m_entries.size(); ++node) {
        const Scheduled& entry = m_entries[node];
        m_members[m_parents.emplace_back(findParent(node))].push_back(node);
        if (entry.event->type == EventType::Phase)
            m_phases.push_back(node);
        m_end = std::max(m_end, entry.end());
        if (!entry.event->lane.isEmpty() && m_parents.back() == root)
            otherLanes.insert(entry.event->lane);
        for (const EventId& id : causesOf(entry, take()))
            if (const auto cause = find(id))
                m_triggers.emplace_back(*cause, node);
        if (const auto decision = entry.firedBy ? find(entry.firedBy->id) : std::nullopt)
            m_triggers.emplace_back(*decision, node);
    }
    for (const QString& lane : m_lanes)
        otherLanes.erase(lane);
    m_lanes.insert(m_lanes.end(), otherLanes.begin(), otherLanes.end());
    findCriticalChain();
}

std::optional<PlanTree::Node> PlanTree::find(const EventId& id) const {
    auto found = m_nodes.find(id);
    if (const Event* barrage =
            found == m_nodes.end() ? barrageOfRound(scenario().events, id) : nullptr)
        found = m_nodes.find(barrage->id);
    return found == m_nodes.end() ? std::nullopt : std::optional(found->second);
}

const std::vector<PlanTree::Node>& PlanTree::membersOf(Node node) const {
    static const std::vector<Node> none;
    const auto found = m_members.find(node);
    return found == m_members.end() ? none : found->second;
}

PlanTree::Node PlanTree::findParent(Node node) const {
    const auto above = [this](Node member) {
        const EventId& id = m_entries[member].event->phase;
        const auto found = id.empty() ? m_nodes.end() : m_nodes.find(id);
        return found != m_nodes.end() && m_entries[found->second].event->type == EventType::Phase
                   ? found->second
                   : root;
    };
    Node top = node;
    for (int depth = 0; depth <= maxDepth && top != root; ++depth)
        top = above(top);
    return top == root ? above(node) : root;
}

// Backwards from what ends last: through a phase's last member to the phase's start, and from there
// to the cause that it waited for.
void PlanTree::findCriticalChain() {
    const auto lastOf = [this](const std::vector<Node>& nodes, const auto& counts) {
        Node last = root;
        for (const Node node : nodes)
            if (counts(m_entries[node]) &&
                (last == root || m_entries[node].end() >= m_entries[last].end()))
                last = node;
        return last;
    };
    Node node = lastOf(membersOf(root),
                       [](const Scheduled& entry) { return entry.happens() && !entry.isDerived; });
    std::set<std::pair<Node, bool>> seen;
    for (bool isAtEnd = true; node != root && seen.emplace(node, isAtEnd).second;) {
        m_isCritical[node] = true;
        const Node member =
            isAtEnd ? lastOf(membersOf(node), std::mem_fn(&Scheduled::countsInPhase)) : root;
        std::vector<Node> causes;
        for (const EventId& id : causesOf(m_entries[node], take()))
            if (const auto cause = find(id))
                causes.push_back(*cause);
        const Node cause = lastOf(causes, [](const Scheduled&) { return true; });
        isAtEnd = member != root || cause != root;
        node = member != root ? member : (isAtEnd ? cause : parentOf(node));
    }
}

} // namespace terrastage
