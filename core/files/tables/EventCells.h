#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

// Editing events as the cells of their table, by the rules of an import.

struct CellChange {
    EventId id;
    QString column; ///< One of `eventHeadings`, but for the id and the type.
    QString text;   ///< A time, or an x or a y, may be a change such as +3m or +200.
};

/// Cells that a new value contradicts are emptied, as a yield is by a radius.
Result<Edit> changeCells(const Scenario& scenario, std::vector<CellChange> changes);

/// Whether pasted text starts with the headings of an event table.
bool isEventTable(const QString& text);
Result<Edit> readPastedEvents(const Scenario& scenario, const QString& text);

} // namespace terrastage
