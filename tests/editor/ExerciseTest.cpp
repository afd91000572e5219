#include "editor/actors/Placing.h"
#include "editor/actors/SymbolAtlas.h"
#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"

#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QTextBrowser>
#include <QtTest/qtest_widgets.h>

namespace terrastage {

using namespace std::chrono_literals;

class ExerciseTest : public QObject {
    Q_OBJECT

    static const Entity& entityOn(const Desk& desk, const EntityId& id) {
        return desk.editor.scenario().entities.at(id);
    }

    /// By the list's own keys, in the lowest row of the rule that offers it.
    static void chooseVerb(Desk& desk, Verb verb) {
        for (QComboBox* box : desk.window.findChildren<QComboBox*>("Verb")) {
            if (const int index = box->findText(infoOf(verb).title()); index >= 0) {
                box->showPopup();
                box->view()->setCurrentIndex(box->model()->index(index, 0));
                QTest::keyClick(box->view(), Qt::Key_Return);
                return desk.settle();
            }
        }
        QFAIL("No list offers it");
    }

private Q_SLOTS:
    void aRouteIsLaidAndReshapedByMouse_data() {
        QTest::addColumn<QString>("surface");
        for (const char* surface : {"viewport", "map"})
            QTest::newRow(surface) << surface;
    }

    void aRouteIsLaidAndReshapedByMouse() {
        Desk desk;
        QFETCH(QString, surface);
        desk.surface = surface;
        desk.press(Qt::Key_Y);
        desk.click({460, 500});
        desk.press(Qt::Key_Y, Qt::ShiftModifier);
        desk.click({500, 500});
        desk.click({540, 530});
        const auto routeOf = [&] { return entityOn(desk, "truck1").route; };
        QCOMPARE(routeOf().size(), 2U);

        desk.press(Qt::Key_V);
        desk.drag({{540, 530}, {540, 500}, {540, 470}});
        QVERIFY((desk.editor.document.world()->actors().find("truck1")->track.at(1h).place -
                 Vec2(540, 470))
                    .norm() < 2);
        desk.doubleClick({520, 485});
        QCOMPARE(routeOf().size(), 3U);
        desk.doubleClick({500, 500});
        QVERIFY((routeOf().front() - Vec2(520, 485)).norm() < 2);

        desk.press(Qt::Key_Escape);
        desk.drag({{460, 500}, {460, 510}, {460, 520}});
        VERIFY_NEAR(entityOn(desk, "truck1").position.y(), 520, 2);
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.editor.scenario().entities.empty());
    }

    void aRuleIsMadeFromListsAndCheckedAtOnce() {
        Desk desk(withCast(plain(), {truck("t", {450, 500}, {{550, 500}})}));
        desk.raise("rules");
        desk.push("Add rule");
        chooseVerb(desk, Verb::Enters);
        chooseVerb(desk, Verb::LaySmoke);
        QVERIFY(desk.find<QLabel>("ruleFault").text().contains("is not filled in"));

        desk.press(Qt::Key_Z);
        desk.drag({{500, 500}, {510, 500}, {520, 500}});
        VERIFY_NEAR(entityOn(desk, "zone1").radiusM, 20, 1);
        QTest::keyClick(&desk.find("Object"), Qt::Key_Down);
        desk.settle();
        QCOMPARE(describe(desk.editor.scenario().rules.at(0)),
                 "Any actor: when it enters zone1, lay smoke for 60 s.");

        desk.raise("timeline");
        const Scheduled smoke = desk.editor.document.world()->schedule().back();
        auto& timeline = desk.find<TimelineView>("timeline");
        desk.doubleClick(timeline, timeline.pixelOf(smoke.event->id));
        QCOMPARE(desk.editor.transport.time(), smoke.time);
        QTRY_VERIFY(desk.find<QTextBrowser>("journal").toPlainText().contains(
            "By the rule rule1, as it enters zone1"));
    }

    void aButtonThatIsAboutToBeDisabledDoesNothing() {
        Desk desk;
        desk.raise("rules");
        desk.push("Add rule");
        desk.find<QAbstractItemView>("Rules").clearSelection();
        desk.find<QDockWidget>("rulesDock").findChild<QPushButton*>("Delete")->click();
        QCOMPARE(desk.editor.scenario().rules.size(), 1U);
    }

