#include "core/files/package/ScenarioFile.h"
#include "editor/timeline/TimelineView.h"
#include "tests/editor/Desk.h"
#include "tests/support/Classroom.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class SharingTest : public QObject {
    Q_OBJECT

    static bool until(Classroom& room, const std::function<bool()>& holds) {
        return room.until([&] {
            QTest::qWait(5);
            return holds();
        });
    }

private Q_SLOTS:
    void aWindowJoinsEditsUndoesAndFollowsTheClock() {
        Classroom room;
        auto& host = room.share(with(plain(), {crater("first", 1, {450, 500})}), true);
        host.session.setClockState({20s, 0});
        Desk desk;
        Workbench& editor = desk.editor;
        editor.sharing.join(room.folder / "desk.gpkg", room.address, "desk", true);
        QVERIFY(until(room, [&] {
            return editor.transport.time() == 20s && editor.document.isWorldCurrent();
        }));
        QCOMPARE(editor.document.world()->digestAt(20s), host.session.world()->digestAt(20s));

        editor.document.apply("Add", Edit{.events = {{"mine", crater("mine", 2, {550, 500})}}});
        host.put(crater("hosts", 3, {500, 550}));
        QVERIFY(until(room, [&] {
            return host.scenario().events.size() == 3 && editor.scenario().events.size() == 3;
        }));
        desk.trigger("undo");
        QVERIFY(until(room, [&] { return host.scenario().events.size() == 2; }));
        QVERIFY(editor.scenario().events == host.scenario().events && editor.document.isModified());

        editor.transport.seek(5s);
        QVERIFY(desk.lastNotice.contains("its own time") && !editor.sharing.station()->follows);
        desk.trigger("lead");
        QVERIFY(until(room, [&] { return host.session.clockState().time == 5s; }));
        desk.trigger("leave");
        QVERIFY(until(room, [&] { return host.station->leads(); }));
    }

    void arrivalsWaitForADragThatHasNoPreview() {
        Classroom room;
        auto& host = room.share(plain());
        Desk desk;
        Workbench& editor = desk.editor;
        editor.sharing.join(room.folder / "desk.gpkg", room.address, "desk", false);
        QVERIFY(until(room, [&] { return editor.sharing.station() != nullptr; }));

        editor.tools.choose("measure");
        editor.tools.move(Pointer{{400, 400}});
        editor.tools.press();
        host.put(crater("hosts", 3, {500, 550}));
        QVERIFY(room.settle());
        QVERIFY(until(room, [&] {
            return editor.sharing.station()->state().head == host.station->state().head;
        }));
        QTest::qWait(100);
        QVERIFY(editor.tools.isDragging() && !editor.document.isPreviewing());
        editor.tools.release();
        QVERIFY(until(room, [&] { return editor.scenario().events.size() == 1; }));
    }

    void aTakesOwnCratersAreOnTheTimelineWhileItIsShown() {
        Event heard = crater("heard", 20, {500, 500});
        heard.recording = "monday";
        Scenario scenario = with(plain(), {heard});
        scenario.takes = {{.name = "Monday", .recording = "monday"}};
        Desk desk(scenario);
        auto& timeline = desk.find<TimelineView>("timeline");
        desk.drag(timeline, {timeline.pixelOf("heard")});
        QVERIFY(desk.editor.selection.items().events.contains("heard"));
        QCOMPARE(desk.timeOf("heard"), 20s);
        desk.editor.document.showTake(noTake);
        QVERIFY(desk.editor.selection.items().isEmpty());
    }

    void aWindowSharesWithWhatWasEditedMeanwhile() {
        Classroom room;
        const QString path = room.folder / "desk.gpkg";
        Desk desk;
        Workbench& editor = desk.editor;
        editor.storage.save(path);
        desk.settle();
        editor.sharing.share({{}, {.port = 0}});
        editor.document.apply("Add", Edit{.events = {{"mine", crater("mine", 2, {550, 500})}}});
        desk.settle();
        room.address = editor.sharing.station()->address();
        auto& one = room.join("one");
        QVERIFY(until(room, [&] {
            return one.scenario().events.contains("mine") &&
                   editor.scenario().events.contains("mine");
        }));
        const Scenario saved = must(openScenario(path));
        QVERIFY(saved.events.contains("mine") &&
                saved.membership.exercise == one.scenario().membership.exercise);
        room.members.clear();
    }
};

TERRASTAGE_SUITE(SharingTest);

} // namespace terrastage

#include "SharingTest.moc"
