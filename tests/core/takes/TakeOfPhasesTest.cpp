#include "core/scenario/Chaining.h"
#include "core/scenario/Phases.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/HeadlessSession.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Phases, barrages and staged events in a running take.
class TakeOfPhasesTest : public QObject {
    Q_OBJECT

    std::optional<HeadlessSession> m_session;

    void apply(const Result<Edit>& edit) { must(m_session->tryApply({}, must(edit))); }
    void playTo(Time time) { m_session->setClockState({time, 0, m_session->takeName()}); }
    void branchAt(Time time) {
        apply(branchTake(m_session->stored(), "A", time, "B"));
        m_session->showTake("B");
    }
    const TakeView& view() const { return m_session->view(); }
    WorldPointer world() const { return must(World::build(view())); }
    std::optional<Time> timeOf(const EventId& id) const {
        const Timetable times(view().scenario, view().takeOrNull());
        return times.hasHappenedBy(id, latestTime) ? std::optional(times.of(id)) : std::nullopt;
    }

private Q_SLOTS:
    void init() {
        m_session.emplace(twoPhases());
        apply(changeTake(m_session->stored(), "A", [](Take&) {}));
        m_session->showTake("A");
    }

    void aBarrageThatIsUnderWayIsStopped() {
        const WorldPointer whole = world();
        apply(cancelEvents(view(), {"prep"}, 20s));
        QCOMPARE(world()->digestAt(39s), whole->digestAt(20s));
        branchAt(15s);
        QCOMPARE(world()->digestAt(39s), whole->digestAt(39s));
    }

    void runAgainItIsCancelledIfItNowStartsAfterItsStop() {
        apply(cancelEvents(view(), {"prep"}, 20s));
        apply(closeTake(m_session->stored(), "A"));
        apply(TimeShift(view().scenario, {"one"}).by(30s));
        QStringList dropped;
        apply(runAgain(m_session->stored(), "A", "B", dropped));
        m_session->showTake("B");
        QCOMPARE(world()->eventsAppliedBy(60s), 0);
    }

    void aBranchHasNoLaterChangeOfTime() {
        apply(retimeEvents(view(), {{"lone", 50s}}));
        apply(cancelEvents(view(), {"bridge"}, 35s));
        branchAt(30s);
        QCOMPARE(timeOf("lone"), 100s);
        QCOMPARE(timeOf("bridge"), 40s);
    }

    void groupingMovesNothingInTheTake() {
        playTo(50s);
        EventId id;
        apply(groupIntoPhase(view().scenario, {"bridge", "lone"}, id));
        QCOMPARE(timeOf("bridge"), 40s);
        QCOMPARE(timeOf("lone"), 100s);
    }

    void breakingABarrageKeepsItsPast() {
        const QString ground = world()->digestAt(latestTime);
        playTo(20s);
        apply(breakBarrages(view().scenario, {"prep", "lift"}));
        QCOMPARE(world()->digestAt(latestTime), ground);
    }

    void firingACancelledMemberLeavesWhatHasFollowedItsPhase() {
        apply(cancelEvents(view(), {"bridge"}, 5s));
        branchAt(70s);
        apply(retimeEvents(view(), {{"bridge", 90s}}));
        QCOMPARE(timeOf("bridge"), 90s);
        QCOMPARE(timeOf("lift"), 60s);
        VERIFY_REFUSED(stageEvents(view(), {inPhase(crater("late", 99, {9, 9}), "one")}),
                       "can differ only after");
    }

    void aBranchKeepsAStagedEventThatWasFiredEarly() {
        apply(stageEvents(view(), {crater("mine", 100, {9, 9})}));
        apply(cancelEvents(view(), {"mine"}, 40s));
        apply(retimeEvents(view(), {{"mine", 45s}}));
        branchAt(50s);
        QCOMPARE(timeOf("mine"), 45s);
    }

    void aCancellationGoesWithItsStagedEvent() {
        apply(stageEvents(view(), {crater("mine", 100, {9, 9})}));
        apply(cancelEvents(view(), {"mine"}, 40s));
        apply(renameEvent(view().scenario, "mine", "trap"));
        QVERIFY(!timeOf("trap"));
        apply(removeItems(view().scenario, {{"trap"}}));
        apply(stageEvents(view(), {crater("trap", 50, {9, 9})}));
        QCOMPARE(timeOf("trap"), 50s);
    }

    void stagedEventsAreGroupedAndBrokenInTheTakeAlone() {
        apply(stageEvents(view(), {crater("mine", 10, {9, 9}), barrage("extra", 20, {99, 99})}));
        playTo(60s);
        EventId id;
        apply(groupIntoPhase(view().scenario, {"mine", "extra"}, id));
        apply(breakBarrages(view().scenario, {"extra"}));
        QCOMPARE(m_session->stored().events.size(), twoPhases().events.size());
        QCOMPARE(timeOf("extra.12"), 40s);
        branchAt(5s);
        QVERIFY(view().take->staged.empty());
    }

    void anEditEntersAReopenedTakeAfterItsLastInput() {
        apply(retimeEvents(view(), {{"lone", 50s}}));
        m_session.emplace(Scenario(m_session->stored()));
        m_session->showTake("A");
        apply(removeItems(view().scenario, {{"bridge"}}));
        QCOMPARE(timeOf("bridge"), 40s);
    }
};

TERRASTAGE_SUITE(TakeOfPhasesTest);

} // namespace terrastage

#include "TakeOfPhasesTest.moc"
