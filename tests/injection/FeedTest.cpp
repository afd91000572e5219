#include "injection/Feed.h"
#include "injection/Sinks.h"
#include "injection/card/CardDriver.h"
#include "injection/card/CardEmulator.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace terrastage {

using namespace std::chrono_literals;

class FeedTest : public QObject {
    Q_OBJECT

    static constexpr PictureShape shape{32, 24, PixelFormat::Gray8};

    /// Each frame is filled with its own number.
    static Feed::SourceMaker counting(const std::function<Result<>(std::int64_t)>& before =
                                          [](std::int64_t) { return Result<>(); }) {
        return [before]() -> Result<Feed::Source> {
            return [before](std::int64_t frame, Feed::Clock::time_point, Picture& picture) {
                std::ranges::fill(picture.pixels, frame);
                return before(frame);
            };
        };
    }

    static std::shared_ptr<FrameSink> noting(std::vector<int>& numbers) {
        return must(makeSink("emulator", {[&numbers](const Picture& frame) {
                                 numbers.push_back(frame.pixels.back());
                             }}));
    }

private Q_SLOTS:
    void inLockstepEveryFrameReachesTheCardInOrder() {
        std::vector<int> arrived;
        const Feed feed({shape, 45, 100, true}, counting(), noting(arrived));
        QVERIFY(feed.outcome(60s).value());
        std::vector<int> all(100);
        std::iota(all.begin(), all.end(), 0);
        QCOMPARE(arrived, all);
    }

    void aLateFrameIsDroppedAndCounted() {
        std::vector<int> arrived;
        const auto stall = [](std::int64_t frame) {
            std::this_thread::sleep_for(frame == 5 ? 200ms : 0ms);
            return Result<>();
        };
        const Feed feed({shape, 50, 30}, counting(stall), noting(arrived));
        QVERIFY(feed.outcome(60s).value());
        QCOMPARE(feed.counters().frames(), 30);
        QCOMPARE(feed.counters().sent, std::ssize(arrived));
        QVERIFY(std::ranges::count(arrived, 5) == 0 && std::ranges::is_sorted(arrived));
    }

    void aFailingSourceEndsTheFeedWithItsMessage() {
        std::vector<int> arrived;
        const Feed feed({shape, 45, {}, true}, counting([](std::int64_t frame) {
                            return frame < 3 ? Result<>() : fail("Broken.");
                        }),
                        noting(arrived));
        VERIFY_REFUSED(feed.outcome(60s).value(), "Broken.");
    }

    void theMonitorShowsTheChosenBank() {
        const auto card = std::make_shared<CardEmulator>();
        const Picture pattern = card->monitor();
        CardDriver driver(card, {});
        must(driver.open(shape, 45));
        QVERIFY(card->monitor() == pattern);
        Picture frame(shape);
        std::ranges::fill(frame.pixels, 77);
        must(driver.send(frame));
        QCOMPARE(std::ranges::count(card->monitor().pixels, 77), 640 * 480 * 3);
        must(driver.close());
        QVERIFY(card->monitor() == pattern);
    }

    void anotherCardIsLeftAlone() {
        const auto card = std::make_shared<CardEmulator>(CardProfile{.identity = 0xbad});
        VERIFY_REFUSED(CardDriver(card, {}).open(shape, 45), "0x00000bad");
        QCOMPARE(must(card->readRegister(CardProfile().widthRegister)), 0);
        VERIFY_REFUSED(makeSink("pigeon"), "emulator");
    }
};

TERRASTAGE_SUITE(FeedTest);

} // namespace terrastage

#include "FeedTest.moc"
