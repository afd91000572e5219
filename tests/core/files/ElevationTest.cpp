#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"
#include "core/files/elevation/ElevationImport.h"
#include "core/geography/Gdal.h"
#include "tests/support/Archives.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

namespace {

constexpr int side = 121;

/// A smooth hill on a slope, so that a mirrored, turned or shifted grid shows.
double hillM(const Vec2& pixel) {
    return 300 + pixel.x() + 2 * pixel.y() +
           150 * std::exp(-(pixel - Vec2(40, 70)).squaredNorm() / 900);
}

/// An elevation file, to be altered and then written.
struct Source {
    QString system = "EPSG:32611";
    GeoTransform place{{720'000, 30, 0, 5'200'000, 0, -30}};
    Grid<float> values = makeGrid(side, side, [](int x, int y) {
        return static_cast<float>(hillM({x + 0.5, y + 0.5}));
    });
    std::function<void(GDALRasterBand&)> describe = [](GDALRasterBand&) {};

    QString write(const QString& path, const char* driver = "GTiff",
                  GDALDataType type = GDT_Float32) {
        const GdalScope gdal;
        const GDALDatasetUniquePtr memory(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
            "", values.width(), values.height(), 1, type, nullptr));
        GDALRasterBand& band = *memory->GetRasterBand(1);
        if (band.RasterIO(GF_Write, 0, 0, values.width(), values.height(), values.values().data(),
                          values.width(), values.height(), GDT_Float32, 0, 0) != CE_None)
            return {};
        place.applyTo(*memory);
        if (!system.isEmpty())
            memory->SetProjection(qUtf8Printable(toWkt(must(parseReference(system)))));
        describe(band);
        GDALClose(GetGDALDriverManager()->GetDriverByName(driver)->CreateCopy(
            qUtf8Printable(path), memory.get(), FALSE, nullptr, nullptr, nullptr));
        return path;
    }

    /// The furthest that the scenario's ground lies from the hill, away from the file's edge.
    double worstErrorM(const Scenario& scenario) const {
        const auto reprojection = must(makeReprojection(system, scenario.system.wkt()));
        GroundReader ground{Ground(scenario.base)};
        Dice dice(1);
        double worstM = 0;
        for (int probe = 0; probe < 300; ++probe) {
            const Vec2 pixel = dice.inside({Vec2(5, 5), Vec2(side - 5, side - 5)});
            worstM = std::max(
                worstM,
                std::abs(ground.heightM(reproject(reprojection, place.toMap(pixel)).value()) -
                         hillM(pixel)));
        }
        return worstM;
    }
};

} // namespace

class ElevationTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    static Scenario imported(const ElevationOptions& options) {
        return must(importElevation(options)).scenario;
    }

private Q_SLOTS:
    void everyFormatGivesTheSameGround() {
        for (const auto& [name, driver] : {std::pair("a.tif", "GTiff"),
                                           {"a.asc", "AAIGrid"},
                                           {"a.img", "ENVI"},
                                           {"a.bt", "BT"},
                                           {"a.nc", "netCDF"},
                                           {"a.xyz", "XYZ"},
                                           {"b.img", "HFA"},
                                           {"a.bil", "EHdr"}}) {
            Source source;
            const bool hasNoSystem = QString(driver) == "XYZ";
            const Scenario scenario = imported({.files = {source.write(m_folder / name, driver)},
                                                .crs = hasNoSystem ? source.system : QString()});
            QVERIFY2(scenario.lattice().columns == side && scenario.lattice().cellM == 30, name);
            QVERIFY2(source.worstErrorM(scenario) < 0.15, name);
        }
    }

