#include "editor/timeline/TimelineScene.h"

#include "editor/document/TakeEditing.h"

namespace terrastage {

namespace {

/// The scenario as it is now, with what the actors did in the world, which may be a moment behind.
std::vector<Scheduled> scheduleOf(const TimelineScene& scene) {
    Take fired = scene.take.value_or(Take());
    std::vector<Scheduled> derived;
    for (const Scheduled& entry : scene.world->schedule()) {
        if (entry.firedBy)
            fired.firings[entry.event->id] = entry.time;
        if (entry.isDerived && !scene.scenario.events.contains(entry.event->id))
            derived.push_back(entry);
    }
    std::vector<Scheduled> all;
    std::ranges::merge(makeSchedule(scene.scenario, &fired, !scene.take), derived,
                       std::back_inserter(all), {}, &Scheduled::time, &Scheduled::time);
    return all;
}

} // namespace

TimelineScene::TimelineScene(const Editor& editor, const TimeAxis& shownAxis, ActorStrip actorStrip,
                             const QSize& pixels, double scale)
    : scenario(editor.scenario()), take(editor.document.view().take),
      world(editor.document.world()), dag(editor.document.dag()),
      selection(editor.selection.items().events), selectedActors(editor.selection.items().entities),
      strip(std::move(actorStrip)), axis(shownAxis), size(pixels), devicePixelRatio(scale) {
    selectedActors.insert(editor.selection.visitor());
    for (const ListedBookmark& listed : listBookmarks(editor.document))
        bookmarks.push_back(listed.bookmark.time);
}

std::shared_ptr<const ArrangedEvents> arrangeEvents(const TimelineScene& scene,
                                                    const ArrangedEvents* rowsFrom) {
    auto arranged =
        std::make_shared<ArrangedEvents>(ArrangedEvents{scene.scenario.events, scene.world});
    if (rowsFrom)
        arranged->layout = rowsFrom->layout;
    arranged->layout.arrange(scheduleOf(scene), scene.axis, scene.strip.topPx(),
                             rowsFrom != nullptr);
    return arranged;
}

} // namespace terrastage
