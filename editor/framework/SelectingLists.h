#pragma once

#include "editor/framework/Editor.h"
#include "editor/widgets/RowList.h"

#include <QLineEdit>

namespace terrastage {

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

inline QLineEdit* makeFilterField() {
    auto* field = new QLineEdit;
    field->setObjectName(Text::tr("Filter"));
    field->setAccessibleName(Text::tr("Filter"));
    field->setPlaceholderText(Text::tr("Filter"));
    return field;
}

} // namespace terrastage
