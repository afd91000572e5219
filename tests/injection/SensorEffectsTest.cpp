#include "injection/picture/SensorEffects.h"
#include "core/basics/Maths.h"
#include "injection/picture/Pixels.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class SensorEffectsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t side = 128;

    static Picture midGrey(const SensorEffects& effects, Time time = {}, std::int64_t frame = 0) {
        Picture picture({side, side, PixelFormat::Gray16});
        std::ranges::fill(picture.pixels, 128);
        applyEffects(picture, effects, time, frame);
        return picture;
    }

private Q_SLOTS:
    void noiseHasItsStrengthAndBelongsToItsFrame() {
        const Picture noisy = midGrey({.noisePercent = 4});
        double power = 0;
        for (std::size_t pixel = 0; pixel < side * side; ++pixel)
            power += square(levelOf(noisy, pixel) - 128.0 * 257) / (side * side);
        VERIFY_NEAR(std::sqrt(power) / 655.35, 4, 0.1);
        QVERIFY(noisy == midGrey({.noisePercent = 4}) &&
                noisy != midGrey({.noisePercent = 4}, {}, 1));
    }

    void blurSpreadsAPointAsAGaussianAndLeavesLevelGreyAlone() {
        Picture point({21, 21, PixelFormat::Gray16});
        setLevel(point, 220, 65'535);
        applyEffects(point, {.blurPx = 2}, {}, 0);
        VERIFY_NEAR(levelOf(point, 220), 65'535 / (8 * std::numbers::pi), 15);
        VERIFY_NEAR(levelOf(point, 222), levelOf(point, 220) * std::exp(-0.5), 2);
        QVERIFY(midGrey({.blurPx = 3}) == midGrey({}));
    }

    void theCounterSpellsItsNumberAndTheTimeCodeFollowsTheTime() {
        const Picture counted = midGrey({.frameCounter = true}, {}, 47);
        QString ink;
        for (std::size_t y = 1; y <= 5; ++y)
            for (std::size_t x = 17; x < 24; ++x)
                ink += levelOf(counted, y * side + x) > 0 ? '#' : '.';
        QCOMPARE(ink,
                 QStringList({"#.#.###", "#.#...#", "###...#", "..#...#", "..#...#"}).join(""));
        QVERIFY(midGrey({.timeCode = true}, 1ms) != midGrey({.timeCode = true}, 2ms));
    }
};

TERRASTAGE_SUITE(SensorEffectsTest);

} // namespace terrastage

#include "SensorEffectsTest.moc"
