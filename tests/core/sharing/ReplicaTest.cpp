#include "core/files/SafeWrite.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/TakeView.h"
#include "core/scenario/takes/Takes.h"
#include "core/sharing/Journal.h"
#include "core/world/Sample.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// With a list in place of the server.
class ReplicaTest : public QObject {
    Q_OBJECT

    using Log = std::vector<EncodedEntry>;
    static constexpr Hash exercise = 77;

    static Event follower(const EventId& id, const EventId& cause) {
        Event event = crater(id, 0, {50, 50});
        event.after = {cause};
        return event;
    }

    struct Copy {
        Copy(Scenario start, Hash station, Hash head)
            : scenario(std::move(start)),
              replica((scenario.membership = {exercise, head}, scenario), station,
                      QString::number(station)) {}

        void edit(Edit edit) {
            giveUids(scenario, edit);
            swapEdit(scenario, edit);
            replica.change(rowChangesOfEdit(edit, scenario));
        }

        void change(const EventId& id, const std::function<void(Event&)>& how) {
            Event event = scenario.events.at(id);
            how(event);
            edit({.events = {{id, event}}});
        }

        void read(const Log& log) {
            for (std::size_t next = replica.steps().size(); next < log.size(); ++next)
                replica.accept(next + 1, log[next].hash(), decodeEntry(log[next]).value());
        }

        /// The entry is not read back, as when its receipt is lost.
        bool write(Log& log) {
            read(log);
            const auto entry = replica.propose(hashOf(log.size(), replica.head(), ++writes));
            if (entry)
                log.push_back(encodeEntry(*entry));
            return entry.has_value();
        }

        void show() {
            if (auto news = replica.pullIncoming(scenario))
                swapEdit(scenario, *news);
            remarks += replica.takeRemarks().join(' ');
        }

        Scenario scenario;
        Replica replica;
        QString remarks;
        int writes = 0;
    };

    struct Pair {
        explicit Pair(const Scenario& scenario = with(plain(), {crater("c1", 1, {100, 100})}))
            : first(scenario, 1, exercise), second({scenario.base, scenario.system}, 2, 0) {
            settle();
        }

        void settle() {
            while (first.write(log) || second.write(log))
                continue;
            first.show();
            second.show();
        }

        bool agree() const { return rowsOf(first.scenario) == rowsOf(second.scenario); }

        Log log;
        Copy first;
        Copy second;
    };

private Q_SLOTS:
    void theWholeSampleArrives() {
        const Scenario sample = must(makeSample());
        const Pair pair(sample);
        const Scenario& copy = pair.second.scenario;
        QVERIFY(copy.events == sample.events && copy.regions == sample.regions &&
                copy.entities == sample.entities);
        QVERIFY(copy.rules == sample.rules && copy.cameras == sample.cameras &&
                copy.bookmarks == sample.bookmarks);
        QVERIFY(copy.settings == sample.settings && copy.materials == sample.materials);
    }

    void changesToTwoFieldsOfOneEventAreBothKept() {
        Pair pair;
        pair.first.change("c1", [](Event& event) { event.time = 9s; });
        pair.second.change("c1", [](Event& event) { event.position = {300, 300}; });
        pair.settle();
        QVERIFY(pair.agree() && pair.first.scenario.events.at("c1") == crater("c1", 9, {300, 300}));
        QCOMPARE(pair.first.remarks + pair.second.remarks, "");
    }

    void inOneFieldTheLaterStandsAndBothAreTold() {
        Pair pair;
        pair.first.change("c1", [](Event& event) { event.radiusM = 7; });
        pair.second.change("c1", [](Event& event) { event.radiusM = 8; });
        pair.settle();
        QVERIFY(pair.agree());
        QCOMPARE(pair.first.scenario.events.at("c1").radiusM, 8);
        QVERIFY(pair.first.remarks.contains("replaced yours") &&
                pair.second.remarks.contains("Your change was later"));
    }

