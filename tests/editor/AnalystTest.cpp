#include "core/files/SafeWrite.h"
#include "core/statistics/FrameLog.h"
#include "editor/help/HelpActions.h"
#include "editor/lab/Chart.h"
#include "tests/editor/Desk.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QTableWidget>

namespace terrastage {

using namespace std::chrono_literals;

class AnalystTest : public QObject {
    Q_OBJECT

    static QString figure(Desk& desk, int row, int column = 0) {
        return desk.find<QTableWidget>("Statistics").item(row, column)->text();
    }

private Q_SLOTS:
    void aClickOnASpikeGoesToItsMomentAndADragSelects() {
        Desk desk(plain(), "analyst");
        const Camera there{{200, 300, 400}, 30, -20};
        Run run{.name = "Spiked", .ground = desk.editor.scenario().base->facts().hash};
        for (int number = 0; number < 5000; ++number)
            run.append(number == 3000
                           ? FrameRecord{.frameMs = 90, .scenarioTime = 77s, .camera = there}
                           : FrameRecord{.frameMs = 10});
        desk.editor.lab.add({std::make_shared<Run>(run)});
        desk.choose("Against", "Frame number");
        auto& chart = desk.find<Chart>("Frame chart");
        desk.drag(chart, {chart.pixelOf({3010, 50})});
        QTRY_COMPARE(desk.editor.transport.time(), 77s);
        QCOMPARE(desk.editor.navigator.camera(), there);

        desk.turnWheel(chart, chart.pixelOf({3000, 50}), 16);
        desk.drag(chart, {chart.pixelOf({2990.5, 50}), chart.pixelOf({3000.5, 50})});
        QCOMPARE(figure(desk, 0), "10");
        QCOMPARE(figure(desk, 1), "55.6");
        desk.push("Show all");
        QCOMPARE(figure(desk, 1), "99.8");
    }

    void aRecordingIsKeptUnderItsNameUntilItIsDeleted() {
        std::size_t frames = 0;
        {
            Desk desk(plain(), "analyst");
            desk.push("Record");
            for (const char* time : {"5", "6", "7"})
                desk.fill("clock", time);
            desk.push("Stop");
            desk.editor.lab.rename(2, "Monday");
            desk.settle();
            frames = desk.editor.lab.entries().at(2).run->frames.size();
        }
        Desk desk(plain(), "analyst");
        const RunPointer kept = desk.editor.lab.entries().at(2).run;
        QCOMPARE(kept->name, "Monday");
        QCOMPARE(kept->frames.size(), frames);
        QCOMPARE(kept->frames.back().scenarioTime, 7s);
        QVERIFY(!kept->renderer.isEmpty() && kept->frames.back().ms(Stage::Drawing) > 0);
        const QString path = desk.editor.lab.entries().at(2).keptPath;
        desk.clickRow("Runs", 2, 1);
        desk.push("Delete");
        QVERIFY(!QFile::exists(path));
    }

    void anotherToolsLogIsLoadedAndExported() {
        const Scratch folder;
        Desk desk(plain(), "analyst");
        desk.willAnswer(
            folder.write("game.csv", "Application,MsBetweenPresents\ng.exe,10\ng.exe,30\n"));
        desk.push("Load…");
        QCOMPARE(figure(desk, 1), "50.0");
        for (const char* view : {"Frame rate", "Stages", "Triangles", "Histogram", "Percentiles"})
            desk.choose("Show", view);
        for (const QString name : {"a.png", "a.svg"}) {
            desk.push("Picture…");
            desk.fill("Width", "1200");
            desk.choose("Theme", "Light, for print");
            desk.willAnswer(folder / name);
            desk.push("accept");
        }
        desk.willAnswer(folder / "a.csv");
        desk.push("CSV…");
        const QImage picture(folder / "a.png");
        QVERIFY(picture.width() == 1200 && picture.pixelColor(2, 2) == Qt::white);
        QVERIFY(must(readFile(folder / "a.svg")).contains("Percentiles: game"));
        QCOMPARE(must(readFrameLog(folder / "a.csv")).at(0).run.frames.at(1).frameMs, 30);
    }

