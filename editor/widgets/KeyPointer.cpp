#include "editor/widgets/KeyPointer.h"

#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace terrastage {
namespace {

QPoint stepOfArrow(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

KeyPointer::KeyPointer(QWidget* view) : QWidget(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(25, 25);
    hide();
    view->setFocusPolicy(Qt::StrongFocus);
    view->installEventFilter(this);
}

std::vector<std::pair<QString, QString>> KeyPointer::legend() {
    return {{Text::tr("Shift+arrows"), Text::tr("Move the crosshair")},
            {Text::tr("Shift+Space"), Text::tr("Click; twice for a double click")},
            {Text::tr("Shift+Enter"), Text::tr("Start a drag, or end it")},
            {"Shift+M", Text::tr("Open an event's menu")},
            {Text::tr("Alt+arrows"), Text::tr("Orbit or pan, as a right drag does")},
            {"+  −", Text::tr("Turn the wheel")}};
}

bool KeyPointer::followView(const QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<const QFocusEvent&>(event).reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            appear();
    } else if (type == QEvent::FocusOut ||
               (type == QEvent::MouseButtonPress && event.spontaneous())) {
        if (m_buttons)
            holdOrRelease();
        hide();
    }
    // A nudge of the real mouse would end our drag.
    return m_buttons &&
           (type == QEvent::Leave || (type == QEvent::MouseMove && event.spontaneous()));
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return followView(*event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape) { // the window cancels the drag
        m_buttons = {};
        update();
    }
    const auto respond = responseTo(key);
    if (respond && event->type() == QEvent::KeyPress) {
        m_modifiers = key.modifiers() & Qt::ControlModifier;
        appear();
        respond();
    }
    if (respond)
        event->accept();
    return respond != nullptr;
}

std::function<void()> KeyPointer::responseTo(const QKeyEvent& key) {
    const bool hasShift = key.modifiers().testFlag(Qt::ShiftModifier);
    const QPoint step = stepOfArrow(key.key());
    if (!step.isNull() && key.modifiers().testFlag(Qt::AltModifier))
        return [this, step] { dragWithRightButton(20 * step); };
    if (!step.isNull() && hasShift)
        return [this, far = (key.isAutoRepeat() ? 10 : 4) * step] { moveBy(far); };
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (hasShift && (key.key() == Qt::Key_Space || isEnter))
        return [this, isEnter, repeats = key.isAutoRepeat()] {
            if (!repeats)
                isEnter ? holdOrRelease() : click();
        };
    if (key.key() == Qt::Key_M && key.modifiers() == Qt::ShiftModifier)
        return [this] { askForMenu(); };
    if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal || key.key() == Qt::Key_Minus)
        return [this, notches = key.key() == Qt::Key_Minus ? -1 : 1] { turnWheel(notches); };
    return {};
}

void KeyPointer::appear() {
    if (!parentWidget()->rect().contains(m_spot))
        m_spot = parentWidget()->rect().center();
    move(m_spot - rect().center());
    show();
    raise();
}

void KeyPointer::moveBy(const QPoint& step) {
    if (parentWidget()->rect().contains(m_spot + step))
        m_spot += step;
    m_doubleClick = {};
    appear();
    send(QEvent::MouseMove, Qt::NoButton);
}

void KeyPointer::send(QEvent::Type type, Qt::MouseButton button) {
    if (button != Qt::NoButton)
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    QMouseEvent event(type, m_spot, parentWidget()->mapToGlobal(m_spot), button, m_buttons,
                      m_modifiers);
    QApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::click() {
    const bool isSecond = !std::exchange(m_doubleClick, {}).hasExpired();
    send(isSecond ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, Qt::LeftButton);
    if (!isSecond)
        m_doubleClick.setRemainingTime(QApplication::doubleClickInterval());
}

void KeyPointer::holdOrRelease() {
    send(m_buttons ? QEvent::MouseButtonRelease : QEvent::MouseButtonPress, Qt::LeftButton);
    update();
}

void KeyPointer::dragWithRightButton(const QPoint& step) {
    if (m_buttons)
        return;
    send(QEvent::MouseButtonPress, Qt::RightButton);
    m_spot += step;
    send(QEvent::MouseMove, Qt::NoButton);
    send(QEvent::MouseButtonRelease, Qt::RightButton);
    m_spot -= step;
}

void KeyPointer::turnWheel(int notches) {
    QWheelEvent event(m_spot, parentWidget()->mapToGlobal(m_spot), {}, {0, 120 * notches},
                      m_buttons, m_modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::askForMenu() {
    QContextMenuEvent event(QContextMenuEvent::Keyboard, m_spot,
                            parentWidget()->mapToGlobal(m_spot));
    QApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(rect().center());
    for (const QPen& pen :
         {QPen(theme::well, 3), QPen(m_buttons ? theme::selected : theme::text, 1)}) {
        painter.setPen(pen);
        for (const QPoint& arm : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            painter.drawLine(4 * arm, 11 * arm);
    }
}

} // namespace terrastage