    void everySystemAndGridGivesTheSameGround_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QList<double>>("terms");
        const auto add = [](const char* name, const QString& system, const QList<double>& terms) {
            QTest::newRow(name) << system << terms;
        };
        add("degrees", "EPSG:4326", {-114.1, 3e-4, 0, 46.9, 0, -3e-4});
        add("unequal spacing", "EPSG:4326", {20, 9e-4, 0, 69, 0, -3e-4});
        add("southern", "EPSG:4326", {150, 3e-4, 0, -35, 0, -3e-4});
        add("near the pole", "EPSG:4326", {10, 6e-3, 0, 87, 0, -3e-4});
        add("antimeridian", "EPSG:4326", {179.98, 3e-4, 0, -16.8, 0, -3e-4});
        add("Web Mercator", "EPSG:3857", {1e6, 40, 0, 7e6, 0, -40});
        add("feet across", "EPSG:2927", {1.2e6, 100, 0, 3.2e5, 0, -100});
        add("south up", "EPSG:32611", {720'000, 30, 0, 5'200'000, 0, 30});
        add("rotated", "EPSG:32611", {720'000, 26, 15, 5'200'000, 15, -26});
        add("no system", "", {1000, 30, 0, 9000, 0, -30});
    }

    void everySystemAndGridGivesTheSameGround() {
        QFETCH(QString, system);
        QFETCH(QList<double>, terms);
        Source source{system};
        source.describe = [](GDALRasterBand& band) { band.SetUnitType("m"); };
        std::ranges::copy(terms, source.place.terms.begin());
        const Scenario scenario = imported({{source.write(m_folder / "system.tif")}});
        VERIFY_NEAR(source.worstErrorM(scenario), 0, 0.4);
        VERIFY_NEAR(scenario.lattice().cellM, 30, 8);
    }

    void scaleOffsetAndUnitApply() {
        Source source;
        for (float& value : source.values.values())
            value = (value / 0.3048F - 1000) * 10;
        source.describe = [](GDALRasterBand& band) {
            band.SetScale(0.1);
            band.SetOffset(1000);
            band.SetUnitType("ft");
        };
        VERIFY_NEAR(source.worstErrorM(
                        imported({{source.write(m_folder / "feet.tif", "GTiff", GDT_Int16)}})),
                    0, 0.15);
    }

    void everyVerticalAxisGivesMetresAboveTheSea() {
        const auto lowestM = [this](const QString& system, const char* unit,
                                    ElevationOptions options = {}) {
            Source source{.system = system,
                          .values = {side, side, 2},
                          .describe = [unit](GDALRasterBand& band) { band.SetUnitType(unit); }};
            options.files = QStringList(source.write(m_folder / "a.tif"));
            return importElevation(options).map(
                [](const ImportedElevation& made) { return made.scenario.base->facts().lowestM; });
        };
        for (const auto& [unit, metres] : {std::pair("km", 2000.0),
                                           {"cm", 0.02},
                                           {"Decimeters", 0.2},
                                           {"fathoms", 3.6576},
                                           {"meters above sea level", 2},
                                           {"", 2}})
            VERIFY_NEAR(must(lowestM("EPSG:32611", unit)), metres, 1e-5);
        VERIFY_NEAR(must(lowestM("EPSG:32611", "m", {.unit = "mm"})), 0.002, 1e-7);
        VERIFY_NEAR(must(lowestM("", "", {.crs = "EPSG:26911+6360"})), 0.6096, 1e-5);
        VERIFY_NEAR(must(lowestM("EPSG:32611+5715", "")), -2, 1e-5);
        VERIFY_REFUSED(lowestM("EPSG:32611", "degC"), "--z-unit");
        VERIFY_REFUSED(lowestM("EPSG:2286", ""), "metres or feet");

        // The geoid lies 14.4 m below the ellipsoid there.
        Source ellipsoidal{"EPSG:4979", {{-114.09, 1e-5, 0, 46.9, 0, -1e-5}}, {side, side, 100}};
        VERIFY_NEAR(imported({{ellipsoidal.write(m_folder / "b.tif")}}).base->facts().lowestM,
                    114.4, 0.1);
    }

    void heightsInAnUnstatedUnitAreRefusedAndAMarkerIsNot() {
        Source source{.values = makeGrid(side, side, [](int x, int y) {
                          return static_cast<float>(9000 + 9 * x + y);
                      })};
        VERIFY_REFUSED(importElevation({{source.write(m_folder / "a.tif")}}), "--z-unit");
        QCOMPARE(imported({.files = {m_folder / "a.tif"}, .unit = "cm"}).base->facts().lowestM, 90);
        source.values =
            makeGrid(side, side, [](int x, int /*y*/) { return x < 9 ? 50.0F : 32'767.0F; });
        QCOMPARE(imported({{source.write(m_folder / "a.tif")}}).base->facts().highestM, 50);
    }

    void anAlphaBandMasks() {
        const GdalScope gdal;
        std::array<float, 8> values{0, 0, 7, 255, 7, 255, 7, 255};
        const auto memory = wrapMemory(values.data(), 2, 2, GDT_Float32, 2, Source().place, {});
        memory->GetRasterBand(2)->SetColorInterpretation(GCI_AlphaBand);
        GDALClose(GetGDALDriverManager()->GetDriverByName("GTiff")->CreateCopy(
            qUtf8Printable(m_folder / "a.tif"), memory.get(), FALSE, nullptr, nullptr, nullptr));
        QCOMPARE(imported({{m_folder / "a.tif"}}).base->facts().lowestM, 7);
    }

    void anXyzFileGoesByItsHeader() {
        const auto read = [this](const QByteArray& header, const char* row) {
            QString text = header + '\n';
            for (int point = 0; point < 9; ++point)
                text += QString(row)
                            .arg(10 * (point % 3))
                            .arg(500 + 10 * (point / 3))
                            .arg(100 + point) +
                        '\n';
            return imported({{m_folder.write("a.xyz", text.toUtf8())}});
        };
        QCOMPARE(GroundReader(Ground(read("Northing,Easting,Elevation", "%2,%1,%3").base))
                     .heightM({20, 510}),
                 105);
        QCOMPARE(GroundReader(Ground(read("depth (ft) y x", "%3 %2 %1").base)).heightM({0, 500}),
                 -30.48F);
        for (const char* header : {"x,y,DEM_ft", "x,y,elev_ft_navd88"})
            QCOMPARE(read(header, "%1,%2,%3").base->facts().lowestM, 30.48F);
        QCOMPARE(read("n,x,y,value,elevation", "1,%1,%2,7,%3").base->facts().lowestM, 100);
    }

    void aDownloadIsReadInItsArchive() {
        const QByteArray tile = must(readFile(Source().write(m_folder / "a.tif")));
        const Hash plain = imported({{m_folder / "a.tif"}}).base->facts().hash;
        const QString one = m_folder.write("one.zip", zipOf({{"tile/a.tif", tile},
                                                             {"readme.txt", "1 2 3"},
                                                             {"__MACOSX/tile/._a.tif", tile}}));
        const QString two = m_folder.write("two.zip", zipOf({{"a.tif", tile}, {"b.tif", tile}}));
        QCOMPARE(CPLCopyFile(qUtf8Printable("/vsigzip/" + (m_folder / "a.tif.gz")),
                             qUtf8Printable(m_folder / "a.tif")),
                 0);
        QCOMPARE(imported({{one}}).base->facts().hash, plain);
        QCOMPARE(imported({{m_folder / "a.tif.gz"}}).base->facts().hash, plain);
        QCOMPARE(imported({.files = {two}, .layer = "b"}).base->facts().hash, plain);
        VERIFY_REFUSED(importElevation({{two}}), "a.tif, b.tif. Choose one with --layer");
    }

    void voidsAreMaskedBeforeResamplingHoweverTheyAreMarked() {
        for (const float marker :
             {-500.0F, std::numeric_limits<float>::quiet_NaN(), -32'768.0F, 3.4e38F}) {
            Source source{"EPSG:4326", {{-114.1, 3e-4, 0, 46.9, 0, -3e-4}}};
            source.describe = [](GDALRasterBand& band) { band.SetNoDataValue(-500); };
            for (int hole = 0; hole < 25; ++hole)
                source.values(90 + hole % 5, 20 + hole / 5) = marker;
            const ImportedElevation made =
                must(importElevation({{source.write(m_folder / "voids.tif")}}));
            VERIFY_NEAR(source.worstErrorM(made.scenario), 0, 3);
            QVERIFY(made.scenario.base->facts().lowestM > 300 &&
                    made.scenario.base->facts().highestM < 700);
            QVERIFY(made.warnings.join(' ').contains("Void"));
        }
    }

    void tilesMakeOneMosaicAndACropKeepsItsPart() {
        Source whole;
        QStringList files;
        for (const int west : {0, 60}) {
            const auto& values = whole.values;
            Source tile{whole.system, whole.place.part({west, 0}, {1, 1}),
                        makeGrid(61, side, [&](int x, int y) { return values(west + x, y); })};
            files.append(tile.write(m_folder / QString("tile%1.tif").arg(west)));
        }
        QCOMPARE(imported({files}).base->facts().hash,
                 imported({{whole.write(m_folder / "whole.tif")}}).base->facts().hash);
        const Lattice part =
            imported(
                {.files = files, .crop = Box2(Vec2(721'500, 5'198'500), Vec2(722'400, 5'199'100))})
                .lattice();
        QCOMPARE(std::pair(part.columns, part.rows), std::pair(30, 20));
    }

    void groundBelowSeaLevelStaysDry() {
        Source source;
        for (float& value : source.values.values())
            value -= 700;
        const Scenario scenario = imported({{source.write(m_folder / "basin.tif")}});
        QVERIFY(scenario.base->facts().highestM < 0 && !scenario.settings.seaLevelM);
    }

    void aHeightMapIsNeverGuessedAt() {
        Source source{"", {{0, 1, 0, 0, 0, 1}}, makeGrid(side, side, [](int x, int) {
                          return 255.0F * static_cast<float>(x) / (side - 1);
                      })};
        const QString path = source.write(m_folder / "map.png", "PNG", GDT_Byte);
        VERIFY_REFUSED(importElevation({{path}}), "--z-range");
        const ImportedElevation made =
            must(importElevation({.files = {path}, .cellM = 5, .range = {{100, 400}}}));
        VERIFY_NEAR(made.scenario.base->facts().highestM, 400, 1e-3);
        QVERIFY(made.warnings.join(' ').contains("terraces"));
    }

    void whatIsNoElevationModelIsRefusedByCause() {
        VERIFY_REFUSED(importElevation({{m_folder.write("empty.tif", "")}}), "empty");
        VERIFY_REFUSED(importElevation({{m_folder / "absent.tif"}}), "no such file");
        VERIFY_REFUSED(importElevation({{m_folder.write(
                           "cloud.xyz", "0 0 1\n3.7 1.1 2\n1.3 9.2 4\n8 2.9 1\n")}}),
                       "scattered");
        VERIFY_REFUSED(importElevation({{m_folder.write("photo.ppm", "P6 2 2 255\nabcdefghijkl")}}),
                       "photograph");
    }

    void aTruncatedFileIsRefused() {
        for (const auto& [name, driver] : {std::pair("cut.tif", "GTiff"),
                                           {"cut.asc", "AAIGrid"},
                                           {"cut.img", "ENVI"},
                                           {"cut.bt", "BT"},
                                           {"cut.nc", "netCDF"}}) {
            const QByteArray whole = must(readFile(Source().write(m_folder / name, driver)));
            for (int twentieths = 1; twentieths < 20; ++twentieths)
                VERIFY_REFUSED(importElevation({{m_folder.write(
                                   name, whole.left(whole.size() * twentieths / 20))}}),
                               name);
        }
    }
};

TERRASTAGE_SUITE(ElevationTest);

} // namespace terrastage

#include "ElevationTest.moc"
