#pragma once

#include "editor/document/Document.h"

namespace terrastage {

/// Starts a take if none is shown. See Document::apply for `merges`.
void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges = false);

/// Makes an input to the take shown, as one undo step. From the plan it starts a take. From a
/// closed one it offers to branch, and fails.
bool improvise(Document& document, const QString& title,
               const std::function<Result<Edit>(const TakeView&)>& make);
/// Tells whether the take shown is closed, and if so offers to branch from it.
bool refusesInput(Document& document);
/// At the playhead.
void branchHere(Document& document);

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
