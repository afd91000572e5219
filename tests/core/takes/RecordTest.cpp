#include "core/files/package/ScenarioFile.h"
#include "core/files/report/Report.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenario/Phases.h"
#include "core/scenario/takes/Archive.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/HeadlessSession.h"
#include "core/session/Sealing.h"
#include "core/session/SessionFile.h"
#include "core/world/ActorLanes.h"
#include "core/world/RecordedOutcome.h"
#include "core/world/Sample.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/RandomExercise.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Edits a scenario's file at random, in a session and as a GIS does, and runs takes in it.
class Meddler {
public:
    Meddler(QString path, int seed) : m_path(std::move(path)), m_dice(seed) { reopen(); }

    const Scenario& stored() const { return m_session->stored(); }

    void step() {
        const int percent = m_dice.below(100);
        if (percent < 45)
            apply(randomEdit(m_session->scenario()));
        else if (percent < 65)
            instruct();
        else if (percent < 75)
            m_session->setClockState({anyTime(), 0, anyTake()});
        else if (percent < 85)
            m_dice.below(3) == 0 ? m_session->redo() : m_session->undo();
        else if (percent < 90)
            must(m_file->save());
        else if (percent < 95)
            editInGis();
        else
            saveAndReopen();
    }

    void saveAndReopen() {
        must(m_file->save());
        reopen();
    }

private:
    void reopen() {
        const Scenario scenario = must(openScenario(m_path));
        m_file.reset();
        m_file.emplace(m_session.emplace(scenario)).attach(m_path, scenario);
    }

    /// Some are refused, as a user's are.
    void apply(const Result<Edit>& edit) {
        if (edit)
            static_cast<void>(m_session->tryApply({}, *edit));
    }

    Time anyTime() { return std::chrono::seconds(m_dice.below(40)); }
    Vec2 anyPlace() { return m_dice.inside(boxAround(stored().lattice().extent().center(), 90)); }
    std::string anyName() { return "n" + std::to_string(m_dice.below(6)); }
    QString anyTake() {
        const auto index = static_cast<std::size_t>(m_dice.below(6));
        return index < stored().takes.size() ? stored().takes[index].name : noTake;
    }
    std::string anyIn(const auto& things) {
        return things.empty()
                   ? std::string()
                   : std::next(things.begin(), m_dice.below(static_cast<int>(things.size())))
                         ->first;
    }

    Result<Edit> randomEdit(const Scenario& shown) {
        const EventId event = anyIn(shown.events);
        const EntityId entity = anyIn(shown.entities);
        Edit edit;
        switch (event.empty() || entity.empty() ? m_dice.below(2) : m_dice.below(14)) {
        case 0:
            edit.put(crater(anyName(), toSeconds(anyTime()), anyPlace()));
            return edit;
        case 1:
            edit.put(truck(anyName(), anyPlace(), {anyPlace()}));
            return edit;
        case 2:
            return moveItems(shown, {{event}, {}, {entity}}, {4, -3});
        case 3:
            return removeItems(shown, {{event}});
        case 4:
            return removeItems(shown, {.entities = {entity}});
        case 5:
            return renameEvent(shown, event, anyName());
        case 6:
            return renameEntity(shown, entity, anyName());
        case 7:
            edit.addRegion(shown, {Shape::box(boxAround(anyPlace(), 40)), "rock"});
            return edit;
        case 8:
            edit.settings = shown.settings;
            ++edit.settings->seed;
            return edit;
        case 9:
            edit.materials = shown.materials;
            edit.materials->front().hardness = m_dice.between(0.5, 1.5);
            return edit;
        case 10:
            edit.put(barrage(anyName(), toSeconds(anyTime()), anyPlace()));
            return edit;
        case 11: {
            EventId id;
            return groupIntoPhase(shown, {event, anyIn(shown.events)}, id);
        }
        case 12:
            return breakBarrages(shown, {event});
        default:
            return Edit{.rules = std::vector<Rule>()};
        }
    }

