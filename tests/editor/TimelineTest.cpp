#include "editor/timeline/GraphView.h"
#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"

namespace terrastage {

using namespace std::chrono_literals;

class TimelineTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    TimelineView* m_timeline = nullptr;

    QPointF at(const EventId& id) const { return m_timeline->pixelOf(id); }
    QPointF at(Time time, double y) const { return {m_timeline->axis().xOf(time), y}; }
    void drag(const std::vector<QPointF>& path, Qt::KeyboardModifiers modifiers = {}) {
        m_desk->drag(*m_timeline, path, modifiers);
    }

private Q_SLOTS:
    void init() {
        m_desk.emplace(with(plain(), {crater("a", 10, {450, 500}), crater("b", 20, {500, 500}),
                                      crater("c", 40, {550, 500})}));
        m_timeline = &m_desk->find<TimelineView>("timeline");
    }

    void cleanup() { m_desk.reset(); }

    void scrubbingSnapsToEventsUnlessShiftIsDown() {
        drag({at(1s, 12), at(20s, 12) + QPointF(3, 0)});
        QCOMPARE(m_desk->editor.transport.time(), 20s);
        drag({at(1s, 12), at(20s, 12) + QPointF(3, 0)}, Qt::ShiftModifier);
        QVERIFY(m_desk->editor.transport.time() > 20s);
    }

    void aDraggedEventTakesItsFollowersAlongInOneStep() {
        drag({at("a"), at("b")}, Qt::ShiftModifier);
        QCOMPARE(m_desk->event("b").delay, 10s);
        drag({at("a"), at(12s, at("a").y()), at(15s, at("a").y())});
        QCOMPARE(m_desk->timeOf("a"), 15s);
        QCOMPARE(m_desk->timeOf("b"), 25s);
        QCOMPARE(m_desk->timeOf("c"), 40s);
        m_desk->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_desk->timeOf("b"), 20s);
    }

    void aLongPlanIsLaidOutInTheBackgroundAndCanStillBeDragged() {
        Edit edit;
        for (Event& shell : shelling(4000, boxAround({500, 500}, 400))) {
            shell.id = "held-" + shell.id;
            shell.held = true;
            edit.put(shell);
        }
        QVERIFY(m_desk->editor.document.apply("Import", edit));
        m_desk->settle();
        const QPointF before = at("a");
        drag({before, before + QPointF(20, 0), at(200s, before.y())});
        VERIFY_NEAR(toSeconds(m_desk->timeOf("a")), 200, 3);
        QVERIFY(at("a").x() > before.x() + 100);
    }

    void theRingChainsAndACycleIsRefusedOnEveryWayIn() {
        drag({at("a")});
        drag({m_timeline->chainRing().value(), at("b")});
        QCOMPARE(m_desk->event("b").after, std::vector<EventId>{"a"});

        drag({at("b"), at("a")}, Qt::ShiftModifier);
        QVERIFY(std::exchange(m_desk->lastNotice, {}).contains("a after b after a"));
        drag({at("a")});
        m_desk->fill("After", "b");
        QVERIFY(std::exchange(m_desk->lastNotice, {}).contains("a after b after a"));
        m_desk->raise("graph");
        auto& graph = m_desk->find<GraphView>("graph");
        m_desk->drag(graph, {graph.portOf("b"), graph.pixelOf("a")});
        QVERIFY(m_desk->lastNotice.contains("a after b after a"));
        QVERIFY(m_desk->event("a").after.empty());
    }

    void theGraphChainsAndShowsTheLayers() {
        m_desk->raise("graph");
        auto& graph = m_desk->find<GraphView>("graph");
        m_desk->drag(graph, {graph.pixelOf("c"), graph.pixelOf("a")}, Qt::ShiftModifier);
        QCOMPARE(m_desk->timeOf("a"), 40s + tick);
        QVERIFY(graph.pixelOf("c").x() < graph.pixelOf("a").x());
    }

    void aBoxSelectsAndAllViewsShareTheSelection() {
        drag({at(5s, 120), at(30s, 27)});
        QCOMPARE(m_desk->editor.selection.items().events, EventIds({"a", "b"}));
        drag({at("c")}, Qt::ControlModifier);
        QCOMPARE(m_desk->find<QAbstractItemView>("Events").selectionModel()->selectedRows().size(),
                 3);
        m_desk->push("Enabled");
        QCOMPARE(m_desk->editor.document.world()->eventsAppliedBy(latestTime), 0);
    }

    void zoomingKeepsTheTimeUnderThePointerAndPanningMovesIt() {
        const QPointF pixel = at("b");
        const double scale = m_timeline->axis().pixelsPerSecond;
        m_desk->turnWheel(*m_timeline, pixel, 3, Qt::ControlModifier);
        QVERIFY(m_timeline->axis().pixelsPerSecond > 2 * scale);
        VERIFY_NEAR(at("b").x(), pixel.x(), 0.5);
        m_desk->drag(*m_timeline, {{500, 70}, {400, 70}}, {}, Qt::MiddleButton);
        VERIFY_NEAR(at("b").x(), pixel.x() - 100, 0.5);
    }

    void aDoubleClickGoesToTheEvent() {
        m_desk->doubleClick(*m_timeline, at("c"));
        QCOMPARE(m_desk->editor.transport.time(), 40s);
        VERIFY_NEAR(m_desk->pixelOf({550, 500}).x(), m_desk->window.viewport().width() / 2.0, 2);
    }

    void anotherScenarioEndsADrag() {
        QTest::mousePress(m_timeline, Qt::LeftButton, {}, at("a").toPoint());
        QTest::mouseMove(m_timeline, at(15s, 40).toPoint());
        QVERIFY(m_desk->editor.document.isPreviewing());
        m_desk->editor.document.replace(worldOf(plain()), true);
        m_desk->settle();
        QTest::mouseRelease(m_timeline, Qt::LeftButton);
        QVERIFY(!m_desk->editor.document.isModified());
    }

    void keysStepAndShuttle() {
        const Transport& transport = m_desk->editor.transport;
        m_desk->press(Qt::Key_Period);
        m_desk->press(Qt::Key_Period);
        QCOMPARE(transport.time(), 20s);
        m_desk->press(Qt::Key_Comma);
        QCOMPARE(transport.time(), 10s);
        m_desk->press(Qt::Key_L);
        m_desk->press(Qt::Key_L);
        QCOMPARE(transport.anchor().speed, 2);
        m_desk->press(Qt::Key_J);
        QCOMPARE(transport.anchor().speed, -1);
        m_desk->press(Qt::Key_K);
        QVERIFY(!transport.isPlaying());
    }
};

TERRASTAGE_SUITE(TimelineTest);

} // namespace terrastage

#include "TimelineTest.moc"
