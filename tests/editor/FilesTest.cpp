#include "core/files/Exports.h"
#include "core/files/package/ScenarioFile.h"
#include "tests/editor/Desk.h"

#include <atomic>
#include <thread>

namespace terrastage {

using namespace std::chrono_literals;

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    QString path() const { return *m_folder / "range.gpkg"; }

    void openStored(Desk& desk, const Scenario& scenario = plain()) const {
        must(createScenarioFile(path(), scenario));
        drop(desk, path());
    }

    static void drop(Desk& desk, const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(&desk.window, &enter);
        QApplication::sendEvent(&desk.window, &drop);
        desk.settle();
    }

    static void addCrater(Desk& desk) {
        desk.press(Qt::Key_C);
        desk.click({500, 500});
    }

    static void waitForAutosave(Desk& desk) {
        desk.editor.storage.autosave().saveNow();
        QTRY_VERIFY(!desk.editor.storage.autosave().isBusy());
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aJobsBarIsNamedAndMovesUntilAShareIsKnown() {
        std::atomic<double> share = 0;
        Desk desk;
        const auto readUntilCancelled = [&](const Progress& progress) -> Result<int> {
            for (;;) {
                RETURN_IF_FAILED(progress.report(share));
                std::this_thread::sleep_for(5ms);
            }
        };
        desk.editor.jobs.run("Reading", readUntilCancelled, [](int) {});
        const auto* bar = desk.window.statusBar()->findChild<QProgressBar*>();
        QTRY_VERIFY(bar->isVisible());
        QCOMPARE(bar->maximum(), 0);
        QCOMPARE(bar->text(), "Reading");

        share = 0.5;
        QTRY_COMPARE(bar->value(), 50);
        QCOMPARE(bar->maximum(), 100);
        QCOMPARE(bar->text(), "Reading");

        desk.editor.jobs.cancel();
        QTRY_VERIFY(!bar->isVisible());
    }

    void aDroppedElevationFileIsPreviewedAndCropped() {
        must(exportDem(*m_folder / "hills.tif", *worldOf(placedOnEarth(hills(1, 200, 200, 30))), {},
                       {}));
        Desk desk;
        drop(desk, *m_folder / "hills.tif");
        QTRY_VERIFY(desk.find<QLabel>("verdict").text().contains("200 × 200"));
        desk.fill("Crop", "1, 2, 3");
        QTRY_VERIFY(desk.find<QLabel>("verdict").text().contains("four numbers"));
        const Vec2 corner = placedOnEarth(hills(1, 200, 200, 30)).lattice().origin;
        desk.fill("Crop", QString("%1 %2 %3 %4")
                              .arg(corner.x() - 1, 0, 'f')
                              .arg(corner.y() - 1, 0, 'f')
                              .arg(corner.x() + 1480, 0, 'f')
                              .arg(corner.y() + 580, 0, 'f'));
        QTRY_VERIFY(desk.find<QLabel>("verdict").text().contains("50 × 20"));
        QWidget& preview = desk.find("preview");
        QTest::mousePress(&preview, Qt::LeftButton, {}, preview.rect().center());
        QTest::mouseMove(&preview, preview.rect().bottomRight());
        QTest::mouseRelease(&preview, Qt::LeftButton, {}, preview.rect().bottomRight());
        desk.push("accept");
        VERIFY_NEAR(desk.editor.scenario().lattice().columns, 100, 2);
        QVERIFY(desk.window.isWindowModified());
    }

    void anEventTableIsMatchedColumnByColumnAndUndone() {
        Desk desk;
        drop(desk, m_folder->write("plan.csv", "Zeit;x;y;yield_kg\n05:30;500;500;100\n"));
        QTRY_VERIFY(desk.find<QLabel>("verdict").text().contains("no column gives the time"));
        desk.choose("Zeit", "time");
        desk.choose("05:30 means", "Minutes and seconds");
        desk.push("accept");
        QCOMPARE(desk.timeOf("event1"), 330s);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.editor.scenario().events.empty());
    }

