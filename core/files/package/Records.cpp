#include "core/files/package/Records.h"

#include <set>

namespace terrastage {

int Record::indexIfSet(const char* column) const {
    const int index = m_feature.GetFieldIndex(column);
    return index >= 0 && m_feature.IsFieldSetAndNotNull(index) ? index : -1;
}

QString Record::text(const char* column) const {
    const int index = indexIfSet(column);
    return index < 0 ? QString() : QString::fromUtf8(m_feature.GetFieldAsString(index));
}

std::optional<double> Record::number(const char* column) const {
    const int index = indexIfSet(column);
    return index < 0 ? std::nullopt : std::optional(m_feature.GetFieldAsDouble(index));
}

QByteArray Record::blob(const char* column) const {
    const int index = indexIfSet(column);
    int size = 0;
    const GByte* bytes = index < 0 ? nullptr : m_feature.GetFieldAsBinary(index, &size);
    return {reinterpret_cast<const char*>(bytes), size};
}

void Record::setText(const char* column, const QString& value) {
    if (value.isEmpty())
        m_feature.SetFieldNull(m_feature.GetFieldIndex(column));
    else
        m_feature.SetField(column, qUtf8Printable(value));
}

void Record::setNumber(const char* column, std::optional<double> value) {
    if (value)
        m_feature.SetField(column, *value);
    else
        m_feature.SetFieldNull(m_feature.GetFieldIndex(column));
}

void Record::setBlob(const char* column, const QByteArray& value) {
    m_feature.SetField(m_feature.GetFieldIndex(column), static_cast<int>(value.size()),
                       static_cast<const void*>(value.constData()));
}

Result<> readRecords(GDALDataset& package, const TableSpec& table,
                     const std::function<Result<>(const Record&)>& read) {
    const GdalScope gdal;
    OGRLayer* layer = package.GetLayerByName(table.name);
    if (!layer)
        return {};
    for (const auto& feature : *layer) {
        if (const Result<> outcome = read(Record(*feature)); !outcome) {
            layer->ResetReading();
            return failAt(Text::tr("table %1, fid %2").arg(table.name).arg(feature->GetFID()),
                          outcome.error());
        }
    }
    if (gdal.failed())
        return fail(Text::tr("the table %1 is damaged: %2.").arg(table.name, gdal.cause()));
    return {};
}

OGRLayer* ensureTable(GDALDataset& package, const TableSpec& table, const QString& wkt) {
    OGRLayer* layer = package.GetLayerByName(table.name);
    if (!layer) {
        OGRSpatialReference reference;
        if (wkt.isEmpty())
            reference.SetLocalCS("Undefined Cartesian SRS");
        else
            reference = parseReference(wkt).value_or(reference);
        CPLStringList options;
        options.SetNameValue("SPATIAL_INDEX", "NO");
        layer = package.CreateLayer(table.name, table.geometry == wkbNone ? nullptr : &reference,
                                    table.geometry, options.List());
    }
    for (const ColumnSpec& column : table.columns) {
        OGRFieldDefn field(column.name, column.type);
        field.SetSubType(column.subType);
        if (!layer || (layer->GetLayerDefn()->GetFieldIndex(column.name) < 0 &&
                       layer->CreateField(&field) != OGRERR_NONE))
            return nullptr;
    }
    return layer && layer->SyncToDisk() == OGRERR_NONE ? layer : nullptr;
}

void writeRecords(GDALDataset& package, const TableSpec& table, const QString& wkt,
                  const RecordWriters& writers) {
    OGRLayer* layer = ensureTable(package, table, wkt);
    if (!layer)
        return;
    std::set<std::int64_t> present;
    std::vector<OGRFeatureUniquePtr> changed;
    for (const auto& old : *layer) {
        present.insert(old->GetFID());
        if (const auto writer = writers.find(old->GetFID()); writer != writers.end()) {
            OGRFeatureUniquePtr feature(old->Clone());
            Record record(*feature);
            writer->second(record);
            if (!feature->Equal(old.get()))
                changed.push_back(std::move(feature));
        }
    }
    // Stop at the first failure: SQLite may have ended the transaction, and would keep what
    // follows.
    for (const std::int64_t fid : present)
        if (!writers.contains(fid) && layer->DeleteFeature(fid) != OGRERR_NONE)
            return;
    for (const OGRFeatureUniquePtr& feature : changed)
        if (layer->SetFeature(feature.get()) != OGRERR_NONE)
            return;
    for (const auto& [fid, write] : writers) {
        if (present.contains(fid))
            continue;
        OGRFeature feature(layer->GetLayerDefn());
        feature.SetFID(fid);
        Record record(feature);
        write(record);
        if (layer->CreateFeature(&feature) != OGRERR_NONE)
            return;
    }
}

} // namespace terrastage
