#include "core/files/package/ScenarioFile.h"
#include "core/files/RasterOverlays.h"
#include "core/files/SafeWrite.h"
#include "core/geography/Gdal.h"
#include "core/scenario/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <latch>
#include <ogrsf_frmts.h>
#include <thread>

namespace terrastage {

using namespace std::chrono_literals;

class ScenarioFileTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// With something in every table.
    static Scenario furnished() {
        Scenario scenario = placedOnEarth(hills(1, 40, 30, 10));
        const Vec2 middle = scenario.lattice().extent().center();
        scenario = painted(with(scenario, shelling(5, boxAround(middle, 20))), "rock",
                           boxAround(middle, 30));
        scenario.events.at("shell0").held = true;
        scenario.events.at("shell1").label = "桥";
        scenario.events["ditch"] = {.id = "ditch",
                                    .type = EventType::Trench,
                                    .after = {"shell0"},
                                    .delay = 2s,
                                    .position = middle,
                                    .end = middle + Vec2(30, 0),
                                    .notes = {{"Unit", "2 Sqn"}}};
        scenario.settings = {QDateTime::fromString("2026-06-01T06:30-06:00", Qt::ISODate), 5, 480};
        scenario.materials = {{"loam", {90, 70, 50}},
                              {"rock", {9, 9, 9}, Finish::Stony, 7, 2700, 0.4, 0.9},
                              {"forest", {0, 80, 0}, Finish::Trees}};
        scenario.landCover = std::make_shared<const LandCover>(
            LandCover{{middle, 20, Grid<std::uint8_t>(3, 2, 1)}, {"forest"}});
        scenario.drape = std::make_shared<const Drape>(
            Raster<Texel>(middle, 5, Grid<Texel>(4, 4, {9, 99, 199, 255})));
        const Camera camera{withHeight(middle, 700), 10, -20, 1, 30};
        scenario.cameras = {{"Path", {{0s, camera}, {9s, camera}}}};
        scenario.bookmarks = {{3s, camera, "Authored"}};
        scenario.takes = {{"Monday", {{"shell0", 44s}}, {{5s, camera, "In the take"}}}};
        return scenario;
    }

    static void compareWhole(const Scenario& opened, const Scenario& saved) {
        QVERIFY(opened.events == saved.events);
        QVERIFY(opened.regions == saved.regions);
        QVERIFY(opened.settings == saved.settings);
        QVERIFY(opened.materials == saved.materials);
        QVERIFY(opened.cameras == saved.cameras);
        QVERIFY(opened.bookmarks == saved.bookmarks);
        QVERIFY(opened.takes == saved.takes);
        QCOMPARE(opened.system.name(), saved.system.name());
        QCOMPARE(worldOf(opened)->digestAt(latestTime), worldOf(saved)->digestAt(latestTime));
    }

    /// As another program would. Gives the first value of a query.
    static QString sql(const QString& path, const char* statement) {
        const GdalScope gdal;
        const auto file = must(openDataset(path, GDAL_OF_VECTOR | GDAL_OF_UPDATE, {}));
        OGRLayer* rows = file->ExecuteSQL(statement, nullptr, nullptr);
        QString value =
            rows ? OGRFeatureUniquePtr(rows->GetNextFeature())->GetFieldAsString(0) : "";
        file->ReleaseResultSet(rows);
        return value;
    }

    QString stored(const Scenario& scenario) const {
        must(createScenarioFile(m_folder / "a.gpkg", scenario));
        return m_folder / "a.gpkg";
    }

private Q_SLOTS:
    void aScenarioOpensWhole() {
        compareWhole(must(openScenario(stored(furnished()))), furnished());
    }

    void aFileOfFormatOneOpensWhole() {
        compareWhole(must(openScenario("tests/core/files/format-1.gpkg")), furnished());
    }

