#include "injection/Feed.h"
#include "injection/picture/TestPattern.h"
#include "injection/video/V4l2Sink.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <linux/videodev2.h>

#include <deque>

namespace terrastage {

namespace {

/// An output with no DV timings, which insists on 64 x 48 with padded rows, in one format. The
/// kernel's own driver is tried by `./dev test-kernel`.
class StubbornOutput : public SystemCalls {
public:
    static constexpr std::size_t stride = 320;

    explicit StubbornOutput(std::uint32_t format) : m_format(format) {}

    Outcome open(const QString& /*path*/, int /*flags*/) override { return ++openCount; }
    void close(int /*descriptor*/) override { --openCount; }
    Outcome poll(int /*descriptor*/, short /*events*/, int /*timeoutMs*/) override {
        return isStalled ? 0 : 1;
    }
    tl::expected<std::span<std::uint8_t>, int> mmap(int /*descriptor*/, std::size_t /*bytes*/,
                                                    std::uint64_t offset) override {
        return m_buffers.at(offset);
    }
    void munmap(std::span<std::uint8_t> /*bytes*/) override {}

    Outcome ioctl(int /*descriptor*/, unsigned long request, void* argument) override {
        auto* buffer = static_cast<v4l2_buffer*>(argument);
        if (request == failing || request == VIDIOC_ENUMOUTPUT)
            return tl::unexpected(request == failing ? failure : EINVAL);
        if (request == VIDIOC_QUERYCAP) {
            static_cast<v4l2_capability*>(argument)->capabilities =
                V4L2_CAP_VIDEO_OUTPUT | V4L2_CAP_STREAMING;
        } else if (request == VIDIOC_S_PARM) {
            period = static_cast<v4l2_streamparm*>(argument)->parm.output.timeperframe;
        } else if (request == VIDIOC_S_FMT) {
            static_cast<v4l2_format*>(argument)->fmt.pix = {
                64, 48, m_format, V4L2_FIELD_NONE, stride, stride * 48};
        } else if (request == VIDIOC_QUERYBUF) {
            buffer->length = stride * 48;
            buffer->m.offset = buffer->index;
        } else if (request == VIDIOC_QBUF) {
            shown.push_back(m_buffers.at(m_queued.emplace_back(buffer->index)));
        } else if (request == VIDIOC_DQBUF) {
            buffer->index = m_queued.front();
            m_queued.pop_front();
        }
        return 0;
    }

    std::vector<std::vector<std::uint8_t>> shown;
    v4l2_fract period{};
    int openCount = 0;
    bool isStalled = false;
    unsigned long failing = 0;
    int failure = 0;

private:
    std::uint32_t m_format;
    std::vector<std::vector<std::uint8_t>> m_buffers{3, std::vector<std::uint8_t>(stride * 48)};
    std::deque<std::uint32_t> m_queued;
};

/// As the drivers of the PCIe cards behave. Both have DV timings of 64 x 48. mgb4 takes its rate
/// from S_PARM, and flags a failed transfer. cobalt grants any size, and garbles all but that of
/// its timings.
class PcieOutput : public StubbornOutput {
public:
    using StubbornOutput::StubbornOutput;

    Outcome ioctl(int descriptor, unsigned long request, void* argument) override {
        if (auto* output = static_cast<v4l2_output*>(argument);
            request == VIDIOC_ENUMOUTPUT && output->index == 0) {
            output->capabilities = V4L2_OUT_CAP_DV_TIMINGS;
            return 0;
        }
        if (request == VIDIOC_ENUM_DV_TIMINGS) {
            auto* offered = static_cast<v4l2_enum_dv_timings*>(argument);
            offered->timings.bt = {
                .width = 64, .height = 48, .pixelclock = std::uint64_t{64} * 48 * 60};
            return offered->index == 0 ? Outcome(0) : tl::unexpected(EINVAL);
        }
        if (const auto* format = static_cast<v4l2_format*>(argument); request == VIDIOC_S_FMT)
            isGarbled = format->fmt.pix.width != 64 || format->fmt.pix.height != 48;
        if (request == VIDIOC_DQBUF && framesBeforeError-- == 0)
            static_cast<v4l2_buffer*>(argument)->flags = V4L2_BUF_FLAG_ERROR;
        return StubbornOutput::ioctl(descriptor, request, argument);
    }

    bool isGarbled = false;
    int framesBeforeError = -1;
};

class BlankSource : public FrameSource {
public:
    Result<> warmUp(Picture& /*picture*/) override { return {}; }
    Result<std::optional<FrameFacts>> cue(const FrameRequest& /*request*/) override {
        return FrameFacts();
    }
    Result<> draw(Picture& /*picture*/, FrameFacts& /*facts*/) override { return {}; }
};

} // namespace

class V4l2Test : public QObject {
    Q_OBJECT

