#include "viewport/renderer/sweeps/Sweep.h"
#include "core/statistics/ExtractionExperiments.h"
#include "core/statistics/MeshSurvey.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class SweepTest : public QObject {
    Q_OBJECT

    const FlightPlan m_plan{
        .world = worldOf(hills(1, 129, 129, 10)), .frames = 4, .width = 160, .height = 120};

    static Result<QStringList> valuesOf(const QString& name, const QString& text) {
        return parseSweptValues(must(findSetting(name)), text);
    }

private Q_SLOTS:
    void valuesAreListsOrRanges() {
        QCOMPARE(must(valuesOf("error-px", "0.1:0.3:0.1")), QStringList({"0.1", "0.2", "0.3"}));
        QCOMPARE(must(valuesOf("mode", "roam, full")), QStringList({"roam", "full"}));
        QCOMPARE(must(valuesOf("error-px", "0,5; 2")), QStringList({"0.5", "2"}));
        QCOMPARE(must(valuesOf("error-px", "0,5:1:0,5")), QStringList({"0.5", "1"}));
        VERIFY_REFUSED(valuesOf("lmax", "1.5"), "whole number");
        VERIFY_REFUSED(valuesOf("lmax", "9:3:1"), "not a range");
        VERIFY_REFUSED(valuesOf("xi", "0:1000000:1"), "1 to 200");
        VERIFY_REFUSED(findSetting("colour"), "error-px");
    }

    void everySettingTakesItsExamplesAndGivesThemBack() {
        for (const Setting& setting : sweptSettings()) {
            for (FlightPlan plan;
                 const QString& value : must(parseSweptValues(setting, setting.example))) {
                must(setting.set(plan, value));
                QCOMPARE(setting.get(plan), value);
            }
        }
    }

    void aLooserErrorNeedsFewerTriangles() {
        const Findings findings = must(sweep(m_plan, must(findSetting("error-px")), {"0.5", "4"}));
        const qsizetype column = findings.columns.indexOf("triangles");
        QVERIFY(findings.rows[0][column].toDouble() > 2 * findings.rows[1][column].toDouble());
        QVERIFY(findings.runs[1]->settings.contains("error-px 4"));
        QCOMPARE(findings.plot.curves[0].points[1].x(), 4);
    }

    void repeatsTakeTurnsAndGiveASpread() {
        FlightPlan plan = m_plan;
        plan.repeats = 3;
        Setting setting = must(findSetting("shadows"));
        QStringList order;
        setting.set = [&order, set = setting.set](FlightPlan& own, const QString& value) {
            order << value;
            return set(own, value);
        };
        const Findings findings = must(sweep(plan, setting, {"yes", "no"}));
        QCOMPARE(order.mid(1).join(' '), "yes no no yes yes no");
        QVERIFY(findings.runs[1]->repeats() == 3 &&
                findings.runs[1]->settings.contains("shadows no"));
        const auto cell = [&](const char* column) {
            return findings.rows[1][findings.columns.indexOf(column)].toDouble();
        };
        QVERIFY(cell("slowest_repeat_fps") <= cell("average_fps") &&
                cell("average_fps") <= cell("fastest_repeat_fps"));
        QVERIFY(cell("change_pct_low") < cell("change_pct") &&
                cell("change_pct") < cell("change_pct_high"));
    }

    void aPlayedSpanHasEvenStepsAndItsEventsInView() {
        FlightPlan plan = m_plan;
        plan.world = worldOf(with(hills(1, 129, 129, 10), {crater("a", 12, {200, 900})}));
        plan.time = std::chrono::seconds(10);
        plan.until = std::chrono::seconds(16);
        const Run run = must(fly(plan));
        for (int frame = 0; frame < 4; ++frame)
            QCOMPARE(toSeconds(run.frames[frame].scenarioTime), 10 + 2 * frame);
        const View view{run.frames[0].camera, 160, 120};
        const Vec3 spot(200, 900, heightAt(*plan.world, {200, 900}));
        QVERIFY((view.pixelOf(spot).value() - Vec2(80, 60)).norm() < 10 &&
                (view.camera.eye - spot).norm() < 400);
        QVERIFY(run.settings.contains("play 10-16"));
    }

    void aSweepCanBeCancelled() {
        VERIFY_REFUSED(sweep(m_plan, must(findSetting("xi")), {"1", "2"},
                             Progress([](double share) { return share < 0.6; })),
                       "Cancelled");
    }

    void aSurveyFindsTheErrorThatWasAllowed() {
        const Shot shot = shotsOf(m_plan)(0);
        MeshSurvey survey(300);
        survey.add(shot.snapshot.ground, shot.view, {.mode = MeshMode::Roam, .errorPx = 3});
        QVERIFY(survey.worstErrorPx() > 0.5 && survey.worstErrorPx() <= 3);
        QVERIFY(survey.errorPx() > 0 && survey.errorPx() < survey.worstErrorPx());
    }

    void extractionHasThePapersShareOfFoldableChanges() {
        QCOMPARE(must(timeExtractionByRegions({})).meanOf("foldable"), 2);
        const Findings findings = must(timeExtractionByChanges({}));
        QCOMPARE(findings.meanOf("foldable"), findings.meanOf("changes") / 5);
    }
};

TERRASTAGE_SUITE(SweepTest);

} // namespace terrastage

#include "SweepTest.moc"
