#include "core/sharing/RowTables.h"

#include "core/geography/Gdal.h"

#include <ogr_geometry.h>

namespace terrastage {

namespace {

const std::string geometryField = "geom";

struct Naming {
    std::vector<const char*> columns; ///< With none, a row is named by its fid.
    bool isList = false;              ///< Its order matters.
};

const Naming& namingOf(const std::string& table) {
    static const Naming byFid;
    static const std::map<std::string, Naming> namings{
        {"events", {{"id"}}},
        {"entities", {{"id"}}},
        {"terrastage_reports", {{"id"}}},
        {"terrastage_rasters", {{"name"}}},
        {"firings", {{"take", "event"}}},
        {"drives", {{"take", "actor", "time"}}},
        {"rules", {{"id"}, true}},
        {"materials", {{"name"}, true}},
        {"takes", {{"name"}, true}},
        {"terrastage_models", {{"name"}, true}},
        {"munitions", {{"type"}, true}},
        {"cameras", {{"name", "time"}, true}},
        {"bookmarks", {{"take", "time", "note"}, true}}};
    const auto found = namings.find(table);
    return found == namings.end() ? byFid : found->second;
}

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
        if (!value.isEmpty())
            fields[column] = value;
    }

    void setNumber(const char* column, std::optional<double> value) override {
        if (value && !std::isnan(*value))
            fields[column] = *value;
    }

    void setBlob(const char* column, const QByteArray& value) override { fields[column] = value; }

    void setGeometry(std::unique_ptr<OGRGeometry> geometry) override {
        QByteArray bytes(static_cast<qsizetype>(geometry->WkbSize()), '\0');
        geometry->exportToWkb(wkbNDR, reinterpret_cast<unsigned char*>(bytes.data()));
        fields[geometryField] = bytes;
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

std::string nameOf(const Record& record, const Naming& naming) {
    QStringList parts;
    for (const char* column : naming.columns)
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
        const double order = namingOf(table.name).isList
                                 ? recordOf(*entry).number(orderField.c_str()).value_or(0)
                                 : 0;
        if (!entry->second.isEmpty())
            inOrder.emplace(std::isnan(order) ? 0 : order, &*entry);
    }
    for (const auto& [order, entry] : inOrder)
        static_cast<void>(read(recordOf(*entry)));
    return {};
}

void RowTables::write(const TableSpec& table, const QString& /*wkt*/,
                      const RecordWriters& writers) {
    const Naming& naming = namingOf(table.name);
    for (const auto& [fid, write] : writers) {
        FieldRecord record(fid, {});
        write(record);
        if (naming.isList)
            record.setNumber(orderField.c_str(), static_cast<double>(fid));
        RowKey key{table.name,
                   naming.columns.empty() ? std::to_string(fid) : nameOf(record, naming)};
        while (rows.contains(key))
            key.name += '+';
        rows[key] = rowOf(record.fields);
    }
}

std::string nameOfRow(const std::string& table, const Fields& fields) {
    return nameOf(FieldRecord(0, fields), namingOf(table));
}

bool hasMadeUpNames(const std::string& table) {
    return table == "events" || table == "entities" || table == "regions" || table == "rules";
}

} // namespace terrastage
