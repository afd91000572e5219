#pragma once

#include "core/scenario/Items.h"
#include "core/world/PlanTree.h"

namespace terrastage {

/// A plan as boxes within boxes, from left to right in time, in pixels. Events that no trigger
/// touches are folded into one box where they are many, and so are those that actors made.
struct GraphLayout {
    static constexpr double boxWidthPx = 190;
    static constexpr double boxHeightPx = 38;

    struct Box {
        enum class Kind { Event, LooseEvents, ByActors };

        Kind kind = Kind::Event;
        /// The event's id; for a fold, one that no event can have.
        EventId id;
        PlanTree::Node node = PlanTree::root; ///< For a fold, its first event.
        std::size_t members = 0;
        Time end{};
        bool isOpen = false;
        Box2 area = {};
        Vec2 origin = Vec2::Zero(); ///< What its GraphItem's place counts from.
    };

    struct Arrow {
        std::size_t from; ///< Of `boxes`.
        std::size_t to;
        std::pair<PlanTree::Node, PlanTree::Node> trigger; ///< The first, if it stands for several.
        std::vector<Vec2> bends = {};
    };

    /// `open` names the phases and folds that show their members.
    GraphLayout(PlanTreePointer tree, const EventIds& open, const std::vector<GraphItem>& items);

    /// The box that shows an event: its own, or the closed one that it is in.
    std::optional<std::size_t> boxOf(const EventId& id) const;

    PlanTreePointer plan;
    std::vector<Box> boxes; ///< Each before those that are in it.
    std::vector<Arrow> arrows;
    Box2 bounds;
    std::vector<std::size_t> boxOfNode;
};

/// Puts a node at a place, and forgets those that no longer exist.
Edit moveGraphNode(const Scenario& scenario, const EventId& id, const Vec2& place);

} // namespace terrastage
