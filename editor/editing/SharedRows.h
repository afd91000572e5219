#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/RowList.h"

#include <QLineEdit>

namespace terrastage {

// What the Outline's lists and the event table have in common.

/// Makes the rows that the user chooses the selection.
template <class Id>
void selectFrom(RowList& list, Editor& editor, std::set<Id> Items::*part,
                const std::function<Id(int row)>& idOf) {
    list.setSelectionMode(RowList::ExtendedSelection);
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(&list, &RowList::choiceChanged, &list, [&list, &editor, part, idOf] {
        Items items;
        for (const int row : list.chosenRows())
            (items.*part).insert(idOf(row));
        editor.selection.set(std::move(items));
    });
}

/// Some of a plan's events, as rows.
struct EventRows {
    PlanTreePointer plan;
    std::vector<PlanTree::Node> nodes = {};
    std::vector<int> rows = {}; ///< For each node; -1 for one that is not listed.

    const Scheduled& operator[](int row) const { return (*plan)[nodes[row]]; }
    int count() const { return static_cast<int>(nodes.size()); }

    void index() {
        rows.assign(plan->entries().size(), -1);
        for (int row = 0; row < count(); ++row)
            rows[nodes[row]] = row;
    }

    /// In order.
    std::vector<int> rowsOf(const EventIds& ids) const {
        std::vector<int> found;
        for (const EventId& id : ids)
            if (const auto node = plan->find(id); node && rows[*node] >= 0)
                found.push_back(rows[*node]);
        std::ranges::sort(found);
        return found;
    }
};

/// When it happens, or a word for why it does not.
inline QString describeTime(const Scheduled& entry, const ClockFace& clock) {
    if (entry.happens())
        return clock.format(entry.time);
    if (entry.status == Status::Held || entry.status == Status::Waiting)
        return entry.status == Status::Held ? Text::tr("held") : Text::tr("waits");
    if (entry.status == Status::Cancelled)
        return Text::tr("cancelled");
    return entry.status == Status::Disabled ? Text::tr("disabled") : Text::tr("never");
}

inline QLineEdit* makeFilterField() {
    auto* field = new QLineEdit;
    field->setObjectName(Text::tr("Filter"));
    field->setAccessibleName(Text::tr("Filter"));
    field->setPlaceholderText(Text::tr("Filter"));
    return field;
}

} // namespace terrastage
