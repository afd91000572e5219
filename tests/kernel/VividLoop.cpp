// Runs inside QEMU. vivid loops its output, video1, to its input, video0: what our sink sends must
// be captured there byte for byte.

#include "injection/picture/TestPattern.h"
#include "injection/video/V4l2Sink.h"

#include <fcntl.h>
#include <linux/videodev2.h>

#include <future>
#include <map>
#include <set>
#include <thread>
#include <unistd.h>

namespace terrastage {

namespace {

constexpr int sentFrames = 30;

/// The capture side, set up as the output is.
class Grabber {
public:
    Grabber() : m_node(static_cast<int>(m_calls.open("/dev/video0", O_RDWR).value())) {
        constexpr std::uint32_t loopVideo = 0xf0f025;
        constexpr std::uint32_t textOverlay = 0xf0f001;
        for (v4l2_control control : {v4l2_control{loopVideo, 1}, v4l2_control{textOverlay, 2}})
            call(m_node, VIDIOC_S_CTRL, control);
        const auto output = static_cast<int>(m_calls.open("/dev/video1", O_RDWR).value());
        v4l2_dv_timings timings{};
        call(output, VIDIOC_G_DV_TIMINGS, timings);
        call(m_node, VIDIOC_S_DV_TIMINGS, timings);
        format.type = V4L2_BUF_TYPE_VIDEO_OUTPUT;
        call(output, VIDIOC_G_FMT, format);
        format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
        call(m_node, VIDIOC_S_FMT, format);
        m_calls.close(output);
    }

    ~Grabber() { m_calls.close(m_node); }

    std::vector<std::uint8_t> grab() const {
        std::vector<std::uint8_t> bytes(format.fmt.pix.sizeimage);
        bytes.resize(std::max<ssize_t>(0, ::read(m_node, bytes.data(), bytes.size())));
        return bytes;
    }

    v4l2_format format{};

private:
    void call(int node, unsigned long request, auto& argument) {
        if (const auto outcome = m_calls.ioctl(node, request, &argument); !outcome)
            qFatal("ioctl %lx: %s", request, qPrintable(qt_error_string(outcome.error())));
    }

    SystemCalls m_calls;
    int m_node;
};

bool succeeded(const Result<>& result) {
    if (!result)
        qInfo("%s", qPrintable(result.error().message));
    return result.has_value();
}

bool loopsBack(PixelFormat format) {
    const auto calls = std::make_shared<SystemCalls>();
    const auto sink = makeV4l2Sink(calls, "/dev/video1", Placement::Centre);
    const PictureShape shape{256, 256, format};
    if (!succeeded(sink->open({shape})))
        return false;
    const Result<> second = makeV4l2Sink(calls, "/dev/video1", Placement::Centre)->open({shape});
    Grabber grabber;
    const v4l2_pix_format layout = grabber.format.fmt.pix;
    std::vector<Picture> frames;
    std::map<std::vector<std::uint8_t>, int> numberOf;
    for (int number = 0; number < sentFrames; ++number) {
        Picture& frame = frames.emplace_back(drawPattern(TestPattern::Ramp, shape));
        std::fill_n(frame.pixels.begin(), shape.rowBytes(), number);
        numberOf[placed(frame, static_cast<int>(layout.width), static_cast<int>(layout.height),
                        Placement::Centre)
                     .pixels] = number;
    }

    // Slowly, since the emulated machine must keep up with the capture.
    auto sending = std::async(std::launch::async, [&] {
        return std::ranges::all_of(frames, [&](const Picture& frame) {
            std::this_thread::sleep_for(std::chrono::milliseconds(150));
            return succeeded(sink->send(frame));
        });
    });
    std::set<int> seen;
    int wrong = 0;
    while (sending.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        if (const auto found = numberOf.find(grabber.grab()); found != numberOf.end())
            seen.insert(found->second);
        else if (!seen.empty()) // until the output starts, the input shows vivid's own pattern
            ++wrong;
    }
    const bool isSent = sending.get() && succeeded(sink->close(false));
    qInfo("%.4s at %u x %u: %zu of %d frames came back exact, and %d wrong",
          reinterpret_cast<const char*>(&layout.pixelformat), layout.width, layout.height,
          seen.size(), sentFrames, wrong);
    return isSent && wrong == 0 && seen.size() >= sentFrames - 4 && !second &&
           second.error().message.contains("another program");
}

} // namespace

} // namespace terrastage

int main() {
    using terrastage::PixelFormat;
    const bool isRight =
        std::ranges::all_of(std::array{PixelFormat::Gray8, PixelFormat::Gray16, PixelFormat::Rgb24},
                            terrastage::loopsBack);
    return isRight && !terrastage::probeV4l2Output(std::make_shared<terrastage::SystemCalls>(),
                                                   "/dev/video0")
               ? 0
               : 1;
}
