#include "core/scenario/takes/Takes.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Actors among each other, wrecks, props and other simulators' entities.
class CrowdTest : public QObject {
    Q_OBJECT

    /// Between the centres of any two, in the first five minutes.
    static double closestM(const World& world) {
        double closest = HUGE_VAL;
        const std::vector<ActorRecord>& all = world.actors().records;
        for (Time time{}; time < 5min; time += 200ms)
            for (std::size_t one = 0; one < all.size(); ++one)
                for (std::size_t other = 0; other < one; ++other)
                    closest = std::min(
                        closest,
                        (all[one].track.at(time).place - all[other].track.at(time).place).norm());
        return closest;
    }

    static bool arrives(const World& world, const EntityId& id) {
        const ActorRecord& record = *world.actors().find(id);
        return record.track.at(10min).activity == Activity::Arrived &&
               (record.track.at(10min).place - record.entity.route.back()).norm() < 25;
    }

private Q_SLOTS:
    void trucksPassEachOtherAndAllArrive_data() {
        QTest::addColumn<std::vector<Entity>>("cast");
        const Entity eastward = truck("a", {200, 500}, {{800, 500}});
        Entity slow = truck("b", {260, 500}, {{700, 500}});
        slow.speedMps = 2;
        std::vector<Entity> star;
        std::vector<Entity> meeting;
        for (int number = 0; number < 8; ++number) {
            const Vec2 arm =
                200 * Vec2(std::cos(radians(45 * number)), std::sin(radians(45 * number)));
            const EntityId id = "t" + std::to_string(number);
            star.push_back(truck(id, Vec2(500, 500) + arm, {Vec2(500, 500) - arm}));
            meeting.push_back(truck(id, Vec2(500, 500) + arm, {{500, 500}}));
        }
        QTest::newRow("head on") << std::vector{eastward, truck("b", {800, 500}, {{200, 500}})};
        QTest::newRow("crossing") << std::vector{eastward, truck("b", {500, 200}, {{500, 800}})};
        QTest::newRow("parked") << std::vector{eastward, truck("b", {500, 500})};
        QTest::newRow("overtaking") << std::vector{eastward, slow};
        QTest::newRow("through one point") << star;
        QTest::newRow("to one point") << meeting;
    }

    void trucksPassEachOtherAndAllArrive() {
        QFETCH(const std::vector<Entity>, cast);
        const WorldPointer world = worldOf(withCast(plain(), cast));
        QVERIFY2(closestM(*world) > 3, QByteArray::number(closestM(*world)));
        for (const Entity& actor : cast)
            QVERIFY2(actor.route.empty() || arrives(*world, actor.id), actor.id.c_str());
    }

    void aTruckSteersRoundAWreck() {
        const Event bomb{
            .id = "bomb", .type = EventType::Burst, .position = {600, 503}, .yieldKg = 200};
        const WorldPointer world = worldOf(withCast(
            with(plain(), {bomb}), {truck("a", {100, 500}, {{900, 500}}), truck("b", {600, 500})}));
        QCOMPARE(world->actors().find("b")->damageAt(5s), 1);
        QVERIFY(closestM(*world) > 3 && arrives(*world, "a"));
    }

    void aFlattenedPropIsNoObstacle() {
        const Scenario standing = withCast(
            plain(), {truck("a", {100, 500}, {{900, 500}}), prop("hut", "hut", {600, 500})});
        const Event bomb{
            .id = "bomb", .type = EventType::Burst, .position = {600, 510}, .yieldKg = 500};
        Scenario flattened = with(standing, {bomb});
        flattened.entities.change("a", [](Entity& actor) { actor.start = 10s; });
        QVERIFY(closestM(*worldOf(standing)) > 3);
        QVERIFY(closestM(*worldOf(flattened)) < 2);
    }

    void anActorSeesAndAvoidsAnotherSimulatorsTank() {
        Scenario scenario = withCast(plain(), {truck("a", {300, 500}, {{800, 500}})});
        scenario.takes = {{.name = "Run", .recording = "run"}};
        const EntityReport tank{.time = 2s,
                                .x = 500,
                                .y = 500,
                                .id = {1, 2, 3},
                                .kind = EntityReport::Kind::Tank,
                                .force = 2,
                                .marking = {'T', '1'}};
        scenario.reports.set("batch",
                             std::make_shared<const ReportBatch>(ReportBatch{"run", {tank}}));
        const WorldPointer world = worldOf(scenario);
        const auto& journal = world->actors().find("a")->journal;
        const auto seen = std::ranges::find(journal, Note::Topic::SightsEnemy, &Note::topic);
        QVERIFY(seen != journal.end() && seen->text.contains("T1") && seen->time >= 2s);
        QVERIFY(closestM(*world) > 3 && arrives(*world, "a"));
    }
};

TERRASTAGE_SUITE(CrowdTest);

} // namespace terrastage

#include "CrowdTest.moc"
