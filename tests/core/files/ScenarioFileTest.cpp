#include "core/files/package/ScenarioFile.h"
#include "core/files/Exports.h"
#include "core/files/RasterOverlays.h"
#include "core/files/SafeWrite.h"
#include "core/files/tables/EventTable.h"
#include "core/geography/Gdal.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

#include <latch>
#include <ogrsf_frmts.h>
#include <thread>

namespace terrastage {

using namespace std::chrono_literals;

class ScenarioFileTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    static void compareWhole(const Scenario& opened, const Scenario& saved) {
        QVERIFY(opened.events == saved.events);
        QVERIFY(opened.regions == saved.regions);
        QVERIFY(opened.settings == saved.settings);
        QVERIFY(opened.materials == saved.materials);
        QVERIFY(opened.cameras == saved.cameras);
        QVERIFY(opened.bookmarks == saved.bookmarks);
        QVERIFY(opened.takes == saved.takes);
        QVERIFY(opened.entities == saved.entities);
        QVERIFY(opened.rules == saved.rules);
        QVERIFY(opened.munitions == saved.munitions);
        QVERIFY(opened.membership == saved.membership);
        QVERIFY(rowsOf(opened) == rowsOf(saved)); // with rasters, models and reports
        QCOMPARE(opened.system.name(), saved.system.name());
        QCOMPARE(worldOf(opened)->digestAt(latestTime), worldOf(saved)->digestAt(latestTime));
    }

    QString stored(const Scenario& scenario) const {
        must(createScenarioFile(m_folder / "a.gpkg", scenario));
        return m_folder / "a.gpkg";
    }

private Q_SLOTS:
    void aScenarioOpensWhole() {
        compareWhole(must(openScenario(stored(furnishedInFull()))), furnishedInFull());
    }

    void aFileOfFormatOneOpensWhole() {
        compareWhole(must(openScenario("tests/core/files/format-1.gpkg")), furnished());
    }

    void aFileOfFormatTwoOpensWhole() {
        const Scenario opened = must(openScenario("tests/core/files/format-2.gpkg"));
        Scenario saved = furnishedInFull();
        QCOMPARE(opened.outcomes.size(), saved.outcomes.size());
        saved.outcomes = opened.outcomes; // which are of the release that wrote them
        compareWhole(opened, saved);
    }

    void aFileOfFormatOneIsSavedInFormatTwo() {
        const QString path =
            m_folder.write("old.gpkg", must(readFile("tests/core/files/format-1.gpkg")));
        runSql(path, "ALTER TABLE events ADD COLUMN owner TEXT");
        runSql(path, "UPDATE events SET owner = fid");
        must(saveScenario(path, must(openScenario(path))));
        QCOMPARE(runSql(path, "SELECT format_version FROM terrastage"), "2");
        QCOMPARE(
            runSql(path, "SELECT count(*) FROM events WHERE owner = fid AND terrastage_uid > 0"),
            "8");
        compareWhole(must(openScenario(path)), furnished());
    }

    void thoseFilesFillEveryTableAndTheManualNamesEach() {
        const QByteArray manual = must(readFile("docs/file-format.md"));
        QByteArrayList empty;
        for (const char* path :
             {"tests/core/files/format-1.gpkg", "tests/core/files/format-2.gpkg"}) {
            for (const auto file = must(openDataset(path, GDAL_OF_VECTOR, {}));
                 OGRLayer * table : file->GetLayers()) {
                const QByteArray name = table->GetName();
                if (table->GetFeatureCount() == 0 && name != "terrastage_pyramid")
                    empty << name;
                QVERIFY2(manual.contains("| `" + name + "` |"), name);
            }
        }
        QCOMPARE(empty.join(' '), "");
    }

    void aWrongValueAnywhereGivesAMessageOrASoundWorld() {
        const QRegularExpression absurdPlace(
            "(rasters|cameras|bookmarks) SET .(x|y|z|yaw|pitch|roll|fov|cell_m). = 1e300");
        int refused = 0;
        forEachSpoiltFile([&](const QString& path, const QString& spoiling) {
            qInfo("%s", qPrintable(spoiling));
            const auto world = openScenario(path).and_then(
                [](const Scenario& read) { return World::build(read); });
            refused += world ? 0 : 1;
            if (!world) {
                QVERIFY2(world.error().message.contains(path), qPrintable(world.error().message));
                return;
            }
            QVERIFY(!absurdPlace.match(spoiling).hasMatch());
            const Vec2 middle = (*world)->scenario().lattice().extent().center();
            QVERIFY(std::isfinite(heightAt(**world, middle)));
            QVERIFY(!graphAsJson(**world).isEmpty());
            QVERIFY(!eventsAsCsv((*world)->scenario().events).isEmpty());
            for (const Problem& problem : (*world)->problems())
                QVERIFY(!problem.message.isEmpty());
        });
        QVERIFY(refused > 100);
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
        runSql(path, "ALTER TABLE events ADD COLUMN owner TEXT");
        runSql(path, "UPDATE events SET owner = 'Range control', radius_m = 9 WHERE id = 'bomb'");
        Scenario scenario = must(openScenario(path));
        QCOMPARE(scenario.events.at("bomb").radiusM, 9);
        scenario.events.erase("mend");
        must(saveScenario(path, scenario));
        must(createScenarioFile(m_folder / "copy.gpkg", scenario, {}, path));
        for (const QString& file : {path, m_folder / "copy.gpkg"}) {
            QCOMPARE(runSql(file, "SELECT owner FROM events WHERE id = 'bomb'"), "Range control");
            compareWhole(must(openScenario(file)), scenario);
        }
    }

    void whatWasTypedInAGisStays() {
        const QString path = stored(furnished());
        for (const QString notes : {"ask range safety", "[1, 2]", R"({"crew": {"size": 4}})"}) {
            runSql(path,
                   QString("UPDATE events SET notes = '%1', effect_colour = 'red'").arg(notes));
            Scenario scenario = must(openScenario(path));
            QCOMPARE(scenario.events.at("bomb").notes.size(), 1);
            scenario.events.change("bomb", [](Event& event) { event.time += 1s; });
            must(saveScenario(path, scenario));
            QCOMPARE(runSql(path, "SELECT notes || effect_colour FROM events WHERE id = 'bomb'"),
                     notes + "red");
        }
    }

    void aMaterialStoredByItsChineseTitleIsRepaired() {
        const QString path = stored(painted(plain(), "sand", boxAround({500, 500}, 20)));
        runSql(path, "UPDATE regions SET material = '森林'");
        QCOMPARE(must(openScenario(path)).regions.at(1).material, "forest");
        runSql(path, "UPDATE materials SET name = '森林' WHERE name = 'snow'");
        QCOMPARE(must(openScenario(path)).regions.at(1).material, "森林");
    }

    void aNewerFormatIsRefusedByName() {
        const QString path = stored(plain());
        runSql(path, "UPDATE terrastage SET format_version = 7");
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
        must(writeRecoveryFile(m_folder / "a.gpkg.autosave", {scenario}));
        compareWhole(must(readRecoveryFile(m_folder / "a.gpkg.autosave", scenario.base)).scenario,
                     scenario);
        VERIFY_REFUSED(readRecoveryFile(m_folder / "a.gpkg.autosave", plain().base),
                       "other ground");
    }
};

TERRASTAGE_SUITE(ScenarioFileTest);

} // namespace terrastage

#include "ScenarioFileTest.moc"
