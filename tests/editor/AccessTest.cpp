#include "tests/editor/Survey.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace terrastage {

class AccessTest : public QObject {
    Q_OBJECT

    /// Qt's own parts of other controls are reached through those.
    static bool isControl(const QWidget& widget) {
        const QWidget* parent = widget.parentWidget();
        if (widget.objectName().startsWith("qt_") ||
            (widget.focusProxy() && widget.focusProxy() == parent) ||
            qobject_cast<const QComboBox*>(parent) || qobject_cast<const QTabBar*>(parent) ||
            widget.inherits("QHeaderView") || widget.inherits("QTableCornerButton") ||
            widget.inherits("QLineEditIconButton"))
            return false;
        return widget.inherits("QAbstractButton") || widget.inherits("QAbstractSpinBox") ||
               widget.inherits("QLineEdit") || widget.inherits("QComboBox") ||
               widget.inherits("QAbstractItemView") || widget.inherits("QTextEdit") ||
               widget.inherits("QPlainTextEdit") || widget.focusPolicy() == Qt::StrongFocus;
    }

    static QString judgeName(QWidget& widget) {
        const bool hasName =
            !widget.accessibleName().isEmpty() ||
            (widget.inherits("QAbstractButton") && !widget.property("text").toString().isEmpty());
        return isControl(widget) && !hasName
                   ? "has no name, in " + widget.window()->windowTitle() + ' ' + widget.objectName()
                   : QString();
    }

    /// A toolbar's buttons are in the menus too, and arrows go round a group of exclusive ones.
    static QString judgeReach(QWidget& widget) {
        const bool isReached = (widget.focusPolicy() & Qt::TabFocus) ||
                               !widget.actions().isEmpty() ||
                               widget.property("autoExclusive").toBool();
        return isControl(widget) && !isReached ? "cannot be reached: " + widget.accessibleName()
                                               : QString();
    }

    static void type(Desk& desk, Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) {
        while (times-- > 0)
            QTest::keyClick(desk.window.windowHandle(), key, modifiers);
        desk.settle();
    }

private Q_SLOTS:
    void everyControlIsNamedReachedAndWhole() {
        const QString complaints = survey({judgeName, judgeReach, judgeClipping});
        QVERIFY2(complaints.isEmpty(), qUtf8Printable(complaints));
    }

    void aTrenchIsDugAndTheViewTurnedWithNoMouse() {
        Desk desk;
        desk.press(Qt::Key_T);
        type(desk, Qt::Key_Return, Qt::ShiftModifier);
        type(desk, Qt::Key_Right, Qt::ShiftModifier, 15);
        type(desk, Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(desk.event("trench1").end->x() > desk.event("trench1").position.x() + 5);
        QCOMPARE(desk.editor.transport.time(), Time::zero());

        const Camera before = desk.editor.navigator.camera();
        type(desk, Qt::Key_Left, Qt::AltModifier);
        type(desk, Qt::Key_Plus);
        QVERIFY(desk.editor.navigator.camera().yaw != before.yaw);
        QVERIFY(desk.editor.navigator.camera().eye.z() < before.eye.z());
    }

    void spacePressesAButtonThatWasTabbedToAndOtherwisePlays() {
        Desk desk;
        const QWidget* bookmarks = desk.window.findChild<QWidget*>("bookmarksDock");
        for (int tries = 0; tries < 20 && !bookmarks->isAncestorOf(QApplication::focusWidget());
             ++tries)
            type(desk, Qt::Key_Tab, Qt::ControlModifier);
        type(desk, Qt::Key_Tab);
        type(desk, Qt::Key_Space);
        QCOMPARE(desk.editor.scenario().bookmarks.size(), 1);
        QVERIFY(!desk.editor.transport.isPlaying());

        desk.clickRow("Bookmarks", 0);
        QTest::keyClick(desk.window.windowHandle(), Qt::Key_Space);
        QVERIFY(desk.editor.transport.isPlaying());
    }

    void aClickOnTheClockSelectsItAllAndEscLeavesIt() {
        Desk desk;
        auto& clock = desk.find<QLineEdit>("clock");
        for (const Qt::Key last : {Qt::Key_Escape, Qt::Key_Return}) {
            QTest::mouseClick(desk.window.windowHandle(), Qt::LeftButton, {},
                              clock.mapTo(&desk.window, clock.rect().center()));
            QTRY_COMPARE(clock.selectedText(), "00:00:00.0");
            type(desk, Qt::Key_5);
            type(desk, last);
            QVERIFY(!clock.hasFocus());
            QCOMPARE(clock.text(), last == Qt::Key_Escape ? "00:00:00.0" : "00:00:05.0");
        }
    }

    void theViewportGetsTheFocusOfAPanelThatGoes() {
        Desk desk;
        desk.find("Hardness").setFocus();
        desk.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(desk.find("viewport").hasFocus());
    }

    void everyPanelFloatsAndDocksDuringPlay() {
        Desk desk(with(plain(), {crater("first", 1, {500, 500})}));
        desk.editor.transport.play(1);
        for (QDockWidget* dock : desk.window.findChildren<QDockWidget*>()) {
            dock->show();
            for (const bool floats : {true, false}) {
                dock->setFloating(floats);
                dock->raise();
                QSignalSpy frames(&desk.editor.display, &Display::frameShown);
                QTRY_VERIFY2_WITH_TIMEOUT(frames.size() >= 2, qPrintable(dock->objectName()),
                                          30'000);
            }
        }
        QVERIFY(desk.editor.transport.isPlaying() && desk.lastNotice.isEmpty());
    }

    void theManualOpensAndFollowsItsLinks() {
        Desk desk;
        desk.trigger("manual");
        auto& pages = desk.find<QTextBrowser>("manual");
        QVERIFY(pages.toPlainText().contains("terrain scenario editor"));
        pages.setSource(QUrl("docs/importing.md#models"));
        QVERIFY(pages.toPlainText().startsWith("Importing") &&
                pages.verticalScrollBar()->value() > 0);
    }
};

TERRASTAGE_SUITE(AccessTest);

} // namespace terrastage

#include "AccessTest.moc"
