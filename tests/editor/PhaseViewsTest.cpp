#include "core/files/SafeWrite.h"
#include "editor/timeline/GraphView.h"
#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"

#include <QXmlStreamReader>

namespace terrastage {

using namespace std::chrono_literals;

/// Phases and barrages on the timeline and in the graph.
class PhaseViewsTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    TimelineView* m_timeline = nullptr;

    QPointF at(Time time, double y) const { return {m_timeline->axis().xOf(time), y}; }
    QPointF nameOfLane(const QString& title) const {
        const auto& lanes = m_timeline->layout().lanes();
        const auto lane = std::ranges::find(lanes, title, &TimelineLayout::Lane::title);
        CHECK(lane != lanes.end());
        return {30, m_timeline->axis().topOf(lane->firstRow) + 9};
    }
    void drag(const std::vector<QPointF>& path, Qt::KeyboardModifiers modifiers = {}) {
        m_desk->drag(*m_timeline, path, modifiers);
    }
    GraphView& graph() {
        m_desk->raise("graph");
        return m_desk->find<GraphView>("graph");
    }

private Q_SLOTS:
    void init() {
        m_desk.emplace(twoPhases());
        m_timeline = &m_desk->find<TimelineView>("timeline");
    }
    void cleanup() { m_desk.reset(); }

    void aBarIsMovedAndStretchedInOneStepEach() {
        const double y = m_timeline->pixelOf("one").y();
        drag({at(25s, y), at(28s, y), at(30s, y)});
        QCOMPARE(m_desk->timeOf("bridge"), 45s);
        QCOMPARE(m_desk->timeOf("lift"), 65s);
        m_desk->trigger("undo");

        const QPointF end(m_timeline->rectOf("lift").right() - 1, m_timeline->pixelOf("lift").y());
        drag({end, at(85s, end.y()), at(90s, end.y())});
        VERIFY_NEAR(toSeconds(m_desk->event("lift").barrage.duration), 30, 0.5);
        m_desk->trigger("undo");
        QVERIFY(!m_desk->editor.document.canUndo());
    }

    void aBarOpensAndClosesAndStaysSoWhenItsFileIsReopened() {
        const Scratch folder;
        drag({m_timeline->rectOf("one").topLeft() + QPointF(7, 7)});
        QVERIFY(!m_timeline->layout().find("bridge"));
        m_desk->doubleClick(*m_timeline, m_timeline->pixelOf("lift"));
        QCOMPARE(m_timeline->layout().find("lift")->rows, 2);

        m_desk->editor.storage.save(folder / "a.gpkg");
        m_desk->settle();
        m_desk->editor.storage.open(folder / "a.gpkg");
        m_desk->settle();
        QVERIFY(!m_timeline->layout().find("bridge"));
    }

    void lanesAreNamedAndEventsDraggedIntoThem() {
        m_desk->doubleClick(*m_timeline, nameOfLane("Phases"));
        m_desk->fill("answer", "Guns");
        QCOMPARE(m_desk->event("two").lane, "Guns");
        m_desk->trigger("addLane");
        m_desk->fill("answer", "AirCell");
        const QPointF dot = m_timeline->pixelOf("lone");
        drag({dot, {dot.x(), nameOfLane("AirCell").y()}});
        QCOMPARE(m_desk->event("lone").lane, "AirCell");
        QCOMPARE(m_desk->timeOf("lone"), 100s);
    }

    void timeIsInsertedAndRemovedAtThePlayhead() {
        m_desk->fill("clock", "50");
        m_desk->trigger("insertTime");
        m_desk->fill("answer", "2m");
        QCOMPARE(m_desk->timeOf("bridge"), 40s);
        QCOMPARE(m_desk->timeOf("lone"), 220s);
        m_desk->trigger("removeTime");
        m_desk->fill("answer", "125");
        QCOMPARE(m_desk->timeOf("two"), 55s);
    }

    void playKeepsToAMarkedLoop() {
        Transport& transport = m_desk->editor.transport;
        drag({at(10s, 12), at(30s, 12)}, Qt::ControlModifier);
        QCOMPARE(transport.loop(), Transport::Range(10s, 30s));
        transport.seek(29900ms);
        transport.play(1);
        QTRY_VERIFY_WITH_TIMEOUT(transport.time() < 29s, patienceMs);
        transport.play(0);
        QVERIFY(transport.time() >= 10s);
        m_desk->trigger("loop");
        QVERIFY(!transport.loop());
    }

