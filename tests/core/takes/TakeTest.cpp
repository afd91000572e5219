#include "core/files/package/ScenarioFile.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/HeadlessSession.h"
#include "core/world/Comparison.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class TakeTest : public QObject {
    Q_OBJECT

    /// A truck drives east along y = 500, past a held crater that has a follower.
    static Scenario plan() {
        Event bridge = crater("bridge", 0, {600, 500}, 9, 4);
        bridge.held = true;
        Event echo = crater("echo", 0, {600, 700});
        echo.after = {"bridge"};
        echo.delay = 5s;
        return withCast(with(plain(), {bridge, echo, crater("late", 60, {300, 800})}),
                        {truck("a", {200, 500}, {{900, 500}})});
    }

    /// In which the bridge is fired at 20 s.
    static Scenario withMonday() {
        const Scenario started = with(plan(), changeTake(plan(), "Monday", [](Take&) {}));
        return with(started, must(retimeEvents(view(started, "Monday"), {{"bridge", 20s}})));
    }

    static Scenario withMondayClosed() {
        const Scenario stored = withMonday();
        return with(stored, closeTake(stored, "Monday"));
    }

    static TakeView view(const Scenario& stored, const QString& take) {
        return must(viewOf(stored, take));
    }
    static WorldPointer world(const Scenario& stored, const QString& take) {
        return must(World::build(stored, take));
    }
    static std::optional<Time> timeOf(const Scenario& stored, const QString& take,
                                      const EventId& id) {
        for (const WorldPointer built = world(stored, take); const auto& entry : built->schedule())
            if (entry.event->id == id && entry.happens())
                return entry.time;
        return std::nullopt;
    }
    static Vec2 truckAt(const Scenario& stored, const QString& take, Time time) {
        return world(stored, take)->actors().records.at(0).track.at(time).place;
    }

