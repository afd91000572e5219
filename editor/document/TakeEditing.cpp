#include "editor/document/TakeEditing.h"
#include "core/scenario/Takes.h"

namespace terrastage {

void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges) {
    const bool isShown = document.take() != nullptr;
    const QString name = isShown ? document.take()->name : unusedTakeName(document.scenario());
    if (document.apply(title, changeTake(document.scenario(), name, change), merges) && !isShown)
        document.showTake(name);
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
