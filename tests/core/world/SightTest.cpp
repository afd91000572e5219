#include "core/files/tables/SightTable.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/WoodGrowing.h"
#include "core/terrain/Picking.h"
#include "core/world/Contacts.h"
#include "core/world/Viewshed.h"
#include "tests/support/Suite.h"
#include "tests/support/Town.h"

namespace terrastage {

using namespace std::chrono_literals;

class SightTest : public QObject {
    Q_OBJECT

    /// What blocks a line at eye height, or "clear". Actors must judge it alike.
    static QString blockerOf(const World& world, const Vec2& from, const Vec2& to, Time time = {},
                             double heightM = 1.7) {
        Lookout lookout(world, time);
        const Vec3 eye = lookout.above(from, heightM);
        const Vec3 target = lookout.above(to, heightM);
        const auto blocked = lookout.obstructionOf(eye, target);
        if (lookout.isClear(eye, target) == blocked.has_value())
            return "disputed";
        return blocked ? nameOf(blocked->by) : "clear";
    }

    static Scenario wooded(double depthM, double density = 1) {
        Scenario scenario = painted(plain(), "forest", {Vec2(500, 300), Vec2(500 + depthM, 700)});
        scenario.regions.change(1, [&](Region& region) { region.density = density; });
        return scenario;
    }

    static Event bomb(const EventId& id, Time time, const Vec2& place, double yieldKg) {
        return {.id = id, .time = time, .position = place, .yieldKg = yieldKg};
    }

private Q_SLOTS:
    void aWoodHidesByItsDepthAndDensity() {
        const auto through = [](const Scenario& scenario, double heightM = 1.7) {
            return blockerOf(*worldOf(scenario), {300, 500}, {800, 500}, {}, heightM);
        };
        QCOMPARE(through(wooded(15)), "clear");
        QCOMPARE(through(wooded(40)), "trees");
        QCOMPARE(through(wooded(40), 20), "clear");
        QCOMPARE(through(wooded(40, 0.3)), "clear");
        QCOMPARE(through(wooded(120, 0.3)), "trees");
        QCOMPARE(through(withLine(wooded(120), LineKind::Road, {{300, 500}, {800, 500}})), "clear");
    }

    void shellingClearsAWood() {
        const auto world = worldOf(with(wooded(40), {Event{.id = "burst",
                                                           .type = EventType::Burst,
                                                           .time = 10s,
                                                           .position = {520, 500},
                                                           .yieldKg = 400,
                                                           .heightM = 8}}));
        QCOMPARE(blockerOf(*world, {300, 500}, {800, 500}, 9s, 5), "trees");
        QCOMPARE(blockerOf(*world, {300, 500}, {800, 500}, 12s, 5), "clear");
        QCOMPARE(blockerOf(*world, {300, 600}, {800, 600}, 12s, 5), "trees");
    }

    void aHedgeHidesExceptFromJustBehindIt() {
        const auto world = worldOf(withLine(plain(), LineKind::Hedge, {{500, 300}, {500, 700}}, 2));
        QCOMPARE(blockerOf(*world, {300, 500}, {800, 500}), "trees");
        QCOMPARE(blockerOf(*world, {497.5, 500}, {800, 500}), "clear");
    }

    void eachWingOfAHouseHasItsOwnRoof() {
        Scenario scenario = plain();
        Edit edit;
        const Ring outline{{480, 480}, {510, 480}, {510, 490}, {488, 490},
                           {488, 505}, {480, 505}, {480, 480}};
        buildingFeatures.add(scenario, edit, {{}, Shape({{outline}}), 2});
        const auto world = worldOf(with(scenario, edit));
        const House& house = world->history().groundAt(0s).first->houses()[0];
        QCOMPARE(house.wings.size(), 2U);
        QVERIFY(std::abs(house.roofM({500, 485}) - house.ridgeM) < 0.01);
        QVERIFY(std::abs(house.roofM({500, 489.99}) - house.eavesM) < 0.05);
        QVERIFY(std::abs(house.roofM({484, 500}) - mix(house.eavesM, house.ridgeM, 0.8)) < 0.01);
        for (const auto& [share, blocker] : {std::pair(0.7, "building"), {0.9, "clear"}})
            QCOMPARE(blockerOf(*world, {400, 500}, {600, 500}, {},
                               mix<double>(house.eavesM, house.ridgeM, share)),
                     blocker);
    }

