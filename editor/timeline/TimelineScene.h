#pragma once

#include "editor/framework/Editor.h"
#include "editor/timeline/ActorStrip.h"
#include "editor/timeline/TimelineLayout.h"

namespace terrastage {

/// A copy of all that the timeline shows, so that any thread can lay it out and paint it.
struct TimelineScene {
    TimelineScene(const Editor& editor, const TimeAxis& shownAxis, ActorStrip actorStrip,
                  const QSize& pixels, double scale);

    Scenario scenario;
    std::optional<Take> take;
    WorldPointer world;
    std::shared_ptr<const Dag> dag;
    EventIds selection;
    std::set<EntityId> selectedActors;
    ActorStrip strip;
    std::vector<Time> bookmarks;
    TimeAxis axis;
    QSize size;
    double devicePixelRatio;
};

/// A layout, with the events that its nodes point to.
struct ArrangedEvents {
    Events authored = {};
    WorldPointer world = {};
    TimelineLayout layout = {};
};

/// With `rowsFrom`, as during a drag, events stay in the rows that they had there.
std::shared_ptr<const ArrangedEvents> arrangeEvents(const TimelineScene& scene,
                                                    const ArrangedEvents* rowsFrom);

} // namespace terrastage
