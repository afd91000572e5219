#include "core/world/GraphLayout.h"

#include "core/scenario/References.h"
#include "core/world/LayeredLayout.h"

namespace terrastage {

namespace {

using GraphBox = GraphLayout::Box;
constexpr std::size_t noBox = -1;

class GraphArranger {
public:
    GraphArranger(GraphLayout& layout, const EventIds& open, const std::vector<GraphItem>& items)
        : m_layout(layout), m_plan(*layout.plan), m_boxes(layout.boxes), m_open(open),
          m_isLinked(m_plan.entries().size()) {
        for (const GraphItem& item : items)
            m_pins[item.node] = item.place;
        for (const auto& [cause, follower] : m_plan.triggers())
            if (!m_plan[follower].isDerived)
                m_isLinked[cause] = m_isLinked[follower] = true;
    }

    void run() {
        addMembers(PlanTree::root, noBox);
        addArrows();
        // Inner boxes first, since they decide the size of those around them.
        for (std::size_t box = m_boxes.size(); box-- > 0;)
            if (m_children.contains(box))
                arrange(box);
        arrange(noBox);

        const Vec2 inset(marginPx, GraphLayout::boxHeightPx + 4);
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            GraphBox& box = m_boxes[index];
            if (m_parents[index] != noBox)
                box.origin = m_boxes[m_parents[index]].area.min() + inset;
            m_layout.bounds.extend(box.area.translate(box.origin));
        }
        for (std::size_t arrow = 0; arrow < m_lifted.size(); ++arrow)
            for (Vec2& bend : m_layout.arrows[arrow].bends)
                m_layout.bounds.extend(bend += m_boxes[m_lifted[arrow].first].origin);
    }

private:
    static constexpr double marginPx = 14;

    std::size_t add(GraphBox box, std::size_t parent) {
        box.isOpen = box.members > 0 && m_open.contains(box.id);
        box.area = {Vec2::Zero(), Vec2(GraphLayout::boxWidthPx, GraphLayout::boxHeightPx)};
        m_boxes.push_back(std::move(box));
        m_parents.push_back(parent);
        return m_children[parent].emplace_back(m_boxes.size() - 1);
    }

    void hide(PlanTree::Node node, std::size_t box) {
        m_layout.boxOfNode[node] = box;
        for (const PlanTree::Node member : m_plan.membersOf(node))
            hide(member, box);
    }

    void addEvent(PlanTree::Node node, std::size_t parent) {
        const std::size_t box = add({GraphBox::Kind::Event, m_plan[node].event->id, node,
                                     m_plan.membersOf(node).size(), m_plan[node].end()},
                                    parent);
        m_layout.boxOfNode[node] = box;
        if (m_boxes[box].isOpen)
            addMembers(node, box);
        else
            hide(node, box);
    }

    void addMembers(PlanTree::Node phase, std::size_t parent) {
        constexpr std::size_t maxUnfolded = 8;
        std::map<GraphBox::Kind, std::vector<PlanTree::Node>> kinds;
        for (const PlanTree::Node node : m_plan.membersOf(phase)) {
            const Scheduled& entry = m_plan[node];
            const bool standsOut = m_isLinked[node] || isGroup(entry.event->type) ||
                                   entry.event->held || m_pins.contains(entry.event->id);
            const auto fold =
                entry.isDerived ? GraphBox::Kind::ByActors : GraphBox::Kind::LooseEvents;
            kinds[standsOut ? GraphBox::Kind::Event : fold].push_back(node);
        }
        for (const auto& [kind, nodes] : kinds) {
            std::size_t holder = parent;
            if (kind != GraphBox::Kind::Event &&
                nodes.size() > (kind == GraphBox::Kind::ByActors ? 1 : maxUnfolded))
                holder = add({kind,
                              (phase == PlanTree::root ? EventId() : m_plan[phase].event->id) +
                                  (kind == GraphBox::Kind::ByActors ? " actors" : " loose"),
                              nodes.front(), nodes.size(), m_plan[nodes.back()].end()},
                             parent);
            for (const PlanTree::Node node : nodes) {
                if (holder == parent || m_boxes[holder].isOpen)
                    addEvent(node, holder);
                else
                    hide(node, holder);
            }
        }
        std::ranges::stable_sort(m_children[parent], {},
                                 [this](std::size_t box) { return m_boxes[box].node; });
    }

    /// The two boxes that hold these, and stand side by side.
    std::pair<std::size_t, std::size_t> lift(std::size_t from, std::size_t to) const {
        for (std::size_t one = from; one != noBox; one = m_parents[one])
            for (std::size_t other = to; other != noBox; other = m_parents[other])
                if (m_parents[one] == m_parents[other])
                    return {one, other};
        return {from, to};
    }

