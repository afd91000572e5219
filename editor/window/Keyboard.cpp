#include "editor/window/Keyboard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QTabBar>

namespace terrastage {
namespace {

bool uses(const QWidget& control, int key) {
    const bool isList = qobject_cast<const QAbstractItemView*>(&control) ||
                        qobject_cast<const QComboBox*>(&control);
    if (key == Qt::Key_Space)
        return isList || qobject_cast<const QAbstractButton*>(&control);
    if (key == Qt::Key_Home || key == Qt::Key_End)
        return isList;
    return (key == Qt::Key_Left || key == Qt::Key_Right) &&
           (qobject_cast<const QTabBar*>(&control) ||
            qobject_cast<const QAbstractButton*>(&control));
}

/// A field keeps Undo for its own typing, and would keep it even when it has none to take back.
bool isIdleUndo(const QObject& watched, const QKeyEvent& event) {
    if (&watched != QApplication::focusWidget() ||
        (!event.matches(QKeySequence::Undo) && !event.matches(QKeySequence::Redo)))
        return false;
    const auto* field = qobject_cast<const QLineEdit*>(&watched);
    field = field ? field : watched.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
    return field && !field->isModified();
}

/// After a click on a control, Space must still play. After a Tab to it, Space must press it.
class KeyRouter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            isIdleUndo(*watched, *static_cast<QKeyEvent*>(event)))
            return true;
        if (event->type() == QEvent::MouseButtonPress)
            m_isByKeyboard = false;
        else if (event->type() == QEvent::FocusIn)
            noteFocus(static_cast<QFocusEvent*>(event)->reason());
        else if (event->type() == QEvent::ShortcutOverride && watched->isWidgetType() &&
                 claims(*static_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event)))
            event->accept();
        return false;
    }

private:
    void noteFocus(Qt::FocusReason reason) {
        m_isByKeyboard |= reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }

    bool claims(const QWidget& control, const QKeyEvent& event) const {
        // Qt 6.4 closes a combo box's list on Esc, and then gives the key to the shortcut too.
        if (event.key() == Qt::Key_Escape)
            return QApplication::activePopupWidget() != nullptr;
        return m_isByKeyboard && control.hasFocus() && uses(control, event.key());
    }

    bool m_isByKeyboard = false;
};

} // namespace

void routeKeys() {
    qApp->installEventFilter(new KeyRouter(qApp));
}

void catchFallingFocus(QWidget& home) {
    QObject::connect(qApp, &QApplication::focusChanged, &home, [&home](QWidget* old, QWidget* now) {
        if (!old || !now || old->isVisible())
            return;
        for (const QDockWidget* dock : home.window()->findChildren<QDockWidget*>())
            if (dock->isAncestorOf(old) && !dock->isAncestorOf(now))
                home.setFocus();
    });
}

bool holdsFocus(const QWidget* panel) {
    return panel->isAncestorOf(QApplication::focusWidget());
}

void givePanelFocus(QWidget& panel) {
    panel.raise();
    panel.activateWindow();
    for (QWidget* next = panel.nextInFocusChain(); next != &panel; next = next->nextInFocusChain())
        if (panel.isAncestorOf(next) && next->isVisibleTo(&panel) && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus))
            return next->setFocus(Qt::TabFocusReason);
    panel.setFocus(Qt::TabFocusReason);
}

} // namespace terrastage
