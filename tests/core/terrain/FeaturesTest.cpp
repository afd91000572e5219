#include "core/scenario/FeatureEditing.h"
#include "core/terrain/Bridges.h"
#include "tests/support/Suite.h"
#include "tests/support/Town.h"

namespace terrastage {

using namespace std::chrono_literals;

/// What lines, buildings and shaping do to the ground.
class FeaturesTest : public QObject {
    Q_OBJECT

    /// It rises by one in five toward the east, with waves of 2 m along the way north.
    static Scenario hillside() {
        return terrainOf(101, 101, 10, [](const Vec2& place) {
            return 100 + 0.2 * place.x() + 2 * std::sin(place.y() / 8);
        });
    }

    /// A river from south to north, and a road across it.
    static Scenario crossing(Structure structure = Structure::Bridges) {
        return withLine(withLine(plain(), LineKind::River, {{500, 0}, {500, 1000}}, 12),
                        LineKind::Road, {{0, 500}, {1000, 500}}, 6, structure);
    }

private Q_SLOTS:
    void aRoadIsLevelAcrossAndGentleAlong() {
        const auto world = worldOf(withLine(hillside(), LineKind::Road, {{500, 100}, {500, 900}}));
        for (int northM = 200; northM < 800; northM += 7) {
            VERIFY_NEAR(heightAt(*world, {497.2, northM}), heightAt(*world, {502.8, northM}), 0.02);
            VERIFY_NEAR(heightAt(*world, {500, northM}), heightAt(*world, {500, northM + 5}), 0.5);
            QCOMPARE(world->materials().at({502, northM}).name, "road");
            QCOMPARE(world->materials().at({505, northM}).name, "soil");
        }
        QCOMPARE(heightAt(*world, {600, 500}), heightAt(*worldOf(hillside()), {600, 500}));
    }

    void aCurveGoesThroughItsPointsWithNoCorner() {
        const MapLine line{{}, LineKind::Road, {{0, 0}, {100, 80}, {130, 0}, {400, 20}}};
        const std::vector<Vec2> steps = line.centreline();
        for (const Vec2& point : line.points)
            QVERIFY(Polyline(steps).nearest(point).distanceM < 0.01);
        for (std::size_t index = 2; index < steps.size(); ++index)
            QVERIFY((steps[index] - steps[index - 1])
                        .normalized()
                        .dot((steps[index - 1] - steps[index - 2]).normalized()) > 0.9);
    }

    void aRiverRunsDownhillWhicheverWayItIsDrawn() {
        for (const auto& points :
             {std::vector<Vec2>{{100, 100}, {300, 900}}, {{300, 900}, {100, 100}}}) {
            const auto world = worldOf(withLine(hillside(), LineKind::River, points));
            const auto bare = worldOf(hillside());
            double upstreamM = HUGE_VAL;
            for (int step = 1; step < 100; ++step) {
                const Vec2 place = mix(Vec2(300, 900), Vec2(100, 100), step / 100.0);
                const double levelM = heightAt(*world, place);
                QVERIFY(levelM < upstreamM + 0.01);
                QVERIFY(levelM < heightAt(*bare, place) - 0.5);
                QCOMPARE(world->materials().at(place).name, "water");
                upstreamM = std::min(upstreamM, levelM);
            }
        }
    }

    void aRiverThroughARidgeMakesAValleyAndNoCliff() {
        const auto world = worldOf(
            withLine(terrainOf(101, 101, 10,
                               [](const Vec2& place) {
                                   return 100 - place.y() / 200 +
                                          8 * smoothstep(200.0, 0.0, std::abs(place.y() - 500));
                               }),
                     LineKind::River, {{500, 0}, {500, 1000}}, 2));
        QVERIFY(heightAt(*world, {500, 500}) < 98);
        for (int eastM = 506; eastM < 580; ++eastM)
            VERIFY_NEAR(heightAt(*world, {eastM, 500}), heightAt(*world, {eastM + 1, 500}), 0.45);
    }

    void aCrossingGetsABridgeOrAFord() {
        const auto bridged = worldOf(crossing());
        GroundReader ground(bridged->at({}).ground);
        QVERIFY(ground.heightM({500, 500}) < 99);
        VERIFY_NEAR(ground.footingM({500, 500}, Vec2::UnitX()), 100, 0.2);

        const auto forded = worldOf(crossing(Structure::Fords));
        QVERIFY(!deckAt(forded->at({}).ground, {500, 500}));
        VERIFY_NEAR(heightAt(*forded, {500, 500}), heightAt(*forded, {500, 520}), 0.1);
    }

    void onlyALargeCraterDropsABridge() {
        const auto world = worldOf(with(crossing(), {crater("small", 10, {500, 500}, 1, 0.4),
                                                     crater("large", 20, {500, 500}, 5, 2)}));
        QVERIFY(deckAt(world->at(19s).ground, {500, 500}));
        QVERIFY(!deckAt(world->at(20s).ground, {500, 500}));
    }

    void aBuildingStandsOnALevelPad() {
        const auto world = worldOf(withHouse(hillside(), boxAround({500, 500}, 8)));
        VERIFY_NEAR(heightAt(*world, {494, 494}), heightAt(*world, {506, 506}), 0.05);
        const House& house = *world->materials().first()->houseAt({500, 500});
        VERIFY_NEAR(double{house.floorM}, heightAt(*world, {500, 500}), 0.05);
        VERIFY_NEAR(double{house.eavesM}, 2 * House::storeyM, 0.6);
    }