    void addArrows() {
        std::set<std::pair<std::size_t, std::size_t>> known;
        for (const auto& trigger : m_plan.triggers()) {
            const std::size_t from = m_layout.boxOfNode[trigger.first];
            const std::size_t to = m_layout.boxOfNode[trigger.second];
            if (from == to || !known.emplace(from, to).second)
                continue;
            m_arrowsIn[m_parents[m_lifted.emplace_back(lift(from, to)).first]].push_back(
                m_layout.arrows.size());
            m_layout.arrows.push_back({from, to, trigger});
        }
    }

    /// Places a box's children from its own corner, and fits it round them.
    void arrange(std::size_t parent) {
        const std::vector<std::size_t>& children = m_children[parent];
        std::unordered_map<std::size_t, std::size_t> places;
        std::vector<LayeredLayout::Node> nodes;
        for (Time latest{}; const std::size_t child : children) {
            const GraphBox& box = m_boxes[child];
            const Scheduled& entry = m_plan[box.node];
            places[child] = nodes.size();
            nodes.push_back(
                {box.area.sizes(), entry.event->type == EventType::Phase && entry.time >= latest});
            latest = box.kind == GraphBox::Kind::Event ? std::max(latest, box.end) : latest;
        }
        std::vector<LayeredLayout::Edge> edges;
        for (const std::size_t arrow : m_arrowsIn[parent])
            edges.emplace_back(places.at(m_lifted[arrow].first), places.at(m_lifted[arrow].second));

        LayeredLayout layered(nodes, edges);
        for (std::size_t node = 0; node < children.size(); ++node)
            m_boxes[children[node]].area.translate(layered.corners[node]);
        const bool hasPins = applyPins(children, parent != noBox);
        Box2 content;
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const auto isWhereLaid = [&](std::size_t node) {
                return m_boxes[children[node]].area.min() == layered.corners[node];
            };
            if (hasPins && !(isWhereLaid(edges[edge].first) && isWhereLaid(edges[edge].second)))
                continue;
            for (const Vec2& bend : layered.bends[edge])
                content.extend(bend);
            m_layout.arrows[m_arrowsIn[parent][edge]].bends = std::move(layered.bends[edge]);
        }
        for (const std::size_t child : children)
            content.extend(m_boxes[child].area);
        if (parent != noBox)
            m_boxes[parent].area.max() =
                content.max() + Vec2(2 * marginPx, GraphLayout::boxHeightPx + 4 + marginPx);
    }

    /// Moves the boxes that the author has placed, and any others down out of their way.
    bool applyPins(const std::vector<std::size_t>& children, bool isInside) {
        std::vector<Box2> taken;
        std::vector<std::size_t> free;
        for (const std::size_t child : children) {
            GraphBox& box = m_boxes[child];
            if (const auto pin = m_pins.find(box.id); pin == m_pins.end())
                free.push_back(child);
            else
                taken.push_back(box.area.translate(Vec2(
                    (isInside ? Vec2(pin->second.cwiseMax(0)) : pin->second) - box.area.min())));
        }
        if (taken.empty())
            return false;
        for (const std::size_t child : free) {
            Box2& area = m_boxes[child].area;
            const double topPx = area.min().y();
            const auto covers = [&](const Box2& other) { return other.intersects(area); };
            for (auto other = std::ranges::find_if(taken, covers); other != taken.end();
                 other = std::ranges::find_if(taken, covers))
                area.translate(
                    Vec2(0, other->max().y() + LayeredLayout::rowGapPx - area.min().y()));
            if (area.min().y() != topPx)
                taken.push_back(area);
        }
        return true;
    }

    GraphLayout& m_layout;
    const PlanTree& m_plan;
    std::vector<GraphBox>& m_boxes;
    const EventIds& m_open;
    std::map<EventId, Vec2> m_pins;
    std::vector<bool> m_isLinked;
    std::vector<std::size_t> m_parents;
    std::map<std::size_t, std::vector<std::size_t>> m_children; ///< In time order.
    std::vector<std::pair<std::size_t, std::size_t>> m_lifted;  ///< For each arrow.
    std::map<std::size_t, std::vector<std::size_t>> m_arrowsIn;
};

} // namespace

GraphLayout::GraphLayout(PlanTreePointer tree, const EventIds& open,
                         const std::vector<GraphItem>& items)
    : plan(std::move(tree)), boxOfNode(plan->entries().size()) {
    GraphArranger(*this, open, items).run();
}

std::optional<std::size_t> GraphLayout::boxOf(const EventId& id) const {
    const auto node = plan->find(id);
    return node ? std::optional(boxOfNode[*node]) : std::nullopt;
}

Edit moveGraphNode(const Scenario& scenario, const EventId& id, const Vec2& place) {
    std::vector<GraphItem> items = scenario.graphItems;
    std::erase_if(items, [&](const GraphItem& item) {
        return item.node == id || item.node.ends_with(deletedName({}));
    });
    items.push_back({id, place.array().round()});
    return {.graphItems = items};
}

} // namespace terrastage
