#pragma once

#include "core/basics/Maths.h"
#include "core/geography/Gdal.h"
#include "core/scenario/Uid.h"

#include <ogrsf_frmts.h>

#include <map>

namespace terrastage {

struct ColumnSpec {
    const char* name;
    OGRFieldType type;
    OGRFieldSubType subType = OFSTNone;
};

/// Whether a table's rows are things with uids, which can be renamed.
enum class Identity {
    None,
    UserNamed,    ///< Two that are given one name are one thing.
    AutoNumbered, ///< Programs number them, so two different things may get one name.
};

constexpr const char* uidColumn = "terrastage_uid";

struct TableSpec {
    const char* name;
    OGRwkbGeometryType geometry;
    std::vector<ColumnSpec> columns;
    /// The columns that tell a row from the others. With none, its fid does.
    std::vector<const char*> keyColumns = {};
    bool isOrdered = false;
    Identity identity = Identity::None;
    bool isIndexed = false; ///< A file gives it a spatial index, for a GIS.
};

/// One row of a table. A column that is missing or null reads as nothing.
class Record {
public:
    virtual ~Record() = default;

    virtual std::int64_t fid() const = 0;
    virtual QString text(const char* column) const = 0;
    virtual std::optional<double> number(const char* column) const = 0;
    bool flag(const char* column, bool otherwise) const {
        return number(column).value_or(otherwise ? 1 : 0) != 0;
    }
    virtual QByteArray blob(const char* column) const = 0;
    virtual const OGRGeometry* geometry() const = 0;

    virtual void setText(const char* column, const QString& value) = 0;
    virtual void setNumber(const char* column, std::optional<double> value) = 0;
    void setFlag(const char* column, bool value) { setNumber(column, value ? 1 : 0); }
    virtual void setBlob(const char* column, const QByteArray& value) = 0;
    virtual void setGeometry(std::unique_ptr<OGRGeometry> geometry) = 0;
    /// Empties every column, also those that another program has added.
    virtual void clear() = 0;
};

using RecordReader = std::function<Result<>(const Record&)>;
using RecordWriters = std::map<std::int64_t, std::function<void(Record&)>>;

/// Where rows are kept: in a file, or in a shared exercise's log.
class Tables {
public:
    virtual ~Tables() = default;

    virtual bool isFile() const = 0;
    /// In the order of their fids. A table that is missing has none.
    virtual Result<> read(const TableSpec& table, const RecordReader& read) = 0;
    /// Makes the table hold exactly these fids.
    virtual void write(const TableSpec& table, const QString& wkt,
                       const RecordWriters& writers) = 0;
};

} // namespace terrastage
