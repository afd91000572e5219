#include "injection/VideoSink.h"

#include "core/basics/Numbers.h"

#include <QFileInfo>
#include <QProcess>

namespace terrastage {
namespace {

const char* rawFormatOf(PixelFormat format) {
    if (format == PixelFormat::Rgb24)
        return "rgb24";
    return format == PixelFormat::Gray8 ? "gray" : "gray16le";
}

QStringList codecFor(const QString& path) {
    if (path.endsWith(".mkv", Qt::CaseInsensitive))
        return {"-c:v", "ffv1", "-f", "matroska"};
    // Players want 4:2:0, which needs even sides.
    return {"-vf",      "pad=ceil(iw/2)*2:ceil(ih/2)*2",
            "-c:v",     "libx264",
            "-preset",  "veryfast",
            "-crf",     "18",
            "-pix_fmt", "yuv420p",
            "-f",       "mp4"};
}

class VideoSink : public FrameSink {
public:
    explicit VideoSink(QString path) : m_path(std::move(path)) {}

    Result<> open(const PictureShape& shape, double rateHz) override {
        RETURN_IF_FAILED(checkVideoPath(m_path));
        const QStringList input{"-v",
                                "error",
                                "-y",
                                "-f",
                                "rawvideo",
                                "-pix_fmt",
                                rawFormatOf(shape.format),
                                "-s",
                                QString("%1x%2").arg(shape.width).arg(shape.height),
                                "-r",
                                formatNumber(rateHz),
                                "-i",
                                "-"};
        m_encoder.start("ffmpeg", input + codecFor(m_path) + QStringList("file:" + m_path));
        if (!m_encoder.waitForStarted())
            return fail(Text::tr("Videos are written by the program ffmpeg, which could not be "
                                 "started. Install it."));
        return {};
    }

    Result<> send(const Picture& picture) override {
        m_encoder.write(reinterpret_cast<const char*>(picture.pixels.data()),
                        std::ssize(picture.pixels));
        while (m_encoder.bytesToWrite() > 0)
            if (!m_encoder.waitForBytesWritten(-1))
                return failure();
        return {};
    }

    Result<> close() override {
        m_encoder.closeWriteChannel();
        m_encoder.waitForFinished(-1);
        if (m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
            return failure();
        return {};
    }

private:
    tl::unexpected<Error> failure() {
        m_encoder.waitForFinished();
        return fail(Text::tr("ffmpeg could not write the video: %1")
                        .arg(QString::fromLocal8Bit(m_encoder.readAllStandardError()).trimmed()));
    }

    QString m_path;
    QProcess m_encoder;
};

} // namespace

Result<> checkVideoPath(const QString& path) {
    if (!QStringList{"mkv", "mp4"}.contains(QFileInfo(path).suffix().toLower()))
        return fail(Text::tr("%1: a video's name ends in .mkv or .mp4.").arg(path));
    return {};
}

std::unique_ptr<FrameSink> makeVideoSink(const QString& path) {
    return std::make_unique<VideoSink>(path);
}

} // namespace terrastage
