#pragma once

#include "core/basics/Maths.h"
#include "core/geography/Gdal.h"

#include <ogrsf_frmts.h>

#include <map>

namespace terrastage {

struct ColumnSpec {
    const char* name;
    OGRFieldType type;
    OGRFieldSubType subType = OFSTNone;
};

struct TableSpec {
    const char* name;
    OGRwkbGeometryType geometry;
    std::vector<ColumnSpec> columns;
};

/// One row of a table. A column that is missing or null reads as nothing.
class Record {
public:
    explicit Record(OGRFeature& feature) : m_feature(feature) {}

    std::int64_t fid() const { return m_feature.GetFID(); }
    QString text(const char* column) const;
    std::optional<double> number(const char* column) const;
    bool flag(const char* column, bool otherwise) const {
        return number(column).value_or(otherwise ? 1 : 0) != 0;
    }
    QByteArray blob(const char* column) const;
    const OGRGeometry* geometry() const { return m_feature.GetGeometryRef(); }

    void setText(const char* column, const QString& value);
    void setNumber(const char* column, std::optional<double> value);
    void setFlag(const char* column, bool value) { setNumber(column, value ? 1 : 0); }
    void setBlob(const char* column, const QByteArray& value);
    void setGeometry(std::unique_ptr<OGRGeometry> geometry) {
        m_feature.SetGeometryDirectly(geometry.release());
    }

private:
    int indexIfSet(const char* column) const;

    OGRFeature& m_feature;
};

/// In the order of their fids. A table that is missing has none. An error is prefixed with its row.
Result<> readRecords(GDALDataset& package, const TableSpec& table,
                     const std::function<Result<>(const Record&)>& read);

using RecordWriters = std::map<std::int64_t, std::function<void(Record&)>>;

/// Makes the table hold exactly these fids. Writes only rows that differ, and keeps the columns
/// that it does not know. Errors go to the caller's GdalScope.
void writeRecords(GDALDataset& package, const TableSpec& table, const QString& wkt,
                  const RecordWriters& writers);

/// Creates the table, and any of its columns, where missing. Null on failure.
OGRLayer* ensureTable(GDALDataset& package, const TableSpec& table, const QString& wkt);

} // namespace terrastage
