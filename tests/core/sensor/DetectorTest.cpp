#include "core/sensor/Detector.h"
#include "core/sensor/Lens.h"
#include "core/terrain/shading/HeatBalance.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class DetectorTest : public QObject {
    Q_OBJECT

    static constexpr int side = 128;
    static constexpr Distortion barrel{-0.3, 0.1, 0.001, -0.002, 0.02};
    const InfraredLight m_light{{}, Band::Long};

    /// In counts of 16 bits, with a column for each row of the picture.
    static Eigen::ArrayXXd countsOf(const Grid<float>& plane, SensorSpec sensor,
                                    const InfraredLight* light = nullptr, Hash moment = 0) {
        sensor.shape = {plane.width(), plane.height(), PixelFormat::Gray16};
        Picture picture(sensor.shape);
        detect({plane}, sensor, light, moment, picture);
        return Eigen::Map<const Eigen::ArrayXXf>(signalOf(picture).front().values().data(),
                                                 plane.width(), plane.height())
                   .cast<double>() *
               65'535;
    }
    static Grid<float> bodyAt(double kelvin) {
        return {side, side, static_cast<float>(radianceAt(Band::Long, kelvin))};
    }
    static double deviationOf(const Eigen::ArrayXXd& values) {
        return std::sqrt((values - values.mean()).square().mean());
    }

private Q_SLOTS:
    void theLensHasOpenCvsFormula() {
        const auto pixelOf = [](const Vec2& ray) -> Vec2 {
            return 800 * distorted(barrel, ray) + Vec2(319.5, 239.5);
        };
        VERIFY_NEAR((pixelOf({0.3, 0.2}) - Vec2(550.1561456, 393.5134304)).norm(), 0, 1e-6);
        VERIFY_NEAR((pixelOf({-0.4, 0.3}) - Vec2(20.296, 463.803)).norm(), 0, 1e-3);
    }

    void eachPixelIsTakenFromWhereTheLensPutsIt() {
        const View view{{}, 320, 240};
        const Lens lens = must(Lens::make(barrel, view));
        const View wide = lens.pinholeView({});
        QVERIFY(wide.width > view.width);
        VERIFY_NEAR(wide.focalPx(), view.focalPx(), 1e-9);
        const auto along = [&](int axis) {
            return lens.smoothly(makeGrid(wide.width, wide.height, [axis](int x, int y) {
                return static_cast<float>(axis == 0 ? x : y) + 0.5F;
            }));
        };
        const std::array sources{along(0), along(1)};
        for (const auto& [x, y] : {std::pair(0, 0), {319, 239}, {161, 3}, {70, 200}})
            VERIFY_NEAR(
                (lens.pixelOf(Vec2(sources[0](x, y), sources[1](x, y))) - Vec2(x + 0.5, y + 0.5))
                    .norm(),
                0, 0.02);
        VERIFY_REFUSED(Lens::make({-3, 0, 0, 0, 0}, view), "too far");
    }

    void aCountIsAHundredthOfAKelvin() {
        VERIFY_NEAR(countsOf(bodyAt(310), {}, &m_light).mean(), 31'000, 0.6);
    }

    void netdIsTheNoiseAt300KAndBelongsToItsMoment() {
        const SensorSpec sensor{.netdMk = 200};
        const Eigen::ArrayXXd counts = countsOf(bodyAt(300), sensor, &m_light);
        VERIFY_NEAR(deviationOf(counts), 20, 0.5);
        VERIFY_NEAR(deviationOf(countsOf(bodyAt(400), sensor, &m_light)), 20 * 0.6297 / 1.272, 0.3);
        QVERIFY(counts.isApprox(countsOf(bodyAt(300), sensor, &m_light), 0));
        VERIFY_NEAR(deviationOf(counts - countsOf(bodyAt(300), sensor, &m_light, 1)),
                    20 * std::numbers::sqrt2, 0.7);
    }

    void theFixedPatternAndDeadPixelsChangeOnlyWithTheSeed() {
        for (SensorSpec sensor :
             {SensorSpec{.patternMk = 200}, {.gainSpreadPercent = 3}, {.deadPercent = 1}}) {
            const Eigen::ArrayXXd counts = countsOf(bodyAt(300), sensor, &m_light);
            QCOMPARE(deviationOf(counts - countsOf(bodyAt(300), sensor, &m_light, 1)), 0);
            sensor.seed = 2;
            QVERIFY(deviationOf(counts - countsOf(bodyAt(300), sensor, &m_light)) > 10);
        }
        VERIFY_NEAR(deviationOf(countsOf(bodyAt(300), {.patternMk = 200}, &m_light)), 20, 1);
        VERIFY_NEAR(
            ((countsOf(bodyAt(300), {.deadPercent = 5}, &m_light) - 30'000).abs() > 1).count(),
            0.05 * side * side, 80);
    }

    void noiseOfLightIsAShareOfFullScale() {
        VERIFY_NEAR(deviationOf(countsOf({side, side, 0.5F}, {.noisePercent = 4})) / 655.35, 4,
                    0.1);
    }

    void blurSpreadsAPointAsAGaussianAndLeavesLevelGreyAlone() {
        Grid<float> point(21, 21);
        point(10, 10) = 1;
        const Eigen::ArrayXXd counts = countsOf(point, {.blurPx = 2});
        VERIFY_NEAR(counts(10, 10), 65'535 / (8 * std::numbers::pi), 15);
        VERIFY_NEAR(counts(12, 10), counts(10, 10) * std::exp(-0.5), 2);
        VERIFY_NEAR(deviationOf(countsOf({side, side, 0.25F}, {.blurPx = 3})), 0, 0.5);
    }

    void automaticGainKeepsTheGroundsContrastBesideAFireball() {
        Grid<float> scene = makeGrid(side, side, [](int x, int) {
            return static_cast<float>(radianceAt(Band::Long, 285 + 10.0 * x / side));
        });
        for (int y = 0; y < 12; ++y)
            std::ranges::fill(scene.row(y), static_cast<float>(radianceAt(Band::Long, 1200)));
        const Eigen::ArrayXXd shown = countsOf(scene, {.gain = Gain::Automatic}, &m_light) / 65'535;
        QVERIFY(shown(0, 0) > 0.98 && shown(0, 64) < 0.05);
        QVERIFY(shown(side - 1, 64) > 0.5);
        QVERIFY((shown.col(64).tail(side - 1) >= shown.col(64).head(side - 1)).all());
    }

    void anExposureAndALagReachBackAsFarAsTheyShould() {
        const auto meanMs = [](const SensorSpec& sensor) {
            const std::vector<Time> moments = momentsOfExposure(sensor, 1e4);
            return -1000 * toSeconds(std::reduce(moments.begin(), moments.end())) /
                   static_cast<double>(moments.size());
        };
        QCOMPARE(momentsOfExposure({}, 1e4), std::vector<Time>{0s});
        VERIFY_NEAR(meanMs({.exposureMs = 20}), 10, 0.2);
        VERIFY_NEAR(meanMs({.lagMs = 12}), 12, 0.4);
    }
};

TERRASTAGE_SUITE(DetectorTest);

} // namespace terrastage

#include "DetectorTest.moc"
