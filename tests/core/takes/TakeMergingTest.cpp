#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "core/session/HeadlessSession.h"
#include "core/session/SessionFile.h"
#include "core/sharing/Merging.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Takes when two programs write one scenario.
class TakeMergingTest : public QObject {
    Q_OBJECT

    struct Writer {
        explicit Writer(const QString& path) : session(must(openScenario(path))) {
            file.attach(path, session.stored());
        }

        void start(const QString& name) {
            must(session.tryApply({}, changeTake(session.stored(), name, [](Take&) {})));
            session.showTake(name);
        }
        void fire(const EventId& id, Time time) {
            must(session.tryApply({}, must(retimeEvents(session.view(), {{id, time}}))));
        }

        HeadlessSession session;
        SessionFile file{session};
    };

    static Time timeIn(const Scenario& stored, const QString& take, const EventId& id) {
        const TakeView view = must(viewOf(stored, take));
        return Timetable(view.scenario, view.takeOrNull()).of(id);
    }

    Scratch m_folder;
    QString m_path = m_folder / "a.gpkg";

private Q_SLOTS:
    void init() { must(createScenarioFile(m_path, twoPhases())); }

    void twoEditorsTakesOfOneNameStayApart() {
        Writer first(m_path);
        Writer second(m_path);
        for (const auto& [writer, time] : {std::pair(&first, 5s), {&second, 9s}}) {
            writer->start("Take 1");
            writer->fire("lone", time);
            must(writer->file.save());
        }
        QCOMPARE(second.session.takeName(), "Take 2");
        const Scenario saved = must(openScenario(m_path));
        QCOMPARE(timeIn(saved, "Take 1", "lone"), 5s);
        QCOMPARE(timeIn(saved, "Take 2", "lone"), 9s);
    }

    void soDoThoseThatTwoStationsHaveEnded() {
        const auto run = [](Time time) {
            Scenario stored = with(twoPhases(), changeTake(twoPhases(), "Take 1", [](Take&) {}));
            stored =
                with(stored, must(retimeEvents(must(viewOf(stored, "Take 1")), {{"lone", time}})));
            return with(stored, closeTake(stored, "Take 1"));
        };
        const Scenario first = run(5s);
        const Scenario merged = with(first, mergeChanges(twoPhases(), run(9s), first).edit);
        QCOMPARE(timeIn(merged, "Take 1", "lone"), 5s);
        QCOMPARE(timeIn(merged, "Take 2", "lone"), 9s);
        QCOMPARE(with(first, mergeChanges(twoPhases(), first, first).edit).takes.size(), 1);
    }

    void aBranchKeepsItsPastThoughItsParentIsStillRunElsewhere() {
        Writer instructor(m_path);
        instructor.start("A");
        must(instructor.file.save());
        must(editScenarioFile(m_path, [](Session& session) {
            return session.tryApply({}, must(branchTake(session.stored(), "A", 60s, "B")));
        }));
        instructor.fire("lone", 20s);
        must(instructor.file.save());
        const Scenario saved = must(openScenario(m_path));
        QCOMPARE(timeIn(saved, "A", "lone"), 20s);
        QCOMPARE(timeIn(saved, "B", "lone"), 100s);
    }

    void aTakeOfFormatOneKeepsThePlanThatItWasOpenedWith() {
        for (const bool mergesFirst : {false, true}) {
            const QString path =
                m_folder.write("old.gpkg", must(readFile("tests/core/files/format-1.gpkg")));
            Writer editor(path);
            runSql(path, "UPDATE events SET time = 30 WHERE id = 'bomb'");
            if (mergesFirst)
                editor.file.mergeOutsideChanges();
            must(editor.file.save());
            const Scenario saved = must(openScenario(path));
            QCOMPARE(timeIn(saved, "Monday", "bomb"), 3s);
            QCOMPARE(timeIn(saved, noTake, "bomb"), 30s);
        }
    }
};

TERRASTAGE_SUITE(TakeMergingTest);

} // namespace terrastage

#include "TakeMergingTest.moc"
