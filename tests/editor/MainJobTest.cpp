#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"

#include <QtTest/qtest_widgets.h>

namespace terrastage {

using namespace std::chrono_literals;

class MainJobTest : public QObject {
    Q_OBJECT

    static void scrub(Desk& desk, Time from, Time to) {
        auto& timeline = desk.find<TimelineView>("timeline");
        desk.drag(timeline, {{timeline.axis().xOf(from), 12}, {timeline.axis().xOf(to), 12}});
    }

private Q_SLOTS:
    void paintCraterScrubUndoSaveAndReopen() {
        const Scratch folder;
        const Vec2 spot(500, 500);
        Desk desk;

        desk.push("snow");
        desk.press(Qt::Key_B);
        desk.drag({{450, 500}, {550, 500}});
        QCOMPARE(desk.materialAt(spot), "snow");
        QCOMPARE(desk.materialAt({500, 540}), "soil");
        QVERIFY(desk.colourAt(spot).lightness() > 180);

        scrub(desk, 0s, 20s);
        desk.press(Qt::Key_C);
        desk.click(spot);
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.timeOf("crater1"), 20s);
        VERIFY_NEAR(desk.heightAt(spot), 98, 0.1);
        QVERIFY(desk.colourAt(spot).lightness() < 90);

        scrub(desk, 20s, 10s);
        QCOMPARE(desk.heightAt(spot), 100);
        QVERIFY(desk.colourAt(spot).lightness() > 180);
        scrub(desk, 10s, 30s);

        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.heightAt(spot), 100);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.materialAt(spot), "soil");
        QVERIFY(!desk.window.isWindowModified());
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(desk.window.isWindowModified());

        desk.willAnswer(folder / "range");
        desk.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!desk.window.isWindowModified());
        const QString digest = desk.editor.document.world()->digestAt(30s);
        const QColor crater = desk.colourAt(spot);
        const Camera camera = desk.editor.navigator.camera();

        desk.trigger("newSample");
        QVERIFY(desk.editor.document.world()->digestAt(30s) != digest);
        desk.willAnswer(folder / "range.gpkg");
        desk.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(desk.editor.document.world()->digestAt(30s), digest);
        desk.editor.navigator.setCamera(camera);
        scrub(desk, 0s, 30s);
        VERIFY_NEAR(desk.colourAt(spot).lightness(), crater.lightness(), 3);
    }

    void theMouseAndKeysMoveTheCamera() {
        Desk desk;
        QWidget& viewport = desk.window.viewport();
        const Vec2 spot(520, 510);
        const QPointF pixel = desk.pixelOf(spot);
        const Camera before = desk.editor.navigator.camera();
        desk.turnWheel(viewport, pixel, 2);
        QVERIFY(desk.editor.navigator.camera().eye.z() < before.eye.z() - 50);
        desk.drag(viewport, {pixel, pixel + QPointF(80, 0)}, {}, Qt::RightButton);
        VERIFY_NEAR(desk.editor.navigator.camera().yaw, before.yaw + 20, 0.5);
        VERIFY_NEAR(QLineF(desk.pixelOf(spot), pixel).length(), 0, 2);
        desk.drag(viewport, {pixel, pixel + QPointF(-50, 30)}, {}, Qt::MiddleButton);
        VERIFY_NEAR(QLineF(desk.pixelOf(spot), pixel + QPointF(-50, 30)).length(), 0, 2);

        QTest::keyPress(&viewport, Qt::Key_Q);
        QTRY_VERIFY_WITH_TIMEOUT(desk.editor.navigator.camera().eye.z() < 101.71, patienceMs);
        QTest::qWait(100);
        QTest::keyRelease(&viewport, Qt::Key_Q);
        VERIFY_NEAR(desk.editor.navigator.camera().eye.z(), 101.7, 1e-6);

        for (const char* place : {"200, 800", "200,800", "200,0; 800,0", "200,0 800,0"}) {
            desk.fill("goTo", "900, 100");
            desk.fill("goTo", place);
            VERIFY_NEAR(QLineF(desk.pixelOf({200, 800}), viewport.rect().center()).length(), 0, 3);
        }
    }

    void everyOverlayShowsAndGoes() {
        const Scenario sloping =
            terrainOf(101, 101, 10, [](const Vec2& place) { return place.x() / 9; });
        Desk desk(painted(with(sloping, {crater("a", 0, {500, 500}, 20, 12)}), "sand",
                          boxAround({540, 500}, 9)));
        const QImage bare = desk.refinedPicture();
        for (const Qt::Key key :
             {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            desk.press(key);
            QVERIFY2(desk.refinedPicture() != bare, qPrintable(QKeySequence(key).toString()));
            desk.press(key);
            QCOMPARE(desk.refinedPicture(), bare);
        }
    }

    void theTerrainDockSteersTheMesh() {
        Desk desk(hills(1, 257, 257, 10), "analyst");
        desk.press(Qt::Key_F, Qt::ShiftModifier);
        const auto triangles = [&] { return desk.editor.display.frames().back().triangles; };
        const int fine = triangles();
        desk.fill("Pixel error", "6");
        QVERIFY(triangles() < fine / 3);
        desk.push("Defaults");
        desk.fill("Budget", "300");
        QVERIFY(triangles() <= 300);
    }

    void anIdleEditorDrawsNothing() {
        Desk desk(plain(), "analyst");
        QTest::qWait(600);
        const std::size_t frames = desk.editor.display.frames().size();
        QTest::qWait(600);
        QCOMPARE(desk.editor.display.frames().size(), frames);
        desk.find("viewport").setFocus();
        QTest::keyClick(desk.window.windowHandle(), Qt::Key_Space);
        QTRY_VERIFY(desk.editor.display.frames().size() > frames + 5);
    }
};

TERRASTAGE_SUITE(MainJobTest);

} // namespace terrastage

#include "MainJobTest.moc"
