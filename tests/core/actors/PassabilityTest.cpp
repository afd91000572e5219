#include "core/actors/passability/PathSearch.h"
#include "tests/support/Suite.h"
#include "tests/support/Town.h"

namespace terrastage {

using namespace std::chrono_literals;

class PassabilityTest : public QObject {
    Q_OBJECT

    static int paceAt(const World& world, const Vec2& place, Time time = {},
                      Mobility mobility = Mobility::Wheels) {
        PhysicalLayer layer = world.physicalLayerAt(time);
        return PassabilityMap(layer, mobility).parcelAt(place).pace;
    }

    static Scenario causeway() {
        return painted(painted(plain(), "water", {Vec2(300, -10), Vec2(700, 1010)}), "road",
                       {Vec2(0, 495), Vec2(1000, 505)});
    }

private Q_SLOTS:
    void materialSetsThePace() {
        const auto world = worldOf(painted(causeway(), "marsh", boxAround({100, 100}, 50)));
        QCOMPARE(paceAt(*world, {500, 500}), fullPace);
        QCOMPARE(paceAt(*world, {500, 520}), 0);
        QVERIFY(paceAt(*world, {100, 100}) < paceAt(*world, {100, 300}));
        QVERIFY(paceAt(*world, {100, 100}) < paceAt(*world, {100, 100}, {}, Mobility::Tracks));
    }

    void feetClimbWhatWheelsCannot() {
        const auto world =
            worldOf(terrainOf(41, 41, 10, [](const Vec2& place) { return 0.8 * place.x(); }));
        QCOMPARE(paceAt(*world, {200, 200}), 0);
        QVERIFY(paceAt(*world, {200, 200}, {}, Mobility::Feet) > 0);
    }

    void woodsSlowByTheirDensityAndBuildingsBlock() {
        Scenario scenario = painted(painted(plain(), "forest", boxAround({200, 200}, 50)), "forest",
                                    boxAround({400, 200}, 50));
        scenario.regions.change(2, [](Region& region) { region.density = 0.3; });
        const auto world = worldOf(withHouse(scenario, boxAround({600, 200}, 6)));
        const auto paceOn = [&](double eastM) {
            return paceAt(*world, {eastM, 200}, {}, Mobility::Tracks);
        };
        QVERIFY(paceOn(200) < paceOn(400) && paceOn(400) < paceOn(800));
        QCOMPARE(paceOn(600), 0);
    }

    void aTruckKeepsToTheRoadsAndCrossesByABridgeThatStands() {
        Scenario scenario = withLine(plain(), LineKind::River, {{500, 0}, {500, 1000}}, 14);
        scenario =
            withLine(scenario, LineKind::Road, {{100, 300}, {400, 400}, {600, 400}, {900, 300}});
        scenario =
            withLine(scenario, LineKind::Road, {{400, 400}, {420, 700}, {580, 700}, {600, 400}});
        scenario = withCast(scenario, {truck("lorry", {100, 300}, {{900, 300}})});
        for (const auto& [events, northM] : {std::pair(std::vector<Event>(), 400.0),
                                             {{crater("cut", 1, {500, 400}, 6, 2)}, 700.0}}) {
            const auto world = worldOf(with(scenario, events));
            const Track& track = world->actors().find("lorry")->track;
            int offRoad = 0;
            for (Time time{}; time < world->endTime(); time += 200ms) {
                const Vec2 place = track.at(time).place;
                if (std::abs(place.x() - 500) < 6)
                    VERIFY_NEAR(place.y(), northM, 2.5);
                offRoad += world->materials().at(place).name == "soil" ? 1 : 0;
            }
            QVERIFY(offRoad == 0 || !events.empty());
            VERIFY_NEAR(track.at(1h).place.x(), 900, 6);
        }
    }

    void aCraterCutsARoadUntilItIsFilled() {
        const Event fill{.id = "fill",
                         .type = EventType::Fill,
                         .time = 60s,
                         .position = {500, 500},
                         .radiusM = 14};
        const auto world = worldOf(with(causeway(), {crater("cut", 30, {500, 500}, 5, 2.5), fill}));
        for (const auto& [time, isOpen] : {std::pair(29s, true), {30s, false}, {60s, true}}) {
            PhysicalLayer layer = world->physicalLayerAt(time);
            PassabilityMap map(layer, Mobility::Wheels);
            QCOMPARE(findPath(map, {100, 500}, {900, 500}).isWhole, isOpen);
        }
    }

    void aPathIsPassableSmoothAndNoSlowerThanAStraightLine() {
        Dice dice(4);
        Scenario scenario =
            with(terrainOf(101, 101, 10,
                           [](const Vec2& place) {
                               return 12 * std::sin(place.x() / 60) * std::cos(place.y() / 90);
                           }),
                 shelling(80, boxAround({500, 500}, 300)));
        for (const char* material : {"water", "marsh", "road", "water", "forest"})
            scenario =
                painted(scenario, material, boxAround(dice.inside(boxAround({500, 500}, 250)), 45));
        const auto world = worldOf(scenario);
        PhysicalLayer layer = world->physicalLayerAt(1h);
        PassabilityMap map(layer, Mobility::Wheels);
        for (int trial = 0; trial < 20; ++trial) {
            const Vec2 start(60, dice.between(100, 900));
            const Vec2 goal(940, dice.between(100, 900));
            const Path path = findPath(map, start, goal);
            QVERIFY(path.isWhole);
            QVERIFY(path.points.size() < 25);
            double effortM = 0;
            for (Vec2 from = start; const Vec2& point : path.points) {
                const auto leg = map.cross(std::exchange(from, point), point);
                QCOMPARE(leg.blockedM, 0);
                effortM += leg.effortM;
            }
            QVERIFY(effortM < 1.02 * map.cross(start, goal).effortM);
        }
    }

    void aRoadIsWorthADetour() {
        Scenario scenario = painted(plain(), "marsh", boxAround({500, 500}, 500));
        scenario = painted(scenario, "road", {Vec2(0, 560), Vec2(1000, 567)});
        const auto world = worldOf(withCast(scenario, {truck("t", {100, 500}, {{900, 500}})}));
        VERIFY_NEAR(world->actors().find("t")->track.at(60s).place.y(), 563.5, 3.5);
    }

    void anUnreachableGoalIsAProblem() {
        const auto world =
            worldOf(withCast(painted(plain(), "water", {Vec2(300, -10), Vec2(400, 1010)}),
                             {truck("t", {100, 500}, {{900, 500}})}));
        const ActorPose last = world->actors().find("t")->track.at(1h);
        QCOMPARE(last.activity, Activity::Blocked);
        VERIFY_NEAR(last.place.x(), 290, 10);
        QCOMPARE(world->problems().size(), 1U);
        QVERIFY(world->problems().front().message.startsWith("t cannot reach its goal"));
    }
};

TERRASTAGE_SUITE(PassabilityTest);

} // namespace terrastage

#include "PassabilityTest.moc"
