#pragma once

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

// A column that holds an enum by its name. The names are in the enum's order.

/// An empty cell leaves it as it is.
template <class Choice>
Result<> readChoice(const Record& record, const char* column, const QStringList& names,
                    Choice& choice) {
    const QString text = record.text(column).trimmed().toLower();
    if (text.isEmpty())
        return {};
    if (!names.contains(text))
        return fail(Text::tr("%1 is one of: %2.").arg(column, names.join(", ")));
    choice = static_cast<Choice>(names.indexOf(text));
    return {};
}

void writeChoice(Record& record, const char* column, const QStringList& names, auto choice) {
    record.setText(column, names.at(static_cast<qsizetype>(choice)));
}

} // namespace terrastage
