#include "core/scenario/Chaining.h"
#include "core/scenario/Lanes.h"
#include "core/scenario/Phases.h"
#include "core/scenario/TimeEditing.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class PhaseTest : public QObject {
    Q_OBJECT

    using Times = std::map<EventId, Time>;

    /// Of all that digs, rounds included.
    static Times timesIn(const Scenario& scenario) {
        Times times;
        for (const WorldPointer world = worldOf(scenario);
             const Scheduled& entry : world->schedule())
            if (entry.happens() && !isGroup(entry.event->type))
                times[entry.event->id] = entry.time;
        return times;
    }

    const Scenario m_plan = twoPhases();

private Q_SLOTS:
    void aPhaseMovesWholeAndTheNextFollows() {
        Times times = timesIn(m_plan);
        QCOMPARE(times.at("prep.1"), 10s);
        QCOMPARE(times.at("lift.12"), 80s);
        for (auto& [id, time] : times)
            time += id == "lone" ? 0min : 3min;
        QVERIFY(timesIn(with(m_plan, TimeShift(m_plan, {"one", "prep", "lift"}).by(3min))) ==
                times);
    }

    void membersOfChainedPhasesMoveOnceEach() {
        for (const char* first : {"prep", "bridge"}) {
            const Timetable times(with(m_plan, TimeShift(m_plan, {first, "lift"}).by(3min)));
            QCOMPARE(times.of(first), Timetable(m_plan).of(first) + 3min);
            QCOMPARE(times.of("lift"), 4min);
        }
    }

    void theNextPhaseStaysWhenAMemberComesOrGoes() {
        QVERIFY(timesIn(with(m_plan, must(moveIntoPhase(m_plan, {"bridge"}, {})))) ==
                timesIn(m_plan));
        EventId id;
        QVERIFY(timesIn(with(m_plan, groupIntoPhase(m_plan, {"bridge", "lone"}, id))) ==
                timesIn(m_plan));
        VERIFY_REFUSED(moveIntoPhase(m_plan, {"lone"}, "one"), "after two starts");
    }

    void groupingMakesNothingWaitForAHeldEvent() {
        Event order = crater("order", 0, {9, 9});
        order.held = true;
        const Scenario scenario =
            with(m_plan, {order, following(crater("reply", 0, {9, 9}), "order", 5)});
        EventId id;
        QVERIFY(timesIn(with(scenario, groupIntoPhase(scenario, {"reply", "lone"}, id))) ==
                timesIn(scenario));
    }

    void ungroupingKeepsAMemberThatWaitedForItsPhase() {
        const Scenario scenario =
            with(m_plan, {inPhase(following(crater("echo", 0, {9, 9}), "prep", 1), "two")});
        QCOMPARE(timesIn(with(scenario, ungroupPhases(scenario, {"two"}))).at("echo"), 60s);
    }

    void removedTimeKeepsTheCameraKeysAtItsEnds() {
        const Scenario scenario =
            with(plain(), Edit{.cameras = {{{"Path", {{60s, {}}, {120s, {}}}}}}});
        QCOMPARE(with(scenario, must(insertTime(scenario, 60s, -60s))).cameras.at(0).keys.size(),
                 2);
    }

    void aDisabledPhaseStopsItsMembersAndItsFollowers() {
        Scenario scenario = m_plan;
        scenario.events.change("one", [](Event& event) { event.enabled = false; });
        QVERIFY((timesIn(scenario) == Times{{"lone", 100s}}));
    }

    void aHeldPhaseIsFiredWhole() {
        Scenario scenario = m_plan;
        scenario.events.change("one", [](Event& event) { event.held = true; });
        QCOMPARE(worldOf(scenario)->eventsAppliedBy(latestTime), 1);
        scenario = with(scenario, changeTake(scenario, "A", [](Take&) {}));
        scenario = with(scenario, must(retimeEvents(must(viewOf(scenario, "A")), {{"one", 200s}})));
        const Times times = timesIn(scenario);
        QCOMPARE(times.at("prep.12"), 220s);
        QCOMPARE(times.at("lift.1"), 250s);
    }

    void aHeldMemberDoesNotHoldUpTheNextPhase() {
        Scenario scenario = m_plan;
        scenario.events.change("bridge", [](Event& event) { event.held = true; });
        QCOMPARE(timesIn(scenario).at("lift.1"), 50s);
    }

    void aCycleThroughAPhaseIsRefused() {
        VERIFY_REFUSED(checkEdit(m_plan, chainEvents(m_plan, "lift", "one")), "lift");
        VERIFY_REFUSED(checkEdit(m_plan, chainEvents(m_plan, "one", "bridge")), "bridge");
        VERIFY_REFUSED(
            checkEdit(m_plan, Edit{.events = {{"one", inPhase(phase("one", 0), "one")}}}), "one");
    }

    void regroupingMovesNothingInTime() {
        const Times times = timesIn(m_plan);
        EventId id;
        const Scenario grouped = with(m_plan, groupIntoPhase(m_plan, {"two", "lone"}, id));
        QCOMPARE(grouped.events.at("lone").phase, id);
        QCOMPARE(grouped.events.at(id).after, std::vector<EventId>{"one"});
        QVERIFY(timesIn(grouped) == times);

        const Scenario loose = with(m_plan, ungroupPhases(m_plan, {"one", "two"}));
        QCOMPARE(loose.events.at("lift").after, std::vector<EventId>{"bridge"});
        QVERIFY(timesIn(loose) == times);

        QVERIFY(timesIn(with(m_plan, must(moveIntoPhase(m_plan, {"lone"}, "two")))) == times);
        VERIFY_REFUSED(moveIntoPhase(m_plan, {"prep"}, "two"), "comes before");
        QVERIFY(timesIn(with(m_plan, chainInOrder(m_plan, {"two", "lone"}))) == times);
    }

    void aCopyOfAPhaseHasItsOwnMembers() {
        const Scenario copied = with(m_plan, duplicateItems(m_plan, {{"one"}}, {0, 100}, 4h));
        QCOMPARE(copied.events.membersOf("one1"), std::vector<EventId>({"bridge1", "prep1"}));
        QCOMPARE(timesIn(copied).at("bridge1"), 4h + 40s);
        QCOMPARE(copied.events.at("prep1").position, Vec2(450, 600));
    }

    void deletingAPhaseTakesItsMembersAndKeepsTheNextInPlace() {
        const Scenario rest = with(m_plan, removeItems(m_plan, {{"one"}}));
        QCOMPARE(rest.events.size(), 3);
        QCOMPARE(timesIn(rest).at("lift.1"), 60s);
    }

    void membersFollowARename() {
        QVERIFY(timesIn(with(m_plan, must(renameEvent(m_plan, "one", "first")))) ==
                timesIn(m_plan));
    }

    void stretchingScalesAllThatIsInside() {
        const Times times = timesIn(with(m_plan, stretchGroup(m_plan, "one", 60s)));
        QCOMPARE(times.at("prep.12"), 50s);
        QCOMPARE(times.at("bridge"), 70s);
        QCOMPARE(times.at("lift.1"), 90s);
    }

    void insertedTimeMovesOnlyWhatStartsLater() {
        Entity late = truck("late", {100, 100});
        late.start = 50s;
        const Scenario before = withCast(m_plan, {late});
        const Scenario after = with(before, must(insertTime(before, 35s, 1min)));
        Times times = timesIn(before);
        for (auto& [id, time] : times)
            time += time < 35s ? 0min : 1min;
        QVERIFY(timesIn(after) == times);
        QCOMPARE(after.entities.at("late").start, 110s);
        QVERIFY(with(after, must(insertTime(after, 35s, -1min))).events == before.events);
        VERIFY_REFUSED(insertTime(before, 35s, -1min), "bridge starts at");
    }

    void evenSpacingKeepsTheFirstAndTheLast() {
        const Scenario loose =
            with(plain(), {crater("a", 0, {9, 9}), following(crater("b", 0, {9, 9}), "a", 1),
                           following(crater("c", 0, {9, 9}), "b", 1), crater("d", 30, {9, 9})});
        QVERIFY((timesIn(with(loose, spaceEvenly(loose, {"a", "b", "c", "d"}))) ==
                 Times{{"a", 0s}, {"b", 10s}, {"c", 20s}, {"d", 30s}}));
    }

    void eventsFollowTheirLane() {
        Edit edit = must(addLane({"Guns"}, "AirCell"));
        putInLane(m_plan, {"lone"}, "AirCell", edit);
        Scenario scenario = with(m_plan, edit);
        VERIFY_REFUSED(renameLane(scenario, scenario.lanes, "AirCell", "Guns"), "no other has");
        scenario = with(scenario, must(renameLane(scenario, scenario.lanes, "AirCell", "Jets")));
        scenario = with(scenario, moveLane(scenario.lanes, "Jets", -1));
        QCOMPARE(scenario.lanes, std::vector<QString>({"Jets", "Guns"}));
        QCOMPARE(scenario.events.at("lone").lane, "Jets");
        QCOMPARE(
            with(scenario, removeLane(scenario, scenario.lanes, "Jets")).events.at("lone").lane,
            "");
    }
};

TERRASTAGE_SUITE(PhaseTest);

} // namespace terrastage

#include "PhaseTest.moc"
