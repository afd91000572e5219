#pragma once

#include "editor/timeline/ActorStrip.h"
#include "editor/timeline/DagLook.h"
#include "editor/timeline/TimelineLayout.h"

namespace terrastage {

/// A copy of all that the timeline shows, so that any thread can paint it.
struct TimelineScene {
    TimelineScene(const Editor& editor, DagLook dagLook,
                  std::shared_ptr<const TimelineLayout> arranged);

    DagLook look;
    std::shared_ptr<const TimelineLayout> layout;
    WorldPointer world; ///< Null in print, which shows no progress.
    std::set<EntityId> selectedActors;
    std::optional<Selection::Key> selectedKey;
    std::vector<Time> bookmarks;
    std::vector<Time> weatherKeys;
    std::optional<Transport::Range> loop;

    TimelineFrame frame = {};
    ActorStrip strip = {};
    QSize size = {};
};

/// The span of time that the overview has across the timeline.
Time overviewLength(const PlanTree& plan, const TimeAxis& axis, double widthPx);

} // namespace terrastage
