#pragma once

#include "core/scenario/tables/Records.h"

namespace terrastage {

/// The tables of a GeoPackage.
class PackageTables : public Tables {
public:
    explicit PackageTables(GDALDataset& package) : m_package(package) {}

    bool isFile() const override { return true; }
    /// An error is prefixed with its row.
    Result<> read(const TableSpec& table, const RecordReader& read) override;
    /// Writes only rows that differ, and keeps the columns that it does not know. Errors go to the
    /// caller's GdalScope.
    void write(const TableSpec& table, const QString& wkt, const RecordWriters& writers) override;

private:
    GDALDataset& m_package;
};

/// Creates the table, and any of its columns, where missing. Null on failure.
OGRLayer* ensureTable(GDALDataset& package, const TableSpec& table, const QString& wkt);

} // namespace terrastage
