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
