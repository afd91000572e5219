#pragma once

#include "editor/Editor.h"

namespace terrastage {

// What an instructor does to a take. Each starts a take if none is shown.

/// See Document::apply for `merges`.
void changeShownTake(Document& document, const QString& title,
                     const std::function<void(Take&)>& change, bool merges = false);

/// From time 0, for the next class.
void startTake(Editor& editor);
/// At the time that the trainees see.
void fireEvents(Editor& editor, const EventIds& ids);

/// Into the take while the document is locked, and otherwise into the scenario.
void addBookmark(Editor& editor);

/// The scenario's bookmarks and the shown take's, in time order.
struct ListedBookmark {
    Bookmark bookmark;
    bool isInTake = false;
    std::size_t index = 0;
};

std::vector<ListedBookmark> listBookmarks(const Document& document);
/// With nothing, removes it.
void replaceBookmark(Document& document, const ListedBookmark& listed,
                     const std::optional<Bookmark>& bookmark);

} // namespace terrastage