    void aCorrectedTableIsReadAgainWithItsColumnsStillMatched() {
        Desk desk;
        drop(desk, m_folder->write("plan.csv", "Zeit;x;y;yield_kg\nsoon;500;500;100\n"));
        QTRY_VERIFY(desk.find<QLabel>("verdict").text().contains("no column gives the time"));
        desk.choose("Zeit", "time");
        m_folder->write("plan.csv", "Zeit;x;y;yield_kg\n12;500;500;100\n");
        desk.push("Read the file again");
        QTRY_VERIFY(desk.find("accept").isEnabled());
        desk.push("accept");
        QCOMPARE(desk.timeOf("event1"), 12s);
    }

    void landCoverIsMappedInATable() {
        Desk desk;
        desk.willAnswer(m_folder->write(
            "cover.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 400\n41 11\n"));
        desk.trigger("importRegions");
        QTRY_COMPARE(desk.window.findChildren<QComboBox*>("41").size(), 1);
        desk.choose("41", "forest");
        desk.push("accept");
        QCOMPARE(desk.materialAt({100, 100}), "forest");
        QCOMPARE(desk.materialAt({600, 100}), "soil");
    }

    void theOutlineHidesARegionAndAProblemLeadsToItsCause() {
        Event lost = crater("lost", 0, {200, 200});
        lost.after = {"gone"};
        Desk desk(painted(with(plain(), {lost}), "sand", boxAround({500, 500}, 20)));
        desk.click({500, 500});
        desk.clickRow("Regions", 0, 2);
        QCOMPARE(desk.materialAt({500, 500}), "soil");
        desk.raise("problems");
        desk.clickRow("Problems", 0);
        QCOMPARE(desk.editor.selection.items().events, EventIds{"lost"});
    }

    void aFailedSaveSaysWhyAndLeavesTheWorkUnsaved() {
        Desk desk;
        addCrater(desk);
        desk.editor.storage.save(*m_folder / "gone/range.gpkg");
        desk.settle();
        QVERIFY(desk.lastNotice.contains("no folder") && desk.window.isWindowModified());
        desk.willPush("Cancel");
        QVERIFY(!desk.window.close());
        desk.settle();
        QVERIFY(desk.window.isVisible());
    }

