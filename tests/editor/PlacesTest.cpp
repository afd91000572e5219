#include "tests/editor/Desk.h"
#include "tests/support/Town.h"

#include <QtTest/qtest_widgets.h>

namespace terrastage {

using namespace std::chrono_literals;

class PlacesTest : public QObject {
    Q_OBJECT

    /// The plan's. `choose` works the dialog once its preview has come.
    static std::size_t housesAfterImport(
        Desk& desk, const QString& path, const std::function<void()>& choose = [] {}) {
        desk.window.take({path});
        if (!QTest::qWaitFor([&] { return desk.window.findChild<QComboBox*>("landuse=forest"); },
                             patienceMs))
            qFatal("No preview came");
        choose();
        desk.push("accept");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return desk.editor.document.stored().buildings.size();
    }

private Q_SLOTS:
    void aRoadIsDrawnSnappedAndReroutedByABend_data() {
        QTest::addColumn<QString>("surface");
        for (const char* surface : {"viewport", "map"})
            QTest::newRow(surface) << surface;
    }

    void aRoadIsDrawnSnappedAndReroutedByABend() {
        QFETCH(QString, surface);
        Desk desk(withLine(plain(), LineKind::Track, {{450, 460}, {450, 540}}, 3));
        desk.surface = surface;
        desk.press(Qt::Key_R, Qt::ShiftModifier);
        desk.click({450.5, 500});
        desk.click({500, 520});
        desk.doubleClick({550, 500});
        const auto road = [&] { return desk.editor.scenario().lines.at(2); };
        QCOMPARE(road().points.size(), 3);
        QCOMPARE(road().points.front().x(), 450);
        QCOMPARE(desk.materialAt({500, 520}), "road");

        desk.trigger("select");
        desk.drag({road().points[1], {500, 500}, {500, 475}});
        QCOMPARE(desk.materialAt({500, 475}), "road");
        QCOMPARE(desk.materialAt({500, 520}), "soil");
        QCOMPARE(road().widthM, 6);
        desk.fill("Width", "12");
        QCOMPARE(desk.materialAt({500, 480}), "road");
        desk.trigger("undo");
        desk.trigger("undo");
        QCOMPARE(desk.materialAt({500, 520}), "road");
    }

    void aTrenchOfManyLegsIsOneEvent() {
        Desk desk;
        desk.press(Qt::Key_T);
        desk.click({470, 490});
        desk.click({490, 510});
        desk.click({520, 470});
        desk.press(Qt::Key_Backspace);
        desk.click({510, 490});
        desk.doubleClick({530, 510});
        QCOMPARE(desk.editor.scenario().events.size(), 1);
        VERIFY_NEAR(desk.heightAt({490, 510}), desk.heightAt({480, 500}), 0.3);
        QVERIFY(desk.heightAt({510, 490}) < 99);
        QCOMPARE(desk.heightAt({520, 470}), 100);

        desk.click({470, 530});
        desk.trigger("undo"); // takes back only the point
        QCOMPARE(desk.editor.scenario().events.size(), 1);
    }

    void aStrokeIsHiddenFromItsList() {
        Desk desk;
        desk.press(Qt::Key_H, Qt::ShiftModifier);
        desk.fill("By", "4");
        desk.drag({{480, 500}, {500, 500}, {520, 500}});
        VERIFY_NEAR(desk.heightAt({500, 500}), 104, 0.1);
        desk.raise("places");
        desk.clickRow("Shaping", 0, 2);
        QCOMPARE(desk.heightAt({500, 500}), 100);
    }

    void aBuildingIsDrawnAndAViewshedShowsWhatItHides() {
        Desk desk;
        const QColor lawn = desk.colourAt({500, 500});
        desk.press(Qt::Key_B, Qt::ShiftModifier);
        desk.drag({{500, 485}, {500, 515}});
        VERIFY_NEAR(desk.editor.scenario().buildings.at(1).shape.areaM2(), 240, 15);
        QVERIFY(desk.colourAt({502, 500}) != lawn);
        desk.press(Qt::Key_U, Qt::ShiftModifier);
        desk.click({460, 500});
        QVERIFY(desk.colourAt({540, 500}).green() + 40 < desk.colourAt({480, 530}).green());
    }

    void anExtractIsPreviewedBeforeItIsImported() {
        const Scratch folder;
        Desk desk(placedOnEarth(plain()));
        desk.window.take({folder.write("town.osm", townOn(desk.editor.scenario(), 4))});
        QVERIFY(QTest::qWaitFor([&] { return desk.window.findChild<QComboBox*>("landuse=forest"); },
                                patienceMs));
        QVERIFY(desk.editor.scenario().buildings.empty());
        desk.choose("landuse=forest", "marsh");
        desk.push("accept");
        QVERIFY(desk.editor.scenario().buildings.size() > 50);
        QCOMPARE(desk.materialAt(desk.editor.scenario().lattice().extent().center() + Vec2(20, 50)),
                 "marsh");
        desk.trigger("undo");
        QVERIFY(desk.editor.scenario().lines.empty());
    }

    void aDeletedHouseReturnsOnlyIfThatIsTicked() {
        const Scratch folder;
        Desk desk(placedOnEarth(plain()));
        const QString path = folder.write("town.osm", townOn(desk.editor.scenario(), 4));
        const std::size_t houses = housesAfterImport(desk, path);
        Edit deletion;
        deletion.buildings[1] = std::nullopt;
        desk.editor.document.apply("Delete", deletion);
        QCOMPARE(housesAfterImport(desk, path), houses - 1);
        QCOMPARE(
            housesAfterImport(desk, path, [&] { desk.push("Bring back what you have deleted"); }),
            houses);
    }

    void anImportGoesToThePlanWhileATakeThatLacksItIsShown() {
        const Scratch folder;
        Desk desk(placedOnEarth(plain()));
        const QString path = folder.write("town.osm", townOn(desk.editor.scenario(), 4));
        desk.raise("takes");
        desk.push("New take");
        desk.editor.transport.seek(5s);
        const std::size_t houses = housesAfterImport(desk, path);
        QVERIFY(houses > 50);
        QVERIFY(desk.editor.scenario().buildings.empty());
        QCOMPARE(housesAfterImport(desk, path, [&] { desk.choose("landuse=forest", "marsh"); }),
                 houses);
        desk.editor.document.showTake(noTake);
        desk.settle();
        QCOMPARE(desk.materialAt(desk.editor.scenario().lattice().extent().center() + Vec2(20, 50)),
                 "marsh");
    }
};

TERRASTAGE_SUITE(PlacesTest);

} // namespace terrastage

#include "PlacesTest.moc"
