#include "core/history/Extraction.h"
#include "core/history/HistoryWriter.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/Items.h"
#include "core/scenario/UndoHistory.h"
#include "core/world/EventGraph.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <tbb/global_control.h>

namespace terrastage {

namespace {

const Box2 battlefield(Vec2(300, 300), Vec2(380, 380));

Event randomEvent(Dice& dice, const EventId& id) {
    Event event{.id = id, .type = static_cast<EventType>(std::max(0, dice.below(7) - 3))};
    event.time = std::chrono::seconds(dice.below(40)); // so that some tie
    event.position = dice.inside(battlefield);
    event.radiusM = std::exp(dice.between(0, 3));
    if (infoOf(event.type).isLine())
        event.end = dice.inside(boxAround(event.position, 20));
    else if (event.type == EventType::Crater && dice.below(2) == 0)
        event.yieldKg = dice.between(50, 20'000);
    return event;
}

Edit randomEdit(Dice& dice, const Scenario& scenario) {
    const auto anyId = [&] {
        return std::next(scenario.events.begin(),
                         dice.below(static_cast<int>(scenario.events.size())))
            ->first;
    };
    const EventId id = anyId();
    Edit edit;
    switch (dice.below(6)) {
    case 0:
        return removeItems(scenario, {{id}});
    case 1:
        return moveItems(scenario, {{id}}, dice.inside(boxAround(Vec2::Zero(), 15)));
    case 2:
        return TimeShift(scenario, {id}).by(fromSeconds(dice.between(-20, 20)));
    case 3:
        return chainEvents(scenario, id, anyId());
    case 4:
        edit.addRegion(scenario, {Shape::box(boxAround(dice.inside(battlefield), 20)),
                                  dice.below(2) == 0 ? "rock" : "marsh"});
        return edit;
    default:
        edit.put(randomEvent(dice, "new" + std::to_string(dice.below(1000))));
        return edit;
    }
}

History historyOf(const World& world, std::size_t cacheBytes) {
    HistoryWriter writer{
        History(Ground(world.scenario().base, std::make_shared<ReliefCaches>(cacheBytes)))};
    for (const Scheduled& entry : world.schedule())
        writer.append(
            entry.time, entry.event->id,
            *earthworkOf(*entry.event, world.materials(), world.scenario().settings.seed));
    return std::move(writer).finish();
}

QStringList dugIn(const History& history) {
    QStringList ids;
    for (const ChangePointer& change : history.changes())
        if (history.finalGround().caches->patches.find(change->summary.stamp))
            ids.append(toText(change->id));
    return ids;
}

QStringList overlapsIn(const World& world) {
    QStringList arcs;
    for (const EventGraph graph(world); const EventGraph::Arc& arc : graph.arcs())
        if (arc.kind == ArcKind::Overlap)
            arcs.append(toText(world.schedule()[arc.from].event->id + ">" +
                               world.schedule()[arc.to].event->id));
    arcs.sort();
    return arcs;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void seekingFoldingAndReplayAgreeAfterEditsAndUndos_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 10; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void seekingFoldingAndReplayAgreeAfterEditsAndUndos() {
        QFETCH(int, seed);
        Dice dice(seed);
        Scenario scenario = hills(seed, 90, 70, 10);
        for (int number = 0; number < 24; ++number)
            scenario = with(scenario, {randomEvent(dice, "e" + std::to_string(number))});
        UndoHistory undo;
        WorldPointer edited = worldOf(scenario);
        for (int step = 0; step < 12; ++step) {
            if (Edit edit = randomEdit(dice, scenario);
                dice.below(4) > 0 && checkEdit(scenario, edit)) {
                swapEdit(scenario, edit);
                undo.record("edit", edit);
            } else {
                undo.undo(scenario);
            }
            edited = worldOf(scenario, edited);
            const WorldPointer fresh = worldOf(scenario);
            const Time time = fromSeconds(dice.between(0, 50));
            const Hash replayed =
                digestOf(replayHistory(fresh->history(), time, fresh->materials()), *scenario.base);
            QCOMPARE(digestOf(edited->history().groundAt(time)), replayed);
            QCOMPARE(digestOf(applySteps(foldHistory(edited->history(), time, edited->materials())),
                              *scenario.base),
                     replayed);
        }
    }

    void anyOrderCacheAndThreadsGiveTheGroundOfPlainReplay_data() {
        QTest::addColumn<int>("cacheKiB");
        QTest::addColumn<int>("threads");
        for (const int cacheKiB : {0, 600, 1 << 19})
            for (const int threads : {1, 4})
                QTest::addRow("%d KiB, %d threads", cacheKiB, threads) << cacheKiB << threads;
    }

    void anyOrderCacheAndThreadsGiveTheGroundOfPlainReplay() {
        QFETCH(int, cacheKiB);
        QFETCH(int, threads);
        Dice dice(cacheKiB + threads);
        Scenario scenario = hills(threads, 90, 70, 10);
        for (int number = 0; number < 20; ++number)
            scenario = with(scenario, {randomEvent(dice, "e" + std::to_string(number))});
        const WorldPointer world = worldOf(scenario);
        const Time time = fromSeconds(dice.between(20, 50));
        const Hash replayed =
            digestOf(replayHistory(world->history(), time, world->materials()), *scenario.base);

        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
        const History history = historyOf(*world, std::size_t{1024} * cacheKiB);
        for (int question = 0; question < 8; ++question) {
            const Vec2 place = dice.inside(battlefield);
            const double seconds = dice.between(0, 50);
            QCOMPARE(GroundReader(history.groundAt(fromSeconds(seconds))).heightM(place),
                     heightAt(*world, place, seconds));
        }
        QCOMPARE(digestOf(history.groundAt(time)), replayed);
    }

    void aQuestionDigsOnlyItsAncestors() {
        const WorldPointer world =
            worldOf(with(plain(), {crater("under", 1, {300, 300}), crater("asked", 2, {304, 300}),
                                   crater("later", 9, {304, 300}), crater("far", 1, {700, 700})}));
        QVERIFY(dugIn(world->history()).isEmpty());
        QVERIFY(heightAt(*world, {304, 300}, 5) < 99);
        QCOMPARE(dugIn(world->history()), QStringList({"under", "asked"}));
    }

    void aLostPatchInATargetAreaNeedsOnlyItsOwnEpoch() {
        std::vector<Event> shells = shelling(3 * Relief::changesInEpoch, boxAround({500, 500}, 1));
        for (Event& shell : shells)
            shell.radiusM = 4;
        const WorldPointer world = worldOf(with(plain(), shells));
        const History& history = world->history();
        const Time time = history.changes()[2 * Relief::changesInEpoch + 20]->time;
        const Hash before = digestOf(history.groundAt(time));
        digestOf(history.finalGround());

        ReliefCaches& caches = *history.finalGround().caches;
        caches.patches.clear();
        caches.blocks.clear();
        const Ground ground = history.groundAt(time);
        QVERIFY(GroundReader(ground).heightM({500, 500}) < 99);
        QVERIFY(dugIn(history).size() < 40);
        QCOMPARE(digestOf(ground), before);
    }

    void theGroundStaysWithinItsBoundsBeforeItIsDug() {
        for (int seed = 1; seed <= 8; ++seed) {
            Dice dice(seed);
            Scenario scenario = with(plain(), shelling(seed * seed, grown(battlefield, -25), seed));
            for (int number = 0; number < 3 * seed; ++number)
                scenario = with(scenario, {randomEvent(dice, "e" + std::to_string(number))});
            const WorldPointer world = worldOf(scenario);
            const Ground& ground = world->history().finalGround();
            GroundReader reader(ground);
            for (int spot = 0; spot < 3000; ++spot) {
                const Vec2 cells = ground.lattice().toCells(dice.inside(battlefield));
                ChangeSummary bounds;
                for (const Change* change :
                     ground.relief.changesNear(boxAround(cells, 0.3), ground.cutoff))
                    bounds = bounds.followedBy(change->summary);
                const double riseM = reader.riseAtCellsM(cells);
                QVERIFY2(riseM > bounds.lowM - 0.01 && riseM < bounds.highM + 0.01,
                         qPrintable(QString("seed %1: %2 in %3 to %4")
                                        .arg(seed)
                                        .arg(riseM)
                                        .arg(bounds.lowM)
                                        .arg(bounds.highM)));
            }
        }
    }

    void diggingCanBeCancelled() {
        const WorldPointer world = worldOf(with(plain(), shelling(20, battlefield)));
        QVERIFY(!world->digestAt(latestTime, Progress([](double) { return false; })));
        QVERIFY(dugIn(world->history()).isEmpty());
    }

    void changesThatDoNotOverlapCommute() {
        const auto digest = [](double first, double second, double apartM) {
            return worldOf(with(plain(), {crater("a", first, {300, 300}),
                                          crater("b", second, {300 + apartM, 300})}))
                ->digestAt(latestTime);
        };
        QCOMPARE(digest(1, 2, 40), digest(2, 1, 40));
        QVERIFY(digest(1, 2, 4) != digest(2, 1, 4));
    }

    void aChangeWithOnePredecessorFoldsIntoIt() {
        const WorldPointer world = worldOf(
            with(plain(), {crater("a", 1, {300, 300}), crater("inside", 2, {300, 300}, 4.5),
                           crater("apart", 3, {600, 600}), crater("astride", 4, {612, 600})}));
        QCOMPARE(foldHistory(world->history(), fromSeconds(3), world->materials()).size(), 1);
        QCOMPARE(foldHistory(world->history(), fromSeconds(4), world->materials()).size(), 2);
    }

    void theOperationsWorkRegionByRegion() {
        const WorldPointer world =
            worldOf(painted(with(plain(), {crater("a", 1, {300, 300}), crater("b", 2, {318, 300})}),
                            "rock", {Vec2(300, 0), Vec2(999, 999)}));
        const auto complexOf = [&](int index) {
            return splitByRegion(
                *world->history().finalGround().patchOf(*world->history().changes()[index]),
                world->scenario().lattice(), world->materials());
        };
        RegionalComplex first = complexOf(0);
        QCOMPARE(first.size(), 2);
        const RegionalComplex shared = overlapOf(first, complexOf(1));
        QVERIFY(shared.contains("rock") && !shared.contains("soil"));
        replaceIn(first, complexOf(1));
        QCOMPARE(digestOf(first, *world->scenario().base),
                 digestOf(world->history().finalGround()));
    }

    void arcsJoinOnlyTheGroundThatLayOnTop() {
        const Scenario scenario =
            with(plain(), {crater("a", 1, {300, 300}, 2), crater("b", 2, {300, 300}, 9),
                           crater("c", 3, {300, 300}, 2), crater("far", 4, {700, 700})});
        QCOMPARE(overlapsIn(*worldOf(scenario)), QStringList({"a>b", "b>c"}));
    }

    void anEditDigsAgainOnlyWhatLiesDownstream() {
        const Scenario scenario =
            with(plain(), {crater("a", 1, {300, 300}), crater("over", 2, {304, 300}),
                           crater("far", 3, {700, 700})});
        const WorldPointer before = worldOf(scenario);
        const WorldPointer after = worldOf(with(scenario, {crater("a", 1, {299, 300})}), before);
        QVERIFY(after->history().changes()[1] != before->history().changes()[1]);
        QVERIFY(after->history().changes()[2] == before->history().changes()[2]);
    }
};

TERRASTAGE_SUITE(HistoryTest);

} // namespace terrastage

#include "HistoryTest.moc"
