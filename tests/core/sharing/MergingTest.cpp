#include "core/sharing/Merging.h"

#include "core/files/package/ScenarioFile.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

#include <future>

namespace terrastage {

using namespace std::chrono_literals;

class MergingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    const Scenario m_first =
        with(plain(), {crater("a", 1, {100, 100}), crater("b", 2, {200, 200})});

    QString path() const { return *m_folder / "a.gpkg"; }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        must(createScenarioFile(path(), m_first));
    }

    void aScenarioDoesNotDifferFromItsFile() {
        must(createScenarioFile(path(), furnished()));
        QVERIFY(changesBetween(furnished(), must(openScenario(path()))).empty());
    }

    void aSaveKeepsBothWritersChanges() {
        runSql(path(), "UPDATE events SET label = 'Theirs' WHERE id = 'a'");
        must(saveScenario(path(),
                          painted(with(must(openScenario(path())), {crater("new1", 3, {300, 300})}),
                                  "rock", boxAround({300, 300}, 9))));
        Scenario ours =
            painted(with(m_first, {crater("a", 9, {100, 100}), crater("new1", 4, {400, 400})}),
                    "sand", boxAround({400, 400}, 9));
        ours.events.erase("b");

        const MergedSave outcome = must(saveMerging(path(), m_first, ours));
        const Scenario stored = must(openScenario(path()));
        QVERIFY(outcome.hasOthersChanges && stored.events == outcome.saved.events);
        QVERIFY(stored.events.at("a").label == "Theirs" && stored.events.at("a").time == 9s &&
                !stored.events.contains("b"));
        QCOMPARE(stored.events.at("new1").position, Vec2(300, 300));
        QCOMPARE(stored.events.at("new2").position, Vec2(400, 400));
        QCOMPARE(stored.regions.size(), 2);
    }

    void aSecondWriterWaitsItsTurnAndCanGiveUp() {
        const auto first = must(ScenarioTransaction::begin(path(), m_first.base));
        VERIFY_REFUSED(
            saveMerging(path(), m_first, m_first, Progress([](double) { return false; })),
            "Cancelled");
        std::atomic<bool> isWaiting = false;
        auto second = std::async(std::launch::async, [&] {
            return saveMerging(path(), m_first, with(m_first, {crater("second", 1, {5, 5})}),
                               Progress([&](double) { return isWaiting = true; }));
        });
        QTRY_VERIFY_WITH_TIMEOUT(isWaiting, patienceMs);
        must(first->commit(with(m_first, {crater("first", 1, {5, 5})})));
        must(second.get());
        QCOMPARE(must(openScenario(path())).events.size(), 4);
    }

    void eachEditThatCannotBeReadIsKeptAside() {
        for (const char* type : {"moat", "ditch"}) {
            runSql(path(), QString("UPDATE events SET type = '%1'").arg(type));
            QVERIFY(
                must(saveMerging(path(), m_first, m_first)).remarks.value(0).contains(".unsent"));
        }
        QCOMPARE(runSql(path() + ".unsent.gpkg", "SELECT type FROM events"), "moat");
        QCOMPARE(runSql(path() + ".unsent-2.gpkg", "SELECT type FROM events"), "ditch");
    }

    void recoveryKeepsWhatWasSavedAfterTheCrash() {
        Scenario edited = with(m_first, {crater("unsaved", 1, {5, 5})});
        edited.events.erase("b");
        must(writeAutosave(path() + ".autosave", m_first, edited));
        const Scenario recovered =
            must(recoverAutosave(path() + ".autosave", with(m_first, {crater("later", 1, {9, 9})})))
                .saved;
        QVERIFY(recovered.events == with(edited, {crater("later", 1, {9, 9})}).events);
    }

    void anAutosaveOfFormatOneIsRecoveredWhole() {
        const Scenario bare(furnished().base, furnished().system);
        QVERIFY(rowsOf(must(recoverAutosave("tests/core/files/format-1.gpkg", bare)).saved) ==
                rowsOf(furnished()));
    }
};

TERRASTAGE_SUITE(MergingTest);

} // namespace terrastage

#include "MergingTest.moc"
