#include "core/files/package/ScenarioFile.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/session/HeadlessSession.h"
#include "core/session/SessionFile.h"
#include "core/world/EventIndex.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class IdentityTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString stored(const Scenario& scenario) const {
        must(createScenarioFile(m_folder / "a.gpkg", scenario));
        return m_folder / "a.gpkg";
    }

private Q_SLOTS:
    void gisColumnsStayWithAThingAndEndWithIt() {
        const QString path = stored(furnished());
        for (const QString table : {"events", "regions", "entities"}) {
            runSql(path, "ALTER TABLE " + table + " ADD COLUMN owner TEXT");
            runSql(path, "UPDATE " + table + " SET owner = 'Range control'");
        }
        must(editScenarioFile(path, [](Session& session) {
            const Scenario& scenario = session.scenario();
            Edit again{.events = {{"mend", scenario.events.at("mend")}},
                       .regions = {{2, scenario.regions.at(2)}},
                       .entities = {{"flag", scenario.entities.at("flag")}}};
            must(session.tryApply({}, removeItems(scenario, Items::of(again))));
            must(session.tryApply({}, again));
            must(session.tryApply({}, must(renameEvent(scenario, "bomb", "mine"))));
            return session.tryApply({}, must(renameEntity(scenario, "lorry", "lead")));
        }));
        for (const QString row :
             {"events WHERE id = 'mend'", "regions WHERE fid = 2", "entities WHERE id = 'flag'"})
            QCOMPARE(runSql(path, "SELECT owner IS NULL FROM " + row), "1");
        for (const QString row :
             {"events WHERE id = 'mine'", "regions WHERE fid = 1", "entities WHERE id = 'lead'"})
            QCOMPARE(runSql(path, "SELECT owner FROM " + row), "Range control");
    }

    void referencesToADeletedThingDoNotPassToTheNext() {
        HeadlessSession session(furnished());
        const Scenario& scenario = session.scenario();
        const Entity gate = scenario.entities.at("gate");
        must(session.tryApply({}, removeItems(scenario, {.entities = {"gate", "lorry"}})));
        must(session.tryApply({}, {.entities = {{"gate", gate}}}));
        QCOMPARE(scenario.rules.at(0).when.object, "gate(deleted)");
        QCOMPARE(scenario.cameras.at(1).actor, "lorry(deleted)");
        session.undo();
        session.undo();
        QVERIFY(rowsOf(scenario) == rowsOf(furnished()));
    }

    void referencesFollowARenameOrADeletionInAGis() {
        const QString path = stored(furnished());
        runSql(path, "UPDATE events SET id = 'mine' WHERE id = 'bomb'");
        runSql(path, "UPDATE entities SET id = 'lead' WHERE id = 'lorry'");
        runSql(path, "DELETE FROM entities WHERE id = 'gate'");
        const Scenario scenario = must(openScenario(path));
        QCOMPARE(scenario.events.at("ditch").after, (std::vector<EventId>{"held", "mine"}));
        QCOMPARE(scenario.cameras.at(1).actor, "lead");
        QCOMPARE(scenario.rules.at(0).when.object, "gate(deleted)");
    }

    void idsSwappedInAGisKeepTheirReferencesUnlessThoseAreEditedToo() {
        for (const bool editsReferences : {false, true}) {
            const QString path = stored(furnished());
            runSql(path, "UPDATE events SET id = iif(id = 'bomb', 'mend', 'bomb') WHERE id IN "
                         "('bomb', 'mend')");
            if (editsReferences)
                runSql(path, "UPDATE events SET after = 'held mend' WHERE id = 'ditch'");
            QCOMPARE(must(openScenario(path)).events.at("ditch").after,
                     (std::vector<EventId>{"held", "mend"}));
        }
    }

    void aRowCopiedInAGisIsAnotherThing() {
        const QString path = stored(furnished());
        runSql(path, "ALTER TABLE events ADD COLUMN owner TEXT");
        runSql(path, "INSERT INTO events (geom, id, terrastage_uid, owner) "
                     "SELECT geom, 'copy', terrastage_uid, 'Mine' FROM events WHERE id = 'bomb'");
        must(editScenarioFile(path, [](Session& session) {
            return session.tryApply({}, removeItems(session.scenario(), {{"bomb"}}));
        }));
        QCOMPARE(runSql(path, "SELECT owner FROM events WHERE id = 'copy'"), "Mine");
    }

    void undoingARenameTakesOthersReferencesAlong() {
        HeadlessSession session(with(plain(), {crater("a", 1, {100, 100})}));
        must(session.tryApply({}, must(renameEvent(session.scenario(), "a", "b"))));
        session.applyRemote({.events = {{"next", Event{.id = "next", .after = {"b"}}}}}, {});
        session.undo();
        QCOMPARE(session.scenario().events.at("next").after, std::vector<EventId>{"a"});
    }

    void uidsDoNotAffectTheWorld() {
        const Scenario scenario = furnished();
        HeadlessSession session({scenario.base, scenario.system});
        must(session.tryApply({}, differenceOf(session.scenario(), scenario)));
        QVERIFY(session.scenario().events != scenario.events);
        QCOMPARE(must(World::build(session.stored(), noTake))->digestAt(1h),
                 must(World::build(scenario, noTake))->digestAt(1h));
    }

    void aChangeNamesOnlyWhatItTouches() {
        HeadlessSession session(furnished());
        std::vector<bool> touched;
        connect(&session, &Session::changed, this, [&](const ScenarioChange& change) {
            touched = {change.touches(&Edit::events), change.touches(&Edit::rules, &Edit::regions)};
        });
        must(session.tryApply({}, moveItems(session.scenario(), {{"bomb"}}, {1, 0})));
        QCOMPARE(touched, (std::vector{true, false}));
        must(session.tryApply({}, {.rules = std::vector<Rule>()}));
        QCOMPARE(touched, (std::vector{false, true}));
    }

    void anUnusedIdEndsALongRun() {
        std::set<std::string> taken;
        for (int count = 1; count < 3000; ++count) {
            int number = 1;
            QCOMPARE(*taken.insert(unusedId(taken, "c", number)).first,
                     "c" + std::to_string(count));
        }
    }

    void theIndexFindsEventsAsTheyAreNow() {
        const Scenario before = with(plain(), shelling(2000, plain().lattice().extent()));
        const auto materials = before.makeMaterialMap();
        const EventIndex index(before.events, *materials, before.lattice());
        Scenario now = with(before, shelling(100, plain().lattice().extent(), 2));
        now.events.erase("shell500");
        Dice dice(1);
        for (int trial = 0; trial < 50; ++trial) {
            const Box2 box = boxAround(dice.inside(now.lattice().extent()), 60);
            std::set<const Event*> found;
            index.forEachNear(now.events, box, [&](const Event& event) { found.insert(&event); });
            QVERIFY(found.size() < 400);
            for (const Event* event : found)
                QVERIFY(now.events.at(event->id) == *event);
            for (const auto& [id, event] : now.events)
                QVERIFY(found.contains(&event) || !outlineOf(event, *materials).touches(box));
        }
    }
};

TERRASTAGE_SUITE(IdentityTest);

} // namespace terrastage

#include "IdentityTest.moc"
