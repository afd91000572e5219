#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <tbb/global_control.h>

namespace terrastage {

using namespace std::chrono_literals;

/// Properties of random exercises, with fighting, radio, zones, cloth and a drive.
class SeekingTest : public QObject {
    Q_OBJECT

    static Scenario randomExercise(int seed) {
        Dice dice(seed);
        const Box2 field = boxAround({500, 500}, 250);
        std::vector<Event> shells = shelling(40, field, seed);
        for (Event& shell : shells)
            shell.time /= 5;
        std::vector<Entity> cast{
            {.id = "zone", .role = Role::Zone, .position = {500, 500}, .radiusM = 90},
            prop("flag", "flag", dice.inside(field)),
            prop("hut", "hut", dice.inside(field))};
        for (int number = 0; number < 12; ++number) {
            Entity& actor = cast.emplace_back(
                truck("a" + std::to_string(number), dice.inside(field),
                      {dice.inside(field), dice.inside(field)}, number < 6 ? "g" : ""));
            actor.kind = std::array{"truck", "tank", "soldier"}.at(dice.below(3));
            actor.side = number % 2 == 0 ? "red" : "blue";
        }
        Scenario scenario = withCast(
            with(hills(seed, 101, 101, 10), shells), cast,
            {{"report", {}, {Verb::SeesCrater}, {}, {{Verb::Radio, "cut"}}, Repeat::Always},
             {"fight",
              {},
              {Verb::SeesEnemy},
              {{Verb::IsAfter, {}, dice.between(5, 60)}},
              {{Verb::StrikeEnemy, {}, 20}}},
             {"hide", {}, {Verb::Enters, "zone"}, {}, {{Verb::LaySmoke, {}, 20}}, Repeat::Once},
             {"flee", {}, {Verb::IsHit}, {}, {{Verb::Scatter, {}, 50}}}});
        Drive drive;
        for (int second = 10; second < 40; second += 1 + dice.below(4))
            drive[std::chrono::seconds(second)] =
                static_cast<Keys>(driveKey::inControl | dice.below(32));
        scenario.takes = {{.name = "Run", .drives = {{"a1", drive}}}};
        return scenario;
    }

    /// What is known of a scenario to one who has played it as far as a time.
    static Scenario playedTo(Scenario scenario, Time time) {
        std::erase_if(scenario.events, [&](const auto& entry) { return entry.second.time > time; });
        std::erase_if(scenario.takes.front().drives.at("a1"),
                      [&](const auto& entry) { return entry.first > time; });
        return scenario;
    }

    /// Of the ground, and of every actor, prop and cloth.
    static Hash stateOf(const World& world, Time time) {
        Hash hash = hashRange(world.digestAt(time).toStdString());
        for (const Life& life : world.play().lives) {
            const Stance stance = life.track.at(time);
            hash = hashOf(hash, stance.place.x(), stance.place.y(), stance.heading.x(),
                          static_cast<int>(stance.activity), life.damageAt(time),
                          life.journalBy(time).size());
            if (life.kind.hasCloth())
                hash = hashOf(hash, double{world.scenery().draperyOf(life).at(time).back().sum()});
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