    void instruct() {
        const QString name = unusedTakeName(stored());
        const TakeView& view = m_session->view();
        QStringList dropped;
        switch (view.take ? m_dice.below(7) : 0) {
        case 0:
            apply(changeTake(stored(), name, [](Take&) {}));
            return m_session->showTake(name);
        case 1:
            apply(branchTake(stored(), view.take->name, anyTime(), name));
            return m_session->showTake(name);
        case 2:
            return apply(runAgain(stored(), view.take->name, name, dropped));
        case 3:
            return apply(stageEvents(view, {crater(anyName(), toSeconds(anyTime()), anyPlace())}));
        case 4:
            return apply(retimeEvents(view, {{anyIn(view.scenario.events), anyTime()}}));
        case 5:
            return apply(cancelEvents(view, {anyIn(view.scenario.events)}, anyTime()));
        default:
            return apply(closeTake(stored(), view.take->name));
        }
    }

    void editInGis() {
        const QStringList statements{"UPDATE events SET time = time + 1", "DELETE FROM regions",
                                     "DELETE FROM events WHERE id = 'heard'",
                                     "UPDATE entities SET speed_mps = 3",
                                     "UPDATE events SET id = id || 'x' WHERE id = 'bomb'"};
        runSql(m_path, statements[m_dice.below(static_cast<int>(statements.size()))]);
        m_file->mergeOutsideChanges();
    }

    QString m_path;
    Dice m_dice;
    std::optional<HeadlessSession> m_session;
    std::optional<SessionFile> m_file;
};

class RecordTest : public QObject {
    Q_OBJECT

    /// Of the ground, the events and the actors, at several times.
    static Hash fingerprintOf(const World& world) {
        Hash hash = 0;
        for (const Scheduled& entry : world.schedule())
            if (entry.happens())
                hash = hashRange(entry.event->id, hashOf(hash, entry.time.count()));
        for (const Time time : {5s, 20s, 45s, 3600s}) {
            hash = hashRange(world.digestAt(time).toStdString(), hash);
            for (const ActorRecord& record : world.actors().records) {
                const Vec2 place = record.track.at(time).place;
                hash = hashOf(hash, place.x(), place.y(), record.damageAt(time),
                              record.isPresentAt(time), record.journalBy(time).size());
            }
        }
        return hash;
    }

    static Scenario recordedSample() {
        const Scenario sample = must(makeSample());
        return must(withTakesSealed(with(sample, changeTake(sample, "Run", [](Take&) {})), {}, {}));
    }

private Q_SLOTS:
    void nothingDoneLaterChangesAClosedTake_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingDoneLaterChangesAClosedTake() {
        QFETCH(const int, seed);
        const Scratch folder;
        Scenario scenario = furnishedWithPhases();
        scenario.membership = {};
        must(createScenarioFile(folder / "a.gpkg", scenario));
        Meddler meddler(folder / "a.gpkg", seed);

        // Once a file has been reopened, no undo can reach its takes.
        std::map<QString, Hash> known;
        const auto check = [&](bool learns) {
            for (const Take& take : meddler.stored().takes) {
                if (!learns && !known.contains(take.name))
                    continue;
                const Hash now = fingerprintOf(*must(World::build(meddler.stored(), take.name)));
                QVERIFY(take.isClosed);
                QVERIFY2(known.try_emplace(take.name, now).first->second == now,
                         qPrintable(take.name));
            }
            QVERIFY(meddler.stored().takes.size() >= known.size());
        };
        check(true);
        for (int round = 0; round < 4 && !QTest::currentTestFailed(); ++round) {
            for (int step = 0; step < 30; ++step)
                meddler.step();
            check(false);
            std::map<QString, Hash> unsaved;
            for (const Take& take : meddler.stored().takes)
                unsaved[take.name] =
                    fingerprintOf(*must(World::build(meddler.stored(), take.name)));
            known.merge(unsaved);
            meddler.saveAndReopen();
            check(true);
        }
        QVERIFY(known.size() > 2);
    }

