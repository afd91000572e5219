#include "injection/Feed.h"
#include "injection/Sinks.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace terrastage {

using namespace std::chrono_literals;

namespace {

using Hook = std::function<Result<>(std::int64_t frame)>;

/// Each frame is filled with its own number, and shows that many seconds.
class CountingSource : public FrameSource {
public:
    explicit CountingSource(Hook beforeDrawing) : m_beforeDrawing(std::move(beforeDrawing)) {}

    Result<> warmUp(Picture& /*picture*/) override { return {}; }
    Result<std::optional<FrameFacts>> cue(const FrameRequest& request) override {
        return FrameFacts{std::chrono::seconds(m_frame = request.number)};
    }
    Result<> draw(Picture& picture, FrameFacts& facts) override {
        facts.isRepeat = true;
        std::ranges::fill(picture.pixels, m_frame);
        return m_beforeDrawing(m_frame);
    }

private:
    Hook m_beforeDrawing;
    std::int64_t m_frame = 0;
};

Result<> stallAtFive(std::int64_t frame) {
    std::this_thread::sleep_for(frame == 5 ? 500ms : 0ms);
    return {};
}

} // namespace

class FeedTest : public QObject {
    Q_OBJECT

    struct Run {
        Result<> outcome;
        FeedCounters counters;
        std::vector<int> arrived;
        std::vector<FrameEntry> log;
    };

    static Run feed(bool lockstep, const Hook& beforeDrawing, const Hook& onArrival,
                    const QString& address = "emulator") {
        Run run;
        const auto note = [&](const Picture& frame) {
            static_cast<void>(onArrival(run.arrived.emplace_back(frame.pixels.back())));
        };
        const auto log = [&](const FrameEntry& entry) {
            run.log.push_back(entry);
            return Result<>();
        };
        const Feed feed(
            {{{32, 24, PixelFormat::Gray8}, 10, lockstep}, 16, log},
            [&] { return std::make_unique<CountingSource>(beforeDrawing); },
            must(makeOutlet(address, {.capture = note})).sink);
        run.outcome = feed.outcome(60s).value();
        run.counters = feed.counters();
        return run;
    }

    static Result<> atOnce(std::int64_t /*frame*/) { return {}; }

    /// Each frame has one row, in order, which tells the truth.
    static void verifyAccounts(const Run& run) {
        QVERIFY(run.outcome);
        QCOMPARE(run.counters.frames(), 16);
        QCOMPARE(run.counters.sent, std::ssize(run.arrived));
        QCOMPARE(run.log.size(), 16);
        for (int number = 0; const FrameEntry& entry : run.log) {
            if (number == 0 || run.log[number - 1].dropped)
                QVERIFY(entry.dropped || !entry.facts.value().isRepeat);
            QCOMPARE(entry.facts.value().time, std::chrono::seconds(number));
            QCOMPARE(std::ranges::count(run.arrived, number++), entry.dropped ? 0 : 1);
        }
    }

private Q_SLOTS:
    void inLockstepEveryFrameReachesTheCard() {
        const Run run = feed(true, stallAtFive, stallAtFive);
        verifyAccounts(run);
        QVERIFY(run.counters.dropped == 0 && std::ranges::is_sorted(run.arrived));
    }

    void slowDrawingIsNamedAsTheReason() {
        const Run run = feed(false, stallAtFive, atOnce);
        verifyAccounts(run);
        QVERIFY(run.log[5].dropped == DropReason::SlowDrawing);
    }

    void aSlowReceiverIsNamedAsTheReason() {
        const Run run = feed(false, atOnce, stallAtFive);
        verifyAccounts(run);
        QVERIFY(run.log[6].dropped == DropReason::SlowSink &&
                run.log[8].dropped == DropReason::SlowSink);
    }

    void aFailureEndsTheFeedWithItsMessage() {
        VERIFY_REFUSED(
            feed(
                true, [](std::int64_t frame) { return frame < 3 ? Result<>() : fail("Broken."); },
                atOnce)
                .outcome,
            "Broken.");
        const Run run = feed(true, atOnce, atOnce, "emulator:short-write@4");
        VERIFY_REFUSED(run.outcome, "only 384 of");
        QVERIFY(run.log.size() == 5 && run.log.back().dropped == DropReason::Failure);
    }

    void aLogOnAFullDiskSaysSo() { VERIFY_REFUSED(FeedLog("/dev/full").append({}), "No space"); }

    void strangeAddressesAreRefusedWithTheRightForms() {
        VERIFY_REFUSED(makeOutlet("pigeon"), "v4l2:DEVICE");
        VERIFY_REFUSED(makeOutlet("emulator:sulk"), "short-write");
        VERIFY_REFUSED(makeOutlet("xdma:first"), "xdma:0");
        VERIFY_REFUSED(makeOutlet("file:a.avi"), ".mkv");
        VERIFY_REFUSED(makeOutlet("rtp://127.0.0.1"), "5004");
    }
};

TERRASTAGE_SUITE(FeedTest);

} // namespace terrastage

#include "FeedTest.moc"
