#include "editor/document/TakeEditing.h"
#include "core/scenario/takes/Takes.h"
#include "core/world/RecordedOutcome.h"

namespace terrastage {

void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges) {
    const bool isShown = document.take() != nullptr;
    const QString name = isShown ? document.take()->name : unusedTakeName(document.stored());
    if (document.apply(title, changeTake(document.stored(), name, change), merges) && !isShown)
        document.showTake(name);
}

bool improvise(Document& document, const QString& title,
               const std::function<Result<Edit>(const TakeView&)>& make) {
    document.interruptPreview();
    if (refusesInput(document))
        return false;
    if (document.take())
        return document.apply(title, make(document.view()));
    const QString name = unusedTakeName(document.stored());
    const auto both =
        inTurn(document.stored(), changeTake(document.stored(), name, [](Take&) {}),
               [&](const Scenario& started) { return viewOf(started, name).and_then(make); });
    if (!document.apply(title, both))
        return false;
    document.showTake(name);
    document.notePlayed();
    return true;
}

bool refusesInput(Document& document) {
    if (!document.take() || document.isTakeOpen())
        return false;
    document.notices().post(
        {Notice::Kind::Warning,
         closedMessage(*document.take()),
         {{Text::tr("Branch from here"), [&document] { branchHere(document); }}}});
    return true;
}

void branchHere(Document& document) {
    if (!document.take())
        return;
    const Take parent = *document.take();
    const Time time = std::chrono::floor<std::chrono::milliseconds>(document.clockState().time);
    const QString name = unusedTakeName(document.stored());
    if (!document.apply(Text::tr("Branch"), branchTake(document.stored(), parent.name, time, name)))
        return;
    document.showTake(name);
    document.setClockState({document.present(), 0, name});
    if (hasOlderOutcome(parent, document.stored()))
        document.notices().warn(olderOutcomeMessage(parent));
    else
        document.notices().tell(Text::tr("\"%1\" goes on from %2 of \"%3\".")
                                    .arg(name, formatClock(time), parent.name));
}

std::vector<ListedBookmark> listBookmarks(const Document& document) {
    std::vector<ListedBookmark> listed;
    const auto add = [&](const std::vector<Bookmark>& bookmarks, bool isInTake) {
        for (std::size_t index = 0; index < bookmarks.size(); ++index)
            listed.push_back({bookmarks[index], isInTake, index});
    };
    add(document.stored().bookmarks, false);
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
    std::vector<Bookmark> bookmarks = document.stored().bookmarks;
    change(bookmarks);
    document.apply(title, Edit{.bookmarks = bookmarks});
}

} // namespace terrastage
