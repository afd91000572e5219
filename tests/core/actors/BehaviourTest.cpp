#include "core/scenario/EntityEditing.h"
#include "core/scenario/Items.h"
#include "core/world/EventGraph.h"
#include "core/world/Following.h"
#include "core/world/Sample.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class BehaviourTest : public QObject {
    Q_OBJECT

    static ActorPose reportedPose(const World& world, const EntityId& id, Time time) {
        return world.actors().find(id)->track.at(time);
    }

    /// Of the first line of its journal that holds these words.
    static std::optional<Time> timeOfNote(const World& world, const EntityId& id,
                                          const QString& words) {
        for (const Note& note : world.actors().find(id)->journal)
            if (note.text.contains(words))
                return note.time;
        return std::nullopt;
    }

    static Entity enemyAt(const Vec2& place) {
        return {.id = "foe", .kind = "tank", .side = "red", .position = place};
    }

    static std::vector<Entity> convoy() {
        return {truck("a", {200, 500}, {{900, 500}}, "g"), truck("b", {170, 500}, {}, "g"),
                truck("c", {140, 500}, {}, "g")};
    }

    static Rule ruleOf(const Clause& when, std::vector<Clause> actions,
                       const QString& actor = "a") {
        return {"rule", {Audience::Scope::Actor, actor}, when, {}, std::move(actions)};
    }

