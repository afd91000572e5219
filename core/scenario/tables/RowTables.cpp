#include "core/scenario/tables/RowTables.h"

#include "core/geography/Gdal.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <ogr_geometry.h>

namespace terrastage {

namespace {

const std::string geometryField = "geom";

class FieldRecord : public Record {
public:
    FieldRecord(std::int64_t fid, Fields values) : fields(std::move(values)), m_fid(fid) {}

    std::int64_t fid() const override { return m_fid; }

    QString text(const char* column) const override {
        const auto value = number(column);
        return value ? QString::number(*value, 'g', 17) : valueOf(column).toString();
    }

    std::optional<double> number(const char* column) const override {
        const QCborValue value = valueOf(column);
        return value.isDouble() || value.isInteger() ? std::optional(value.toDouble())
                                                     : std::nullopt;
    }

    QByteArray blob(const char* column) const override { return valueOf(column).toByteArray(); }

    const OGRGeometry* geometry() const override {
        if (const QByteArray bytes = blob(geometryField.c_str()); !m_geometry && !bytes.isEmpty()) {
            OGRGeometry* read = nullptr;
            OGRGeometryFactory::createFromWkb(bytes.constData(), nullptr, &read, bytes.size());
            m_geometry.reset(read);
        }
        return m_geometry.get();
    }

    void setText(const char* column, const QString& value) override {
        if (value.isEmpty())
            fields.erase(column);
        else
            fields[column] = value;
    }

    void setNumber(const char* column, std::optional<double> value) override {
        if (value && !std::isnan(*value))
            fields[column] = *value;
    }

    void setBlob(const char* column, const QByteArray& value) override { fields[column] = value; }

    void setGeometry(std::unique_ptr<OGRGeometry> geometry) override {
        if (!geometry)
            return static_cast<void>(fields.erase(geometryField));
        QByteArray bytes(static_cast<qsizetype>(geometry->WkbSize()), '\0');
        geometry->exportToWkb(wkbNDR, reinterpret_cast<unsigned char*>(bytes.data()));
        fields[geometryField] = bytes;
    }

    void clear() override { fields.clear(); }

    /// A uid that follows from the name is left out, as in the logs of format 1.
    Row toRow(const std::string& name) {
        if (uidIn(*this) == uidOf(name))
            fields.erase(uidColumn);
        return rowOf(fields);
    }

    Fields fields;

private:
    QCborValue valueOf(std::string_view column) const {
        const auto found = fields.find(column);
        return found == fields.end() ? QCborValue() : found->second;
    }

    std::int64_t m_fid;
    mutable std::unique_ptr<OGRGeometry> m_geometry;
};

std::string nameOf(const Record& record, const TableSpec& table) {
    QStringList parts;
    for (const char* column : table.keyColumns)
        parts.append(record.text(column));
    return parts.join(' ').toStdString();
}

} // namespace

Result<> RowTables::read(const TableSpec& table, const RecordReader& read) {
    const GdalScope gdal;
    const auto recordOf = [](const auto& entry) {
        return FieldRecord(QByteArray::fromStdString(entry.first.name).toLongLong(),
                           fieldsOf(entry.second));
    };
    std::multimap<double, const Rows::value_type*> inOrder;
    for (auto entry = rows.lower_bound({table.name, {}});
         entry != rows.end() && entry->first.table == table.name; ++entry) {
        const double order =
            table.isOrdered ? recordOf(*entry).number(orderField.c_str()).value_or(0) : 0;
        if (!entry->second.isEmpty())
            inOrder.emplace(std::isnan(order) ? 0 : order, &*entry);
    }
    for (const auto& [order, entry] : inOrder)
        static_cast<void>(read(recordOf(*entry)));
    return {};
}

void RowTables::write(const TableSpec& table, const QString& /*wkt*/,
                      const RecordWriters& writers) {
    for (const auto& [fid, write] : writers) {
        FieldRecord record(fid, {});
        write(record);
        if (table.isOrdered)
            record.setNumber(orderField.c_str(), static_cast<double>(fid));
        RowKey key{table.name,
                   table.keyColumns.empty() ? std::to_string(fid) : nameOf(record, table)};
        while (rows.contains(key))
            key.name += '+';
        rows[key] = record.toRow(key.name);
    }
}

Identity identityOf(const std::string& table) {
    const ScenarioTable* found = findTable(table);
    return found ? found->spec.identity : Identity::None;
}

Uid uidOfRow(const RowKey& key, const Row& row) {
    return uidOf(key.name, uidIn(FieldRecord(0, fieldsOf(row))));
}

Row withoutUid(const RowKey& key, const Row& row) {
    FieldRecord record(0, fieldsOf(row));
    setUid(record, key.name, 0);
    return record.toRow(key.name);
}

std::pair<RowKey, Row> renamedRow(const RowKey& key, const Row& row, const Renames& renames) {
    const ScenarioTable* table = findTable(key.table);
    const std::string ownName = renames.of(key.table, key.name);
    if (!table || row.isEmpty() || renames.isEmpty() ||
        (!table->followInRow && ownName == key.name))
        return {key, row};
    const TableSpec& spec = table->spec;
    FieldRecord record(0, fieldsOf(row));
    const std::string oldName = nameOf(record, spec);
    if (table->followInRow)
        table->followInRow(record, renames);
    // A row such as a firing is named by what it refers to.
    RowKey renamed{key.table, nameOf(record, spec) == oldName
                                  ? ownName
                                  : nameOf(record, spec) +
                                        key.name.substr(std::min(oldName.size(), key.name.size()))};
    if (ownName != key.name) {
        setUid(record, key.name, uidIn(record));
        if (!spec.keyColumns.empty())
            record.setText(spec.keyColumns.front(), toText(ownName));
    }
    return {renamed, record.toRow(renamed.name)};
}

} // namespace terrastage
