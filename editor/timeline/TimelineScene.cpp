#include "editor/timeline/TimelineScene.h"

#include "editor/document/TakeEditing.h"

namespace terrastage {

TimelineScene::TimelineScene(const Editor& editor, DagLook dagLook,
                             std::shared_ptr<const TimelineLayout> arranged)
    : look(std::move(dagLook)), layout(std::move(arranged)), world(editor.document.world()),
      selectedActors(editor.selection.items().entities), selectedKey(editor.selection.key()),
      loop(editor.transport.loop()) {
    selectedActors.insert(editor.selection.visitor());
    for (const ListedBookmark& listed : listBookmarks(editor.document))
        bookmarks.push_back(listed.bookmark.time);
    if (const WeatherKeys& keys = editor.scenario().weather; keys.size() > 1)
        std::ranges::transform(keys, std::back_inserter(weatherKeys), &WeatherKey::time);
}

Time overviewLength(const PlanTree& plan, const TimeAxis& axis, double widthPx) {
    return std::max({plan.end() * 21 / 20, axis.timeAt(widthPx), tick});
}

} // namespace terrastage
