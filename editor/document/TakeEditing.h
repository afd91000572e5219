#pragma once

#include "editor/document/Document.h"

namespace terrastage {

/// Starts a take if none is shown. See Document::apply for `merges`.
void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges = false);

struct ListedBookmark {
    Bookmark bookmark;
    bool isInTake = false;
    std::size_t index = 0;
};

/// The scenario's bookmarks and the shown take's, in time order.
std::vector<ListedBookmark> listBookmarks(const Document& document);

/// With nothing, removes it.
void replaceBookmark(Document& document, const ListedBookmark& listed,
                     const std::optional<Bookmark>& bookmark);

} // namespace terrastage
