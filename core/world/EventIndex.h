#pragma once

#include "core/scenario/Event.h"
#include "core/terrain/Patch.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

/// What an event covers on the map: its crater, its fireball, its source or its rounds' ground.
Footprint outlineOf(const Event& event, const MaterialMap& materials);
inline double roughRadiusOf(const Event& event) {
    return event.type == EventType::Barrage ? std::max(event.radiusM, event.barrage.spreadM)
                                            : event.radiusM;
}

/// Finds events by place, without a look at each. Phases have none. It is made in the background,
/// so its questions name the events as they are now, and it corrects for those that have changed
/// since.
class EventIndex {
public:
    using Visit = std::function<void(const Event&)>;

    EventIndex() = default;
    EventIndex(Events events, const MaterialMap& materials, const Lattice& lattice);

    /// Visits at least those whose outlines or ejecta touch a box.
    void forEachNear(const Events& now, const Box2& box, const Visit& visit) const;
    /// Visits at least so many of those that look largest, where there are so many in sight.
    /// `pixelsPerMetre` gives the most for any part of a box, and 0 where it is out of sight.
    void forEachLargest(const Events& now, std::size_t count,
                        const std::function<double(const Box2&)>& pixelsPerMetre,
                        const Visit& visit) const;

private:
    struct Entry {
        const Event* event;
        Box2 box;
    };
    /// A k-d tree's. A node's first child follows it.
    struct Node {
        Box2 box;
        double largestRadiusM = 0;
        std::span<const Entry> entries;
        std::size_t secondChild = 0; ///< 0 for a leaf.
    };

    void addNode(std::span<Entry> entries);
    /// Visits the events that are new or changed, and gives a visitor that skips their old
    /// versions.
    Visit correctedFor(const Events& now, const Visit& visit) const;

    Events m_events;
    std::unique_ptr<std::vector<Entry>> m_entries = std::make_unique<std::vector<Entry>>();
    std::vector<Node> m_nodes;
};

} // namespace terrastage
