#include "editor/review/Instructing.h"

#include "core/scenario/Takes.h"

namespace terrastage {
namespace {

QString noteFor(const World& world, Time time) {
    QString note = Text::tr("Before any event");
    for (const Scheduled& entry : world.schedule())
        if (entry.happens() && entry.time <= time)
            note = Text::tr("After %1").arg(titleOf(*entry.event));
    return note;
}

} // namespace

void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges) {
    const bool isShown = document.take() != nullptr;
    const QString name = isShown ? document.take()->name : unusedTakeName(document.scenario());
    if (document.apply(title, changeTake(document.scenario(), name, change), merges) && !isShown)
        document.showTake(name);
}

void startTake(Editor& editor) {
    editor.document.showTake(noTake);
    changeShownTake(editor.document, Text::tr("New take"), [](Take&) {});
    editor.transport.play(0);
    editor.transport.seek(Time::zero());
    editor.feed.director.setLead(FeedDirector::Lead::Viewport);
}

void fireEvents(Editor& editor, const EventIds& ids) {
    const bool isApart =
        editor.feed.isRunning() && editor.feed.director.lead() != FeedDirector::Lead::Viewport;
    const Time now = isApart ? editor.feed.director.time() : editor.transport.time();
    changeShownTake(editor.document, Text::tr("Fire"), [&](Take& take) {
        for (const EventId& id : ids)
            if (const auto event = editor.scenario().events.find(id);
                event != editor.scenario().events.end() && event->second.held)
                take.firings.try_emplace(id, now);
    });
}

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

std::vector<ListedBookmark> listBookmarks(const Document& document) {
    std::vector<ListedBookmark> listed;
    const auto add = [&](const std::vector<Bookmark>& bookmarks, bool isInTake) {
        for (std::size_t index = 0; index < bookmarks.size(); ++index)
            listed.push_back({bookmarks[index], isInTake, index});
    };
    add(document.scenario().bookmarks, false);
    if (const Take* take = document.take())
        add(take->bookmarks, true);
    std::ranges::stable_sort(listed, {},
                             [](const ListedBookmark& entry) { return entry.bookmark.time; });
    return listed;
}

void replaceBookmark(Document& document, const ListedBookmark& listed,
                     const std::optional<Bookmark>& bookmark) {
    const auto change = [&](std::vector<Bookmark>& bookmarks) {
        if (bookmark)
            bookmarks[listed.index] = *bookmark;
        else
            bookmarks.erase(bookmarks.begin() + static_cast<std::ptrdiff_t>(listed.index));
    };
    const QString title = bookmark ? Text::tr("Change bookmark") : Text::tr("Delete bookmark");
    if (listed.isInTake) {
        changeShownTake(document, title, [&](Take& take) { change(take.bookmarks); });
        return;
    }
    std::vector<Bookmark> bookmarks = document.scenario().bookmarks;
    change(bookmarks);
    document.apply(title, Edit{.bookmarks = bookmarks});
}

} // namespace terrastage