    void everySampleSurvivesAtTheClassicSizes() {
        for (const int samples : {2, 257, 513, 1025}) {
            const Scenario scenario = terrainOf(samples, samples, 1, [](const Vec2& place) {
                return place.x() + place.y() / 1024;
            });
            const Window all{0, 0, 0, samples, samples};
            QVERIFY(BaseReader(must(openScenario(stored(scenario))).base).samples(all) ==
                    BaseReader(scenario.base).samples(all));
        }
    }

    void aSaveKeepsWhatOtherProgramsAdded() {
        const QString path = stored(furnished());
        sql(path, "ALTER TABLE events ADD COLUMN owner TEXT");
        sql(path, "UPDATE events SET owner = 'Range control', radius_m = 9 WHERE id = 'shell2'");
        Scenario scenario = must(openScenario(path));
        QCOMPARE(scenario.events.at("shell2").radiusM, 9);
        scenario.events.erase("shell1");
        must(saveScenario(path, scenario));
        must(createScenarioFile(m_folder / "copy.gpkg", scenario, {}, path));
        for (const QString& file : {path, m_folder / "copy.gpkg"}) {
            QCOMPARE(sql(file, "SELECT owner FROM events WHERE id = 'shell2'"), "Range control");
            compareWhole(must(openScenario(file)), scenario);
        }
    }

    void aNewerFormatIsRefusedByName() {
        const QString path = stored(plain());
        sql(path, "UPDATE terrastage SET format_version = 7");
        VERIFY_REFUSED(openScenario(path), "format 7");
        VERIFY_REFUSED(saveScenario(path, plain()), "format 7");
    }

    void aFailedOrCancelledSaveLeavesTheOldFile() {
        const QString path = stored(plain());
        const QByteArray before = must(readFile(path));
        VERIFY_REFUSED(
            createScenarioFile(path, furnished(), Progress([](double) { return false; })),
            "Cancelled");
        VERIFY_REFUSED(saveScenario(path, furnished()), "other ground");
        VERIFY_REFUSED(createScenarioFile(m_folder / "no/such.gpkg", plain()), "no folder");
        QCOMPARE(must(readFile(path)), before);
    }

    void readingWaitsOutAnotherProgramsLock() {
        const QString path =
            stored(terrainOf(600, 600, 1, [](const Vec2& place) { return place.x(); }));
        const Scenario scenario = must(openScenario(path));
        std::latch isLocked(1);
        const std::jthread other([&] {
            const auto file = must(openDataset(path, GDAL_OF_VECTOR | GDAL_OF_UPDATE, {}));
            file->ReleaseResultSet(
                file->ExecuteSQL("PRAGMA locking_mode = EXCLUSIVE", nullptr, nullptr));
            file->ExecuteSQL("UPDATE terrastage SET seed = '2'", nullptr, nullptr);
            isLocked.count_down();
            std::this_thread::sleep_for(7s); // longer than SQLite waits
        });
        isLocked.wait();
        QCOMPARE(BaseReader(scenario.base).sample(0, 301, 301), 301);
        QVERIFY(scenario.base->checkReads());
    }

    void aTruncatedFileIsRefused() {
        const QByteArray whole = must(readFile(stored(furnished())));
        for (int twentieths = 0; twentieths < 20; ++twentieths)
            VERIFY_REFUSED(openScenario(m_folder.write("cut.gpkg",
                                                       whole.left(whole.size() * twentieths / 20))),
                           "cut.gpkg");
    }

    void recoveryNeedsTheSameGround() {
        const Scenario scenario = furnished();
        must(writeRecoveryFile(m_folder / "a.gpkg.autosave", scenario));
        compareWhole(must(readRecoveryFile(m_folder / "a.gpkg.autosave", scenario.base)), scenario);
        VERIFY_REFUSED(readRecoveryFile(m_folder / "a.gpkg.autosave", plain().base),
                       "other ground");
    }
};

TERRASTAGE_SUITE(ScenarioFileTest);

} // namespace terrastage

#include "ScenarioFileTest.moc"
