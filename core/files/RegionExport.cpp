#include "core/files/RegionFiles.h"
#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"
#include "core/files/package/ScenarioFile.h"

#include <QFileInfo>
#include <ogrsf_frmts.h>

namespace terrastage {

namespace {

const std::map<QString, const char*> vectorDrivers{{"gpkg", "GPKG"},      {"geojson", "GeoJSON"},
                                                   {"json", "GeoJSON"},   {"shp", "ESRI Shapefile"},
                                                   {"fgb", "FlatGeobuf"}, {"kml", "KML"}};

Result<> writeRegionLayer(GDALDataset& file, const Scenario& scenario) {
    const QString driver = file.GetDriverName();
    const bool wantsDegrees =
        (driver == "GeoJSON" || driver == "KML") && !scenario.system.isLocal();
    auto reference = parseReference(wantsDegrees ? "EPSG:4326" : scenario.system.wkt());
    const auto reprojection =
        makeReprojection(scenario.system.wkt(), wantsDegrees ? "EPSG:4326" : "");
    RETURN_IF_FAILED(reprojection);

    const GdalScope gdal;
    CPLStringList options;
    if (driver == "GPKG")
        options.SetNameValue("OVERWRITE", "YES");
    if (driver == "ESRI Shapefile")
        options.SetNameValue("ENCODING", "UTF-8");
    if (driver == "FlatGeobuf") // whose index would put the regions in another order
        options.SetNameValue("SPATIAL_INDEX", "NO");
    OGRLayer* layer = file.CreateLayer("regions", reference ? &*reference : nullptr,
                                       wkbMultiPolygon, options.List());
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

Result<> replaceRegionLayer(const QString& path, const Scenario& scenario) {
    const GdalScope gdal;
    const auto package =
        openDataset(path, GDAL_OF_VECTOR | GDAL_OF_RASTER | GDAL_OF_UPDATE, "GeoPackage");
    RETURN_IF_FAILED(package);
    if (OGRLayer* old = (*package)->GetLayerByName("regions");
        old &&
        (old->FindFieldIndex("material", TRUE) < 0 || old->FindFieldIndex("hidden", TRUE) < 0))
        return failToWrite(path,
                           Text::tr("it has a layer \"regions\" that is not an earlier export"));
    (*package)->StartTransaction();
    const Result<> written = writeRegionLayer(**package, scenario);
    if (written && !gdal.failed() && (*package)->CommitTransaction() == OGRERR_NONE)
        return {};
    (*package)->RollbackTransaction();
    return failToWrite(path, written ? gdal.cause() : written.error().message);
}

} // namespace

QStringList regionEndings() {
    QStringList endings;
    for (const auto& driver : vectorDrivers)
        endings.append(driver.first);
    return endings;
}

Result<> exportRegions(const QString& path, const Scenario& scenario) {
    const QFileInfo old(path);
    const auto driver = vectorDrivers.find(old.suffix().toLower());
    if (driver == vectorDrivers.end())
        return failToWrite(path,
                           Text::tr("regions are written as .gpkg, .geojson, .shp, .fgb or .kml"));
    if (driver->first == "gpkg" && old.isFile() && old.size() > 0 && !isScenarioFile(path))
        return replaceRegionLayer(path, scenario);

    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        GDALDatasetUniquePtr file(
            GetGDALDriverManager()
                ->GetDriverByName(driver->second)
                ->Create(qUtf8Printable(draft), 0, 0, 0, GDT_Unknown, nullptr));
        const Result<> written = file ? writeRegionLayer(*file, scenario) : fail(gdal.cause());
        file.reset();
        if (!written || gdal.failed())
            return failToWrite(path, written ? gdal.cause() : written.error().message);
        return {};
    });
}

} // namespace terrastage
