#include "core/files/VectorSource.h"

#include "core/files/Datasets.h"
#include "core/files/Warping.h"

#include <QRegularExpression>

namespace terrastage {

Result<std::optional<VectorSource>> VectorSource::open(const QString& path,
                                                       const Scenario& scenario,
                                                       const RegionImportOptions& options) {
    const auto names = datasetsIn(path, GDAL_OF_VECTOR | GDAL_OF_RASTER);
    RETURN_IF_FAILED(names);
    VectorSource source(scenario);
    if (!options.crs.isEmpty())
        RETURN_IF_FAILED(parseReference(options.crs).map([&](const OGRSpatialReference& system) {
            source.m_wkt = wktOf(&system);
        }));

    const QByteArray encoding = options.encoding.toUpper().toUtf8();
    const CPLConfigOptionSetter shapeText(
        "SHAPE_ENCODING", encoding.isEmpty() ? nullptr : encoding.constData(), false);
    const CPLConfigOptionSetter drawingText(
        "DXF_ENCODING", encoding.isEmpty() ? nullptr : encoding.constData(), false);
    bool hasRaster = false;
    for (const QString& name : *names) {
        auto file = openGdalPath(name, path, GDAL_OF_VECTOR | GDAL_OF_RASTER,
                                 Text::tr("polygons, lines or a class raster"));
        static const QRegularExpression surelyData(R"(\.(shp|gpkg|gdb|geojson|fgb|tab|dxf|kml)$)",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (!file && (names->size() == 1 || name.contains(surelyData)))
            return tl::unexpected(file.error());
        if (!file) // an archive has its makers' notes too
            continue;
        hasRaster =
            hasRaster || (*file)->GetRasterCount() > 0 || (*file)->GetMetadata("SUBDATASETS");
        if (const Result<> added = source.addLayersOf(std::move(*file)); !added)
            return failAt(path, added.error());
    }

    const bool isAnyChosen = std::ranges::any_of(source.m_layers, [&](const Layer& layer) {
        return options.layers.isEmpty() || options.layers.contains(layer.name, Qt::CaseInsensitive);
    });
    if (hasRaster && !isAnyChosen)
        return std::nullopt;
    return source;
}

Result<> VectorSource::addLayersOf(GDALDatasetUniquePtr file) {
    for (OGRLayer* layer : file->GetLayers()) {
        Layer entry{layer, QString::fromUtf8(layer->GetName()), file->GetDriverName(), {}};
        for (int index = 0; index < layer->GetLayerDefn()->GetFieldCount(); ++index)
            entry.fields.append(
                QString::fromUtf8(layer->GetLayerDefn()->GetFieldDefn(index)->GetNameRef()));
        bool touches = false;
        const Result<> looked =
            forEachFeature(entry, [&](const OGRFeature&, const OGRGeometry&) -> Result<> {
                touches = true;
                return fail({}); // one is enough
            });
        if (touches)
            m_layers.push_back(entry);
        else
            RETURN_IF_FAILED(looked);
    }
    m_files.push_back(std::move(file));
    return {};
}

Result<> VectorSource::forEachFeature(const Layer& layer, const Visitor& visit) const {
    const auto reprojection = makeReprojection(
        m_wkt.isEmpty() ? wktOf(layer.layer->GetSpatialRef()) : m_wkt, m_scenario->system.wkt());
    RETURN_IF_FAILED(reprojection);
    for (const auto& feature : *layer.layer) {
        const GdalScope quiet; // what cannot be projected is far from the terrain
        const std::unique_ptr<OGRGeometry> geometry(feature->StealGeometry());
        if (!geometry || geometry->getDimension() == 0 ||
            (*reprojection && geometry->transform(reprojection->get()) != OGRERR_NONE))
            continue;
        OGREnvelope bounds;
        geometry->getEnvelope(&bounds);
        if (m_scenario->lattice().extent().intersects(
                Box2(Vec2(bounds.MinX, bounds.MinY), Vec2(bounds.MaxX, bounds.MaxY))))
            RETURN_IF_FAILED(visit(*feature, *geometry));
    }
    return {};
}

QString fieldText(const OGRFeature& feature, const QString& name) {
    const int index = feature.GetFieldIndex(qUtf8Printable(name));
    return index < 0 ? QString() : QString::fromUtf8(feature.GetFieldAsString(index)).trimmed();
}

QString placeOf(const OGRFeature& feature) {
    return Text::tr("feature %1").arg(feature.GetFID());
}

QStringList namesOf(const std::vector<VectorSource::Layer>& layers) {
    QStringList names;
    for (const VectorSource::Layer& layer : layers)
        names.append(layer.name);
    return names;
}

Result<std::vector<VectorSource::Layer>>
VectorSource::chosenLayers(const RegionImportOptions& options) const {
    std::vector<Layer> layers = m_layers;
    if (layers.empty())
        return fail(Text::tr("it has no polygon or line that touches the terrain. If it is of this "
                             "place, give its coordinate system with --crs."));
    for (const QString& name : options.layers)
        if (!namesOf(layers).contains(name, Qt::CaseInsensitive))
            return fail(Text::tr("it has no layer \"%1\" on the terrain. It has: %2.")
                            .arg(name, namesOf(layers).join(", ")));
    std::erase_if(layers, [&](const auto& layer) {
        return !options.layers.isEmpty() &&
               !options.layers.contains(layer.name, Qt::CaseInsensitive);
    });
    return layers;
}

Result<> checkText(const OGRFeature& feature, const RegionImportOptions& options) {
    for (const QString& field : {options.field, QString("name")})
        if (const int index = feature.GetFieldIndex(qUtf8Printable(field));
            index >= 0 && !CPLIsUTF8(feature.GetFieldAsString(index), -1))
            return failAt(placeOf(feature),
                          {Text::tr("its text is not in UTF-8. Name its encoding with "
                                    "--text-encoding, such as gbk or windows-1252.")});
    return {};
}

} // namespace terrastage
