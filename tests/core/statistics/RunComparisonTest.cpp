#include "core/statistics/RunComparison.h"
#include "core/statistics/FlightLegs.h"
#include "core/statistics/FrameLog.h"
#include "core/statistics/FrameSummary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class RunComparisonTest : public QObject {
    Q_OBJECT

    /// Its frame time wanders, as a machine's does: each frame is much like the last.
    static Run wandering(int seed, double meanMs, int frames = 2000) {
        Dice dice(seed);
        Run run{"run"};
        for (double driftMs = 0; std::ssize(run.frames) < frames;)
            run.append({.frameMs = meanMs + (driftMs = 0.95 * driftMs + dice.between(-1, 1))});
        return run;
    }

    /// A minute of play, with smoke from 20 s to 30 s that costs so much.
    static Run played(int seed, double smokeMs, const QString& settings) {
        Dice dice(seed);
        Run run{.name = "run", .settings = settings, .ground = 77};
        for (Time time{}; time < 60s; time += fromSeconds(run.frames.back().frameMs / 1000)) {
            FrameRecord frame{.scenarioTime = time};
            frame.add(Stage::Drawing, 10 + toSeconds(time) / 3 + dice.between(0, 2));
            frame.add(Stage::Effects, time > 20s && time < 30s ? smokeMs : 1);
            frame.frameMs = frame.ms(Stage::Drawing) + frame.ms(Stage::Effects);
            run.append(frame);
        }
        return run;
    }

private Q_SLOTS:
    void theIntervalHoldsTheTruthNineteenTimesInTwentyThoughFramesAreAlike() {
        int held = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const RunComparison comparison(wandering(2 * trial, 20), wandering(2 * trial + 1, 25));
            const Span interval = comparison.rate().interval.value();
            QVERIFY(comparison.rate().isBeyondNoise() && interval.length() < 12);
            held += interval.from < -20 && interval.to > -20 ? 1 : 0;
        }
        VERIFY_NEAR(held, 188, 8);
    }

    void repeatsShowADriftThatBlocksCannot() {
        Run base;
        Run other;
        for (const auto& [baseMs, otherMs] : {std::pair(20, 22), {24, 26}, {16, 18}}) {
            base.appendRepeat(wandering(baseMs, baseMs));
            other.appendRepeat(wandering(otherMs, otherMs));
        }
        QVERIFY(RunComparison(wandering(20, 20), wandering(22, 22)).rate().isBeyondNoise());
        const Scratch folder;
        const Run read =
            must(readFrameLog(folder.write("a.csv", frameLogCsv((other.ground = 7, other)))))
                .at(0)
                .run;
        const RunComparison comparison(base, read);
        QVERIFY(comparison.method == RunComparison::Method::Repeats &&
                !comparison.rate().isBeyondNoise());
        VERIFY_NEAR(summariseFrames(read.frames).slowestRepeatFps, 1000 / 26.0, 1);
        VERIFY_NEAR(summariseFrames(read.frames).fastestRepeatFps, 1000 / 18.0, 1.5);
    }

    void itFindsTheSettingTheStageAndTheTime() {
        const RunComparison comparison(played(1, 5, "quality low, shadows no"),
                                       played(2, 25, "quality high"));
        QCOMPARE(comparison.describeSettings(),
                 "Changed: quality from low to high; shadows from no to default.");
        QCOMPARE(comparison.method, RunComparison::Method::PairedBlocks);
        const ClockPart gap = comparison.widestGap.value();
        VERIFY_NEAR(gap.seconds.from, 20, 1.5);
        VERIFY_NEAR(gap.seconds.to, 30, 1.5);
        VERIFY_NEAR(gap.ms - gap.baseMs, 20, 3);
        QCOMPARE(gap.stage, Stage::Effects);
        QCOMPARE(comparison.stages.size(), 2);
    }

    void aSlowdownInOneStretchIsNoNoise() {
        QVERIFY(RunComparison(played(1, 5, {}), played(2, 200, {})).rate().interval.value().to <
                -5);
    }

    void aSingleRunIsTakenToDriftAsTheOthersRepeatsDo() {
        Run repeated;
        for (const int frameMs : {10, 13, 16})
            repeated.appendRepeat(wandering(frameMs, frameMs + 10));
        const RunComparison comparison(wandering(1, 20), repeated);
        QVERIFY(comparison.rate().interval && !comparison.rate().isBeyondNoise());
    }

    void whatBothRunsShowIsNoNoise() {
        const Span interval =
            RunComparison(played(1, 25, {}), played(2, 25, {})).rate().interval.value();
        QVERIFY(interval.from < 0 && interval.to > 0 && interval.length() < 1);
    }

    void aHandfulOfFramesHasNoInterval() {
        const RunComparison comparison(wandering(1, 20, 12), wandering(2, 40, 12));
        VERIFY_NEAR(comparison.rate().percent.value(), -50, 6);
        QVERIFY(!comparison.rate().interval && comparison.verdict().contains("too few"));
    }

    void aFlightsLegsHaveTheirOwnTimesAndSkipAJump() {
        Run run;
        for (int frame = 0; frame < 100; ++frame)
            run.append({.frameMs = frame < 50 ? 10.0 : 30.0,
                        .camera = {{frame + (frame < 50 ? 0.0 : 9000.0), 0, 0}}});
        for (const FlightLeg& leg : legsOf(run, 7)) {
            QCOMPARE(leg.frameMs, leg.places.front().x() < 50 ? 10 : 30);
            QVERIFY(leg.places.back().x() - leg.places.front().x() < 20);
        }
    }

    void theDesktopIsNotTheProcessThatMatters() {
        auto processes = must(readFrameLog(Scratch().write(
            "p.csv", "Application,MsBetweenPresents\n" + QByteArray("dwm.exe,16\n").repeated(9) +
                         "game.exe,20\n")));
        sortByInterest(processes);
        QCOMPARE(processes.front().name, "game.exe");
    }
};

TERRASTAGE_SUITE(RunComparisonTest);

} // namespace terrastage

#include "RunComparisonTest.moc"
