#include "core/files/tables/EventCells.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/Offsets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

/// Phases, barrages and munitions in the event table.
class PlanTableTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    Result<Scenario> imported(const QByteArray& table, const Scenario& into = plain(),
                              const TimeReading& times = {}) const {
        return importTable(tableOfEvents(), m_folder.write("events.csv", table), into, times)
            .map([&](const Edit& edit) { return with(into, edit); });
    }

private Q_SLOTS:
    void aPlanGoesOutAndComesBack() {
        Scenario plan = furnishedWithPhases();
        plan.events = plan.eventsIn(nullptr);
        Scenario bare = plan;
        bare.events.clear();
        const QByteArray table = eventsAsCsv(plan.events);
        QCOMPARE(table.count('\n'), plan.events.size() + 1);
        const Scenario again = must(imported(table, bare));
        QCOMPARE(eventsAsCsv(again.events), table);
        QVERIFY(again.events.at("box").barrage == plan.events.at("box").barrage);
    }

    void aNameThatNoRowHasMakesAPhaseAtZero() {
        const Scenario plan =
            must(imported("id,Phase,time,x,y,munition\na,Phase 1,40,9,9,81mm\n1,1,50,9,9,81 mm\n"));
        QCOMPARE(plan.events.at("Phase_1").label, "Phase 1");
        QCOMPARE(plan.events.at("1").phase, "phase_1");
        QCOMPARE(Timetable(plan).of("a"), 40s);
    }

    void aTimeOfDayDoesNotCountFromThePhase() {
        Scenario plan = twoPhases();
        plan.settings.start = QDateTime::fromString("2026-06-01T06:00Z", Qt::ISODate);
        const QByteArray head = "id,phase,time,x,y,yield_kg\na,two,2026-06-01T06:";
        QCOMPARE(Timetable(must(imported(head + "02:00Z,9,9,1\n", plan))).of("a"), 2min);
        VERIFY_REFUSED(imported(head + "00:30Z,9,9,1\n", plan), "before its phase");
    }

    void columnsStayNotesWhereTheyDoNotApply() {
        const Scenario plan =
            with(must(imported("id,time,x,y,yield_kg,munition,duration\na,1,9,9,5,HE,short\n")),
                 {barrage("b", 0, {99, 99})});
        const std::map<QString, QString> notes{{"duration", "short"}, {"munition", "HE"}};
        QVERIFY(plan.events.at("a").notes == notes);
        const Scenario again = must(imported(eventsAsCsv(plan.events)));
        QVERIFY(again.events.at("a").notes == notes);
        QCOMPARE(again.events.at("b").barrage.duration, 20s);
    }

    void aWrongBarrageNamesItsCause() {
        const QByteArray head =
            "type,time,x,y,munition,rounds,duration,spread_m,pattern\nbarrage,1,99,99,";
        VERIFY_REFUSED(imported(head + "81 mm,2.5,9,9,\n"), "whole number");
        VERIFY_REFUSED(imported(head + "81 mm,1e9,9,9,\n"), "10,000");
        VERIFY_REFUSED(imported(head + "81 mm,5,,9,\n"), "duration");
        VERIFY_REFUSED(imported(head + "81 mm,5,9,9,creeping\n"), "needs an end");
        VERIFY_REFUSED(imported(head + "82 mm,5,9,9,\n"), "Unknown munition");
    }

    void cellsAreChangedByTheRulesOfAnImport() {
        const Scenario plan = twoPhases();
        const Scenario changed = with(plan, must(changeCells(plan, {{"prep", "munition", "155 mm"},
                                                                    {"prep", "x", "+200"},
                                                                    {"one", "time", "+3m"},
                                                                    {"bridge", "time", "+3m"},
                                                                    {"two", "time", "+3m"},
                                                                    {"lone", "after", "lift"}})));
        QCOMPARE(changed.events.at("prep").yieldKg, 11);
        QCOMPARE(changed.events.at("prep").position.x(), 650);
        QCOMPARE(Timetable(changed).of("lone"), 100s + 3min);
        QCOMPARE(changed.events.at("two").after, std::vector<EventId>{"one"});
        VERIFY_REFUSED(changeCells(plan, {{"lone", "rounds", "5"}}), "no use for");
        VERIFY_REFUSED(changeCells(plan, {{"lone", "radius_m", "wide"}}), "wide");
    }

    void rowsThatAreCopiedCanBePasted() {
        const Scenario plan = twoPhases();
        const QString text = eventsAsTsv({&plan.events.at("one"), &plan.events.at("prep")});
        QVERIFY(isEventTable(text) && !isEventTable("12\t14\n"));
        QCOMPARE(
            worldOf(with(plain(), must(readPastedEvents(plain(), text))))->eventsAppliedBy(30s),
            12);
    }

    void aChangeIsToldFromAValue() {
        QCOMPARE(parseTimeShift("＋3m"), Time(3min));
        QCOMPARE(parseTimeShift("-1:30"), Time(-90s));
        QCOMPARE(parseTimeShift("+3分钟20秒"), Time(200s));
        QVERIFY(!parseTimeShift("3m"));
        const Scenario ground = placedOnEarth(plain());
        const auto shift = [&](const QString& text) {
            return parsePlaceShift(text, ground.system, ground.lattice());
        };
        QCOMPARE(shift("+200"), Vec2(200, 0));
        QCOMPARE(shift("+0, -1.5 km"), Vec2(0, -1500));
        const LatLon middle = ground.placeOnEarth();
        QVERIFY(!shift(QString("%1, %2").arg(middle.lat).arg(middle.lon)) &&
                !shift("720100, 5198200"));
    }
};

TERRASTAGE_SUITE(PlanTableTest);

} // namespace terrastage

#include "PlanTableTest.moc"
