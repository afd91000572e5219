#pragma once

#include <QByteArray>
#include <QCborValue>

#include <functional>
#include <map>
#include <string>

namespace terrastage {

// Stations share a scenario as the rows of its file's tables, so that one merge serves every part.

struct RowKey {
    std::string table;
    std::string name; ///< Of the row, from the columns that tell it from the others.

    auto operator<=>(const RowKey&) const = default;
};

/// Its fields, encoded so that equal fields give equal bytes. Empty for a row that is not there.
using Row = QByteArray;
using Rows = std::map<RowKey, Row>;
using RowLookup = std::function<Row(const RowKey&)>;

using Fields = std::map<std::string, QCborValue, std::less<>>;

/// Holds a row's place in a list.
inline const std::string orderField = "#";

Row rowOf(const Fields& fields);
/// None for a damaged row.
Fields fieldsOf(const Row& row);

inline Row findRow(const Rows& rows, const RowKey& key) {
    const auto found = rows.find(key);
    return found == rows.end() ? Row() : found->second;
}

struct RowChange {
    Row before;
    Row after;
};

using RowChanges = std::map<RowKey, RowChange>;

/// From these earlier versions of some rows to what they are now.
RowChanges changesSince(const Rows& earlier, const RowLookup& present);
RowChanges differencesOf(const Rows& before, const Rows& after);

QByteArray packRows(const Rows& rows);
std::optional<Rows> unpackRows(const QByteArray& bytes);

} // namespace terrastage
