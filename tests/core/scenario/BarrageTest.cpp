#include "core/scenario/Barrage.h"
#include "core/scenario/Phases.h"
#include "core/scenario/Sizing.h"
#include "core/scenario/earthworks/Earthwork.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class BarrageTest : public QObject {
    Q_OBJECT

    const Scenario m_ground = plain();

    std::vector<Event> laid(const Event& event) const {
        return roundsOf(event, 1, m_ground.lattice());
    }

    Event ofPattern(Barrage::Pattern pattern) const {
        Event event = barrage("b", 0, {200, 500});
        event.barrage.rounds = 200;
        setPattern(event, pattern, m_ground.lattice());
        return event;
    }

private Q_SLOTS:
    void roundsKeepToTheirGroundAndTheirTime() {
        using enum Barrage::Pattern;
        for (const auto pattern : {Area, Line, Creeping, Polygon}) {
            const Event event = ofPattern(pattern);
            const std::vector<Event> rounds = laid(event);
            QCOMPARE(rounds.size(), 200);
            QCOMPARE(rounds.front().time, 0s);
            QCOMPARE(rounds.back().time, 20s);
            QVERIFY(std::ranges::is_sorted(rounds, {}, &Event::time));
            const Footprint line{event.position, event.end.value_or(event.position), 30.01};
            for (const Event& round : rounds)
                QVERIFY(pattern == Polygon
                            ? grown(polygonOf(event).bounds(), 0.01).contains(round.position)
                            : line.contains(round.position));
        }
    }

    void aCreepingBarrageAdvances() {
        Event event = ofPattern(Barrage::Pattern::Creeping);
        event.barrage.spreadM = 0;
        QVERIFY(std::ranges::is_sorted(laid(event), {},
                                       [](const Event& round) { return round.position.x(); }));
    }

    void aMovedBarrageKeepsItsPattern() {
        Event event = ofPattern(Barrage::Pattern::Area);
        const std::vector<Event> before = laid(event);
        event.position.x() += 200;
        for (std::size_t index = 0; const Event& round : laid(event))
            QVERIFY((round.position - before[index++].position).isApprox(Vec2(200, 0)));
    }

    void brokenIntoRoundsItDigsTheSame() {
        const Scenario whole = twoPhases();
        const Scenario broken = with(whole, breakBarrages(whole, {"prep", "lift"}));
        QCOMPARE(broken.events.membersOf("prep").size(), 12);
        for (const Time time : {19s, 71s, 200s})
            QCOMPARE(worldOf(broken)->digestAt(time), worldOf(whole)->digestAt(time));
    }

    void anEditedWorldIsTheSameAsAFreshOne() {
        Scenario scenario = twoPhases();
        const WorldPointer before = worldOf(scenario);
        scenario.events.change("prep", [](Event& event) { event.barrage.rounds = 5; });
        scenario.events.change("one", [](Event& event) { event.time = 17s; });
        QCOMPARE(worldOf(scenario, before)->digestAt(75s), worldOf(scenario)->digestAt(75s));
    }

    void soIsOneWhoseChangesMoveInTimeAndKeepTheirOrder() {
        Event dense = barrage("prep", 5, {450, 500}, "one");
        dense.barrage.spreadM = 3; // which churns the floor of the pit
        for (const bool hasPit : {false, true}) {
            Scenario scenario =
                with(twoPhases(),
                     {dense, inPhase(crater("pit", 0, {hasPit ? 450 : 200, 500}, 20, 5), "one")});
            const WorldPointer before = worldOf(scenario);
            scenario.events.change("one", [](Event& event) { event.time = 17s; });
            const WorldPointer moved =
                worldOf(with(scenario, {crater("last", 200, {450, 500})}), before);
            for (const Time time : {16s, 30s, 300s})
                QCOMPARE(moved->digestAt(time), worldOf(moved->scenario())->digestAt(time));
        }
    }

    void noEventTakesTheIdOfARound() {
        VERIFY_REFUSED(
            checkEdit(twoPhases(), Edit{.events = {{"prep.3", crater("prep.3", 1, {9, 9})}}}),
            "a round of the barrage");
    }

    void roundsCountTowardTheLimitOnEvents() {
        Edit edit;
        for (int number = 0; number < 101; ++number) {
            Event event = barrage("b" + std::to_string(number), 0, {500, 500});
            event.barrage.rounds = Barrage::maxRounds;
            edit.put(event);
        }
        VERIFY_REFUSED(checkEdit(m_ground, edit), "1,000,000");
    }

    void switchingTheSourceOfItsSizeKeepsACraterAboutAsItWas() {
        const Scenario rocky = painted(m_ground, "rock", boxAround({500, 500}, 50));
        const auto materials = rocky.makeMaterialMap();
        for (const Vec2& place : {Vec2(100, 100), {500, 500}}) {
            Event event = crater("a", 0, place, 1.2, 0.5);
            for (const auto& [source, toleranceM] : {std::pair(SizeSource::Yield, 0.02),
                                                     {SizeSource::Munition, 0.25},
                                                     {SizeSource::Dimensions, 0.25}}) {
                switchSizeSource(event, source, rocky.munitions, *materials);
                QCOMPARE(sizeSourceOf(event), source);
                VERIFY_NEAR(sizeOf(event, *materials).radiusM, 1.2, toleranceM);
            }
        }
    }

    void eventsFollowTheirMunition() {
        Event event = barrage("b", 0, {500, 500});
        must(setMunition(event, "155MM", m_ground.munitions));
        QCOMPARE(event.munition, "155 mm");
        VERIFY_REFUSED(setMunition(event, "156 mm", m_ground.munitions), "105 mm");
        const Scenario scenario = with(m_ground, {event});
        QCOMPARE(
            with(scenario, changeMunitions(scenario, {{{}, "155 mm", 7}})).events.at("b").yieldKg,
            7);
    }
};

TERRASTAGE_SUITE(BarrageTest);

} // namespace terrastage

#include "BarrageTest.moc"