    void aChangeOutweighsADeletion() {
        for (const bool deletesFirst : {true, false}) {
            Pair pair;
            (deletesFirst ? pair.first : pair.second).edit({.events = {{"c1", std::nullopt}}});
            (deletesFirst ? pair.second : pair.first).change("c1", [](Event& event) {
                event.label = "kept";
            });
            pair.settle();
            QVERIFY(pair.agree() && pair.second.remarks.contains("c1"));
            QCOMPARE(pair.first.scenario.events.at("c1").label, "kept");
        }
    }

    void thingsMadeUnderOneIdAreBothKept() {
        Pair pair;
        pair.first.edit({.events = {{"c2", crater("c2", 2, {200, 200})}},
                         .regions = {{1, Region{Shape::box(boxAround({9, 9}, 5)), "sand"}}}});
        pair.second.edit(
            {.events = {{"c2", crater("c2", 3, {400, 400})}, {"next", follower("next", "c2")}},
             .regions = {{1, Region{Shape::box(boxAround({90, 90}, 5)), "clay"}}}});
        pair.settle();
        QVERIFY(pair.agree());
        QCOMPARE(pair.first.scenario.events.at("c3").time, 3s);
        QCOMPARE(pair.first.scenario.events.at("next").after, std::vector<EventId>{"c3"});
        QCOMPARE(pair.first.scenario.regions.size(), 2);
    }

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

    void oneTableImportedAtTwoStationsGivesItsEventsOnce() {
        Pair pair;
        for (Copy* copy : {&pair.first, &pair.second})
            copy->edit({.events = {{"c2", crater("c2", 2, {200, 200})}}});
        QVERIFY(pair.first.write(pair.log) && !pair.second.write(pair.log));
        pair.second.change("c2", [](Event& event) { event.radiusM = 9; });
        pair.settle();
        QVERIFY(pair.agree() && pair.first.scenario.events.size() == 2);
        QCOMPARE(pair.first.scenario.events.at("c2").radiusM, 9);
    }

    void aLogOfTheFirstProtocolOpensWhole() {
        const Scratch folder;
        const QString path = folder.write("log", must(readFile("tests/core/files/format-1.log")));
        const Hash id = must(readFile(path)).split(' ').at(3).toULongLong(nullptr, 16);
        Scenario scenario(furnished().base, furnished().system);
        scenario.membership = {id, 0};
        Replica replica(scenario, 1, {});
        must(Journal::open(path, id, 1))->replayInto(replica);
        Edit news = replica.pullIncoming(scenario).value();
        swapEdit(scenario, news);
        migrateTakes(scenario);
        QVERIFY(rowsOf(scenario) == rowsOf(furnished()));
    }

    void twoStationsFireIntoOneTake() {
        Pair pair;
        pair.first.edit(
            changeTake(pair.first.scenario, "Take 1", [](Take& take) { take.firings["a"] = 1s; }));
        pair.second.edit(
            changeTake(pair.second.scenario, "Take 1", [](Take& take) { take.firings["b"] = 2s; }));
        pair.settle();
        QVERIFY(pair.agree() && pair.first.scenario.takes.size() == 1);
        QVERIFY(must(viewOf(pair.first.scenario, "Take 1")).take->firings ==
                (std::map<EventId, Time>{{"a", 1s}, {"b", 2s}}));
    }

    void anUndoWhileItsEditIsOnItsWayIsKept() {
        Pair pair;
        pair.first.edit({.events = {{"c2", crater("c2", 2, {200, 200})}}});
        pair.first.write(pair.log);
        pair.first.edit({.events = {{"c2", std::nullopt}}});
        pair.first.show();
        pair.settle();
        QVERIFY(pair.agree() && !pair.second.scenario.events.contains("c2"));
    }

    void aFileSavedBeforeItsEditsWereMergedDoesNotSendThemAgain() {
        Pair pair;
        pair.second.edit({.events = {{"c2", crater("c2", 3, {400, 400})}}});
        pair.second.change("c1", [](Event& event) { event.radiusM = 7; });
        Copy reopened(pair.second.scenario, 2, pair.second.replica.head());
        pair.second.change("c1", [](Event& event) { event.radiusM = 8; });
        pair.first.edit({.events = {{"c2", crater("c2", 2, {200, 200})}}});
        pair.settle();
        QVERIFY(!reopened.write(pair.log));
        reopened.show();
        QVERIFY(reopened.scenario.events == pair.first.scenario.events);
    }