    void aHouseHidesUntilBlastsHaveRazedIt() {
        std::vector<Event> bombs;
        for (int number = 1; number <= 12; ++number)
            bombs.push_back(bomb("b" + std::to_string(number), 10s * number, {500, 514}, 40));
        const auto world = worldOf(with(withHouse(plain(), boxAround({500, 500}, 5)), bombs));
        std::vector<Ruin> stages;
        for (int number = 0; number <= 12; ++number)
            stages.push_back(world->scenery().blasts().ruinOf(
                *world->materials().first()->houseAt({500, 500}), 10s * number + 1s));
        stages.erase(std::unique(stages.begin(), stages.end()), stages.end());
        QVERIFY((stages == std::vector{Ruin::Whole, Ruin::Damaged, Ruin::Gutted, Ruin::Razed}));
        QCOMPARE(blockerOf(*world, {300, 498}, {800, 498}), "building");
        QCOMPARE(blockerOf(*world, {300, 498}, {800, 498}, 200s), "clear");
    }

    void aRowOfTentsHidesAndAScatterKeepsItsDistance() {
        const Scenario camp =
            with(plain(), must(placeRow(plain(), prop("", "tent", {500, 450}), {500, 550}, 10)));
        QCOMPARE(camp.entities.size(), 11);
        QCOMPARE(blockerOf(*worldOf(camp), {300, 500}, {800, 500}, {}, 1), "building");

        const Scenario strewn =
            with(plain(), must(scatter(plain(), prop("", "tent", {500, 500}), 60, 15)));
        QVERIFY(strewn.entities.size() > 20);
        for (const auto& [id, one] : strewn.entities)
            for (const auto& [otherId, other] : strewn.entities)
                QVERIFY(id == otherId || (one.position - other.position).norm() > 5);
    }

    void smokeHidesALineThatClimbsOutOfIt() {
        const SmokeBank bank{0s, 60s, {0, 0, 0}, 30, {20, 0}};
        for (const Vec3& sky : {Vec3(1000, 0, 1000), Vec3(0, 1000, 1000)}) {
            QVERIFY(bank.hides({0, 0, 2}, sky, 30s));
            QVERIFY(bank.hides(sky, {0, 0, 2}, 30s));
            QVERIFY(!bank.hides({0, 0, 95}, sky, 30s));
        }
        VERIFY_NEAR(bank.hides({100, -100, 2}, {100, 100, 2}, 30s).value(), 0.305, 0.001);
    }

