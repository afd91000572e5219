#pragma once

#include "core/files/package/Records.h"
#include "core/sharing/Rows.h"

namespace terrastage {

/// Lets the code that reads and writes a scenario's file read and write rows.
class RowTables : public Tables {
public:
    /// Passes over a row that its reader refuses, as every other station does.
    Result<> read(const TableSpec& table, const RecordReader& read) override;
    void write(const TableSpec& table, const QString& wkt, const RecordWriters& writers) override;

    Rows rows;
};

/// Empty for a table whose rows are named by their fids.
std::string nameOfRow(const std::string& table, const Fields& fields);

/// Whether its rows are named by numbers that stations make up, and so may make up twice.
bool hasMadeUpNames(const std::string& table);

} // namespace terrastage
