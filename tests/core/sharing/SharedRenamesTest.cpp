#include "core/scenario/Chaining.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/takes/TakeView.h"
#include "core/scenario/takes/Takes.h"
#include "tests/core/sharing/Replicas.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// References follow a thing that another station renames or deletes.
class SharedRenamesTest : public QObject, Replicas {
    Q_OBJECT

private Q_SLOTS:
    void everyReferenceFollowsARename_data() {
        QTest::addColumn<int>("stepsDrafted"); // before the other station's work is read
        for (const int steps : {0, 1, 2})
            QTest::addRow("%d", steps) << steps;
    }

    void everyReferenceFollowsARename() {
        QFETCH(int, stepsDrafted);
        Pair pair;
        const auto staged = [](double seconds) {
            return Edit{.events = {{"c2", crater("c2", seconds, {200, 200})}},
                        .entities = {{"truck1", truck("truck1", {seconds, 50})}}};
        };
        const std::array<std::function<Edit()>, 2> steps{
            [&] { return staged(3); },
            [&] {
                Edit edit = changeTake(pair.second.scenario, "Run", [](Take& take) {
                    take.firings = {{"c2", 9s}};
                });
                edit.put(follower("next", "c2"));
                edit.cameras = {
                    {.name = "Chase", .keys = {{}}, .actor = "truck1", .mount = Mount::Chases}};
                return edit;
            }};
        pair.first.edit(staged(2));
        for (int count = 0; const auto& step : steps) {
            pair.second.edit(step());
            if (count++ < stepsDrafted)
                pair.second.show();
        }
        pair.second.change("c2", [](Event& event) { event.label = "Ours"; });
        pair.settle();

        QVERIFY(pair.agree());
        const Scenario& merged = pair.first.scenario;
        QVERIFY(merged.events.at("c2").label.isEmpty() && merged.events.at("c3").label == "Ours");
        QCOMPARE(merged.events.at("next").after, std::vector<EventId>{"c3"});
        QCOMPARE(merged.cameras.at(0).actor, "truck2");
        // A take keeps the ids of the plan that it ran on.
        const TakeView run = must(viewOf(merged, "Run"));
        QVERIFY(run.take->firings.contains("c2") && run.scenario.events.at("c2").time == 3s);
    }

    void anEditMadeBeforeARenameIsShownReachesOurOwnEvent() {
        Pair pair;
        pair.first.edit({.events = {{"c2", crater("c2", 2, {200, 200})}}});
        pair.second.edit({.events = {{"c2", crater("c2", 3, {400, 400})}}});
        QVERIFY(pair.first.write(pair.log) && pair.second.write(pair.log));
        pair.second.change("c2", [](Event& event) { event.radiusM = 9; });
        pair.settle();
        QVERIFY(pair.agree());
        QCOMPARE(pair.first.scenario.events.at("c2").radiusM, 5);
        QCOMPARE(pair.first.scenario.events.at("c3").radiusM, 9);
    }

    void aRuleFollowsWhatItNamesToItsNewId() {
        Pair pair;
        const auto staged = [](double seconds, const std::string& ruleId) {
            const Entity truck{
                .id = "truck1", .role = Role::Actor, .kind = "truck", .position = {seconds, 50}};
            const Rule rule{ruleId,
                            {Audience::Scope::Actor, "truck1"},
                            {Verb::EventHappens, "c2"},
                            {},
                            {{Verb::Halt}}};
            return Edit{.events = {{"c2", crater("c2", seconds, {200, 200})}},
                        .entities = {{truck.id, truck}},
                        .rules = std::vector{rule}};
        };
        pair.first.edit(staged(20, "early"));
        pair.second.edit(staged(30, "late"));
        pair.settle();
        QVERIFY(pair.agree());
        QCOMPARE(pair.first.scenario.rules.size(), 2);
        for (const Rule& rule : pair.first.scenario.rules) {
            QCOMPARE(rule.audience.name, rule.id == "early" ? "truck1" : "truck2");
            QCOMPARE(rule.when.object, rule.id == "early" ? "c2" : "c3");
        }
    }

    void workOnAThingFollowsItsRenameElsewhere_data() {
        QTest::addColumn<bool>("renamesFirst");
        QTest::addColumn<bool>("isDrafted");
        for (const bool renamesFirst : {true, false})
            for (const bool isDrafted : {true, false})
                QTest::addRow("%d %d", renamesFirst, isDrafted) << renamesFirst << isDrafted;
    }