    // If this fails, actors now behave differently: raise `simulationVersion`, and add its hash.
    void theSimulationsVersionStandsForOneBehaviour() {
        const std::map<int, Hash> hashes{{2, 16504159055751495804U}};
        const WorldPointer world = worldOf(randomExercise(1));
        Hash hash = 0;
        for (const ActorRecord& record : world->actors().records)
            for (Time time{}; time < 5min; time += 5s)
                hash = hashOf(hash, std::lround(10 * record.track.at(time).place.x()),
                              std::lround(10 * record.track.at(time).place.y()),
                              std::lround(100 * record.damageAt(time)));
        QCOMPARE(hash, hashes.at(simulationVersion));
    }

    void aTakeOfAnotherVersionIsReplayedFromItsOutcome() {
        const Scratch folder;
        const Scenario recorded = recordedSample();
        const WorldPointer original = worldOf(recorded);
        // Another version's actors are stood in for by a take in which the lead truck is driven.
        const WorldPointer driven = worldOf(
            with(recorded, changeTake(recorded, "Driven", [](Take& take) {
                     take.drives.set(
                         "truck1",
                         {{1s, driveKey::inControl | driveKey::forward | driveKey::left}, {9s, 0}});
                 })));
        StoredOutcome outcome =
            packOutcome(driven->actors(), driven->derivedEvents(), recorded, {});
        outcome.simulationVersion = simulationVersion + 1;
        Scenario stored = recorded;
        stored.outcomes.set(outcomeIdOf(stored.takes.at(0), stored), outcome);
        must(createScenarioFile(folder / "a.gpkg", stored));

        const WorldPointer replayed = worldOf(must(openScenario(folder / "a.gpkg")));
        QCOMPARE(replayed->digestAt(1h), driven->digestAt(1h));
        QVERIFY(replayed->firings() == driven->firings());
        for (const ActorRecord& record : driven->actors().records) {
            const ActorRecord& kept = *replayed->actors().find(record.entity.id);
            QCOMPARE(kept.journal.size(), record.journal.size());
            QCOMPARE(kept.damageAt(1h), record.damageAt(1h));
            for (Time time{}; time < 5min; time += 730ms)
                VERIFY_NEAR((kept.track.at(time).place - record.track.at(time).place).norm(), 0,
                            0.1);
        }
        const auto lead = [](const WorldPointer& world) {
            return world->actors().find("truck1")->track.at(9s).place;
        };
        QVERIFY((lead(replayed) - lead(original)).norm() > 10);
    }

    void aLaneTellsWhatAGroupDid() {
        const WorldPointer world = worldOf(recordedSample());
        const std::vector<ActorLane> lanes = lanesOf(world->actors());
        const auto convoy = std::ranges::find_if(lanes, [](const ActorLane& lane) {
            return std::ranges::count(lane.actors, "truck1") > 0;
        });
        QVERIFY(convoy != lanes.end() && convoy->members.size() == 5);
        QVERIFY(std::ranges::count(convoy->marks, Note::Topic::Radios, &Note::topic) > 0);
        QVERIFY(std::ranges::count(convoy->states, ActorLane::State::Moving,
                                   &std::pair<Time, ActorLane::State>::second) > 0);
        QCOMPARE(convoy->states.back().second, ActorLane::State::Resting);
    }

    void aReportTellsEachActorsStoryAndKeepsUsersTextAsText() {
        Scenario stored = furnished();
        stored.takes.at(0).notes = "<script>Well done</script>";
        const WorldPointer plan = must(World::build(stored, noTake));
        const QByteArray html = must(reportAsHtml({.title = "A", .after = 60s, .against = plan},
                                                  *must(World::build(stored, "Monday"))));
        for (const char* part :
             {"<svg", "Rations", "&lt;script&gt;Well done", "here", "@media print"})
            QVERIFY2(html.contains(part), part);
        QVERIFY(!html.contains("<script"));
    }
};

TERRASTAGE_SUITE(RecordTest);

} // namespace terrastage

#include "RecordTest.moc"
