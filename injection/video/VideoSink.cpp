#include "injection/video/VideoSink.h"

#include "core/basics/Numbers.h"
#include "core/basics/UnusedPath.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

#include <filesystem>

namespace terrastage {

namespace {

const char* rawFormatOf(PixelFormat format) {
    if (format == PixelFormat::Rgb24)
        return "rgb24";
    return format == PixelFormat::Gray8 ? "gray" : "gray16le";
}

// Players want 4:2:0, which needs even sides. One that is not told the matrix guesses it from the
// size.
const QStringList h264 =
    QString("-vf "
            "scale=out_color_matrix=bt709:out_range=tv,format=yuv444p,pad=ceil(iw/2)*2:ceil(ih/"
            "2)*2 -c:v libx264 -preset veryfast -crf 18 -pix_fmt yuv420p -colorspace bt709 "
            "-color_primaries bt709 -color_trc iec61966-2-1 -color_range tv")
        .split(' ');

class FfmpegSink : public FrameSink {
public:
    FfmpegSink(QString name, QStringList output)
        : m_name(std::move(name)), m_output(std::move(output)) {}

    Result<> open(const FeedFormat& format) override {
        const PictureShape& shape = format.shape;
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
                                formatNumber(format.rateHz),
                                "-probesize",
                                "32",
                                "-i",
                                "-"};
        m_last = Picture(shape);
        m_mostBacklog =
            static_cast<qint64>(static_cast<double>(shape.bytes()) * std::min(format.rateHz, 60.0));
        m_encoder = std::make_unique<QProcess>();
        m_encoder->setStandardOutputFile(QProcess::nullDevice());
        m_encoder->start("ffmpeg", input + m_output);
        if (m_encoder->waitForStarted())
            return {};
        m_encoder.reset();
        return fail(Text::tr("%1 needs the program ffmpeg, which could not be started. Install it.")
                        .arg(m_name));
    }

    // A second's backlog rides out the encoder's start.
    Result<> send(const Picture& picture) override {
        m_last = picture;
        writeLast();
        return drainTo(m_mostBacklog);
    }

    // A repeat costs the encoder as much as a frame, so one that is behind gets none, or it would
    // never catch up.
    Result<> skip() override {
        if (numbersFrames() || m_encoder->bytesToWrite() < m_mostBacklog / 2)
            writeLast();
        m_encoder->waitForBytesWritten(0);
        return drainTo(std::numeric_limits<qint64>::max());
    }

    Result<> close(bool hasFailed) override {
        Result<> closed = drainTo(0);
        m_encoder->closeWriteChannel();
        m_encoder->waitForFinished(hasFailed ? patienceMs / 10 : 6 * patienceMs);
        if (closed && (m_encoder->state() != QProcess::NotRunning ||
                       m_encoder->exitStatus() != QProcess::NormalExit ||
                       m_encoder->exitCode() != 0 || isDiskFull()))
            closed = failure();
        m_encoder.reset();
        return closed;
    }

private:
    /// Then every frame must have its file, or the later ones would have the wrong numbers.
    virtual bool numbersFrames() const { return false; }

    static constexpr int patienceMs = 10'000;

    void writeLast() {
        m_encoder->write(reinterpret_cast<const char*>(m_last.pixels.data()),
                         std::ssize(m_last.pixels));
        while (m_encoder->bytesToWrite() > 0 && m_encoder->waitForBytesWritten(1)) {
        }
    }

    Result<> drainTo(qint64 bytes) {
        while (m_encoder->bytesToWrite() > bytes)
            if (!m_encoder->waitForBytesWritten(patienceMs))
                return failure();
        return m_encoder->state() != QProcess::Running || isDiskFull() ? failure() : Result<>();
    }

    /// ffmpeg may say so, and still end as if all were well.
    bool isDiskFull() {
        m_complaints =
            (m_complaints + QString::fromLocal8Bit(m_encoder->readAllStandardError())).left(2000);
        return m_complaints.contains("No space left");
    }

    tl::unexpected<Error> failure() {
        const bool hangs =
            m_encoder->state() != QProcess::NotRunning && !m_encoder->waitForFinished(300);
        m_encoder->kill();
        m_encoder->waitForFinished();
        if (isDiskFull())
            return fail(Text::tr("%1 could not be written: the disk is full.").arg(m_name));
        if (hangs)
            return fail(Text::tr("%1: ffmpeg has stopped taking frames.").arg(m_name));
        return fail(Text::tr("%1: ffmpeg ended before the feed did. %2")
                        .arg(m_name, m_complaints.section('\n', 0, 0))
                        .trimmed());
    }

