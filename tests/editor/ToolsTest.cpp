#include "core/scenery/Scenery.h"
#include "tests/editor/Desk.h"

#include <QtTest/qtest_widgets.h>

namespace terrastage {

using namespace std::chrono_literals;

/// Each test runs in the viewport, and again on the map.
class ToolsTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    Desk& sitDown(const Scenario& scenario = plain()) {
        QFETCH_GLOBAL(QString, surface);
        m_desk.emplace(scenario).surface = surface;
        return *m_desk;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("surface");
        for (const char* surface : {"viewport", "map"})
            QTest::newRow(surface) << surface;
    }

    void cleanup() { m_desk.reset(); }

    void aFastStrokeHasNoGapsAndTheEraserCutsIt() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_B);
        desk.fill("Width", "6");
        desk.drag({{450, 500}, {550, 500}});
        for (int eastM = 450; eastM <= 550; eastM += 5)
            QCOMPARE(desk.materialAt({eastM, 500}), "grass");
        QCOMPARE(desk.materialAt({500, 505}), "soil");
        desk.press(Qt::Key_X);
        desk.drag({{500, 480}, {500, 520}});
        QCOMPARE(desk.materialAt({500, 500}), "soil");
        QCOMPARE(desk.editor.scenario().regions.size(), 2);
    }

    void treesGrowUnderTheBrushBeforeTheWorldIsBuilt() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_B);
        desk.push("forest");
        desk.fill("Width", "40");
        const Document& document = desk.editor.document;
        std::size_t trees = 0;
        const QObject listener;
        connect(&document, &Document::paintChanged, &listener, [&] {
            if (!document.world()->materials().hasWoods())
                trees = desk.editor.snapshot().scenery->standAt({7, 7})->trees.size();
        });
        desk.drag({{470, 480}, {490, 480}});
        QVERIFY(trees > 10);
        QCOMPARE(desk.editor.snapshot().scenery.get(), &document.world()->scenery());
    }

    void aBurstAndASmokeAreStagedAndStyled() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_O);
        desk.choose("Drawn as", "Realistic smoke");
        desk.click({480, 500});
        QVERIFY(!desk.event("smoke1").style.isCartoon);
        const QString worked = std::exchange(desk.surface, "viewport");
        const QColor clear = desk.colourAt({490, 500});
        desk.fill("clock", "20");
        QVERIFY(desk.colourAt({490, 500}).blue() > clear.blue() + 40);
        desk.surface = worked;
        desk.press(Qt::Key_N);
        desk.choose("Preset", "Fuel dump, 1 t");
        desk.click({540, 500});
        QCOMPARE(desk.event("burst1").yieldKg, 1000);
        QVERIFY(desk.heightAt({540, 500}) < 99);
    }

    void polygonRectangleAndFloodPaintTheirShapes() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_P);
        desk.click({450, 470});
        desk.click({490, 470});
        desk.doubleClick({450, 530});
        VERIFY_NEAR(desk.editor.scenario().regions.at(1).shape.areaM2(), 1200, 80);
        desk.press(Qt::Key_R);
        desk.drag({{510, 480}, {550, 520}});
        VERIFY_NEAR(desk.editor.scenario().regions.at(2).shape.areaM2(), 1600, 100);
        desk.push("rock");
        desk.press(Qt::Key_G);
        desk.click({530, 500});
        QCOMPARE(desk.materialAt({545, 515}), "rock");
        QCOMPARE(desk.materialAt({460, 480}), "grass");
        QCOMPARE(desk.materialAt({500, 500}), "soil");
    }

    void aFilterKeepsPaintOffOtherGround() {
        Desk& desk = sitDown(terrainOf(
            101, 101, 10, [](const Vec2& place) { return std::max(0.0, place.x() - 500) * 0.6; }));
        desk.press(Qt::Key_R);
        desk.push("Only on some slopes");
        desk.drag({{460, 480}, {540, 520}});
        QCOMPARE(desk.materialAt({480, 500}), "grass");
        QCOMPARE(desk.materialAt({520, 500}), "soil");
    }

    void escapeCancelsADrag() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_B);
        QTest::mousePress(&desk.find(desk.surface), Qt::LeftButton, {},
                          desk.pixelOf({500, 500}).toPoint());
        desk.settle();
        QCOMPARE(desk.materialAt({500, 500}), "grass");
        desk.press(Qt::Key_Escape);
        QTest::mouseRelease(&desk.find(desk.surface), Qt::LeftButton);
        QVERIFY(desk.editor.scenario().regions.empty() && !desk.editor.document.canUndo());
    }

    void eventToolsDigAtThePlayhead() {
        Desk& desk = sitDown();
        desk.fill("clock", "1m30s");
        desk.press(Qt::Key_C);
        desk.drag({{500, 500}, {512, 500}});
        VERIFY_NEAR(desk.event("crater1").radiusM, 12, 1);
        QCOMPARE(desk.timeOf("crater1"), 90s);
        desk.press(Qt::Key_T);
        desk.drag({{450, 460}, {550, 460}});
        VERIFY_NEAR(desk.heightAt(desk.event("trench1").position), 98.5, 0.1);
        desk.press(Qt::Key_T, Qt::ShiftModifier);
        desk.drag({{450, 540}, {550, 540}});
        VERIFY_NEAR(desk.heightAt({500, 540}), 102, 0.2);
        desk.press(Qt::Key_H);
        desk.click({470, 460});
        VERIFY_NEAR(desk.heightAt({470, 460}), 100, 0.01);
        desk.drag({{500, 500}, {515, 500}});
        VERIFY_NEAR(desk.heightAt({500, 500}), 100, 0.01);
    }

    void aBarrageIsOneStep() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_C, Qt::ShiftModifier);
        desk.fill("Rounds", "30");
        desk.drag({{460, 500}, {540, 500}});
        QCOMPARE(desk.editor.scenario().events.size(), 1);
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(latestTime), 30);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.editor.scenario().events.empty());
    }

    void aBarragesHandlesChangeItsLineItsSpreadAndItsCorners() {
        Desk& desk = sitDown(with(plain(), {barrage("b", 0, {500, 500})}));
        desk.click({500, 500});
        desk.drag({{530, 500}, {515, 500}});
        VERIFY_NEAR(desk.event("b").barrage.spreadM, 15, 1.5);

        desk.choose("Pattern", "Creeping");
        desk.drag({desk.event("b").end.value(), {530, 530}});
        VERIFY_NEAR(desk.event("b").end->y(), 530, 1.5);
        QCOMPARE(desk.event("b").position, Vec2(500, 500));

        desk.choose("Pattern", "Polygon");
        const std::vector<Vec2> corners = desk.event("b").corners;
        desk.drag({Vec2(500, 500) + (corners[0] + corners[1]) / 2, {545, 480}});
        QCOMPARE(desk.event("b").corners.size(), 5);
        desk.doubleClick({545, 480});
        QVERIFY(desk.event("b").corners == corners);
    }

    void aCamerasPathIsLaidOutAndItsKeysAreDragged() {
        Desk& desk = sitDown();
        desk.press(Qt::Key_K, Qt::ShiftModifier);
        for (const Vec2& place : {Vec2(460, 480), {500, 520}, {540, 480}})
            desk.click(place);
        const auto keys = [&] { return desk.editor.scenario().cameras.at(0).keys; };
        QCOMPARE(keys().size(), 3);
        QVERIFY(keys()[1].time > 0s && keys()[2].time > keys()[1].time);

        desk.press(Qt::Key_V);
        desk.drag({{500, 520}, {500, 535}});
        VERIFY_NEAR(keys()[1].camera.eye.y(), 535, 2);
        desk.fill("Height", "25");
        desk.fill("Field of view", "12");
        desk.choose("Easing", "Slows to a stop");
        VERIFY_NEAR(keys()[1].camera.eye.z(), 125, 0.01);
        QCOMPARE(keys()[1].camera.fov, 12);
        QCOMPARE(keys()[1].easing, Easing::Ease);
        desk.press(Qt::Key_Delete);
        QCOMPARE(keys().size(), 2);
    }

    void selectMovesCopiesAndDeletesEvents() {
        Desk& desk =
            sitDown(with(plain(), {crater("a", 0, {470, 500}), crater("b", 0, {490, 500})}));
        desk.drag({{470, 500}, {470, 520}});
        VERIFY_NEAR(desk.event("a").position.y(), 520, 1.5);
        desk.drag({{450, 480}, {510, 540}});
        QCOMPARE(desk.editor.selection.items().events, EventIds({"a", "b"}));
        desk.press(Qt::Key_C, Qt::ControlModifier);
        desk.click({540, 480});
        desk.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_NEAR(desk.event("b1").position.x(), 550, 1.5);
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.editor.scenario().events.size(), 2);
    }

    void selectEditsARegionsCorners() {
        Desk& desk = sitDown(painted(plain(), "sand", boxAround({500, 500}, 20)));
        desk.click({500, 500});
        desk.drag({{520, 520}, {545, 545}});
        QCOMPARE(desk.materialAt({530, 530}), "sand");
        desk.doubleClick({480, 500});
        desk.drag({{480, 500}, {455, 500}});
        QCOMPARE(desk.materialAt({465, 500}), "sand");
        desk.doubleClick({455, 500});
        QCOMPARE(desk.materialAt({465, 500}), "soil");
    }

    void repaintingAsRockShrinksACrater() {
        Desk& desk = sitDown(with(plain(), {{.id = "a", .position = {500, 500}, .yieldKg = 8000}}));
        VERIFY_NEAR(desk.heightAt({500, 500}), 96, 0.1);
        desk.push("rock");
        desk.press(Qt::Key_R);
        desk.drag({{470, 470}, {530, 530}});
        VERIFY_NEAR(desk.heightAt({500, 500}), 97.48, 0.1);
        desk.fill("Hardness", "8");
        VERIFY_NEAR(desk.heightAt({500, 500}), 98, 0.1);
    }

    void inspectAndMeasureAnswerInTheDebrief() {
        const Event berm{.id = "berm",
                         .type = EventType::Berm,
                         .time = 5s,
                         .position = {500, 470},
                         .end = Vec2(500, 530),
                         .radiusM = 4,
                         .depthM = 3};
        Desk& desk = sitDown(with(plain(), {berm}));
        desk.press(Qt::Key_End);
        desk.press(Qt::Key_U);
        desk.drag({{460, 500}, {540, 500}});
        QCOMPARE(desk.find<QLabel>("Before").text(), "Clear");
        QVERIFY(desk.find<QLabel>("Now").text().startsWith("Blocked"));
        desk.raise("map");
        desk.press(Qt::Key_I);
        desk.click({500, 500});
        QTRY_COMPARE(desk.find<QAbstractItemView>("History of a spot").model()->index(0, 1).data(),
                     "berm");
    }
};

TERRASTAGE_SUITE(ToolsTest);

} // namespace terrastage

#include "ToolsTest.moc"
