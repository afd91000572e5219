#include "core/scenario/Chaining.h"
#include "core/scenario/Items.h"
#include "core/scenario/Problems.h"
#include "core/scenario/UndoHistory.h"
#include "core/scenario/Yield.h"
#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class EditingTest : public QObject {
    Q_OBJECT

    /// a at 10 s, then b 5 s later, then c 5 s later.
    static Scenario chain() {
        const Scenario loose =
            with(plain(), {crater("a", 10, {100, 100}), crater("b", 15, {200, 100}),
                           crater("c", 20, {300, 100})});
        const Scenario half = with(loose, chainEvents(loose, "a", "b"));
        return with(half, chainEvents(half, "b", "c"));
    }

    static Time timeOf(const Scenario& scenario, const EventId& id) {
        return Timetable(scenario).of(id);
    }

private Q_SLOTS:
    void aYieldIsReadAndShownWithItsUnit() {
        QCOMPARE(must(parseYield("20 kt")), 2e7);
        QCOMPARE(must(parseYield("1,5t TNT")), 1500);
        QCOMPARE(must(parseYield("0.5")), 0.5);
        QCOMPARE(formatYield(2e7), "20 kt");
        QCOMPARE(formatYield(0.5), "0.5 kg");
        for (const char* text : {"1,000 kg", "20 lb", "0", "-3 t", ""})
            VERIFY_REFUSED(parseYield(text), "20 kt");
    }

    void chainingKeepsTimesAndFollowersFollow() {
        QCOMPARE(timeOf(chain(), "c"), 20s);
        QCOMPARE(timeOf(with(chain(), TimeShift(chain(), {"a"}).by(7s)), "c"), 27s);
        QCOMPARE(timeOf(with(chain(), TimeShift(chain(), {"a", "c"}).by(7s)), "c"), 27s);
        QCOMPARE(timeOf(with(chain(), TimeShift(chain(), {"a"}).by(-99s)), "a"), 0s);
    }

    void aCycleIsRefusedByName() {
        VERIFY_REFUSED(checkEdit(chain(), chainEvents(chain(), "c", "a")),
                       "a after c after b after a");
        VERIFY_REFUSED(checkEdit(chain(), chainEvents(chain(), "a", "a")), "cycle");
    }

    void removingOrRenamingACauseKeepsItsFollowersTimes() {
        QCOMPARE(timeOf(with(chain(), removeItems(chain(), {{"b"}})), "c"), 20s);
        QCOMPARE(timeOf(with(chain(), must(renameEvent(chain(), "b", "z"))), "c"), 20s);
        VERIFY_REFUSED(renameEvent(chain(), "b", "c"), "already");
    }

    void aCopyKeepsItsInnerChains() {
        const Edit paste = pasteItems(chain(), copyItems(chain(), {{"b", "c"}}), {500, 500}, 100s);
        const Scenario scenario = with(chain(), paste);
        QCOMPARE(scenario.events.at("c1").after, std::vector<EventId>{"b1"});
        QCOMPARE(timeOf(scenario, "c1"), 105s);
        QVERIFY(scenario.events.at("c1").position == Vec2(550, 500));
    }

    void aHeldEventAndItsFollowersWaitForATake() {
        Scenario scenario = chain();
        scenario.events.change("b", [](Event& event) { event.held = true; });
        QCOMPARE(worldOf(scenario)->eventsAppliedBy(latestTime), 1);
        scenario = with(
            scenario, changeTake(scenario, "Monday", [](Take& take) { take.firings["b"] = 60s; }));
        QCOMPARE(worldOf(scenario)->eventsAppliedBy(64s), 2);
        QCOMPARE(worldOf(scenario)->eventsAppliedBy(65s), 3);
        QCOMPARE(must(World::build(scenario, noTake))->eventsAppliedBy(latestTime), 1);
        VERIFY_REFUSED(World::build(scenario, "Tuesday"), "Monday");
    }

    void whatAGisMayLeaveBecomesAProblem() {
        Scenario scenario = painted(chain(), "lava", boxAround({50, 50}, 9));
        scenario.events.change("a", [](Event& event) { event.position.x() = -500; });
        scenario.events.change("c", [](Event& event) {
            event.after = {"gone"};
            event.label = "Bridge";
        });
        const auto problems = findProblems(scenario, makeSchedule(scenario, nullptr));
        QCOMPARE(problems.size(), 4);
        for (const char* text :
             {"off the terrain", "b never happens", "Bridge (c)", "gone", "lava"})
            QVERIFY(std::ranges::any_of(
                problems, [&](const Problem& problem) { return problem.message.contains(text); }));
    }

    void allThatADisabledEventHoldsUpAreProblems() {
        Scenario scenario = chain();
        scenario.events.change("a", [](Event& event) { event.enabled = false; });
        QCOMPARE(findProblems(scenario, makeSchedule(scenario, nullptr)).size(), 2);
    }

    void undoDropsItsOldestStepsPastItsCap() {
        Scenario scenario = plain();
        UndoHistory history(20 * Edit{.events = {{"a", {}}}}.bytes());
        for (const Event& event : shelling(50, scenario.lattice().extent())) {
            Edit edit{.events = {{event.id, event}}};
            swapEdit(scenario, edit);
            history.record("crater", edit);
        }
        while (history.nextUndo())
            history.undo(scenario);
        QCOMPARE(scenario.events.size(), 30);
        while (history.nextRedo())
            history.redo(scenario);
        QCOMPARE(scenario.events.size(), 50);
    }
};

TERRASTAGE_SUITE(EditingTest);

} // namespace terrastage

#include "EditingTest.moc"