    void listsThatBothChangeCanStillBeEmptied() {
        Pair pair;
        pair.first.edit({.rules = std::vector<Rule>{{"a"}}});
        pair.second.edit({.rules = std::vector<Rule>{{"b"}}});
        pair.settle();
        pair.first.edit({.rules = std::vector<Rule>{{"b"}}});
        pair.second.edit({.rules = std::vector<Rule>{{"a"}}});
        pair.settle();
        QVERIFY(pair.agree() && pair.first.scenario.rules.empty());
    }

    void aFiringInADeletedTakeLeavesAllAlike() {
        Pair pair;
        const auto addTake = [&] {
            pair.first.edit(changeTake(pair.first.scenario, "Take 1", [](Take&) {}));
        };
        addTake();
        pair.settle();
        pair.first.edit(removeTake(pair.first.scenario, "Take 1"));
        pair.second.edit(
            changeTake(pair.second.scenario, "Take 1", [](Take& take) { take.firings["b"] = 2s; }));
        pair.settle();
        addTake();
        pair.settle();
        QVERIFY(pair.agree());
    }

    void anyOrderOfEditsLossesAndDeliveriesConverges() {
        for (int seed = 0; seed < 60; ++seed) {
            Pair pair;
            Dice dice(seed);
            std::multiset<QString> made{""};
            for (int step = 0; step < 120; ++step) {
                Copy& copy = dice.below(2) == 0 ? pair.first : pair.second;
                const int action = dice.below(20);
                if (action < 4) {
                    int number = 1;
                    Event event =
                        crater(unusedId(copy.scenario.events, "c", number), 1, {100, 100});
                    made.insert(event.label = QString::number(step));
                    copy.edit({.events = {{event.id, event}}});
                } else if (action < 7) {
                    copy.change("c1", [&](Event& event) { event.radiusM = dice.between(2, 9); });
                } else if (action < 14) {
                    copy.write(pair.log);
                    copy.read(pair.log);
                } else if (action < 19) {
                    copy.show();
                } else if (pair.log.size() > 2) {
                    pair.settle();
                    pair.log.resize(pair.log.size() - 2);
                    pair.first.replica.rewind(pair.log.size());
                    pair.second.replica.rewind(pair.log.size());
                }
            }
            pair.settle();
            std::multiset<QString> kept;
            for (const auto& [id, event] : pair.first.scenario.events)
                kept.insert(event.label);
            QVERIFY2(pair.agree() && kept == made, qPrintable(QString::number(seed)));
        }
    }

    void aJournalCutAtAnyLengthKeepsItsWholeEntries() {
        Pair pair;
        pair.first.change("c1", [](Event& event) { event.time = 9s; });
        pair.settle();
        const Scratch folder;
        {
            const auto journal = must(Journal::open(folder / "log", exercise, 5));
            journal->append(1, pair.log[0]);
            journal->append(2, pair.log[1]);
        }
        const QByteArray whole = must(readFile(folder / "log"));
        for (qsizetype length = whole.size(); length > whole.size() - pair.log[1].message.size();
             --length) {
            Copy copy(plain(), 5, 0);
            must(Journal::open(folder.write("cut", whole.left(length)), exercise, 6))
                ->replayInto(copy.replica);
            QCOMPARE(copy.replica.steps().size(), length == whole.size() ? 2 : 1);
        }
    }

    void damagedRowsAreReadWithoutHarm() {
        const Scenario sample = must(makeSample());
        const Rows rows = rowsOf(sample);
        Dice dice(1);
        for (int trial = 0; trial < 40; ++trial) {
            Rows damaged = rows;
            for (auto& [key, row] : damaged)
                row[dice.below(static_cast<int>(row.size()))] = static_cast<char>(dice.below(256));
            Scenario read(sample.base, sample.system);
            Edit edit = editOf(
                damaged, [](const std::string&) { return Rows(); }, read);
            swapEdit(read, edit);
            QVERIFY(!read.materials.empty() && read.events.size() <= sample.events.size());
        }
    }
};

TERRASTAGE_SUITE(ReplicaTest);

} // namespace terrastage

#include "ReplicaTest.moc"