    void whatIsBeingTypedIsSavedAndEachFieldIsItsOwnStep() {
        Desk desk;
        openStored(desk, with(plain(), {crater("a", 0, {500, 500})}));
        desk.clickRow("Events", 0);
        desk.fill("Time", "7");
        desk.find("Label").setFocus();
        QTest::keyClicks(&desk.find("Label"), "Bridge");
        desk.trigger("save");
        QCOMPARE(must(openScenario(path())).events.at("a").label, "Bridge");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.timeOf("a"), 7s);
    }

    void anEditMadeWhileAnotherFileOpensIsNotLostUnasked() {
        must(createScenarioFile(path(), plain()));
        Desk desk;
        desk.editor.storage.open(path());
        desk.editor.document.apply("Crater", Edit{.events = {{"a", crater("a", 0, {5, 5})}}});
        desk.willPush("Cancel");
        desk.settle();
        QCOMPARE(desk.editor.scenario().events.size(), 1);
    }

    void aSaveDuringSaveAsGoesToTheNewFile() {
        Desk desk;
        openStored(desk);
        addCrater(desk);
        desk.editor.storage.save(*m_folder / "copy.gpkg");
        desk.trigger("save");
        QVERIFY(must(openScenario(path())).events.empty());
        QCOMPARE(desk.editor.storage.title(), "copy");
    }

    void editsThatACrashLeftAreOffered() {
        {
            Desk crashed;
            openStored(crashed);
            addCrater(crashed);
            waitForAutosave(crashed);
            QVERIFY(QFile::copy(path() + ".autosave", *m_folder / "left"));
        }
        QVERIFY(QFile::rename(*m_folder / "left", path() + ".autosave"));
        Desk desk;
        desk.willPush("Recover");
        drop(desk, path());
        QTRY_COMPARE(desk.editor.scenario().events.size(), 1);
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(openScenario(path())).events.size(), 1);
        QVERIFY(!QFile::exists(path() + ".autosave"));
    }

    void aScenarioThatWasNeverSavedIsOfferedToo() {
        const QDir unsaved(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                           "/unsaved");
        {
            Desk crashed;
            addCrater(crashed);
            waitForAutosave(crashed);
            QVERIFY(Autosave::orphans().isEmpty());
            QVERIFY(QFile::copy(unsaved.entryInfoList({"*.gpkg"}).at(0).filePath(),
                                unsaved.filePath("left.gpkg")));
        }
        Desk desk;
        desk.willPush("Recover");
        desk.editor.storage.offerLeftWork();
        QTRY_COMPARE(desk.editor.scenario().events.size(), 1);
        QVERIFY(desk.window.isWindowModified());
    }

    void aSaveDuringRecoverySavesWhatIsRecovered() {
        must(createScenarioFile(path(), plain()));
        must(writeAutosave(path() + ".autosave", plain(),
                           with(plain(), {crater("kept", 1, {100, 100})})));
        Desk desk;
        // The window would ask, and give no chance to press a key in time.
        Notices notices;
        Jobs jobs(notices);
        Storage storage(desk.editor.document, jobs, notices);
        connect(&notices, &Notices::posted, this, [&](const Notice& notice) {
            if (notice.kind != Notice::Kind::Question)
                return;
            notice.offers.front().take();
            storage.save(path());
        });
        connect(&storage, &Storage::unsavedWorkAtStake, this,
                [](const std::function<void()>& goOn) { goOn(); });
        storage.attach(path());
        QTRY_VERIFY(storage.savingTo().isEmpty() && !jobs.isBusy());
        QVERIFY(must(openScenario(path())).events.contains("kept"));
    }

    void leftWorkOutlastsNewWorkUntilItIsRuledOn() {
        must(createScenarioFile(path(), plain()));
        const QString left = path() + ".autosave";
        must(writeAutosave(left, plain(), with(plain(), {crater("kept", 1, {100, 100})})));
        Desk desk;
        Autosave autosave(desk.editor.document, desk.editor.notices);
        QVERIFY(autosave.follow(path(), std::make_shared<Scenario>(plain())) == left);
        desk.editor.document.apply(
            "Add", differenceOf(plain(), with(plain(), {crater("new", 1, {200, 200})})));
        autosave.saveNow();
        QTRY_VERIFY(!autosave.isBusy());
        QVERIFY(must(recoverAutosave(left, plain())).saved.events.contains("kept"));
        autosave.replaceLeftEdits();
        QTRY_VERIFY(!autosave.isBusy());
        QVERIFY(must(recoverAutosave(left, plain())).saved.events.contains("new"));
    }

    void anImportKeepsWhatArrivesWhileItIsRead() {
        Desk desk;
        Workbench& editor = desk.editor;
        editor.import("Import", [](const Scenario& scenario, const Progress&) {
            Edit edit;
            edit.addRegion(scenario, {Shape::box(boxAround({100, 100}, 20)), "sand"});
            return edit;
        });
        editor.document.applyRemote(
            differenceOf(plain(), painted(plain(), "rock", boxAround({500, 500}, 20))), {});
        desk.settle();
        QCOMPARE(desk.materialAt({100, 100}), "sand");
        QCOMPARE(desk.materialAt({500, 500}), "rock");
    }

    void anExportNeverReplacesAScenario() {
        must(createScenarioFile(path(), plain()));
        Desk desk;
        desk.willAnswer(path());
        desk.willPush("Yes");
        desk.willPush("OK");
        desk.trigger("exportEvents");
        QVERIFY(openScenario(path()));
    }

    void aChangeByAnotherProgramIsNoticedAndMergedOnSaving() {
        Desk desk;
        openStored(desk);
        addCrater(desk);
        must(saveScenario(path(),
                          with(must(openScenario(path())), {crater("theirs", 1, {100, 100})})));
        QTRY_VERIFY(desk.lastNotice.contains("Another program has changed"));
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(openScenario(path())).events.size(), 2);
        QVERIFY(desk.editor.scenario().events.contains("theirs") &&
                !desk.window.isWindowModified());

        desk.editor.document.apply("Delete", Edit{.events = {{"theirs", std::nullopt}}});
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(openScenario(path())).events.size(), 1);
    }

    void aFileThatAnotherProgramHoldsIsPointedOut() {
        must(createScenarioFile(path(), plain()));
        QProcess holder;
        holder.setStandardInputFile(path());
        holder.start("sleep", {"60"});
        QVERIFY(holder.waitForStarted());
        Desk desk;
        drop(desk, path());
        holder.kill();
        holder.waitForFinished();
        QVERIFY2(desk.lastNotice.contains("also open in sleep"), qPrintable(desk.lastNotice));
    }
};

TERRASTAGE_SUITE(FilesTest);

} // namespace terrastage

#include "FilesTest.moc"
