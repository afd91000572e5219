#include "injection/video/V4l2Sink.h"

#include "injection/device/DeviceNode.h"
#include "injection/video/V4l2Formats.h"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <poll.h>

namespace terrastage {

namespace {

constexpr std::uint32_t outputType = V4L2_BUF_TYPE_VIDEO_OUTPUT;

double refreshOf(const v4l2_bt_timings& timings) {
    return static_cast<double>(timings.pixelclock) / V4L2_DV_BT_FRAME_WIDTH(&timings) /
           V4L2_DV_BT_FRAME_HEIGHT(&timings);
}

class V4l2Sink : public FrameSink {
public:
    V4l2Sink(std::shared_ptr<SystemCalls> calls, QString path, Placement placement)
        : m_calls(std::move(calls)), m_path(std::move(path)), m_placement(placement) {}

    Result<QString> identify() {
        auto node = DeviceNode::open(m_calls, m_path, O_RDWR | O_NONBLOCK,
                                     Text::tr("Join the group video."));
        RETURN_IF_FAILED(node);
        m_node = std::move(*node);
        v4l2_capability facts{};
        if (!tryTo(VIDIOC_QUERYCAP, facts))
            return m_node->failWith(Text::tr("it is not a V4L2 device."));
        constexpr std::uint32_t needed = V4L2_CAP_VIDEO_OUTPUT | V4L2_CAP_STREAMING;
        if ((((facts.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? facts.device_caps
                                                               : facts.capabilities) &
             needed) != needed)
            return m_node->failWith(Text::tr("it is not a single-plane video output that can be "
                                             "streamed to. Is it the device's capture side?"));
        return QString::fromUtf8(reinterpret_cast<const char*>(facts.card));
    }

    Result<> open(const FeedFormat& format) override {
        m_inFlight = 0;
        Result<> opened = identify()
                              .and_then([&](const QString&) { return setTiming(format); })
                              .and_then([&](const PictureShape& shape) { return setFormat(shape); })
                              .map([&] { setRate(format.rateHz); })
                              .and_then([this] { return mapBuffers(); });
        if (!opened)
            release();
        return opened;
    }

    Result<> send(const Picture& picture) override {
        if (m_free.empty())
            RETURN_IF_FAILED(reclaimBuffer());
        v4l2_buffer buffer = bufferOf(m_free.back());
        m_free.pop_back();
        const Picture fitted =
            placed(converted(picture, m_wire.from), static_cast<int>(m_layout.width),
                   static_cast<int>(m_layout.height), m_placement);
        const std::size_t rowBytes = fitted.shape.rowBytes();
        for (std::size_t y = 0; y < m_layout.height; ++y)
            m_wire.packRow(std::span(fitted.pixels).subspan(y * rowBytes, rowBytes),
                           &m_buffers[buffer.index][y * m_layout.bytesperline]);
        buffer.bytesused = m_layout.sizeimage;
        buffer.field = m_layout.field;
        RETURN_IF_FAILED(demand(VIDIOC_QBUF, buffer, Text::tr("take a frame")));
        std::uint32_t type = outputType;
        if (!std::exchange(m_isStreaming, true))
            RETURN_IF_FAILED(demand(VIDIOC_STREAMON, type, Text::tr("start streaming")));
        ++m_inFlight;
        return {};
    }

    std::size_t framesInFlight() const override { return m_inFlight; }

    Result<> close(bool hasFailed) override {
        // Let the queue play out. A driver keeps its last buffer, and may not start on one alone.
        Result<> played;
        while (!hasFailed && played && m_inFlight > 1 && hasBufferBack())
            played = reclaimBuffer();
        if (!hasFailed && played)
            m_inFlight = 0;
        release();
        return played;
    }

private:
    bool tryTo(unsigned long request, auto& argument) const {
        return m_calls->ioctl(m_node->descriptor(), request, &argument).has_value();
    }

    Result<> demand(unsigned long request, auto& argument, const QString& deed) const {
        const auto outcome = m_calls->ioctl(m_node->descriptor(), request, &argument);
        if (outcome)
            return {};
        if (outcome.error() == EBUSY)
            return m_node->failWith(Text::tr("another program is using it."));
        if (outcome.error() == ENODEV)
            return m_node->failWith(Text::tr("the device has gone."));
        return m_node->failWith(
            Text::tr("the driver would not %1: %2.").arg(deed, qt_error_string(outcome.error())));
    }

    static v4l2_buffer bufferOf(std::uint32_t index) {
        v4l2_buffer buffer{};
        buffer.index = index;
        buffer.type = outputType;
        buffer.memory = V4L2_MEMORY_MMAP;
        return buffer;
    }

    /// The smallest progressive mode that holds the picture, at the least refresh that keeps up.
    std::optional<v4l2_dv_timings> bestTimings(const FeedFormat& format) const {
        const auto demerit = [&](const v4l2_dv_timings& timings) {
            const v4l2_bt_timings mode = timings.bt;
            const bool holds = static_cast<int>(mode.width) >= format.shape.width &&
                               static_cast<int>(mode.height) >= format.shape.height;
            const double area = 1.0 * mode.width * mode.height;
            return std::tuple(mode.interlaced != 0, refreshOf(mode) < 0.998 * format.rateHz, !holds,
                              holds ? area : -area, std::abs(refreshOf(mode) - format.rateHz));
        };
        std::optional<v4l2_dv_timings> best;
        for (v4l2_enum_dv_timings offered{}; tryTo(VIDIOC_ENUM_DV_TIMINGS, offered);
             ++offered.index)
            if (!best || demerit(offered.timings) < demerit(*best))
                best = offered.timings;
        return best;
    }

    /// Gives the size to ask for. Some drivers take one that differs from their timings, and then
    /// garble it.
    Result<PictureShape> setTiming(const FeedFormat& format) const {
        for (v4l2_output output{}; tryTo(VIDIOC_ENUMOUTPUT, output); ++output.index) {
            if ((output.capabilities & V4L2_OUT_CAP_DV_TIMINGS) == 0)
                continue;
            RETURN_IF_FAILED(
                demand(VIDIOC_S_OUTPUT, output.index, Text::tr("choose its digital output")));
            v4l2_dv_timings timings{};
            if (const auto best = bestTimings(format))
                RETURN_IF_FAILED(demand(VIDIOC_S_DV_TIMINGS, timings = *best,
                                        Text::tr("take the timings that it offers")));
            else if (!tryTo(VIDIOC_G_DV_TIMINGS, timings) || timings.bt.width == 0)
                continue;
            return PictureShape{static_cast<int>(timings.bt.width),
                                static_cast<int>(timings.bt.height), format.shape.format};
        }
        return format.shape;
    }

    /// Some cards take their rate from this, whatever their timings.
    void setRate(double rateHz) const {
        v4l2_streamparm parameters{};
        parameters.type = outputType;
        parameters.parm.output.timeperframe = {
            1000, static_cast<std::uint32_t>(std::lround(1000 * rateHz))};
        tryTo(VIDIOC_S_PARM, parameters); // a device with no rate of its own follows ours
    }

    /// A driver answers with the size, stride and format that it will really use.
    Result<> setFormat(const PictureShape& shape) {
        for (const WireFormat& wire : wireFormatsFor(shape.format)) {
            v4l2_format asked{};
            asked.type = outputType;
            asked.fmt.pix.width = shape.width;
            asked.fmt.pix.height = shape.height;
            asked.fmt.pix.pixelformat = wire.fourcc;
            asked.fmt.pix.field = V4L2_FIELD_NONE;
            asked.fmt.pix.colorspace = V4L2_COLORSPACE_SRGB; // whose YUV is Rec. 601
            RETURN_IF_FAILED(demand(VIDIOC_S_FMT, asked, Text::tr("take a format")));
            if (asked.fmt.pix.pixelformat != wire.fourcc)
                continue;
            m_layout = asked.fmt.pix;
            const bool isRec709 = m_layout.ycbcr_enc == V4L2_YCBCR_ENC_DEFAULT
                                      ? m_layout.colorspace == V4L2_COLORSPACE_REC709
                                      : m_layout.ycbcr_enc == V4L2_YCBCR_ENC_709;
            m_wire = isRec709 ? inRec709(wire) : wire;
            m_layout.bytesperline =
                std::max(m_layout.bytesperline,
                         static_cast<std::uint32_t>(m_layout.width * wire.pixelBytes));
            m_layout.sizeimage =
                std::max(m_layout.sizeimage, m_layout.bytesperline * m_layout.height);
            return {};
        }
        return m_node->failWith(Text::tr("it takes none of the pixel formats that can be sent: "
                                         "grey, 16-bit grey, RGB or packed YUV 4:2:2."));
    }

    Result<> mapBuffers() {
        v4l2_requestbuffers request{};
        request.count = 3;
        request.type = outputType;
        request.memory = V4L2_MEMORY_MMAP;
        RETURN_IF_FAILED(demand(VIDIOC_REQBUFS, request, Text::tr("give buffers to map")));
        for (std::uint32_t index = 0; index < request.count; ++index) {
            v4l2_buffer buffer = bufferOf(index);
            RETURN_IF_FAILED(demand(VIDIOC_QUERYBUF, buffer, Text::tr("give buffers to map")));
            const auto memory =
                buffer.length >= m_layout.sizeimage
                    ? m_calls->mmap(m_node->descriptor(), buffer.length, buffer.m.offset)
                    : tl::unexpected(ENOBUFS);
            if (!memory)
                return m_node->failWith(Text::tr("its buffers cannot be mapped: %1.")
                                            .arg(qt_error_string(memory.error())));
            m_buffers.push_back(*memory);
            m_free.insert(m_free.begin(), index);
        }
        return {};
    }

    bool hasBufferBack() const {
        constexpr int patienceMs = 3000;
        return m_calls->poll(m_node->descriptor(), POLLOUT, patienceMs) != 0;
    }

    Result<> reclaimBuffer() {
        if (!hasBufferBack())
            return m_node->failWith(Text::tr("it has stopped taking frames."));
        v4l2_buffer buffer = bufferOf(0);
        RETURN_IF_FAILED(demand(VIDIOC_DQBUF, buffer, Text::tr("give a buffer back")));
        if ((buffer.flags & V4L2_BUF_FLAG_ERROR) != 0)
            return m_node->failWith(Text::tr("the transfer of a frame failed."));
        m_free.push_back(buffer.index);
        --m_inFlight;
        return {};
    }

    /// Closing the node stops the stream, and frees its buffers.
    void release() {
        for (const std::span<std::uint8_t> memory : std::exchange(m_buffers, {}))
            m_calls->munmap(memory);
        m_free.clear();
        m_isStreaming = false;
        m_node.reset();
    }

    std::shared_ptr<SystemCalls> m_calls;
    QString m_path;
    Placement m_placement;
    std::unique_ptr<DeviceNode> m_node;
    WireFormat m_wire{};
    v4l2_pix_format m_layout{};
    std::vector<std::span<std::uint8_t>> m_buffers;
    std::vector<std::uint32_t> m_free;
    std::size_t m_inFlight = 0;
    bool m_isStreaming = false;
};

} // namespace

std::unique_ptr<FrameSink> makeV4l2Sink(std::shared_ptr<SystemCalls> calls, const QString& path,
                                        Placement placement) {
    return std::make_unique<V4l2Sink>(std::move(calls), path, placement);
}

Result<QString> probeV4l2Output(const std::shared_ptr<SystemCalls>& calls, const QString& path) {
    return V4l2Sink(calls, path, Placement::Fit).identify();
}

} // namespace terrastage
