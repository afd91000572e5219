#include "core/world/EventIndex.h"

#include "core/effects/Blast.h"
#include "core/scenario/Barrage.h"
#include "core/scenario/earthworks/Earthwork.h"

#include <queue>
#include <unordered_set>

namespace terrastage {

namespace {

/// With the ejecta, which end at 2.5 radii.
Box2 reachOf(const Footprint& outline) {
    return grown(outline.bounds(), 1.5 * outline.radiusM);
}

} // namespace

Footprint outlineOf(const Event& event, const MaterialMap& materials) {
    if (event.type == EventType::Burst)
        return {event.position, event.position, Blast(event.yieldKg.value_or(1)).fireballM()};
    if (event.type == EventType::Barrage && event.barrage.pattern == Barrage::Pattern::Polygon) {
        const Box2 box = polygonOf(event).bounds();
        return {box.center(), box.center(), box.diagonal().norm() / 2};
    }
    if (event.type == EventType::Barrage)
        return {event.position,
                event.barrage.hasLine() ? event.end.value_or(event.position) : event.position,
                std::max(event.barrage.spreadM, sizeOf(event, materials).radiusM)};
    const bool isLine = event.end && infoOf(event.type).isLine();
    return {event.position, isLine ? *event.end : event.position, sizeOf(event, materials).radiusM,
            bentPathOf(event)};
}

EventIndex::EventIndex(Events events, const MaterialMap& materials, const Lattice& lattice)
    : m_events(std::move(events)) {
    // One from a file may have any numbers at all.
    for (const auto& [id, event] : m_events)
        if (event.type != EventType::Phase && lattice.contains(event.position))
            m_entries->push_back({&event, findFault(event, lattice)
                                              ? Box2(event.position)
                                              : reachOf(outlineOf(event, materials))});
    if (!m_entries->empty())
        addNode(*m_entries);
}

void EventIndex::addNode(std::span<Entry> entries) {
    constexpr std::size_t leafSize = 16;
    Node node{.box = {}, .entries = entries};
    for (const Entry& entry : entries) {
        node.box.extend(entry.box);
        node.largestRadiusM = std::max(node.largestRadiusM, roughRadiusOf(*entry.event));
    }
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(node);
    if (entries.size() <= leafSize)
        return;
    const int axis = node.box.sizes().x() > node.box.sizes().y() ? 0 : 1;
    const std::size_t half = entries.size() / 2;
    std::ranges::nth_element(entries, entries.subspan(half).begin(), {},
                             [axis](const Entry& entry) { return entry.box.center()[axis]; });
    addNode(entries.first(half));
    m_nodes[index].secondChild = m_nodes.size();
    addNode(entries.subspan(half));
}

EventIndex::Visit EventIndex::correctedFor(const Events& now, const Visit& visit) const {
    std::unordered_set<const Event*> stale;
    m_events.forEachDifference(now, [&](const EventId&, const Event* old, const Event* event) {
        stale.insert(old);
        if (event && event->type != EventType::Phase)
            visit(*event);
    });
    return [stale = std::move(stale), &visit](const Event& event) {
        if (!stale.contains(&event))
            visit(event);
    };
}

void EventIndex::forEachNear(const Events& now, const Box2& box, const Visit& visit) const {
    const Visit visitIndexed = correctedFor(now, visit);
    for (std::vector<std::size_t> open(m_nodes.empty() ? 0 : 1); !open.empty();) {
        const std::size_t index = open.back();
        open.pop_back();
        const Node& node = m_nodes[index];
        if (!node.box.intersects(box))
            continue;
        if (node.secondChild != 0) {
            open.insert(open.end(), {node.secondChild, index + 1});
            continue;
        }
        for (const Entry& entry : node.entries)
            if (entry.box.intersects(box))
                visitIndexed(*entry.event);
    }
}

void EventIndex::forEachLargest(const Events& now, std::size_t count,
                                const std::function<double(const Box2&)>& pixelsPerMetre,
                                const Visit& visit) const {
    const Visit visitIndexed = correctedFor(now, visit);
    // Best first, by the most that a node's events can measure, and the deeper of equals.
    std::priority_queue<std::pair<double, std::size_t>> open;
    const auto consider = [&](std::size_t index) {
        const Node& node = m_nodes[index];
        if (const double sizePx = pixelsPerMetre(node.box) * node.largestRadiusM; sizePx > 0)
            open.emplace(sizePx, index);
    };
    if (!m_nodes.empty())
        consider(0);
    for (std::size_t leaves = 0; !open.empty() && leaves < count;) {
        const std::size_t index = open.top().second;
        open.pop();
        const Node& node = m_nodes[index];
        if (node.secondChild != 0) {
            consider(index + 1);
            consider(node.secondChild);
            continue;
        }
        ++leaves;
        for (const Entry& entry : node.entries)
            visitIndexed(*entry.event);
    }
}

} // namespace terrastage
