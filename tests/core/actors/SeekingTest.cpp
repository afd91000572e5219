#include "tests/support/Fixtures.h"
#include "tests/support/RandomExercise.h"
#include "tests/support/Suite.h"

#include <tbb/global_control.h>

namespace terrastage {

using namespace std::chrono_literals;

/// Properties of random exercises.
class SeekingTest : public QObject {
    Q_OBJECT

    /// What is known of a scenario to one who has played it as far as a time.
    static Scenario playedTo(Scenario scenario, Time time) {
        for (const Events all = scenario.events; const auto& [id, event] : all)
            if (event.time > time)
                scenario.events.erase(id);
        scenario.takes.front().drives.change(
            "a1", [&](Drive& drive) { drive.erase(drive.upper_bound(time), drive.end()); });
        return scenario;
    }

    /// Of the ground, and of every actor, prop and cloth.
    static Hash stateOf(const World& world, Time time) {
        Hash hash = hashRange(world.digestAt(time).toStdString());
        for (const ActorRecord& record : world.actors().records) {
            const ActorPose pose = record.track.at(time);
            hash = hashOf(hash, pose.place.x(), pose.place.y(), pose.heading.x(),
                          static_cast<int>(pose.activity), record.damageAt(time),
                          record.journalBy(time).size());
            if (record.kind.hasCloth())
                hash =
                    hashOf(hash, double{world.scenery().draperyOf(record).at(time).back().sum()});
        }
        return hash;
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    // Playing knows nothing of the future: each stop is a world of its own, made from the last.
    void seekingAndPlayingGiveTheSameWorld() {
        QFETCH_GLOBAL(int, seed);
        const Scenario scenario = randomExercise(seed);
        Dice dice(seed);
        std::vector<std::pair<Time, Hash>> played;
        WorldPointer playing;
        for (Time time{}; time < 130s; time += fromSeconds(dice.between(0, 20))) {
            playing = worldOf(playedTo(scenario, time), playing);
            played.emplace_back(time, stateOf(*playing, time));
        }

        const auto whole = worldOf(scenario);
        QVERIFY(std::ranges::any_of(whole->schedule(), &Scheduled::isDerived));
        for (int seek = 0; seek < 30; ++seek) {
            const auto& [time, state] = played.at(dice.below(static_cast<int>(played.size())));
            QCOMPARE(stateOf(*whole, time), state);
        }
    }

    void resumingAfterAnyEditGivesWhatAFreshSimulationDoes() {
        QFETCH_GLOBAL(int, seed);
        Dice dice(seed);
        Scenario scenario = randomExercise(seed);
        Event held = crater("held", 100, {520, 480}, 8);
        held.held = true;
        scenario = with(scenario, {held});
        scenario.rules.push_back(
            {"trap", {}, {Verb::TimeComes, {}, 45}, {}, {{Verb::Fire, "held"}}, Repeat::Once});
        WorldPointer world = worldOf(scenario);
        for (int step = 0; step < 8; ++step) {
            const Time time = fromSeconds(dice.between(0, 120));
            const EventId id = std::next(scenario.events.begin(), dice.below(41))->first;
            Take& take = scenario.takes.front();
            switch (dice.below(5)) {
            case 0:
                scenario.events.change(id, [&](Event& event) { event.time = time; });
                break;
            case 1:
                scenario.events.change(id, [&](Event& event) { event.position.x() += 9; });
                break;
            case 2:
                scenario.events.change("held", [&](Event& event) { event.radiusM += 1; });
                break;
            case 3:
                take.firings["held"] = time;
                break;
            default:
                Drive drive = take.drives.contains("a2") ? take.drives.at("a2") : Drive();
                recordKeys(drive, time, driveKey::inControl | driveKey::forward);
                take.drives.set("a2", drive);
            }
            const WorldPointer fresh = worldOf(scenario);
            world = must(World::build(scenario, {}, world, {}, SimulationLimit::through(time)));
            QCOMPARE(stateOf(*world, time), stateOf(*fresh, time));
            if (step % 2 == 0)
                continue;
            world = worldOf(scenario, world);
            QCOMPARE(stateOf(*world, 1h), stateOf(*fresh, 1h));
            QCOMPARE(world->schedule().size(), fresh->schedule().size());
        }
    }

    void aLateEditKeepsTheEarlierCheckpoints() {
        QFETCH_GLOBAL(int, seed);
        Scenario before = randomExercise(seed);
        // As a GIS can leave it.
        before.entities.set("nowhere", truck("nowhere", Vec2::Constant(std::nan(""))));
        const Scenario after = with(before, {crater("late", 100, {500, 500})});
        const TakeView one{before, before};
        const TakeView other{after, after};
        QCOMPARE(firstDivergence({one.scenario, nullptr, periodsOf(one)}, {},
                                 {other.scenario, nullptr, periodsOf(other)}),
                 100s);

        const WorldPointer paused =
            must(World::build(before, {}, nullptr, {}, SimulationLimit::through(20s)));
        QVERIFY(paused->actors().pausedAt > 20s && paused->actors().pausedAt < 22s);
        QVERIFY(!worldOf(before, paused)->actors().pausedAt);
    }

    void anActorSearchesForItsWayOnlyWhenItStarts() {
        Entity late = truck("a", {100, 100}, {{800, 800}});
        late.start = 60s;
        const WorldPointer world = worldOf(withCast(plain(), {late}));
        const ActorRecord& record = *world->actors().find("a");
        QVERIFY(record.track.at(30s).activity == Activity::Waiting);
        QCOMPARE(record.courses.at(0).time, 60s);
        QVERIFY(record.track.at(1h).activity == Activity::Arrived);
    }

    void neitherAnEarlierWorldNorThreadsChangeTheOutcome() {
        QFETCH_GLOBAL(int, seed);
        const Scenario scenario = randomExercise(seed);
        const Scenario other = painted(withCast(scenario, {prop("wall", "hut", {500, 500})}),
                                       "marsh", boxAround({450, 450}, 80));
        const Hash lent = stateOf(*worldOf(scenario, worldOf(other)), 1h);
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        QCOMPARE(stateOf(*worldOf(scenario), 1h), lent);
    }
};

TERRASTAGE_SUITE(SeekingTest);

} // namespace terrastage

#include "SeekingTest.moc"
