#include "core/files/RasterOverlays.h"
#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"
#include "tests/support/Archives.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <gdal_utils.h>

namespace terrastage {

/// Vectors and pictures as people have them.
class OverlayFilesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    const Scenario m_ground = placedOnEarth(plain());
    const Vec2 m_inWood{720'200, 5'198'200};

    /// Converts a table of WKT, by ogr2ogr's arguments.
    QString converted(const QString& name, const QString& arguments,
                      const QByteArray& table =
                          "WKT,material\n\"POLYGON((720100 5198100,720300 5198100,720300 "
                          "5198300,720100 5198300,720100 5198100))\",forest\n") const {
        const GdalScope gdal;
        const auto source =
            must(openDataset(m_folder->write("woods.csv", table), GDAL_OF_VECTOR, {}));
        CPLStringList words = toArguments(arguments.split(' ', Qt::SkipEmptyParts));
        GDALVectorTranslateOptions* options = GDALVectorTranslateOptionsNew(words.List(), nullptr);
        GDALDatasetH handle = source.get();
        GDALClose(GDALVectorTranslate(qUtf8Printable(*m_folder / name), nullptr, 1, &handle,
                                      options, nullptr));
        GDALVectorTranslateOptionsFree(options);
        return *m_folder / name;
    }

    std::string materialAfter(const QString& path, const RegionImportOptions& options,
                              const Vec2& place) const {
        return with(m_ground, must(importRegions(path, m_ground, options)))
            .makeMaterialMap()
            ->at(place)
            .name;
    }

    /// Eight pixels square, over the terrain's south-west quarter.
    QString picture(const QString& name, const Rgb& colour,
                    const std::function<void(GDALDataset&)>& describe, bool isPlaced = true) const {
        const GdalScope gdal;

        const GDALDatasetUniquePtr memory(
            GetGDALDriverManager()->GetDriverByName("MEM")->Create("", 8, 8, 3, GDT_Byte, nullptr));
        for (int band = 0; band < 3; ++band)
            memory->GetRasterBand(band + 1)->Fill(colour.at(band));
        if (isPlaced)
            GeoTransform{{720'000, 62.5, 0, 5'198'500, 0, -62.5}}.applyTo(*memory);
        describe(*memory);
        const CPLConfigOptionSetter noSideFiles("GDAL_PAM_ENABLED",
                                                name.endsWith("png") ? "NO" : "YES", false);
        GDALClose(GetGDALDriverManager()
                      ->GetDriverByName(name.endsWith("png") ? "PNG" : "GTiff")
                      ->CreateCopy(qUtf8Printable(*m_folder / name), memory.get(), FALSE, nullptr,
                                   nullptr, nullptr));
        return *m_folder / name;
    }

    void verifyDraped(const QString& path, const Rgb& colour,
                      const DrapeOptions& options = {}) const {
        const Raster<Texel> draped = (*must(importDrape(path, m_ground, options)).drape)->finest();
        QCOMPARE(draped.values(draped.values.width() / 2, draped.values.height() / 2),
                 (Texel{colour[0], colour[1], colour[2], 255}));
        VERIFY_NEAR((draped.lattice.extent().center() - Vec2(720'250, 5'198'250)).norm(), 0, 70);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void archivesAndGeodatabasesAreRead() {
        converted("woods.shp", "-a_srs EPSG:32611");
        std::map<QString, QByteArray> parts{{"readme.txt", "Woods"}};
        for (const QString ending : {".shp", ".shx", ".dbf", ".prj"})
            parts["download/woods" + ending] = must(readFile(*m_folder / ("woods" + ending)));
        const QString packed = *m_folder / "woods.geojson.gz";
        QCOMPARE(CPLCopyFile(qUtf8Printable("/vsigzip/" + packed),
                             qUtf8Printable(
                                 converted("woods.geojson", "-s_srs EPSG:32611 -t_srs EPSG:4326"))),
                 0);
        const QString database =
            converted("woods.gdb", "-f OpenFileGDB -nlt MULTIPOLYGON -a_srs EPSG:32611");
        for (const QString& path : {m_folder->write("woods.zip", zipOf(parts)), packed, database,
                                    database + "/a00000001.gdbtable"})
            QCOMPARE(materialAfter(path, {}, m_inWood), "forest");
    }

    void aLayerIsChosenWhereSeveralCouldBeMeant() {
        const QString path = converted("a.gpkg", "-nln woods");
        converted("a.gpkg", "-update -nln boundary",
                  "WKT,name\n\"POLYGON((720000 5198000,721000 5198000,720000 5199000,720000 "
                  "5198000))\",Range\n");
        VERIFY_REFUSED(importRegions(path, m_ground, {}), "woods, boundary. Choose with --layer");
        VERIFY_REFUSED(importRegions(path, m_ground, {.material = "sand"}), "--layer");
        VERIFY_REFUSED(importRegions(path, m_ground, {.layers = {"lakes"}}),
                       "It has: woods, boundary");
        QCOMPARE(must(importRegions(path, m_ground, {.layers = {"Woods"}})).regions.size(), 1);
    }

    void aSystemCanBeGiven() {
        const QString path = converted("a.shp", "-s_srs EPSG:32611 -t_srs EPSG:4326");
        QVERIFY(QFile::remove(*m_folder / "a.prj"));
        VERIFY_REFUSED(importRegions(path, m_ground, {}), "--crs");
        QCOMPARE(materialAfter(path, {.crs = "EPSG:4326"}, m_inWood), "forest");
    }

    void aDrawingsClosedLineIsAnArea() {
        const QString path =
            converted("a.dxf", "-select Layer",
                      "WKT,Layer\n\"LINESTRING(720100 5198100,720300 5198100,720300 5198300,720100 "
                      "5198300,720100 5198100)\",forest\n");
        QCOMPARE(materialAfter(path, {.field = "Layer"}, m_inWood), "forest");
        QCOMPARE(materialAfter(path, {.material = "road", .widthM = 6}, m_inWood), "soil");
    }

    void linesCountBesidePolygons() {
        const QString path = m_folder->write(
            "a.csv",
            "WKT,material\n\"GEOMETRYCOLLECTION(POLYGON((720100 5198100,720300 5198100,720200 "
            "5198300,720100 5198100)),LINESTRING(720200 5198200,720200 5198900))\",sand\n");
        for (const Vec2& place : {m_inWood, Vec2(720'200, 5'198'800)})
            QCOMPARE(materialAfter(path, {.widthM = 6}, place), "sand");
        const QString unmapped = m_folder->write(
            "b.csv", "WKT,material\n\"POLYGON((720100 5198100,720300 5198100,720200 5198300,720100 "
                     "5198100))\",wood\n\"LINESTRING(720200 5198200,720200 5198900)\",fence\n");
        QCOMPARE(materialAfter(unmapped, {.materialOfValue = {{"wood", "forest"}}}, m_inWood),
                 "forest");
    }

    void everyExportKeepsNamesAndOrder() {
        Scenario scenario = m_ground;
        for (int index = 0; index < 20; ++index)
            scenario = painted(scenario, index == 19 ? "rock" : "sand",
                               boxAround(m_inWood + Vec2(index % 5, index % 3) * 9, 90));
        scenario.regions.change(20, [](Region& region) { region.name = "西边的树林"; });
        for (const QString& ending : regionEndings()) {
            must(exportRegions(*m_folder / ("out." + ending), scenario));
            const Region top = must(importRegions(*m_folder / ("out." + ending), m_ground, {}))
                                   .regions.at(20)
                                   .value();
            QVERIFY2(top.name == "西边的树林" && top.material == "rock", qPrintable(ending));
        }
    }

    void anExportSparesAnotherLayerOfItsName() {
        const QString path = converted("a.gpkg", "-nln Regions", "WKT,name\nPOINT(1 2),mine\n");
        VERIFY_REFUSED(exportRegions(path, m_ground), "not an earlier export");
    }

    void aShapefilesTextIsNeverGarbled() {
        const QString path = converted("a.shp", "-lco ENCODING=GBK",
                                       "WKT,material,name\n\"POLYGON((720100 5198100,720300 "
                                       "5198100,720200 5198300,720100 5198100))\",forest,树林\n");
        QVERIFY(QFile::remove(*m_folder / "a.cpg"));
        VERIFY_REFUSED(importRegions(path, m_ground, {}), "--text-encoding");
        QCOMPARE(must(importRegions(path, m_ground, {.encoding = "gbk"})).regions.at(1)->name,
                 "树林");
    }

    void aPicturesBandsGoByTheirTags() {
        verifyDraped(picture("a.tif", {10, 20, 200},
                             [](GDALDataset& file) {
                                 for (int band = 1; const GDALColorInterp meaning :
                                                    {GCI_BlueBand, GCI_GreenBand, GCI_RedBand})
                                     file.GetRasterBand(band++)->SetColorInterpretation(meaning);
                             }),
                     {200, 20, 10});
    }

    void aPixelIsMissingOnlyWhereAllItsBandsAre() {
        const auto withNoData = [this](const Rgb& colour, double value) {
            return picture("a.tif", colour, [value](GDALDataset& file) {
                for (GDALRasterBand* band : file.GetBands())
                    band->SetNoDataValue(value);
            });
        };
        verifyDraped(withNoData({0, 90, 200}, 0), {0, 90, 200});
        verifyDraped(withNoData({255, 255, 9}, 255), {255, 255, 9});
        VERIFY_REFUSED(importDrape(withNoData({0, 0, 0}, 0), m_ground), "no data");
    }

    void aPictureIsPlacedByItsControlPoints() {
        verifyDraped(picture(
                         "a.tif", {9, 90, 200},
                         [this](GDALDataset& file) {
                             std::array<GDAL_GCP, 4> points{};
                             GDALInitGCPs(4, points.data());
                             for (int corner = 0; GDAL_GCP & point : points) {
                                 const Vec2 share(corner % 2, corner / 2);
                                 const LatLon place = m_ground.system
                                                          .toLatLon({720'000 + 500 * share.x(),
                                                                     5'198'500 - 500 * share.y()})
                                                          .value();
                                 point = {point.pszId,
                                          point.pszInfo,
                                          8 * share.x(),
                                          8 * share.y(),
                                          place.lon,
                                          place.lat,
                                          0};
                                 ++corner;
                             }
                             const OGRSpatialReference degrees = must(parseReference("EPSG:4326"));
                             file.SetGCPs(4, points.data(), &degrees);
                             GDALDeinitGCPs(4, points.data());
                         },
                         false),
                     {9, 90, 200});
    }

    void aWorldFileGoesWithThePrjBesideIt() {
        const QString path = picture(
            "a.png", {9, 90, 200}, [](GDALDataset&) {}, false);
        const LatLon first = m_ground.system.toLatLon({720'031, 5'198'469}).value();
        m_folder->write("a.pgw", QString::asprintf("0.00082\n0\n0\n-0.00056\n%.7f\n%.7f\n",
                                                   first.lon, first.lat)
                                     .toUtf8());
        VERIFY_REFUSED(importDrape(path, m_ground), "--crs");
        verifyDraped(path, {9, 90, 200}, {"EPSG:4326"});
        m_folder->write(
            "a.prj",
            R"(GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]])");
        verifyDraped(path, {9, 90, 200});
    }
};

TERRASTAGE_SUITE(OverlayFilesTest);

} // namespace terrastage

#include "OverlayFilesTest.moc"
