#include "core/files/SafeWrite.h"
#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/TakeView.h"
#include "core/scenario/takes/Takes.h"
#include "core/world/Sample.h"
#include "tests/core/sharing/Replicas.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class ReplicaTest : public QObject, Replicas {
    Q_OBJECT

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