private Q_SLOTS:
    void seeingNeedsRangeFieldAndLineOfSight() {
        const auto sees = [](const Scenario& ground, const Vec2& foe) {
            return timeOfNote(*worldOf(withCast(ground, {truck("a", {500, 100}), enemyAt(foe)})),
                              "a", "Sees the enemy");
        };
        QCOMPARE(sees(plain(), {500, 400}), 0s);
        QVERIFY(!sees(plain(), {500, 510}));
        QVERIFY(!sees(plain(), {700, 100}));

        const Event berm{.id = "berm",
                         .type = EventType::Berm,
                         .position = {490, 250},
                         .end = Vec2(510, 250),
                         .radiusM = 6,
                         .depthM = 5};
        const Event fill{.id = "fill",
                         .type = EventType::Fill,
                         .time = 40s,
                         .position = {500, 250},
                         .radiusM = 40};
        QVERIFY(!sees(with(plain(), {berm}), {500, 400}));
        QCOMPARE(sees(with(plain(), {berm, fill}), {500, 400}), 40s);
    }

    void aWaypointOnAPropIsPassedClosely() {
        Entity hut = prop("hut", "hut", {500, 700});
        hut.scale = 3;
        const auto world =
            worldOf(withCast(plain(), {truck("a", {500, 500}, {{500, 700}, {900, 700}}), hut}));
        QVERIFY(world->problems().empty());
        QVERIFY(std::ranges::any_of(
            world->actors().find("a")->courses.front().points,
            [&](const Vec2& point) { return (point - hut.position).norm() < 20; }));
    }

    void aWaitHoldsBackTheOrderAfterIt() {
        const auto world = worldOf(
            withCast(plain(), convoy(),
                     {ruleOf({Verb::TimeComes, {}, 5}, {{Verb::Wait, {}, 60}, {Verb::GoOn}})}));
        QCOMPARE(reportedPose(*world, "a", 60s).activity, Activity::Waiting);
        QCOMPARE(reportedPose(*world, "a", 70s).activity, Activity::Moving);
    }

    void aDrivenActorSetsOffZonesAndATapStrikesOnce() {
        Scenario scenario = withCast(
            plain(),
            {truck("a", {500, 100}), {.id = "z", .role = Role::Zone, .position = {500, 160}}},
            {ruleOf({Verb::Enters, "z"}, {{Verb::LaySmoke, {}, 30}})});
        scenario.takes = {
            {.name = "Run",
             .drives = {
                 {"a", {{1s, driveKey::inControl | driveKey::forward | driveKey::strike}}}}}};
        const auto world = worldOf(scenario);
        for (const EventType type : {EventType::Smoke, EventType::Crater})
            QCOMPARE(std::ranges::count(world->schedule(), type,
                                        [](const Scheduled& entry) { return entry.event->type; }),
                     1);
    }

    void aRuleThatAimsOffTheTerrainIsLeftOut() {
        Scenario scenario = withCast(plain(), {truck("a", {500, 100})},
                                     {ruleOf({Verb::TimeComes, {}, 1}, {{Verb::GoTo, "z"}})});
        scenario.entities.set("z", {.id = "z", .role = Role::Zone, .position = {qQNaN(), 0}});
        const auto world = worldOf(scenario);
        QCOMPARE(reportedPose(*world, "a", 60s).place, Vec2(500, 100));
    }

    void smokeHidesAnEnemyUntilItClears() {
        Entity foe = enemyAt({500, 520});
        foe.route = {{500, 400}};
        foe.start = 20s;
        const Event smoke{
            .id = "s", .type = EventType::Smoke, .position = {490, 250}, .radiusM = 10};
        const auto world = worldOf(withCast(with(plain(), {smoke}), {truck("a", {500, 100}), foe}));
        QVERIFY(timeOfNote(*world, "a", "Sees the enemy") > smoke.style.duration);
    }

    void aMessageHasRangeAndDelay() {
        Entity sender = truck("a", {100, 100});
        sender.senses = {.radioM = 300, .radioDelay = 4s};
        const auto world = worldOf(withCast(
            plain(),
            {sender, truck("near", {390, 100}), truck("far", {410, 100}), enemyAt({110, 90})},
            {ruleOf({Verb::TimeComes, {}, 10}, {{Verb::Radio, "go"}})}));
        QCOMPARE(timeOfNote(*world, "near", "Hears \"go\""), 14s);
        QVERIFY(!timeOfNote(*world, "far", "Hears"));
        QVERIFY(!timeOfNote(*world, "foe", "Hears"));
    }

    void theLeadWarnsThoseWhoCannotSeeAndAllTurnAside() {
        std::vector<Entity> trucks = convoy();
        trucks[1].senses.sightM = trucks[2].senses.sightM = 0;
        const Scenario shelled = with(plain(), {crater("hole", 2, {600, 500}, 9, 4)});
        const auto warned = worldOf(
            withCast(shelled, trucks, {ruleOf({Verb::SeesCrater}, {{Verb::Radio, "cut"}})}));
        QCOMPARE(timeOfNote(*warned, "c", "Learns from it"),
                 *timeOfNote(*warned, "a", "Finds hole") + 1s);
        QVERIFY(!timeOfNote(*warned, "c", "Comes up against"));
        for (Time time{}; time < 150s; time += 200ms) {
            QVERIFY((reportedPose(*warned, "c", time).place - Vec2(600, 500)).norm() > 9);
            QVERIFY(
                (reportedPose(*warned, "c", time).place - reportedPose(*warned, "b", time).place)
                    .norm() > 8);
        }
        QCOMPARE(reportedPose(*warned, "c", 1h).activity, Activity::Arrived);

        // Unwarned, it learns only from its own performer.
        const auto unwarned = worldOf(withCast(shelled, trucks));
        QVERIFY(timeOfNote(*unwarned, "b", "Comes up against hole"));
        QCOMPARE(reportedPose(*unwarned, "b", 1h).activity, Activity::Arrived);
    }

    void aGroupHaltsScattersAndFormsUpAgain() {
        std::vector<Rule> rules;
        for (const auto& [seconds, order] : {std::pair(10, Clause{Verb::HaltGroup}),
                                             {20, {Verb::Scatter, {}, 80}},
                                             {60, {Verb::FormConvoy}}})
            rules.emplace_back(ruleOf({Verb::TimeComes, {}, 1.0 * seconds}, {order})).id +=
                std::to_string(seconds);
        const auto world = worldOf(withCast(plain(), convoy(), rules));
        for (const char* id : {"a", "b", "c"}) {
            QCOMPARE(reportedPose(*world, id, 15s).activity, Activity::Halted);
            VERIFY_NEAR(
                (reportedPose(*world, id, 59s).place - reportedPose(*world, id, 15s).place).norm(),
                80, 1);
            QVERIFY((reportedPose(*world, id, 1h).place - Vec2(900, 500)).norm() < 50);
        }
    }

    void aStrikeIsACraterInTheDagAfterItsCause() {
        const auto world = worldOf(
            withCast(with(plain(), {crater("signal", 5, {100, 900})}),
                     {truck("a", {500, 100}), enemyAt({500, 400})},
                     {ruleOf({Verb::EventHappens, "signal"}, {{Verb::StrikeEnemy, {}, 500}})}));
        const Scheduled& strike = world->schedule().back();
        QVERIFY(strike.isDerived && strike.event->type == EventType::Crater);
        QVERIFY(heightAt(*world, strike.event->position) < 99);
        QCOMPARE(heightAt(*world, strike.event->position, 5), 100);
        const EventGraph graph(*world);
        QVERIFY(graph.upstreamOf({world->schedule().size() - 1})[*graph.nodeOf("signal")]);
        QCOMPARE(reportedPose(*world, "foe", 10s).activity, Activity::Destroyed);
    }

    void enteringAZoneSetsOffAHeldEventIfTheConditionHolds() {
        std::vector<Entity> cast = convoy();
        cast.push_back({.id = "gate", .role = Role::Zone, .position = {500, 500}, .radiusM = 50});
        const Scenario ground = with(
            plain(),
            {{.id = "screen", .type = EventType::Smoke, .held = true, .position = {500, 600}}});
        Rule rule = ruleOf({Verb::Enters, "gate"}, {{Verb::Fire, "screen"}});
        const auto fired = worldOf(withCast(ground, cast, {rule}));
        VERIFY_NEAR(reportedPose(*fired, "a", fired->firings().at("screen")).place.x(), 451, 2);

        rule.conditions = {{Verb::IsDamaged}};
        const auto held = worldOf(withCast(ground, cast, {rule}));
        QVERIFY(held->firings().empty());
        QVERIFY(timeOfNote(*held, "a", "Skips the rule rule"));
    }

    void aRuleThatCannotRunSaysWhyAndFollowsARenaming() {
        const Entity gate{.id = "gate", .role = Role::Zone, .position = {500, 500}};
        const Scenario scenario = withCast(plain(), {truck("a", {9, 9}), gate},
                                           {ruleOf({Verb::Enters, "gate"}, {{Verb::Halt}})});
        const auto faultOf = [&](const Rule& rule) {
            return findFault(rule, scenario).value_or(QString());
        };
        QCOMPARE(faultOf(ruleOf({Verb::Hears, "go"}, {{Verb::Halt}})), "no rule radios \"go\".");
        QCOMPARE(faultOf(ruleOf({Verb::Arrives}, {{Verb::Fire, "x"}})), "no event has the id x.");
        QCOMPARE(faultOf(ruleOf({Verb::Arrives}, {{Verb::Halt}}, "nobody")),
                 "no actor follows it.");

        const Scenario renamed = with(scenario, must(renameEntity(scenario, "gate", "ford")));
        QCOMPARE(describe(renamed.rules.front()), "a: when it enters ford, halt.");
        QCOMPARE(worldOf(with(scenario, removeItems(scenario, {.entities = {"gate"}})))
                     ->problems()
                     .front()
                     .rule,
                 "rule");
    }

    void aShockDamagesByDistanceAndExposureWhenItArrives() {
        Entity endOn = prop("endOn", "hut", {500, 590});
        const auto world = worldOf(withCast(
            with(plain(), {{.id = "bomb", .time = 10s, .position = {500, 500}, .yieldKg = 2500}}),
            {prop("near", "hut", {530, 500}), prop("broadside", "hut", {590, 500}), endOn,
             prop("far", "hut", {900, 500})}));
        const auto damageOf = [&](const char* id, Time time = 1h) {
            return world->actors().find(id)->damageAt(time);
        };
        QCOMPARE(damageOf("near"), 1);
        QVERIFY(damageOf("broadside") < 1 && damageOf("broadside") > damageOf("endOn"));
        QCOMPARE(damageOf("far"), 0);
        const Time arrival = 10s + fromSeconds(shockArrivalS(2500, 90));
        QCOMPARE(damageOf("broadside", arrival - 1ms), 0);
        QVERIFY(damageOf("broadside", arrival + 1ms) > 0);
    }

    void aDriveWithChordsAndTapsIsReplayedAndHandedBack() {
        using namespace driveKey;
        Scenario scenario = withCast(plain(), {truck("a", {500, 100}, {{500, 900}})});
        scenario.takes = {{.name = "Run",
                           .drives = {{"a",
                                       {{5s, inControl | forward | right},
                                        {6500ms, inControl | forward},
                                        {9010ms, inControl | forward | strike},
                                        {9020ms, inControl | forward},
                                        {15s, 0}}}}}};
        const auto driven = worldOf(scenario);
        const auto authored = must(World::build(scenario, noTake));
        QCOMPARE(reportedPose(*driven, "a", 4999ms).place,
                 reportedPose(*authored, "a", 4999ms).place);
        QCOMPARE(reportedPose(*driven, "a", 10s).activity, Activity::Driven);
        VERIFY_NEAR(reportedPose(*driven, "a", 10s).heading.x(), 1, 0.01);
        QVERIFY(reportedPose(*driven, "a", 15s).place.x() > 550);
        QCOMPARE(driven->schedule().back().event->type, EventType::Crater);
        QCOMPARE(reportedPose(*driven, "a", 1h).place, Vec2(500, 900));
    }

    void aCameraKeepsItsActorInThePicture() {
        const auto world =
            worldOf(withCast(plain(), {truck("a", {500, 100}, {{500, 500}, {800, 500}})}));
        for (const Time time : {0s, 20s, 50s, 70s}) {
            const auto seenBy = [&](Mount mount) {
                const NamedCamera camera{"c", {{0s, {{100, 100, 200}}}}, "a", mount};
                return actorsInView(*world, time, {cameraAt(*world, camera, time), 400, 300});
            };
            QVERIFY((seenBy(Mount::Tracks).at(0).pixel - Vec2(200, 150)).norm() < 0.01);
            QCOMPARE(seenBy(Mount::Chases).size(), 1U);
            QCOMPARE(seenBy(Mount::Rides).size(), 0U);
        }
    }

    void theSampleTellsItsStory() {
        const auto world = worldOf(must(makeSample()));
        const auto seen = timeOfNote(*world, "truck1", "in its way");
        QVERIFY(seen && seen < timeOfNote(*world, "truck3", "Hears \"road cut\""));
        QVERIFY(world->firings().at("screen") > seen);
        QCOMPARE(reportedPose(*world, "truck4", 1h).activity, Activity::Arrived);
        QVERIFY(world->actors().find("hut1")->damageAt(61s) < 0.5);
        QCOMPARE(world->actors().find("hut1")->damageAt(63s), 1);
        QVERIFY(!world->actors().find("flag1")->hitsBy(63s).empty());
        QVERIFY(std::ranges::none_of(world->problems(), &Problem::isFault));
    }
};

TERRASTAGE_SUITE(BehaviourTest);

} // namespace terrastage

#include "BehaviourTest.moc"