    void aDriveIsRecordedInTheTakeAsOneStep() {
        Desk desk(withCast(plain(), {truck("t", {500, 500})}), "instructor");
        desk.click({500, 500});
        QWindow* window = desk.window.windowHandle();
        QTest::keyClick(window, Qt::Key_F6);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Right})
            QTest::keyPress(window, key);
        const Time pressed = desk.editor.transport.time();
        QTRY_VERIFY(desk.editor.transport.time() > pressed + 1s);
        QTest::keyClick(window, Qt::Key_Escape);
        desk.editor.transport.play(0);
        desk.settle();

        const Drive drive = desk.editor.document.take()->drives.at("t");
        QCOMPARE(std::next(drive.rbegin())->second,
                 Keys{driveKey::inControl | driveKey::forward | driveKey::right});
        QCOMPARE(drive.rbegin()->second, Keys{});
        QVERIFY(desk.editor.document.world()->actors().find("t")->track.at(1h).place.x() > 500.5);
        desk.trigger("undo");
        QVERIFY(desk.editor.scenario().takes.empty());
    }

    void aBookmarkEndsADriveAndGivesItsOwnView() {
        Scenario scenario = withCast(plain(), {truck("t", {500, 500})});
        const Camera view{{420, 380, 900}, 30, -40};
        scenario.bookmarks = {{20s, view, "Ridge"}};
        Desk desk(scenario, "instructor");
        desk.editor.selection.set({.entities = {"t"}});
        desk.trigger("drive");
        desk.editor.transport.play(0);
        desk.raise("bookmarks");
        QVERIFY(desk.editor.document.take()->drives.at("t").rbegin()->second != Keys{});

        desk.clickRow("Bookmarks", 0);
        QCOMPARE(desk.editor.document.take()->drives.at("t").rbegin()->second, Keys{});
        QCOMPARE(desk.editor.transport.time(), 20s);
        QVERIFY(desk.editor.navigator.camera() == view);
    }

    void theLibraryPreviewsOnlyWhileShownAndItsModelsDropOnTheGround() {
        Desk desk;
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setDepthBufferSize(24); // or the preview would show its triangles in any order
        QVERIFY(!desk.window.findChild<QWidget*>("preview3d"));
        desk.raise("library");
        desk.clickRow("library", 2);
        QVERIFY(desk.find("preview3d").isVisible());
        QCOMPARE(QSurfaceFormat::defaultFormat(), format);
        desk.raise("materials");
        QVERIFY(!desk.window.findChild<QWidget*>("preview3d"));

        const QColor before = desk.colourAt({510, 490});
        QMimeData data;
        data.setData(kindMimeType, "hut");
        QDragEnterEvent enter(desk.pixelOf({510, 490}).toPoint(), Qt::CopyAction, &data, {}, {});
        QDropEvent drop(desk.pixelOf({510, 490}), Qt::CopyAction, &data, {}, {});
        for (QEvent* event : std::array<QEvent*, 2>{&enter, &drop})
            QApplication::sendEvent(&desk.find("viewport"), event);
        desk.press(Qt::Key_Escape);
        QVERIFY((entityOn(desk, "hut1").position - Vec2(510, 490)).norm() < 1);
        QVERIFY(desk.colourAt({510, 490}) != before);
    }

    void theOverlayShowsImpassableGroundInRed() {
        Desk desk(with(plain(), {crater("hole", 5, {500, 500}, 14, 8)}));
        const auto isRed = [&] {
            const QColor colour = desk.colourAt({510, 500});
            return colour.red() > 1.7 * colour.green();
        };
        desk.press(Qt::Key_7);
        desk.press(Qt::Key_End);
        QTRY_VERIFY(isRed());
        desk.press(Qt::Key_Home);
        QTRY_VERIFY(!isRed());
    }

    void symbolsHaveTheFramesAndColoursOfApp6() {
        const auto tank = [](const QString& side) {
            return symbolOf({.kind = "tank", .side = side});
        };
        const auto fillOf = [&](const QString& side) {
            return tank(side).pixelColor(symbolPx, symbolPx);
        };
        QCOMPARE(fillOf("blue"), QColor(128, 224, 255));
        QCOMPARE(fillOf("red"), QColor(255, 128, 128));
        QCOMPARE(fillOf("neutral"), QColor(170, 255, 170));
        QCOMPARE(fillOf("raiders"), QColor(255, 255, 128));
        // A rectangle reaches where a diamond does not, and the other way round.
        const auto covers = [&](const QString& side, int x, int y) {
            return tank(side).pixelColor(x, y).alpha() > 128;
        };
        QVERIFY(covers("blue", 5, 12) && !covers("red", 5, 12));
        QVERIFY(covers("red", symbolPx, 4) && !covers("blue", symbolPx, 4));
        QVERIFY(tank("blue") != symbolOf({.kind = "truck", .side = "blue"}));
        QVERIFY(tank("blue") != symbolOf({.kind = "tank", .side = "blue"}, true));
    }

    void theWeatherIsSetInPropertiesAndChangesBetweenKeys() {
        Desk desk;
        desk.raise("properties");
        desk.editor.transport.seek(40s);
        desk.fill("Visibility", "4");
        QCOMPARE(desk.editor.scenario().weather, WeatherKeys({{0s, {.visibilityM = 4000}}}));
        desk.push("Add a key");
        desk.fill("Rain", "10");
        desk.editor.transport.seek(10s);
        desk.settle();
        QCOMPARE(desk.editor.snapshot().sky.air.weather.rainMmH, 2.5);
        QTRY_COMPARE(desk.find<QDoubleSpinBox>("Rain").value(), 2.5);

        desk.choose("Weather key", formatClock(40s));
        QCOMPARE(desk.editor.transport.time(), 40s);
        desk.push("Remove key");
        QCOMPARE(desk.editor.scenario().airAt(40s).weather, Weather({.visibilityM = 4000}));
    }
};

TERRASTAGE_SUITE(ExerciseTest);

} // namespace terrastage

#include "ExerciseTest.moc"