private Q_SLOTS:
    void withNoNameTheLatestTakeIsUsedUntilThePlanIsEdited() {
        const Scenario stored = withMonday();
        QCOMPARE(view(stored, {}).take->name, "Monday");
        QVERIFY(!view(with(stored, {crater("new", 1, {50, 50})}), {}).take);
    }

    void aStagedEventIsInItsTakeAlone() {
        Scenario stored = withMonday();
        stored = with(stored,
                      must(stageEvents(view(stored, "Monday"), {crater("extra", 9, {100, 100})})));
        stored = with(stored, changeTake(stored, "Tuesday", [](Take&) {}));
        QCOMPARE(timeOf(stored, "Monday", "extra"), 9s);
        QVERIFY(!timeOf(stored, "Tuesday", "extra") && !stored.events.contains("extra"));
        VERIFY_REFUSED(stageEvents(view(stored, "Monday"), {crater("far", 9, {9000, 0})}),
                       "off the terrain");
    }

    void aPlannedEventIsMovedOrCancelledInOneTake() {
        Scenario stored = withMonday();
        stored = with(stored, must(retimeEvents(view(stored, "Monday"), {{"late", 30s}})));
        QCOMPARE(timeOf(stored, "Monday", "late"), 30s);
        QCOMPARE(timeOf(stored, noTake, "late"), 60s);
        QCOMPARE(timeOf(stored, "Monday", "echo"), 25s);
        stored = with(stored, must(cancelEvents(view(stored, "Monday"), {"bridge"}, 10s)));
        QVERIFY(!timeOf(stored, "Monday", "bridge") && !timeOf(stored, "Monday", "echo"));
    }

    void aClosedTakeRefusesInputs() {
        const Scenario stored = withMondayClosed();
        VERIFY_REFUSED(retimeEvents(view(stored, "Monday"), {{"late", 30s}}), "has ended");
        VERIFY_REFUSED(stageEvents(view(stored, "Monday"), {crater("x", 9, {9, 9})}), "has ended");
    }

    void aBranchSharesItsParentsPastAndNoMore() {
        Scenario stored = withMonday();
        stored = with(stored, must(branchTake(stored, "Monday", 22s, "After")));
        stored = with(stored, must(branchTake(stored, "Monday", 10s, "Before")));
        QCOMPARE(timeOf(stored, "After", "echo"), 25s);
        QVERIFY(!timeOf(stored, "Before", "bridge"));
        QCOMPARE(stored.revisions.size(), 1U);
        VERIFY_REFUSED(retimeEvents(view(stored, "After"), {{"bridge", 40s}}), "has the past");
        VERIFY_REFUSED(retimeEvents(view(stored, "Before"), {{"bridge", 5s}}), "has the past");
        VERIFY_REFUSED(branchTake(stored, "Monday", 1s, "After"), "already named");
        VERIFY_REFUSED(reopenTake(stored, "Monday"), "was made from it");

        stored = with(stored, must(retimeEvents(view(stored, "Before"), {{"bridge", 12s}})));
        QCOMPARE(firstDifferenceOf(*world(stored, "Monday"), *world(stored, "Before")), 12s);
        QCOMPARE(truckAt(stored, "Before", 10s), truckAt(stored, "Monday", 10s));
    }

    void aBranchOutlivesItsParent() {
        Scenario stored = withMonday();
        stored = with(stored, must(branchTake(stored, "Monday", 22s, "After")));
        const QString digest = world(stored, "After")->digestAt(1h);
        stored = with(stored, removeTake(stored, "Monday"));
        QCOMPARE(world(stored, "After")->digestAt(1h), digest);
        QVERIFY(stored.takes.at(0).parent.isEmpty());
    }

    void runningAgainCarriesInputsThroughRenamesAndNamesWhatIsGone() {
        Scenario stored = withMonday();
        stored = with(stored, must(retimeEvents(view(stored, "Monday"), {{"late", 30s}})));
        HeadlessSession session(with(stored, closeTake(stored, "Monday")));
        must(session.tryApply({}, must(renameEvent(session.stored(), "bridge", "span"))));
        must(session.tryApply({}, removeItems(session.stored(), {{"late"}})));
        must(session.tryApply({}, {.events = {{"new", crater("new", 2, {100, 100})}}}));

        QStringList dropped;
        stored =
            with(session.stored(), must(runAgain(session.stored(), "Monday", "Again", dropped)));
        QCOMPARE(dropped, QStringList{"late"});
        QCOMPARE(timeOf(stored, "Again", "span"), 20s);
        QCOMPARE(timeOf(stored, "Again", "new"), 2s);
        QCOMPARE(timeOf(stored, "Monday", "bridge"), 20s);
        QVERIFY(!timeOf(stored, "Monday", "new"));
    }

    void aCopyKeepsThePlanAndTheInputsAndTakesAChange() {
        Scenario stored = withMondayClosed();
        stored = with(stored, {crater("new", 2, {100, 100})});
        stored = with(stored, must(copyTake(stored, "Monday", "What if")));
        QCOMPARE(world(stored, "What if")->digestAt(latestTime),
                 world(stored, "Monday")->digestAt(latestTime));
        stored = with(stored, shiftInTake(view(stored, "What if"), {"bridge"})(-15s));
        QCOMPARE(timeOf(stored, "What if", "bridge"), 5s);
        QCOMPARE(timeOf(stored, "Monday", "bridge"), 20s);
        QVERIFY(!timeOf(stored, "What if", "new"));
    }

    void anEditOfThePlanEntersARunningTakeFromThePresentOn() {
        HeadlessSession session(withMonday());
        session.setClockState({30s, 0, "Monday"});
        const Vec2 before = truckAt(session.stored(), "Monday", 29s);
        Edit edit = moveItems(session.scenario(), {{"bridge", "late"}}, {0, 50});
        edit.put(crater("early", 1, {250, 500}, 9, 4));
        edit.put(truck("b", {100, 100}));
        must(session.tryApply({}, edit));

        const WorldPointer run = world(session.stored(), "Monday");
        QCOMPARE(session.takeName(), "Monday");
        QCOMPARE(run->event("bridge").position, Vec2(600, 500));
        QCOMPARE(run->event("late").position, Vec2(300, 850));
        QCOMPARE(session.stored().events.at("bridge").position, Vec2(600, 550));
        QCOMPARE(heightAt(*run, {250, 500}, 29), 100);
        QCOMPARE(run->actors().find("a")->track.at(29s).place, before);
        QVERIFY(!run->actors().find("b")->isPresentAt(29s) &&
                run->actors().find("b")->isPresentAt(31s));
    }

    void weatherThatIsChangedInARunningTakeLeavesItsPast() {
        HeadlessSession session(withMonday());
        session.setClockState({30s, 0, "Monday"});
        must(session.tryApply({}, {.weather = {{{0s, {.rainMmH = 10}}}}}));

        const WorldPointer run = world(session.stored(), "Monday");
        QCOMPARE(run->at(30s).sky.air.weather, Weather());
        QCOMPARE(run->at(40s).sky.air.weather.rainMmH, 10);
        QCOMPARE(session.stored().airAt(0s).weather.rainMmH, 10);
    }

    void anEditFromAClosedTakeGoesToThePlanAndSaysSo() {
        HeadlessSession session(withMondayClosed());
        must(session.tryApply({}, moveItems(session.scenario(), {{"late"}}, {100, 0})));
        QString said;
        connect(&session, &Session::remarked, [&](const Remark& remark) { said = remark.text; });
        session.showTake("Monday");
        Event deeper = session.scenario().events.at("late");
        deeper.depthM = 3;
        must(session.tryApply({}, {.events = {{"late", deeper}}}));

        QVERIFY(!session.take() && said.contains("went to the plan"));
        const Event& planned = session.stored().events.at("late");
        QVERIFY(planned.depthM == 3 && planned.position == Vec2(400, 800));
        QCOMPARE(view(session.stored(), "Monday").scenario.events.at("late").depthM, 2);
    }

    void aComparisonPairsActorsThroughARename() {
        HeadlessSession session(withMondayClosed());
        must(session.tryApply({}, must(renameEntity(session.stored(), "a", "lead"))));
        const WorldPointer monday = world(session.stored(), "Monday");
        const WorldPointer planned = world(session.stored(), noTake);
        const Comparison found = must(compareWorlds(*planned, *monday, 50s));
        QCOMPARE(found.actors.size(), 1U);
        VERIFY_NEAR(
            *found.actors[0].apartM,
            (truckAt(session.stored(), "Monday", 50s) - truckAt(session.stored(), noTake, 50s))
                .norm(),
            1e-9);
        QVERIFY(found.actors[0].apartM > 1 && found.moved.cutM3 > 100);
        QCOMPARE(must(compareWorlds(*planned, *monday, 19s)).moved.cutM3, 0);
        QVERIFY(!firstDifferenceOf(*monday, *monday));
    }
};

TERRASTAGE_SUITE(TakeTest);

} // namespace terrastage

#include "TakeTest.moc"