    void theOverviewPansAndTheClockCanBeTheTimeOfDay() {
        m_desk->turnWheel(*m_timeline, at(10s, 12), 6, Qt::ControlModifier);
        QVERIFY(m_timeline->pixelOf("lone").x() > m_timeline->width());
        drag({QPointF(m_timeline->width() - 20, m_timeline->height() - 4)});
        QVERIFY(m_timeline->rect().contains(m_timeline->pixelOf("lone").toPoint()));

        drag({m_timeline->pixelOf("lone")});
        m_desk->editor.selection.set({{"two"}});
        m_desk->trigger("frame");
        QVERIFY(m_timeline->rect().contains(m_timeline->rectOf("two").toRect()));

        m_desk->trigger("timeOfDay");
        m_desk->fill("clock",
                     m_desk->editor.scenario().settings.start.addSecs(60).toString("hh:mm"));
        QCOMPARE(m_desk->editor.transport.time(), 60s);
    }

    void cameraKeysAndStartsAreDragged() {
        const Camera camera{{500, 400, 200}};
        Entity lorry = truck("lorry", {100, 100}, {{200, 100}});
        lorry.start = 20s;
        Edit edit = removeItems(m_desk->editor.scenario(), {{"one", "two"}});
        edit.cameras = {{"Path", {{10s, camera}, {30s, camera}}}};
        edit.put(lorry);
        QVERIFY(m_desk->editor.document.apply("Cast", edit));
        m_desk->settle();
        drag({at(30s, nameOfLane("Cameras").y()), at(50s, nameOfLane("Cameras").y())});
        QCOMPARE(m_desk->editor.scenario().cameras[0].keys[1].time, 50s);
        drag({at(20s, nameOfLane("Starts").y()), at(40s, nameOfLane("Starts").y())});
        QCOMPARE(m_desk->editor.scenario().entities.at("lorry").start, 40s);
    }

    void boxesOpenAndStayWhereTheyAreMoved() {
        GraphView& view = graph();
        QCOMPARE(view.layout().boxOf("prep"), view.layout().boxOf("one"));
        const QPointF moved = view.pixelOf("two") + QPointF(60, 50);
        m_desk->drag(view, {view.pixelOf("two"), moved});
        m_desk->doubleClick(view, view.pixelOf("one"));
        QVERIFY(view.layout().boxOf("prep") != view.layout().boxOf("one"));
        QVERIFY(QLineF(view.pixelOf("two"), moved).length() < 2);

        m_desk->drag(view, {{900, 10}, {100, 10}});
        QVERIFY(view.pixelOf("one").x() < 0);
        m_desk->push("Fit all");
        QVERIFY(view.rect().contains(view.pixelOf("one").toPoint()));
    }

    void aNoteIsAddedMovedAndErased() {
        GraphView& view = graph();
        const auto& items = m_desk->editor.scenario().graphItems;
        m_desk->chooseFromMenu(view, {700, 40}, "Add a note…");
        m_desk->fill("answer", "Check the range");
        QCOMPARE(items.at(0).note, "Check the range");
        const Vec2 place = items[0].place;
        m_desk->drag(view, {{720, 50}, {760, 70}});
        QCOMPARE(items[0].place, Vec2(place + Vec2(40, 20)));
        m_desk->chooseFromMenu(view, {760, 70}, "Delete the note");
        QVERIFY(items.empty());
    }

    void bothAreExportedAsDrawings() {
        const Scratch folder;
        m_desk->editor.storage.attach({}, "A & <B>");
        for (const char* action : {"exportTimeline", "exportGraphDrawing"}) {
            m_desk->willAnswer(folder / action + ".svg");
            m_desk->trigger(action);
            QStringList texts;
            QXmlStreamReader xml(must(readFile(folder / action + ".svg")));
            while (!xml.atEnd())
                if (xml.readNext() == QXmlStreamReader::Characters)
                    texts.append(xml.text().toString());
            QVERIFY(!xml.hasError() && texts.contains("two"));
            QCOMPARE(texts.count("A & <B>"), 2);
            m_desk->willAnswer(folder / action + ".pdf");
            m_desk->trigger(action);
            QVERIFY(must(readFile(folder / action + ".pdf")).startsWith("%PDF"));
        }
    }
};

TERRASTAGE_SUITE(PhaseViewsTest);

} // namespace terrastage

#include "PhaseViewsTest.moc"