    void theEarthIsRoundForSightAndPickingAlike() {
        const auto world = worldOf(terrainOf(301, 3, 200, [](const Vec2&) { return 100; }));
        // Two eyes 20 m up see each other to 34.5 km.
        QCOMPARE(blockerOf(*world, {0, 200}, {34'000, 200}, {}, 20), "clear");
        QCOMPARE(blockerOf(*world, {0, 200}, {35'000, 200}, {}, 20), "ground");
        VERIFY_NEAR(seenFrom({0, 0, 0}, {54'000, 0, 0}).z(), -196, 0.5);

        GroundReader ground(world->at({}).ground);
        const View view{Camera::lookingAt({0, 200, 1100}, {54'000, 200, 100})};
        const auto hit = castRay(ground, view.rayThrough(view.pixelOf({54'000, 200, 100}).value()));
        QVERIFY(hit);
        VERIFY_NEAR(hit->x(), 54'000, 5);
    }

    void aViewshedAgreesWithSingleLinesAndFollowsTime() {
        Scenario scenario = withHouse(wooded(60), boxAround({400, 440}, 8));
        scenario = with(scenario, {Event{.id = "berm",
                                         .type = EventType::Berm,
                                         .time = 10s,
                                         .position = {370, 450},
                                         .end = Vec2(370, 550),
                                         .radiusM = 4,
                                         .depthM = 3},
                                   Event{.id = "screen",
                                         .type = EventType::Smoke,
                                         .time = 10s,
                                         .position = {400, 600},
                                         .radiusM = 10}});
        const auto world = worldOf(scenario);

        for (const Time time : {0s, 40s}) {
            Lookout lookout(*world, time);
            const Vec3 eye = lookout.above({403, 502}, 1.7);
            const Viewshed seen = must(computeViewshed(*world, time, {eye}, scenario.lattice()));
            int disputed = 0;
            for (int y = 0; y < 101; ++y)
                for (int x = 0; x < 101; ++x)
                    disputed += (seen.isSeen(x, y) != 0) ==
                                        lookout.isClear(eye, lookout.above(10 * Vec2(x, y), 1.7))
                                    ? 0
                                    : 1;
            QVERIFY2(disputed < 400, qPrintable(QString::number(disputed)));
            QCOMPARE(seen.isSeen(40, 30), 0);
            QCOMPARE(seen.isSeen(80, 50), 0);
            QCOMPARE(seen.isSeen(20, 50) != 0, time == 0s);
            QCOMPARE(seen.isSeen(40, 90) != 0, time == 0s);
        }
    }

    void anAmbushSeesTheConvoyAndIsNotSeen() {
        Entity lookout{.id = "lookout",
                       .kind = "tank",
                       .side = "red",
                       .position = {530, 500},
                       .headingDegrees = 270};
        lookout.senses.sightM = 200;
        const auto world =
            worldOf(withCast(wooded(100), {lookout, truck("lead", {400, 100}, {{400, 900}})}));
        const ContactLog log = must(traceContacts(*world, world->endTime()));
        QVERIFY(!log.contacts.empty());
        for (const Contact& contact : log.contacts) {
            QCOMPARE(contact.observer->entity.id, "lookout");
            QVERIFY(contact.from > 10s && contact.until < world->endTime());
            QCOMPARE(contactsAt(*world, contact.from).size(), 1);
        }
    }

    void standingEnemiesComeInSightAsTheWeatherClears() {
        Scenario scenario = withCast(
            plain(), {{.id = "gun", .kind = "tank", .side = "red", .position = {500, 400}},
                      {.id = "post", .kind = "tank", .side = "blue", .position = {500, 600}}});
        scenario.weather = {{60s, {.visibilityM = 50}}, {160s, {.visibilityM = 1000}}};
        const auto world = worldOf(scenario);
        const ContactLog log = must(traceContacts(*world, 300s));
        QVERIFY(!log.contacts.empty());
        const Time from = log.contacts.front().from;
        QVERIFY(from > 60s && from < 160s);
        QVERIFY(contactsAt(*world, from - 1s).empty());
    }

    void theTableAnswersEachRow() {
        const auto world = worldOf(withHouse(plain(), boxAround({500, 500}, 5)));
        const QByteArray header = "x,y,height_m,to_x,to_y,to_height_m\n";
        QCOMPARE(
            must(sightTable(header + "400,500,2,600,500,2\n400,600,2,600,600,2\n-9,0,2,5,5,2\n",
                            "a", *world, {}))
                .remove('\r'),
            "visible,blocked_by,range_m,blocked_at_m\nno,building,200.00,95.00\nyes,,200.00,\n,,,"
            "\n");
        VERIFY_REFUSED(sightTable("x,y\n1,2\n", "a", *world, {}), "needs the header");
        VERIFY_REFUSED(sightTable(header + "1,1,-2,5,5,2\n", "a", *world, {}),
                       "height above the ground");
    }

    void grownWoodsAreRealOnes() {
        const Scenario bare = placedOnEarth(hills(1, 129, 129, 30));

        const auto before = worldOf(bare);
        const auto after = worldOf(with(bare, must(growWoods(bare))));
        QVERIFY(!before->materials().hasWoods());
        Lookout lookout(*after, {});
        Dice dice(1);
        int wooded = 0;
        for (int spot = 0; spot < 500; ++spot)
            wooded +=
                lookout.cover().heightM(dice.inside(bare.lattice().extent()), lookout.ground()) > 5
                    ? 1
                    : 0;
        QVERIFY2(wooded > 20 && wooded < 450, qPrintable(QString::number(wooded)));
    }
};

TERRASTAGE_SUITE(SightTest);

} // namespace terrastage

#include "SightTest.moc"
