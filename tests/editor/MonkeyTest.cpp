#include "core/files/package/ScenarioFile.h"
#include "core/sharing/ScenarioRows.h"
#include "tests/editor/Desk.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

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
        });
        m_dismissal.start(50);
    }

    void step() {
        const int percent = m_dice.below(100);
        if (percent < 25)
            useTool();
        else if (percent < 30)
            drag(*m_desk.window.findChild<QWidget*>(pick(QStringList{"timeline", "graph"})));
        else if (percent < 50)
            useControl();
        else if (percent < 65)
            trigger({"delete", "duplicate", "cut", "copy", "paste", "enabled", "held", "unchain",
                     "raise", "lower", "bookmark", "fire", "take", "backOut", "drive"});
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
                             "bookmarks", "takes", "problems"}) +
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
            QTest::keyClicks(text,
                             pick(QStringList{"12", "bomb", "ditch held", "x", "-3", "40 kg"}));
            QTest::keyClick(text, Qt::Key_Return);
        } else if (auto* button = qobject_cast<QAbstractButton*>(control);
                   button && !button->text().isEmpty() && !button->text().endsWith("…")) {
            button->click();
        }
    }

    Desk& m_desk;
    Dice m_dice;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_dismissal;
};

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// TERRASTAGE_SEED gives another monkey.
    void undoingTenThousandRandomStepsGivesTheFirstGround() {
        const Scratch folder;
        Desk desk(furnished());
        Document& document = desk.editor.document;
        const auto digest = [&] { return document.world()->digestAt(latestTime); };
        const QString firstDigest = digest();
        desk.editor.display.change(
            [](DisplaySettings& settings) { settings.drawing.quality = Quality::Low; });
        desk.editor.storage.save(folder / "a.gpkg");
        for (const char* dock : {"takes", "rules", "graph"})
            desk.raise(dock);

        int edits = 0;
        connect(&document, &Document::edited, &desk.window, [&edits] { ++edits; });
        Monkey monkey(desk, qEnvironmentVariableIntValue("TERRASTAGE_SEED"));
        for (int step = 0; step < 10'000; ++step) {
            monkey.step();
            if (step % 50 == 0)
                QCoreApplication::processEvents();
        }
        for (const char* action : {"pause", "backOut", "backOut", "start", "save"})
            desk.trigger(action);
        QVERIFY2(edits > 3000, QByteArray::number(edits));
        const Scenario saved = must(openScenario(folder / "a.gpkg"));
        QVERIFY(rowsOf(saved) == rowsOf(document.scenario()));
        QCOMPARE(must(World::build(saved, document.take() ? document.take()->name : noTake))
                     ->digestAt(latestTime),
                 digest());

        while (document.canUndo())
            document.undo();
        document.showTake("Monday");
        desk.settle();
        QVERIFY(rowsOf(document.scenario()) == rowsOf(furnished()));
        QCOMPARE(digest(), firstDigest);
    }

    void theWindowShowsEverySpoiltFileThatOpens() {
        Desk desk(furnished());
        desk.editor.display.change([](DisplaySettings& settings) {
            settings.drawing.quality = Quality::Low;
            settings.overlays = {.regions = true, .footprints = true, .symbols = true};
        });
        int shown = 0;
        forEachSpoiltFile([&](const QString& path, const QString& spoiling) {
            const auto world = Storage::load(path);
            if (!world)
                return;
            qInfo("%s", qPrintable(spoiling));
            desk.editor.document.replace(*world, true);
            desk.editor.reveal(spoiling.contains("entities") ? Items{.entities = {"lorry"}}
                                                             : Items{{"ditch", "bomb"}, {1}});
            desk.editor.transport.seek(std::chrono::seconds(9));
            if (spoiling.contains("cameras") && !desk.editor.scenario().cameras.empty())
                desk.editor.navigator.ride(desk.editor.scenario().cameras.front().name);
            const QSignalSpy frames(&desk.editor.display, &Display::frameShown);
            QVERIFY(QTest::qWaitFor([&] { return !frames.isEmpty(); }, patienceMs));
            ++shown;
        });
        QVERIFY(shown > 300);
    }
};

TERRASTAGE_SUITE(MonkeyTest);

} // namespace terrastage

#include "MonkeyTest.moc"
