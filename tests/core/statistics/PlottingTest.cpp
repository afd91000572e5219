#include "core/statistics/FramePlotter.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <set>

namespace terrastage {

class PlottingTest : public QObject {
    Q_OBJECT

    const WorldPointer m_world = worldOf(with(plain(), {crater("a", 25, {500, 500})}));

    /// Plays from 20 s on in frames of 10 ms, save for frame 700, whose shading takes 80 more.
    RunPointer spiked() const {
        Run run{.name = "Spiked", .ground = m_world->scenario().base->facts().hash};
        for (int number = 0; number < 1000; ++number) {
            FrameRecord frame{.frameMs = number == 700 ? 90.0 : 10.0,
                              .scenarioTime = fromSeconds(20 + number / 100.0),
                              .cardDrops = number == 700 ? 3 : 0};
            frame.add(Stage::Drawing, 8);
            frame.add(Stage::Pages, frame.frameMs - 9);
            run.append(frame);
        }
        return std::make_shared<Run>(run);
    }

    static double highestOf(const Curve& curve) {
        return std::ranges::max_element(curve.points, {}, &QPointF::y)->y();
    }

private Q_SLOTS:
    void extremesAgreeWithAPlainSearch() {
        Dice dice(1);
        for (const int count : {1, 2, 7, 64, 1001}) {
            const auto run = std::make_shared<Run>(Run{.name = {}, .ground = 5});
            for (int number = 0; number < count; ++number)
                run->append({.frameMs = 1.0 + dice.below(10'000),
                             .scenarioTime = fromSeconds(dice.between(0, 9))});
            const Trace trace(run, FrameAxis::ScenarioTime,
                              [](const FrameRecord& frame) { return frame.frameMs; });
            QVERIFY(std::ranges::is_sorted(trace.places()));
            for (int round = 0; round < 200; ++round) {
                const int first = dice.below(count);
                const int end = first + 1 + dice.below(count - first);
                std::set<double> timesMs;
                for (int index = first; index < end; ++index)
                    timesMs.insert(trace.frameAt(index).frameMs);
                QCOMPARE(trace.frameAt(trace.extremesOf(first, end).lowest).frameMs,
                         *timesMs.begin());
                QCOMPARE(trace.frameAt(trace.extremesOf(first, end).highest).frameMs,
                         *timesMs.rbegin());
            }
        }
    }

    void aSpikeSurvivesThinningWithItsCause() {
        FramePlotter plotter;
        plotter.study({{spiked()}}, FrameView::Time, FrameAxis::Number, m_world);
        const Plot times = plotter.plot(plotter.whole(), 50, 50);
        QVERIFY(times.curves[0].points.size() <= 100);
        QCOMPARE(highestOf(times.curves[0]), 90);
        QCOMPARE(highestOf(times.curves[1]), 20); // the target
        QCOMPARE(times.drops, std::vector{700.0});
        QCOMPARE(plotter.frameNear({690, 0}, 20)->number, 700);
        QVERIFY(plotter.describe({690, 0}, 20).at(2).startsWith("Shading 81.0"));

        plotter.study({{spiked()}}, FrameView::Stages, FrameAxis::Number, m_world);
        const Plot stacked = plotter.plot(plotter.whole(), 50, 0);
        QCOMPARE(highestOf(stacked.curves[0]), 81);
        QCOMPARE(highestOf(stacked.curves[1]), 89);
    }

    void stagesLeaveEmptyWhatThePlayheadJumped() {
        const auto run = std::make_shared<Run>(Run{.name = {}, .ground = 5});
        for (const double seconds : {0, 1, 50, 51})
            run->append({.frameMs = 10, .scenarioTime = fromSeconds(seconds)});
        FramePlotter plotter;
        plotter.study({{run}}, FrameView::Stages, FrameAxis::ScenarioTime, m_world);
        const QList<QPointF> expected{{0, 10}, {1, 10}, {1, 0}, {50, 0}, {50, 10}, {51, 10}};
        QCOMPARE(plotter.plot(plotter.whole(), 600, 0).curves.back().points, expected);
    }

    void anEventIsMarkedOnEveryAxis() {
        for (const auto& [axis, x] : {std::pair(FrameAxis::WallTime, 5.01),
                                      {FrameAxis::Number, 500},
                                      {FrameAxis::ScenarioTime, 25}}) {
            FramePlotter plotter;
            plotter.study({{spiked()}}, FrameView::Rate, axis, m_world);
            const std::vector<Mark> events = plotter.plot(plotter.whole(), 500, 0).events;
            QCOMPARE(events.size(), 1);
            VERIFY_NEAR(events[0].x, x, 1e-6);
        }
    }

    void aSelectionLimitsTheStatisticsAndTheDistributions() {
        FramePlotter plotter;
        const RunPointer run = spiked();
        plotter.study({{run}}, FrameView::Time, FrameAxis::Number, m_world);
        plotter.select(Span{697, 700});
        QCOMPARE(plotter.summaries()[0].second.averageFps, 4000.0 / 120);
        plotter.study({{run}}, FrameView::Histogram, FrameAxis::Number, m_world);
        QCOMPARE(highestOf(plotter.plot(plotter.whole(), 400, 0).curves[0]), 75);
        plotter.study({{run}}, FrameView::Percentiles, FrameAxis::Number, m_world);
        const QList<QPointF> points = plotter.plot(plotter.whole(), 100, 0).curves[0].points;
        QCOMPARE(points[75].y(), 10);
        QCOMPARE(points[76].y(), 90);
    }
};

TERRASTAGE_SUITE(PlottingTest);

} // namespace terrastage

#include "PlottingTest.moc"
