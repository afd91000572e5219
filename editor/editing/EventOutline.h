#pragma once

#include "editor/editing/SharedRows.h"

namespace terrastage {

/// The plan's events as a tree, in time order.
class EventOutline : public RowList {
public:
    explicit EventOutline(Editor& editor);

    /// Only matches are listed, with the phases that they are in.
    void setFilter(const QString& text);

private:
    /// They read `self` only once it has rows.
    static std::vector<Column> columnsOf(EventOutline* self);
    void relist();
    void showSelection();

    Editor& m_editor;
    QString m_filter;
    std::map<EventId, bool> m_isOpen;
    std::shared_ptr<const EventRows> m_rows;
    Worker m_worker;
};

} // namespace terrastage