    void aSweepFillsItsTableAndAddsItsRuns() {
        Desk desk(plain(), "analyst");
        desk.raise("sweeps");
        desk.fill("Size", "64x48");
        desk.fill("Frames", "100000");
        desk.push("Start");
        desk.push("Cancel");
        desk.choose("Vary", "Lmax");
        desk.fill("Values", "4:8:2");
        desk.fill("Frames", "3");
        desk.push("Start");
        QTRY_COMPARE_WITH_TIMEOUT(desk.find<QTableWidget>("Sweep table").rowCount(), 3, patienceMs);
        QCOMPARE(desk.editor.lab.entries().size(), 5);
        QCOMPARE(desk.editor.lab.entries().back().run->name, "lmax 8");
    }

    void twoRunsAreComparedAndTheWidestGapIsOnePressAway() {
        Desk desk(plain(), "analyst");
        desk.raise("changes");
        for (const double stallMs : {0, 30}) {
            Run run{.name = QString::number(stallMs),
                    .ground = desk.editor.scenario().base->facts().hash};
            for (int frame = 0; frame < 400; ++frame)
                run.append({.frameMs = 10 + stallMs * (frame / 40 == 7 ? 1 : 0.1),
                            .scenarioTime = frame * 100ms,
                            .camera = {{100 + 2.0 * frame, 500, 300}}});
            desk.editor.lab.add({std::make_shared<Run>(run)});
            desk.settle();
        }
        QTRY_VERIFY(desk.find<QTableWidget>("Changes").rowCount() > 0);
        QCOMPARE(desk.find<QTableWidget>("Changes").item(0, 2)->text().left(7), "-36.3 %");
        desk.push("Go to the widest gap");
        VERIFY_NEAR(toSeconds(desk.editor.transport.time()), 30, 0.6);

        desk.raise("map");
        const QImage plainMap = desk.find("map").grab().toImage();
        desk.push("Colour its flight on the map");
        QTRY_VERIFY(desk.find("map").grab().toImage() != plainMap);
    }

    void aRunRecordsItsShadowsAndOverlays() {
        Desk desk(plain(), "analyst");
        desk.push("Shadows of actors and props");
        desk.trigger("contours");
        const QString settings = desk.editor.display.liveRun().settings;
        QVERIFY2(settings.contains("shadows no") && settings.contains("contours yes"),
                 qPrintable(settings));
    }

    void theTutorialIsOfferedAtTheFirstStartAlone() {
        Desk desk;
        offerTutorialOnce(&desk.window, desk.editor.notices);
        desk.find("notice").findChild<QPushButton*>()->click();
        QVERIFY(desk.find<QTextBrowser>("manual").toPlainText().startsWith("A first scenario"));
        desk.lastNotice.clear();
        offerTutorialOnce(&desk.window, desk.editor.notices);
        QVERIFY(desk.lastNotice.isEmpty());
    }

    void aStallDuringPlayIsInTheCurve() {
        Desk desk(plain(), "analyst");
        const std::vector<FrameRecord>& frames = desk.editor.display.frames();
        desk.editor.transport.play(1);
        QTRY_VERIFY(frames.back().scenarioTime > 0s);
        const std::size_t before = frames.size();
        QThread::msleep(700);
        QTRY_VERIFY(frames.size() > before);
        QVERIFY(frames[before].ms(Stage::Window) >= 700);
    }

    void theFeedsFramesHaveStagesOfTheirOwn() {
        Desk desk(plain(), "analyst");
        desk.editor.feed.start();
        const std::vector<FrameRecord>& frames = desk.editor.feed.liveRun().frames;
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 5, patienceMs);
        QVERIFY(frames.back().ms(Stage::ReadBack) > 0 && frames.back().ms(Stage::Card) > 0);
        QCOMPARE(desk.editor.feed.liveRun().size, "256x256");
    }
};

TERRASTAGE_SUITE(AnalystTest);

} // namespace terrastage

#include "AnalystTest.moc"
