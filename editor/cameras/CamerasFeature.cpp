#include "editor/cameras/CamerasFeature.h"
#include "editor/document/TakeEditing.h"

namespace terrastage {

namespace {

QString noteFor(const World& world, Time time) {
    const Event* last = nullptr;
    for (const Scheduled& entry : world.schedule())
        if (entry.happens() && entry.time <= time && !isGroup(entry.event->type))
            last = entry.event;
    return last ? Text::tr("After %1").arg(titleOf(*last)) : Text::tr("Before any event");
}

/// Into the take while the document is locked, and otherwise into the scenario.
void addBookmark(Editor& editor) {
    const Time now = editor.transport.time();
    const Bookmark bookmark{now, editor.navigator.camera(), noteFor(*editor.document.world(), now)};
    if (editor.document.isLocked()) {
        changeShownTake(editor.document, Text::tr("Add bookmark"),
                        [&](Take& take) { take.bookmarks.push_back(bookmark); });
    } else {
        std::vector<Bookmark> bookmarks = editor.scenario().bookmarks;
        bookmarks.push_back(bookmark);
        editor.document.apply(Text::tr("Add bookmark"), Edit{.bookmarks = bookmarks});
    }
    editor.notices.tell(Text::tr("Bookmarked %1: %2").arg(formatClock(now), bookmark.note));
}

} // namespace

void registerCameras(Editor& editor) {
    editor.tools.add(makeCameraPathTool(editor));
    editor.viewLayers.emplace_back(
        [&editor](const ViewLayer::Host&) { return makeCameraLayer(editor); });
    editor.handleSources.emplace_back([&editor](std::vector<Handle>& handles, bool isMap) {
        addCameraHandles(editor, handles, isMap);
    });
    editor.docks.push_back(
        {"bookmarks", Text::tr("Bookmarks"), Qt::LeftDockWidgetArea, makeBookmarksDock});
    editor.docks.push_back(
        {"cameras", Text::tr("Cameras"), Qt::LeftDockWidgetArea, makeCamerasDock});
    editor.menuParts.emplace(Menu::Play, [](QMenu& menu, Actions& actions, Editor& owner) {
        actions.add(menu, {"bookmark", Text::tr("Add a bookmark"), Qt::Key_M,
                           [&owner] { addBookmark(owner); }});
    });
}

} // namespace terrastage
