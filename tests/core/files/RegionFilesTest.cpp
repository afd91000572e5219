#include "core/files/RasterOverlays.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class RegionFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString geoJson(const QString& value, const QString& geometry) const {
        return m_folder.write(
            "a.geojson",
            QString(R"({"type": "Feature", "properties": {"material": "%1"}, "geometry": {%2}})")
                .arg(value, geometry)
                .toUtf8());
    }

    static std::string materialAt(const Scenario& scenario, const Vec2& place) {
        return scenario.makeMaterialMap()->at(place).name;
    }

private Q_SLOTS:
    void aLineInDegreesBecomesARoadOfItsWidth() {
        const Scenario bare = placedOnEarth(plain());
        const QString path = geoJson(
            "Road",
            R"("type": "LineString", "coordinates": [[-114.108, 46.905], [-114.102, 46.905]])");
        VERIFY_REFUSED(importRegions(path, bare, {}), "--width");
        const Scenario scenario = with(bare, must(importRegions(path, bare, {.widthM = 6})));
        const Vec2 middle = bare.system.fromLatLon({46.905, -114.105}).value();
        QCOMPARE(materialAt(scenario, middle + Vec2(0, 2.8)), "road");
        QCOMPARE(materialAt(scenario, middle + Vec2(0, 3.2)), "soil");
    }

    void aStrayVertexOrAnEndlessWidthIsRefused() {
        const Scenario bare = plain();
        const auto table = [&](const char* row) {
            return m_folder.write("a.csv", QByteArray("WKT,material,width_m\n") + row);
        };
        VERIFY_REFUSED(
            importRegions(table("\"POLYGON((9 9,9 50,1e300 1e300,9 9))\",road,"), bare, {}),
            "feature 1: its vertex at 1e+300");
        VERIFY_REFUSED(importRegions(table("\"LINESTRING(9 9,9 50)\",road,1e300"), bare, {}),
                       "at most 10 km wide");
    }

    void aClassRasterIsMappedValueByValue() {
        const QString path = m_folder.write(
            "cover.asc", "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 300\n41 11 99\n");
        const Scenario scenario = with(
            plain(), must(importRegions(path, plain(),
                                        {.materialOfValue = {{"41", "forest"}, {"11", "water"}}})));
        QCOMPARE(materialAt(scenario, {100, 100}), "forest");
        QCOMPARE(materialAt(scenario, {400, 100}), "water");
        QCOMPARE(materialAt(scenario, {700, 100}), "soil");
        QCOMPARE(must(surveyRegionFile(path, plain(), {})).values, QStringList({"11", "41", "99"}));
    }

    void coarseLandCoverLeavesTheDetailOfFine() {
        const QString fine = m_folder.write(
            "fine.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 2\n1 0\n");
        const QString coarse = m_folder.write(
            "coarse.asc", "ncols 2\nnrows 1\nxllcorner 500\nyllcorner 500\ncellsize 100\n1 0\n");
        Scenario scenario =
            with(plain(), must(importRegions(fine, plain(), {.materialOfValue = {{"1", "road"}}})));
        scenario = with(
            scenario, must(importRegions(coarse, scenario, {.materialOfValue = {{"1", "sand"}}})));
        QCOMPARE(materialAt(scenario, {1, 1}), "road");
        QCOMPARE(materialAt(scenario, {3, 1}), "soil");
        QCOMPARE(materialAt(scenario, {550, 550}), "sand");
    }

    void strangeValuesAndOtherPlacesAreRefused() {
        const QString triangle =
            R"("type": "Polygon", "coordinates": [[[1, 1], [80, 1], [80, 80], [1, 1]]])";
        VERIFY_REFUSED(importRegions(geoJson("lava", triangle), plain(), {}),
                       "\"lava\" is not a material");
        VERIFY_REFUSED(importRegions(geoJson("rock", triangle), placedOnEarth(plain()), {}),
                       "touches the terrain");
    }

    void anExportImportsToTheSameMaterials() {
        const Scenario bare = placedOnEarth(plain());
        const Vec2 middle = bare.lattice().extent().center();
        const Scenario scenario = painted(
            painted(painted(bare, "sand", boxAround(middle, 90)), "rock", boxAround(middle, 60)),
            "", boxAround(middle, 30));
        for (const char* name : {"r.gpkg", "r.geojson", "r.shp", "r.fgb", "r.kml"}) {
            must(exportRegions(m_folder / name, scenario));
            const Scenario again = with(bare, must(importRegions(m_folder / name, bare, {})));
            for (const double eastM : {0, 45, 75, 99})
                QVERIFY2(materialAt(again, middle + Vec2(eastM, 0)) ==
                             materialAt(scenario, middle + Vec2(eastM, 0)),
                         name);
        }
    }

    void aPictureWithNoPlaceIsStretchedOverTheTerrain() {
        const Edit edit = must(importDrape(
            m_folder.write("photo.ppm", "P6 2 2 255\n" + QByteArray("z05").repeated(4)), plain()));
        const Raster<Texel>& picture = edit.drape.value()->finest();
        QVERIFY(picture.lattice.extent().contains(plain().lattice().extent()));
        QVERIFY(picture.values(1, 1) == Texel({'z', '0', '5', 255}));
    }
};

TERRASTAGE_SUITE(RegionFilesTest);

} // namespace terrastage

#include "RegionFilesTest.moc"