    QString m_name;
    QStringList m_output;
    std::unique_ptr<QProcess> m_encoder;
    Picture m_last;
    qint64 m_mostBacklog = 0;
    QString m_complaints;
};

Result<> checkFolderOf(const QString& path) {
    const QFileInfo folder(QFileInfo(path).path());
    if (folder.isDir() && folder.isWritable())
        return {};
    return fail(Text::tr("%1 could not be written: %2.")
                    .arg(path, folder.isDir()
                                   ? Text::tr("you have no permission")
                                   : Text::tr("there is no folder %1").arg(folder.filePath())));
}

class RecordingSink : public FfmpegSink {
public:
    explicit RecordingSink(const QString& path)
        : RecordingSink(path, isStream(path) ? path
                                             : unusedPath(path.section('.', 0, -2) + ".partial." +
                                                          path.section('.', -1))) {}

    Result<> open(const FeedFormat& format) override {
        RETURN_IF_FAILED(checkVideoPath(m_path));
        if (m_draft != m_path)
            RETURN_IF_FAILED(checkFolderOf(m_path));
        return FfmpegSink::open(format);
    }

    Result<> close(bool hasFailed) override {
        Result<> closed = FfmpegSink::close(hasFailed);
        if (m_draft == m_path) // a pipe
            return closed;
        if ((!closed || hasFailed) && QFileInfo(m_draft).size() > 0)
            return fail(((closed ? QString() : closed.error().message) + ' ' +
                         Text::tr("What was recorded is in %1.").arg(m_draft))
                            .trimmed());
        if (!closed || hasFailed)
            return closed;
        std::error_code error;
        std::filesystem::rename(m_draft.toStdString(), m_path.toStdString(), error);
        if (error)
            return fail(Text::tr("%1 could not be written: %2.")
                            .arg(m_path, QString::fromStdString(error.message())));
        return {};
    }

private:
    RecordingSink(const QString& path, const QString& draft)
        : FfmpegSink(path, codecOf(path) << "file:" + draft), m_path(path), m_draft(draft) {}

    // Both can be played as far as they got.
    static QStringList codecOf(const QString& path) {
        if (path.endsWith(".mkv", Qt::CaseInsensitive))
            return {"-c:v", "ffv1", "-f", "matroska"};
        return h264 + QStringList{"-movflags", "frag_keyframe+empty_moov", "-f", "mp4"};
    }

    QString m_path;
    QString m_draft;
};

class StillSink : public FfmpegSink {
public:
    explicit StillSink(const QString& path)
        : FfmpegSink(path, {"-c:v", path.right(3).toLower(), "-compression_level", "1", "-f",
                            "image2", "-start_number", "0",
                            "file:" + path.chopped(4).replace('%', "%%") + "%06d" +
                                path.right(4).toLower()}),
          m_first(pathOfStill(path, 0)) {}

    Result<> open(const FeedFormat& format) override {
        if (format.shape.format == PixelFormat::Gray16 && m_first.endsWith(".bmp"))
            return fail(Text::tr("BMP has no 16-bit grey. Use .png or .mkv."));
        const QFileInfo first(m_first);
        const QRegularExpression numbered(QRegularExpression::anchoredPattern(
            QRegularExpression::escape(first.fileName().chopped(10)) + R"(\d{6,}\.)" +
            first.suffix()));
        if (const QStringList taken = first.dir().entryList(QDir::Files).filter(numbered);
            !taken.isEmpty())
            return fail(Text::tr("%1 exists already. Give the sequence another name.")
                            .arg(first.dir().filePath(taken.front())));
        RETURN_IF_FAILED(checkFolderOf(m_first));
        return FfmpegSink::open(format);
    }

private:
    bool numbersFrames() const override { return true; }

    QString m_first;
};

} // namespace

Result<> checkVideoPath(const QString& path) {
    if (!QStringList{"mkv", "mp4"}.contains(QFileInfo(path).suffix().toLower()))
        return fail(Text::tr("%1: a video's name ends in .mkv or .mp4.").arg(path));
    return {};
}

bool namesStills(const QString& path) {
    return QStringList{".bmp", ".png"}.contains(path.right(4).toLower());
}

QString pathOfStill(const QString& path, std::int64_t frame) {
    return path.chopped(4) + QString::number(frame).rightJustified(6, '0') +
           path.right(4).toLower();
}

std::unique_ptr<FrameSink> makeVideoSink(const QString& path) {
    if (namesStills(path))
        return std::make_unique<StillSink>(path);
    return std::make_unique<RecordingSink>(path);
}

Result<std::unique_ptr<FrameSink>> makeRtpSink(const QString& url) {
    const QUrl address(url, QUrl::StrictMode);
    if (address.host().isEmpty() || address.port() <= 0 || address.hasQuery() ||
        !address.path().isEmpty())
        return fail(Text::tr("\"%1\" is not an address such as rtp://127.0.0.1:5004.").arg(url));
    return std::make_unique<FfmpegSink>(url, h264 + QStringList{"-tune", "zerolatency", "-g", "30",
                                                                "-muxdelay", "0", "-f",
                                                                "rtp_mpegts", url});
}

} // namespace terrastage