    static Result<> play(const std::shared_ptr<StubbornOutput>& device, const Picture& picture) {
        const auto sink = makeV4l2Sink(device, "/dev/video9", Placement::Centre);
        RETURN_IF_FAILED(sink->open({picture.shape}));
        Result<> sent;
        for (int frame = 0; frame < 7 && sent; ++frame)
            sent = sink->send(picture);
        must(sink->close(!sent));
        return sent;
    }

private Q_SLOTS:
    void theSizeStrideAndFormatThatComeBackAreHonoured() {
        Picture red({2, 2, PixelFormat::Rgb24});
        red.pixels = {255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0};
        using Bytes = std::vector<std::uint8_t>;
        for (const auto& [format, pixel] : {std::pair(V4L2_PIX_FMT_GREY, Bytes{76}),
                                            {V4L2_PIX_FMT_Y16, {0x8a, 0x4c}},
                                            {V4L2_PIX_FMT_XBGR32, {0, 0, 255, 255}},
                                            {V4L2_PIX_FMT_YUYV, {82, 240}}}) {
            const auto device = std::make_shared<StubbornOutput>(format);
            must(play(device, red));
            QCOMPARE(device->shown.size(), 7);
            const std::uint8_t* start =
                &device->shown.back()[23 * StubbornOutput::stride + 31 * pixel.size()];
            QCOMPARE(Bytes(start, start + pixel.size()), pixel);
            QCOMPARE(device->period.denominator / device->period.numerator, 45);
        }
    }

    void thePcieCardsGetTheirFormatSizeAndRate() {
        Picture red({1, 1, PixelFormat::Rgb24});
        red.pixels = {255, 0, 0};
        for (const std::uint32_t format : {V4L2_PIX_FMT_ABGR32, V4L2_PIX_FMT_BGR32}) {
            const auto card = std::make_shared<PcieOutput>(format);
            must(play(card, red));
            QVERIFY(!card->isGarbled);
            QCOMPARE(card->period.denominator / card->period.numerator, 45);
            constexpr std::array<std::uint8_t, 8> pixels{0, 0, 0, 255, 0, 0, 255, 255};
            const auto& last = card->shown.back();
            QVERIFY(std::search(last.begin(), last.end(), pixels.begin(), pixels.end()) !=
                    last.end());
        }
    }

    void aFrameWhoseTransferFailedIsNotCountedAsSent() {
        for (const int good : {4, 8}) { // while it runs, and while its queue plays out
            const auto card = std::make_shared<PcieOutput>(V4L2_PIX_FMT_ABGR32);
            card->framesBeforeError = good;
            int loggedAsSent = 0;
            FeedSettings settings{.format = {.shape = {8, 8, PixelFormat::Gray8}, .lockstep = true},
                                  .frames = 10};
            settings.log = [&](const FrameEntry& entry) {
                loggedAsSent += entry.dropped ? 0 : 1;
                return Result<>();
            };
            const Feed feed(
                settings, [] { return std::make_unique<BlankSource>(); },
                makeV4l2Sink(card, "/dev/video9", Placement::Centre));
            VERIFY_REFUSED(feed.outcome(std::chrono::minutes(5)).value(),
                           "transfer of a frame failed");
            QCOMPARE(feed.counters().sent, good);
            QCOMPARE(loggedAsSent, good);
        }
    }

    void eachFaultIsNamedAndTheDeviceIsLetGo() {
        const Picture picture({8, 8, PixelFormat::Gray8});
        for (const auto& [request, error, message] :
             {std::tuple(VIDIOC_QUERYCAP, ENOTTY, "not a V4L2 device"),
              {VIDIOC_S_FMT, EBUSY, "another program"},
              {VIDIOC_DQBUF, ENODEV, "has gone"},
              {0, 0, "stopped taking"}}) {
            const auto device = std::make_shared<StubbornOutput>(V4L2_PIX_FMT_GREY);
            device->failing = request;
            device->failure = error;
            device->isStalled = error == 0;
            VERIFY_REFUSED(play(device, picture), message);
            QCOMPARE(device->openCount, 0);
        }
        VERIFY_REFUSED(play(std::make_shared<StubbornOutput>(V4L2_PIX_FMT_MJPEG), picture),
                       "/dev/video9: it takes none");
    }
};

TERRASTAGE_SUITE(V4l2Test);

} // namespace terrastage

#include "V4l2Test.moc"