    void strokesShapeTheGroundFinerThanItsGrid() {
        const auto after = [](const Shaping& stroke, const Vec2& place) {
            return heightAt(*worldOf(withStroke(hillside(), stroke)), place);
        };
        const double bareM = heightAt(*worldOf(hillside()), {505, 505});
        VERIFY_NEAR(after({{}, ShapingKind::Raise, {{505, 505}}, 6, 3}, {505, 505}), bareM + 3,
                    0.15);
        VERIFY_NEAR(after({{}, ShapingKind::Lower, {{505, 505}}, 6, 3}, {505, 505}), bareM - 3,
                    0.15);
        for (const Vec2& place : {Vec2(492, 500), Vec2(508, 507)})
            VERIFY_NEAR(after({{}, ShapingKind::Level, {{500, 500}}, 30, 0, 201}, place), 201,
                        0.01);
        VERIFY_NEAR(
            after({{}, ShapingKind::Ramp, {{500, 400}, {500, 600}}, 10, 0, 190, 210}, {502, 550}),
            205, 0.01);
        for (const double northM : {490.0, 515.0})
            VERIFY_NEAR(
                after({{}, ShapingKind::Smooth, {{500, 400}, {500, 600}}, 120}, {500, northM}), 200,
                0.8);
    }

    void strokesApplyInOrderUnlessHiddenAndCratersFollow() {
        Scenario scenario = withStroke(plain(), {{}, ShapingKind::Level, {{500, 500}}, 60, 0, 104});
        scenario = withStroke(scenario, {{}, ShapingKind::Raise, {{500, 500}}, 60, 3});
        scenario = with(scenario, {crater("pit", 10, {500, 500}, 4, 2)});
        auto world = worldOf(scenario);
        VERIFY_NEAR(heightAt(*world, {500, 500}, 0), 107, 0.02);
        VERIFY_NEAR(heightAt(*world, {500, 500}), 105, 0.15);

        scenario = with(scenario, restackShapings(scenario, {2}, false));
        world = worldOf(scenario, world);
        VERIFY_NEAR(heightAt(*world, {500, 500}), 102, 0.15);
        scenario.shapings.change(1, [](Shaping& stroke) { stroke.hidden = true; });
        VERIFY_NEAR(heightAt(*worldOf(scenario, world), {500, 500}), 101, 0.15);
    }

    void aWorldThatBorrowsIsTheSameAsAFreshOne() {
        Dice dice(3);
        const Box2 area = boxAround({500, 500}, 120);
        Scenario scenario = with(hillside(), shelling(20, area));
        WorldPointer world = worldOf(scenario);
        for (int round = 0; round < 16; ++round) {
            const std::vector<Vec2> points{dice.inside(area), dice.inside(area)};
            if (round % 4 == 0)
                scenario = withHouse(scenario, boxAround(points[0], 9));
            else if (round % 4 == 1)
                scenario = withStroke(
                    scenario,
                    {{}, static_cast<ShapingKind>(dice.below(5)), points, 40, 3, 200, 205});
            else
                scenario =
                    withLine(scenario, round % 4 == 2 ? LineKind::Road : LineKind::River, points);
            world = worldOf(scenario, world);
            GroundReader borrowed(world->at(1h).ground);
            GroundReader fresh(worldOf(scenario)->at(1h).ground);
            for (int spot = 0; spot < 400; ++spot) {
                const Vec2 place = dice.inside(area);
                QCOMPARE(borrowed.heightM(place), fresh.heightM(place));
            }
        }
    }

    void aTrenchOfManyLegsIsEvenThroughout() {
        const Event trench{.id = "zigzag",
                           .type = EventType::Trench,
                           .position = {400, 500},
                           .end = Vec2(460, 520),
                           .radiusM = 1.5,
                           .depthM = 1.5,
                           .corners = {{20, 20}, {40, 0}}};
        const auto world = worldOf(with(plain(), {trench}));
        const Polyline path({{400, 500}, {420, 520}, {440, 500}, {460, 520}});
        for (int alongM = 2; alongM < path.lengthM() - 2; ++alongM)
            VERIFY_NEAR(heightAt(*world, path.at(alongM)), 98.5, 0.06);
        QCOMPARE(heightAt(*world, {440, 515}), 100);
    }

    void aPointSnapsToACornerBeforeALeg() {
        const Scenario scenario =
            withLine(plain(), LineKind::Road, {{100, 100}, {200, 100}, {200, 300}});
        const auto world = worldOf(scenario);
        const auto snapped = [&](const Vec2& place) {
            return snapToLines(scenario, world->materials().first().get(), place, 5);
        };
        QVERIFY(snapped({197, 101}) == Vec2(200, 100));
        QVERIFY(snapped({150, 103}) == Vec2(150, 100));
        QVERIFY(!snapped({150, 110}));
    }

    void whatCannotStandIsRefused() {
        const Scenario scenario = plain();
        VERIFY_REFUSED(
            checkEdit(scenario, lineFeatures.put(1, {{}, LineKind::Road, {{5, 5}, {5, 5}}})),
            "two different points");
        VERIFY_REFUSED(
            checkEdit(scenario, buildingFeatures.put(1, {{}, Shape::box(boxAround({-90, 5}, 4))})),
            "off the terrain");
        Edit strokes;
        for (std::size_t count = 0; count <= shapingFeatures.maxCount; ++count)
            shapingFeatures.add(scenario, strokes, {{}, ShapingKind::Raise, {{5, 5}}});
        VERIFY_REFUSED(checkEdit(scenario, strokes), tooManyFeatures().message);
    }
};

TERRASTAGE_SUITE(FeaturesTest);

} // namespace terrastage

#include "FeaturesTest.moc"