    void workOnAThingFollowsItsRenameElsewhere() {
        QFETCH(bool, renamesFirst);
        QFETCH(bool, isDrafted);
        Pair pair(withCast(with(plain(), {crater("c1", 1, {100, 100})}), {truck("t1", {50, 50})}));
        Copy& renamer = renamesFirst ? pair.first : pair.second;
        Copy& other = renamesFirst ? pair.second : pair.first;
        renamer.edit(must(renameEvent(renamer.scenario, "c1", "bridge")));
        renamer.edit(must(renameEntity(renamer.scenario, "t1", "lead")));
        renamer.edit({.events = {{"c1", crater("c1", 7, {700, 700})}}});
        other.change("c1", [](Event& event) { event.radiusM = 9; });
        other.edit(
            {.events = {{"next", follower("next", "c1")}},
             .cameras = {{{.name = "Chase", .keys = {{}}, .actor = "t1"}}},
             .rules = {{{"stop", {Audience::Scope::Actor, "t1"}, {Verb::EventHappens, "c1"}}}}});
        if (isDrafted)
            pair.second.show();
        pair.settle();

        const Scenario& merged = pair.first.scenario;
        QVERIFY(pair.agree() && merged.events.size() == 3 && merged.entities.size() == 1);
        QVERIFY(merged.events.at("bridge").radiusM == 9 && merged.events.at("c1").radiusM == 5);
        QCOMPARE(merged.events.at("next").after, std::vector<EventId>{"bridge"});
        QVERIFY(merged.rules.at(0).when.object == "bridge" &&
                merged.rules.at(0).audience.name == "lead");
        QCOMPARE(merged.cameras.at(0).actor, "lead");
        QCOMPARE(pair.first.remarks + pair.second.remarks, "");
    }

    void aFollowerOfADeletedEventDoesNotFollowTheNextWithItsId() {
        for (const bool deletesFirst : {true, false}) {
            Pair pair;
            Copy& deleter = deletesFirst ? pair.first : pair.second;
            deleter.edit(removeItems(deleter.scenario, {{"c1"}}));
            deleter.edit({.events = {{"c1", crater("c1", 7, {700, 700})}}});
            (deletesFirst ? pair.second : pair.first)
                .edit({.events = {{"next", follower("next", "c1")}}});
            pair.settle();
            QVERIFY(pair.agree() && pair.first.scenario.events.at("c1").time == 7s);
            QCOMPARE(pair.first.scenario.events.at("next").after,
                     std::vector<EventId>{"c1(deleted)"});
        }
    }

    void aThingRenamedAtBothStationsStaysOneThing() {
        for (const bool isDrafted : {true, false}) {
            Pair pair;
            pair.first.edit(must(renameEvent(pair.first.scenario, "c1", "a")));
            pair.second.edit(must(renameEvent(pair.second.scenario, "c1", "b")));
            if (isDrafted)
                pair.second.show();
            pair.settle();
            QVERIFY(pair.agree() && pair.first.scenario.events.size() == 1 &&
                    pair.first.scenario.events.contains("b"));
        }
    }

    void aThingThatSurvivesADeletionKeepsItsReferences() {
        for (const bool deletesFirst : {true, false}) {
            Pair pair(withCast(with(plain(), {crater("c1", 1, {100, 100})}), {},
                               {{"stop", {}, {Verb::EventHappens, "c1"}}}));
            Copy& deleter = deletesFirst ? pair.first : pair.second;
            deleter.edit(removeItems(deleter.scenario, {{"c1"}}));
            (deletesFirst ? pair.second : pair.first).change("c1", [](Event& event) {
                event.radiusM = 9;
            });
            pair.settle();
            QVERIFY(pair.agree() && pair.first.scenario.events.contains("c1"));
            QCOMPARE(pair.first.scenario.rules.at(0).when.object, "c1");
        }
    }

    void aFiringFollowsItsTakesRename() {
        Pair pair;
        pair.first.edit(changeTake(pair.first.scenario, "Take 1", [](Take&) {}));
        pair.settle();
        pair.first.edit(must(renameTake(pair.first.scenario, "Take 1", "Monday")));
        pair.second.edit(
            changeTake(pair.second.scenario, "Take 1", [](Take& take) { take.firings["b"] = 2s; }));
        pair.settle();
        QVERIFY(pair.agree() && pair.first.scenario.takes.size() == 1);
        QVERIFY(must(pair.first.scenario.findTake("Monday"))->firings.contains("b"));
    }

    void lostEntriesKeepTheirReferencesWhenTheyArePutBack() {
        Pair pair;
        Copy away({plain().base, plain().system}, 3, 0);
        away.read(pair.log);
        away.show();
        const std::size_t kept = pair.log.size();
        pair.first.edit({.events = {{"c2", crater("c2", 2, {200, 200})}}});
        pair.settle();
        pair.first.edit({.events = {{"next", follower("next", "c2")}}});
        pair.settle();

        pair.log.resize(kept);
        pair.first.replica.rewind(kept);
        pair.second.replica.rewind(kept);
        away.edit({.events = {{"c2", crater("c2", 3, {400, 400})}}});
        QVERIFY(away.write(pair.log));
        pair.settle();
        const Events& events = pair.first.scenario.events;
        QVERIFY(pair.agree() && events.size() == 4);
        QCOMPARE(events.at(events.at("next").after.at(0)).time, 2s);
    }
};

TERRASTAGE_SUITE(SharedRenamesTest);

} // namespace terrastage

#include "SharedRenamesTest.moc"
