#pragma once

#include "core/scenario/References.h"
#include "core/scenario/tables/Records.h"
#include "core/scenario/tables/Rows.h"

namespace terrastage {

/// Lets the code that reads and writes a scenario's file read and write rows.
class RowTables : public Tables {
public:
    bool isFile() const override { return false; }
    /// Passes over a row that its reader refuses, as every other station does.
    Result<> read(const TableSpec& table, const RecordReader& read) override;
    void write(const TableSpec& table, const QString& wkt, const RecordWriters& writers) override;

    Rows rows;
};

Identity identityOf(const std::string& table);
/// For a row of a table whose rows have uids.
Uid uidOfRow(const RowKey& key, const Row& row);
/// Its uid then follows from its name.
Row withoutUid(const RowKey& key, const Row& row);
/// The row with its own name and its references changed, and its key then.
std::pair<RowKey, Row> renamedRow(const RowKey& key, const Row& row, const Renames& renames);

} // namespace terrastage
