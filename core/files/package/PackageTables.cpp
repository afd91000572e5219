#include "core/files/package/PackageTables.h"
#include "core/files/package/FeatureRecord.h"

#include <set>

namespace terrastage {

Result<> PackageTables::read(const TableSpec& table, const RecordReader& read) {
    const GdalScope gdal;
    OGRLayer* layer = m_package.GetLayerByName(table.name);
    if (!layer)
        return {};
    for (ColumnIndex columns(*layer); const auto& feature : *layer) {
        if (const Result<> outcome = read(FeatureRecord(*feature, columns)); !outcome) {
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
        options.SetNameValue("SPATIAL_INDEX", table.isIndexed ? "YES" : "NO");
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

void PackageTables::write(const TableSpec& table, const QString& wkt,
                          const RecordWriters& writers) {
    // Otherwise a large index is built in a file of its own, beside the scenario.
    const CPLConfigOptionSetter oneFile("OGR_GPKG_ALLOW_THREADED_RTREE", "NO", false);
    OGRLayer* layer = ensureTable(m_package, table, wkt);
    if (!layer)
        return;
    ColumnIndex columns(*layer);
    std::set<std::int64_t> present;
    std::vector<OGRFeatureUniquePtr> changed;
    for (const auto& old : *layer) {
        present.insert(old->GetFID());
        if (const auto writer = writers.find(old->GetFID()); writer != writers.end()) {
            OGRFeatureUniquePtr feature(old->Clone());
            FeatureRecord record(*feature, columns);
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
        FeatureRecord record(feature, columns);
        write(record);
        if (layer->CreateFeature(&feature) != OGRERR_NONE)
            return;
    }
}

} // namespace terrastage
