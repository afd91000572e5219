#include "tests/editor/Desk.h"

#include <QtTest/qtest_widgets.h>

namespace terrastage {

using namespace std::chrono_literals;

/// The author's revisions, by Properties, the event table and the search.
class RevisingTest : public QObject {
    Q_OBJECT

    static void select(Desk& desk, const EventIds& ids) {
        desk.editor.selection.set({ids});
        desk.settle();
    }
    static QString cell(const QAbstractItemView& list, int row, int column = 0) {
        return list.model()->index(row, column).data().toString();
    }
    /// As keys that the window's shortcuts see first.
    static void type(Desk& desk, const QByteArray& text) {
        for (const char letter : text)
            QTest::keyClick(desk.window.windowHandle(), letter);
        desk.settle();
    }
    static void pressInFocus(Desk& desk, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(desk.window.windowHandle(), key, modifiers);
        desk.settle();
    }

private Q_SLOTS:
    void aPlanIsRevisedByTyping() {
        Desk desk(twoPhases());
        select(desk, {"two"});
        desk.fill("Time", "+3m");
        QCOMPARE(desk.timeOf("lift"), 4min);
        pressInFocus(desk, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.timeOf("lift"), 1min);

        select(desk, {"prep"});
        desk.drag(desk.find("Place"), {{40, 10}});
        type(desk, "+200");
        pressInFocus(desk, Qt::Key_Return);
        desk.choose("Size from", "155 mm");
        desk.fill("Rounds", "36");
        QCOMPARE(desk.event("prep").position, Vec2(650, 500));
        const auto rounds = desk.editor.document.world()->rounds().of("prep");
        QCOMPARE(std::ranges::count(rounds, "155 mm", &Event::munition), 36);
        pressInFocus(desk, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.event("prep").barrage.rounds, 12);

        select(desk, {"one"});
        desk.fill("Later by", "+4h");
        desk.push("Duplicate with this offset");
        QCOMPARE(desk.editor.selection.items().events, EventIds{"one1"});
        QCOMPARE(desk.timeOf("bridge1"), 4h + 40s);
    }

    void mixedValuesSaySoAndAreAllSet() {
        Desk desk(with(twoPhases(), {crater("lone", 100, {500, 460}, 8)}));
        select(desk, {"bridge", "lone"});
        QCOMPARE(desk.find<QLineEdit>("Time").placeholderText(), "Mixed");
        QCOMPARE(desk.find<QDoubleSpinBox>("Radius").text(), "");
        desk.fill("Radius", "5"); // the first one's own
        QCOMPARE(desk.event("lone").radiusM, 5);
        desk.fill("Time", "+5");
        QCOMPARE(desk.timeOf("bridge"), 45s);
        QCOMPARE(desk.timeOf("lone"), 105s);
    }

    void aSelectionIsSpacedChainedGroupedAndBroken() {
        Desk desk(with(
            plain(), {crater("a", 0, {9, 9}), crater("b", 1, {9, 9}), barrage("c", 30, {99, 99})}));
        desk.trigger("selectAll");
        desk.trigger("space");
        desk.trigger("chain");
        QCOMPARE(desk.event("c").delay, 15s);
        desk.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.event("c").phase, "phase1");
        desk.press(Qt::Key_F2);
        type(desk, "Fires");
        pressInFocus(desk, Qt::Key_Return);
        QCOMPARE(desk.event("phase1").label, "Fires");
        desk.trigger("ungroup");
        select(desk, {"c"});
        desk.trigger("break");
        QCOMPARE(desk.editor.scenario().events.size(), 15);
        QCOMPARE(desk.timeOf("c.12"), 50s);
    }

    void theTableSortsFiltersAndEditsInPlace() {
        constexpr int roundsColumn = 9;
        Desk desk(with(twoPhases(), {crater("lone10", 1, {9, 9}), crater("lone2", 2, {9, 9})}));
        desk.raise("table");
        auto& table = desk.find<QTreeView>("Event table");
        QCOMPARE(cell(table, 0), "lone10");
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, {20, 8});
        desk.fill("Filter", "lone");
        QTRY_COMPARE(table.model()->rowCount(), 3);
        QCOMPARE(cell(table, 1), "lone2");

        desk.fill("Filter", "barrage");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        table.scrollTo(table.model()->index(0, roundsColumn));
        desk.clickRow("Event table", 0, roundsColumn);
        table.selectAll();
        pressInFocus(desk, Qt::Key_F2);
        type(desk, "30");
        pressInFocus(desk, Qt::Key_Return);
        QCOMPARE(desk.event("prep").barrage.rounds, 30);
        QCOMPARE(desk.event("lift").barrage.rounds, 30);
    }

    void theTableCopiesAndPastesAsASpreadsheetDoes() {
        Desk desk(twoPhases());
        desk.raise("table");
        desk.clickRow("Event table", 1, 1);
        desk.find("Event table").setFocus();
        pressInFocus(desk, Qt::Key_C, Qt::ControlModifier);
        QClipboard& clipboard = *QGuiApplication::clipboard();
        QVERIFY(clipboard.text().startsWith("id\ttype\t"));
        clipboard.setText(clipboard.text().replace("prep\t", "again\t"));
        pressInFocus(desk, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(desk.event("again").phase, "one");

        desk.trigger("undo");
        desk.clickRow("Event table", 1, 1);
        clipboard.setText("Smoke first\r\nThe bridge\r\n");
        pressInFocus(desk, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(desk.event("prep").label, "Smoke first");
        QCOMPARE(desk.event("bridge").label, "The bridge");
    }

    void findGoesToAThingOrRunsACommand() {
        Desk desk(withCast(twoPhases(), {truck("lorry", {100, 100})}));
        const auto find = [&](const QString& text) {
            desk.press(Qt::Key_F, Qt::ControlModifier);
            QVERIFY(desk.find("goTo").hasFocus());
            desk.fill("goTo", text);
        };
        find("brid");
        QCOMPARE(desk.editor.selection.items().events, EventIds{"bridge"});
        find("lorry");
        QCOMPARE(desk.editor.selection.items().entities.size(), 1);
        find("top view");
        QVERIFY(desk.editor.navigator.camera().pitch < -89);
        find("nonesuch");
        QVERIFY(desk.lastNotice.contains("Nothing is named"));
    }

    void theOutlineIsATreeInWhichTypingFiresNoTool() {
        Desk desk(twoPhases());
        auto& outline = desk.find<QAbstractItemView>("Events");
        desk.clickRow("Events", 0);
        outline.setFocus();
        type(desk, "br");
        QCOMPARE(desk.editor.tools.current().info().id, "select");
        QCOMPARE(desk.editor.selection.items().events, EventIds{"bridge"});
        QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(outline.model()->rowCount(), 4);
        desk.fill("Filter", "prep");
        QCOMPARE(outline.model()->rowCount(), 2);
        QCOMPARE(cell(outline, 1), "prep");
    }

    void theInstructorFiresAHeldBarrageWithOnePress() {
        Event held = barrage("fpf", 0, {500, 500});
        held.held = true;
        Desk desk(with(plain(), {held}), "instructor");
        QCOMPARE(desk.find<QAbstractItemView>("Held events").model()->rowCount(), 1);
        desk.fill("clock", "5");
        desk.push("Fire now");
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(5s), 1);
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(25s), 12);

        select(desk, {"fpf"});
        desk.fill("clock", "15");
        desk.trigger("cancel");
        QCOMPARE(desk.editor.document.world()->eventsAppliedBy(25s), 6);
    }
};

TERRASTAGE_SUITE(RevisingTest);

} // namespace terrastage

#include "RevisingTest.moc"
