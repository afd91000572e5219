#include "core/files/RegionFiles.h"

#include "core/basics/Numbers.h"
#include "core/files/RasterOverlays.h"
#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"

#include <QFileInfo>
#include <ogrsf_frmts.h>

namespace terrastage {
namespace {

using GeometryPointer = std::unique_ptr<OGRGeometry>;

constexpr double widestLineM = 10'000;

/// Stands for an erasure in files.
const QString erasedName = "(erased)";

QString fieldText(const OGRFeature& feature, const QString& name) {
    const int index = feature.GetFieldIndex(qUtf8Printable(name));
    return index < 0 ? QString() : QString::fromUtf8(feature.GetFieldAsString(index)).trimmed();
}

QString placeOf(const OGRFeature& feature) {
    return Text::tr("feature %1").arg(feature.GetFID());
}

QStringList fieldsOf(OGRLayer& layer) {
    QStringList names;
    for (int index = 0; index < layer.GetLayerDefn()->GetFieldCount(); ++index)
        names.append(QString::fromUtf8(layer.GetLayerDefn()->GetFieldDefn(index)->GetNameRef()));
    return names;
}

/// Calls `visit(layer, feature, geometry in the scenario's coordinates)` for the polygons and lines
/// whose bounds touch the terrain.
Result<> forFeaturesOnTerrain(GDALDataset& file, const Scenario& scenario, const auto& visit) {
    for (OGRLayer* layer : file.GetLayers()) {
        const auto reprojection =
            makeReprojection(wktOf(layer->GetSpatialRef()), scenario.system.wkt());
        RETURN_IF_FAILED(reprojection);
        for (const auto& feature : *layer) {
            const GdalScope quiet; // what cannot be projected is far from the terrain
            const GeometryPointer geometry(feature->StealGeometry());
            if (!geometry || geometry->getDimension() == 0 ||
                (*reprojection && geometry->transform(reprojection->get()) != OGRERR_NONE))
                continue;
            OGREnvelope bounds;
            geometry->getEnvelope(&bounds);
            if (scenario.lattice().extent().intersects(
                    Box2(Vec2(bounds.MinX, bounds.MinY), Vec2(bounds.MaxX, bounds.MaxY))))
                RETURN_IF_FAILED(visit(*layer, *feature, *geometry));
        }
    }
    return {};
}

Result<Shape> shapeOf(const OGRFeature& feature, const OGRGeometry& geometry,
                      const Scenario& scenario, const RegionImportOptions& options) {
    if (const auto sound = checkVertices(geometry); !sound)
        return failAt(placeOf(feature), sound.error());
    Shape shape = Shape::fromOgr(geometry);
    if (geometry.getDimension() == 1) {
        std::optional<double> widthM = parseNumber(fieldText(feature, "width_m"));
        widthM = widthM ? widthM : options.widthM;
        if (!(widthM > 0))
            return fail(Text::tr(
                "it has lines, which need a width. Give --width in metres, or a field width_m."));
        if (*widthM > widestLineM)
            return failAt(placeOf(feature),
                          {Text::tr("a line is at most 10 km wide, not %1 m.").arg(*widthM)});
        const GeometryPointer band(geometry.Buffer(*widthM / 2, 6));
        shape = band ? Shape::fromOgr(*band) : Shape();
    }
    // A polygon the size of a country need not be kept whole.
    const Box2 extent = scenario.lattice().extent();
    const Box2 kept = grown(extent, extent.sizes().maxCoeff() / 4);
    if (!shape.intersects(extent))
        return Shape();
    return kept.contains(shape.bounds()) ? shape : shape.intersected(Shape::box(kept));
}

Result<Edit> importVectors(GDALDataset& file, const Scenario& scenario,
                           const RegionImportOptions& options) {
    Edit edit;
    bool touches = false;
    RETURN_IF_FAILED(forFeaturesOnTerrain(
        file, scenario,
        [&](OGRLayer& layer, const OGRFeature& feature, const OGRGeometry& geometry) -> Result<> {
            if (options.material.isEmpty() &&
                feature.GetFieldIndex(qUtf8Printable(options.field)) < 0)
                return fail(Text::tr("it has no field \"%1\". Name one of its fields with --field "
                                     "(%2), or give --material.")
                                .arg(options.field, fieldsOf(layer).join(", ")));
            const auto shape = shapeOf(feature, geometry, scenario, options);
            RETURN_IF_FAILED(shape);
            if (shape->isEmpty())
                return {};
            touches = true;
            const QString value = fieldText(feature, options.field);
            const bool erases = value == erasedName && options.material.isEmpty();
            const auto material =
                erases ? std::string() : materialForValue(value, scenario, options);
            if (!material)
                return failAt(placeOf(feature), material.error());
            if (erases || !material->empty())
                edit.addRegion(scenario, {.shape = *shape,
                                          .material = *material,
                                          .name = fieldText(feature, "name"),
                                          .hidden = fieldText(feature, "hidden") == "1"});
            return {};
        }));
    if (!touches)
        return fail(Text::tr("it has no polygon or line that touches the terrain. Is it of another "
                             "place, or in another system than it says?"));
    if (edit.regions.empty())
        return fail(Text::tr("none of its values on the terrain is in --map."));
    return edit;
}

Result<GDALDatasetUniquePtr> openRegionFile(const QString& path) {
    return openDataset(path, GDAL_OF_VECTOR | GDAL_OF_RASTER,
                       Text::tr("polygons, lines or a class raster"));
}

bool isRasterFile(GDALDataset& file) {
    return file.GetRasterCount() > 0 && file.GetLayerCount() == 0;
}

Result<> writeRegionLayer(GDALDataset& file, const Scenario& scenario, const QString& wkt) {
    auto reference = parseReference(wkt);
    const auto reprojection =
        makeReprojection(wkt == scenario.system.wkt() ? QString() : scenario.system.wkt(), wkt);
    RETURN_IF_FAILED(reprojection);
    const GdalScope gdal;
    OGRLayer* layer =
        file.CreateLayer("regions", reference ? &*reference : nullptr, wkbMultiPolygon);
    for (const auto& [name, type] :
         {std::pair("material", OFTString), {"name", OFTString}, {"hidden", OFTInteger}})
        if (OGRFieldDefn field(name, type); !layer || layer->CreateField(&field) != OGRERR_NONE)
            return fail(gdal.cause());
    for (const RegionId id : scenario.regionsInOrder()) {
        const Region& region = scenario.regions.at(id);
        OGRFeature feature(layer->GetLayerDefn());
        feature.SetField(
            "material",
            qUtf8Printable(region.material.empty() ? erasedName : toText(region.material)));
        feature.SetField("name", qUtf8Printable(region.name));
        feature.SetField("hidden", region.hidden ? 1 : 0);
        feature.SetGeometryDirectly(region.shape.toOgr().release());
        if (*reprojection)
            feature.GetGeometryRef()->transform(reprojection->get());
        if (layer->CreateFeature(&feature) != OGRERR_NONE)
            return fail(gdal.cause());
    }
    return {};
}

} // namespace

Result<std::string> materialForValue(const QString& value, const Scenario& scenario,
                                     const RegionImportOptions& options) {
    QString name = options.material.isEmpty() ? value : options.material;
    if (options.material.isEmpty() && !options.materialOfValue.empty()) {
        const auto mapped = std::ranges::find_if(options.materialOfValue, [&](const auto& entry) {
            const auto number = parseNumber(value);
            return entry.first.compare(value, Qt::CaseInsensitive) == 0 ||
                   (number && number == parseNumber(entry.first));
        });
        if (mapped == options.materialOfValue.end())
            return std::string();
        name = mapped->second;
    }
    if (const Material* material = findMaterial(scenario.materials, name))
        return material->name;
    return fail(Text::tr("\"%1\" is no material. Use --map VALUE=MATERIAL, with one of: %2.")
                    .arg(name, listMaterials(scenario.materials)));
}

Result<Edit> importRegions(const QString& path, const Scenario& scenario,
                           const RegionImportOptions& options) {
    const GdalScope gdal;
    for (const auto& entry : options.materialOfValue)
        RETURN_IF_FAILED(materialForValue(entry.first, scenario, options));
    const auto file = openRegionFile(path);
    RETURN_IF_FAILED(file);
    auto edit = isRasterFile(**file) ? importLandCover(**file, scenario, options)
                                     : importVectors(**file, scenario, options);
    if (!edit)
        return failAt(path, edit.error());
    if (gdal.failed())
        return fail(Text::tr("%1 is damaged: %2.").arg(path, gdal.cause()));
    return edit;
}

Result<RegionFileSurvey> surveyRegionFile(const QString& path, const Scenario& scenario,
                                          const RegionImportOptions& options) {
    constexpr qsizetype mostValues = 255;
    const GdalScope gdal;
    const auto file = openRegionFile(path);
    RETURN_IF_FAILED(file);
    RegionFileSurvey survey{isRasterFile(**file), false, (*file)->GetRasterCount(), {}, {}};
    if (survey.isRaster) {
        survey.values = classesIn(**file, scenario, options.band).value_or(QStringList());
        return survey;
    }
    RETURN_IF_FAILED(forFeaturesOnTerrain(
        **file, scenario,
        [&](OGRLayer& layer, const OGRFeature& feature, const OGRGeometry& geometry) -> Result<> {
            if (survey.fields.isEmpty())
                survey.fields = fieldsOf(layer);
            survey.hasLines = survey.hasLines || geometry.getDimension() == 1;
            if (const QString value = fieldText(feature, options.field);
                !survey.values.contains(value) && survey.values.size() < mostValues)
                survey.values.append(value);
            return {};
        }));
    survey.values.sort();
    return survey;
}

Result<> exportRegions(const QString& path, const Scenario& scenario) {
    static const std::map<QString, const char*> drivers{
        {"gpkg", "GPKG"},          {"geojson", "GeoJSON"}, {"json", "GeoJSON"},
        {"shp", "ESRI Shapefile"}, {"fgb", "FlatGeobuf"},  {"kml", "KML"}};
    const auto driver = drivers.find(QFileInfo(path).suffix().toLower());
    if (driver == drivers.end())
        return failToWrite(path,
                           Text::tr("regions are written as .gpkg, .geojson, .shp, .fgb or .kml"));
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        GDALDatasetUniquePtr file(
            GetGDALDriverManager()
                ->GetDriverByName(driver->second)
                ->Create(qUtf8Printable(draft), 0, 0, 0, GDT_Unknown, nullptr));
        const bool wantsDegrees = (driver->first.endsWith("json") || driver->first == "kml") &&
                                  !scenario.system.isLocal();
        const Result<> written =
            file ? writeRegionLayer(*file, scenario,
                                    wantsDegrees ? "EPSG:4326" : scenario.system.wkt())
                 : fail(gdal.cause());
        file.reset();
        if (!written || gdal.failed())
            return failToWrite(path, written ? gdal.cause() : written.error().message);
        return {};
    });
}

} // namespace terrastage
