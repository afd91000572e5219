#include "editor/window/Keyboard.h"

#include "editor/widgets/Form.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QTabBar>
#include <QTimer>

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

/// Whether letters and Space go into a field of a form, and so reach no shortcut.
bool isTypedIn(const QWidget* field) {
    const auto* choice = qobject_cast<const QComboBox*>(field);
    return (qobject_cast<const QLineEdit*>(field) || qobject_cast<const QAbstractSpinBox*>(field) ||
            (choice && choice->isEditable())) &&
           qobject_cast<const Form*>(field->parentWidget());
}

/// After a click on a control, Space must still play. After a Tab to it, Space must press it.
class KeyRouter : public QObject {
public:
    explicit KeyRouter(QWidget& home) : QObject(&home), m_home(home) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            isIdleUndo(*watched, *static_cast<QKeyEvent*>(event)))
            return true;
        endTyping(*watched, *event);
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
    /// Whoever works by mouse has finished with a field at Enter, or at a click on a button.
    void endTyping(const QObject& watched, const QEvent& event) const {
        const bool isClick =
            event.type() == QEvent::MouseButtonPress && watched.inherits("QAbstractButton");
        if (!isClick && (event.type() != QEvent::KeyPress || m_isByKeyboard))
            return;
        const QWidget* field = QApplication::focusWidget();
        if (!isTypedIn(field) || field->window() != m_home.window() || watched.parent() == field)
            return;
        if (isClick)
            m_home.setFocus();
        else if (const int key = static_cast<const QKeyEvent&>(event).key();
                 &watched == field && (key == Qt::Key_Return || key == Qt::Key_Enter))
            QTimer::singleShot(0, &m_home, qOverload<>(&QWidget::setFocus));
    }

    void noteFocus(Qt::FocusReason reason) {
        m_isByKeyboard |= reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }

    bool claims(const QWidget& control, const QKeyEvent& event) const {
        // Qt 6.4 closes a combo box's list on Esc, and then gives the key to the shortcut too.
        if (event.key() == Qt::Key_Escape)
            return QApplication::activePopupWidget() != nullptr;
        return m_isByKeyboard && control.hasFocus() && uses(control, event.key());
    }

    QWidget& m_home;
    bool m_isByKeyboard = false;
};

} // namespace

void routeKeys(QWidget& home) {
    qApp->installEventFilter(new KeyRouter(home));
    // Qt would give the focus to whichever control came next, and that would take the keys.
    QObject::connect(qApp, &QApplication::focusChanged, &home, [&home](QWidget* old, QWidget* now) {
        if (!old || !now)
            return;
        if (old->window() == home.window() && !old->isEnabled() &&
            !old->inherits("QAbstractButton"))
            home.setFocus();
        if (old->isVisible())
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
