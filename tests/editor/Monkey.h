#pragma once

#include "tests/editor/Desk.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace terrastage {

/// Works the window at random, and never waits for it.
class Monkey {
public:
    Monkey(Desk& desk, int seed) : m_desk(desk), m_dice(seed) {
        QObject::connect(&m_dismissal, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            QDrag::cancel(); // from the Library, which would wait for a real button
        });
        m_dismissal.start(50);
    }

    void step() {
        const int percent = m_dice.below(100);
        if (percent < 25)
            useTool();
        else if (percent < 30)
            drag(*m_desk.window.findChild<QWidget*>(pick(QStringList{"timeline", "graph"})));
        else if (percent < 32)
            m_desk.editor.selection.set(
                {.entities = {pick(std::vector<EntityId>{"lorry", "patrol", "survey"})}});
        else if (percent < 50)
            useControl();
        else if (percent < 65)
            trigger({"delete",  "duplicate", "cut",   "copy",     "paste", "enabled", "held",
                     "unchain", "raise",     "lower", "bookmark", "fire",  "take",    "backOut",
                     "whatIf",  "drive",     "group", "ungroup",  "break", "chain",   "space"});
        else if (percent < 87)
            trigger({"undo", "undo", "undo", "redo"});
        else if (percent < 92)
            trigger({"play", "reverse", "next", "previous", "start", "end", "frame", "frameAll"});
        else if (percent < 99)
            m_desk.editor.transport.seek(fromSeconds(m_dice.between(0, 90)));
        else
            trigger({"save"});
    }

private:
    template <class List>
    typename List::value_type pick(const List& choices) {
        return choices[m_dice.below(static_cast<int>(choices.size()))];
    }

    void trigger(const QStringList& actions) {
        m_desk.window.findChild<QAction*>(pick(actions))->trigger();
    }

    void send(QWidget& view, QEvent::Type type, const QPointF& pixel) {
        QMouseEvent event(type, pixel, view.mapToGlobal(pixel),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton,
                          m_modifiers);
        QApplication::sendEvent(&view, &event);
    }

    /// Some are clicks, and some are left unfinished.
    void drag(QWidget& view) {
        m_modifiers =
            pick(QList<Qt::KeyboardModifiers>{{}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        QPointF pixel(m_dice.below(view.width()), m_dice.below(view.height()));
        send(view, m_dice.below(10) == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress,
             pixel);
        for (int moves = m_dice.below(4); moves-- > 0;)
            send(view, QEvent::MouseMove,
                 pixel += QPointF(m_dice.between(-20, 20), m_dice.between(-20, 20)));
        if (m_dice.below(20) > 0)
            send(view, QEvent::MouseButtonRelease, pixel);
    }

    void useTool() {
        const auto& tools = m_desk.editor.tools.all();
        trigger({"select", tools[m_dice.below(static_cast<int>(tools.size()))]->info().id,
                 tools[m_dice.below(static_cast<int>(tools.size()))]->info().id});
        QWidget& view = *m_desk.window.findChild<QWidget*>(pick(QStringList{"viewport", "map"}));
        for (int count = 1 + m_dice.below(3); count-- > 0;)
            drag(view);
        QTest::keyClick(&view, Qt::Key_Return);
    }

    void useControl() {
        auto* dock = m_desk.window.findChild<QDockWidget*>(
            pick(QStringList{"properties", "properties", "outline", "materials", "rules", "cameras",
                             "bookmarks", "takes", "problems", "table", "places", "sight",
                             "injection", "library", "compare"}) +
            "Dock");
        dock->raise();
        QWidgetList controls = dock->widget()->findChildren<QWidget*>() << dock->widget();
        controls.removeIf([dock](const QWidget* one) {
            return !one->isVisibleTo(dock) || !one->isEnabled() ||
                   !(one->focusPolicy() & Qt::TabFocus);
        });
        if (!controls.isEmpty())
            work(pick(controls));
    }

    void work(QWidget* control) {
        if (auto* number = qobject_cast<QDoubleSpinBox*>(control)) {
            number->setValue(number->value() * m_dice.between(0.3, 1.6) + m_dice.between(0, 1));
        } else if (auto* choice = qobject_cast<QComboBox*>(control)) {
            choice->setCurrentIndex(m_dice.below(choice->count()));
        } else if (auto* tabs = qobject_cast<QTabBar*>(control)) {
            tabs->setCurrentIndex(m_dice.below(tabs->count()));
        } else if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
            drag(*list->viewport());
        } else if (auto* text = qobject_cast<QLineEdit*>(control)) {
            text->selectAll();
            QTest::keyClicks(text, pick(QStringList{"12", "bomb", "ditch held", "x", "-3", "40 kg",
                                                    "+3m", "+20"}));
            QTest::keyClick(text, Qt::Key_Return);
        } else if (auto* button = qobject_cast<QAbstractButton*>(control);
                   button && !button->text().isEmpty() && !button->text().endsWith("…") &&
                   button->text() !=
                       Text::tr("Start the feed")) { // which would write to the paths typed here
            button->click();
        }
    }

    Desk& m_desk;
    Dice m_dice;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_dismissal;
};

} // namespace terrastage
