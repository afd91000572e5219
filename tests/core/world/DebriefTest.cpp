#include "core/files/report/Report.h"
#include "core/scenario/Problems.h"
#include "core/world/CutAndFill.h"
#include "core/world/Probe.h"
#include "core/world/Sample.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

namespace terrastage {

using namespace std::chrono_literals;

class DebriefTest : public QObject {
    Q_OBJECT

    static WorldPointer bermAndCraters() {
        const Event berm{.id = "berm",
                         .type = EventType::Berm,
                         .time = 30s,
                         .position = {200, 150},
                         .end = Vec2(200, 250),
                         .radiusM = 4,
                         .depthM = 3,
                         .label = "<script>alert(1)</script>"};
        return worldOf(with(plain(), {crater("first", 10, {500, 500}, 10, 4),
                                      crater("second", 20, {504, 500}), berm}));
    }

private Q_SLOTS:
    void aSpotKnowsWhatShapedIt() {
        QCOMPARE(Probe(bermAndCraters(), 15s).at({503, 500})->events,
                 std::vector<EventId>{"first"});
        QCOMPARE(Probe(bermAndCraters(), 20s).at({503, 500})->events,
                 (std::vector<EventId>{"first", "second"}));
        QVERIFY(!Probe(bermAndCraters(), 20s).at({-5, 500}));
    }

    void cutAndFillMatchASumOverTheGround() {
        const WorldPointer world = bermAndCraters();
        GroundReader after(world->history().groundAt(20s));
        std::array<double, 2> volumesM3{};
        for (int sample = 0; sample < 700 * 700; ++sample) {
            const double riseM =
                after.heightM(Vec2(465, 465) + Vec2(sample % 700, sample / 700) / 10) - 100;
            volumesM3[riseM > 0 ? 1 : 0] += std::abs(riseM) / 100;
        }
        const auto between = [&](Time before, Time after) {
            return must(measureCutAndFill(world->history().groundAt(before),
                                          world->history().groundAt(after)));
        };
        const CutAndFill moved = between(0s, 20s);
        VERIFY_NEAR(moved.cutM3, volumesM3[0], 0.01 * volumesM3[0]);
        VERIFY_NEAR(moved.fillM3, volumesM3[1], 0.01 * volumesM3[1]);
        VERIFY_NEAR(between(20s, 0s).fillM3, moved.cutM3, 1e-6);
        QCOMPARE(between(21s, 29s).cutM3, 0);
    }

    void aBermBlocksALineOfSightFromItsTimeOn() {
        const SightLine line{{100, 200}, {300, 200}};
        QVERIFY(!takeSection(*bermAndCraters(), 29s, line).obstacle);
        VERIFY_NEAR(takeSection(*bermAndCraters(), 30s, line).obstacle.value().x(), 198, 1);
    }

    void aReportEscapesItsLabels() {
        const QByteArray html =
            must(reportAsHtml({"A & B", 0s, 60s, SightLine{{100, 200}, {300, 200}}, Vec2(200, 200)},
                              *bermAndCraters()));
        QVERIFY(html.contains("&lt;script&gt;") && html.contains("A &amp; B") &&
                html.contains("Blocked after"));
        QVERIFY(!html.contains("<script"));
        QVERIFY(html.contains("<td>3.00</td>"));
    }

    void theSampleHasNoProblemsAndLiesOnLand() {
        const WorldPointer world = worldOf(must(makeSample()));
        QVERIFY(findProblems(world->scenario(), world->schedule()).empty());
        for (const Scheduled& entry : world->schedule())
            QVERIFY(entry.event->type == EventType::Phase ||
                    heightAt(*world, entry.event->position) > 0);
    }
};

TERRASTAGE_SUITE(DebriefTest);

} // namespace terrastage

#include "DebriefTest.moc"
