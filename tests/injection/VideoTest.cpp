#include "core/files/SafeWrite.h"
#include "injection/picture/TestPattern.h"
#include "injection/video/VideoSink.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QNetworkDatagram>
#include <QProcess>
#include <QScopeGuard>
#include <QUdpSocket>

namespace terrastage {

class VideoTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    static Result<> record(FrameSink& sink, PixelFormat format = PixelFormat::Gray8,
                           int frames = 10) {
        const PictureShape shape{65, 49, format};
        RETURN_IF_FAILED(sink.open({shape}));
        Result<> sent;
        for (int frame = 0; frame < frames && sent; ++frame)
            sent =
                frame == 4 ? sink.skip() : sink.send(drawPattern(TestPattern::Sweep, shape, frame));
        const Result<> closed = sink.close(!sent);
        return sent ? closed : sent;
    }

    static QByteArray decoded(const QString& path, const QString& format) {
        QProcess decoder;
        decoder.start("ffmpeg", {"-v", "error", "-i", path, "-fps_mode", "passthrough", "-f",
                                 "rawvideo", "-pix_fmt", format, "-"});
        decoder.waitForFinished();
        return decoder.readAllStandardOutput();
    }

    /// What `record` sends: a dropped frame repeats the one before.
    static QByteArray expected(PixelFormat format) {
        QByteArray bytes;
        for (const int frame : {0, 1, 2, 3, 3, 5, 6, 7, 8, 9}) {
            const Picture picture = drawPattern(TestPattern::Sweep, {65, 49, format}, frame);
            bytes.append(reinterpret_cast<const char*>(picture.pixels.data()),
                         std::ssize(picture.pixels));
        }
        return bytes;
    }

private Q_SLOTS:
    void matroskaIsLosslessInEveryFormat() {
        for (const auto& [format, name] : {std::pair(PixelFormat::Gray8, "gray"),
                                           {PixelFormat::Gray16, "gray16le"},
                                           {PixelFormat::Rgb24, "rgb24"}}) {
            must(record(*makeVideoSink(m_folder / "a b.mkv"), format));
            QVERIFY2(decoded(m_folder / "a b.mkv", name) == expected(format), name);
        }
    }

    void mp4HoldsEveryFrameAtEvenSides() {
        must(record(*makeVideoSink(m_folder / "a.mp4")));
        QCOMPARE(decoded(m_folder / "a.mp4", "gray").size(), 10 * 66 * 50);
    }

    void mp4NamesTheMatrixThatItUses() {
        Picture green({64, 48, PixelFormat::Rgb24});
        for (std::size_t index = 1; index < green.pixels.size(); index += 3)
            green.pixels[index] = 200;
        const auto sink = makeVideoSink(m_folder / "green.mp4");
        QVERIFY(sink->open({green.shape}) && sink->send(green) && sink->close(false));
        // Rec. 709's luma is 16 + 219 x 0.7152 x 200 / 255, where Rec. 601 would give 117.
        VERIFY_NEAR(static_cast<std::uint8_t>(decoded(m_folder / "green.mp4", "yuv420p").at(0)),
                    139, 1);
        VERIFY_NEAR(static_cast<std::uint8_t>(decoded(m_folder / "green.mp4", "rgb24").at(1)), 200,
                    3);
    }

    void bitmapsAreNumberedAndGrey() {
        must(record(*makeVideoSink(m_folder / "100%.bmp")));
        const QByteArray last = must(readFile(m_folder / "100%000009.bmp"));
        QCOMPARE(last[28], 8); // bits a pixel
                               // Its rows are padded to 68 bytes, and the top one comes last.
        QCOMPARE(last.right(68).left(65),
                 expected(PixelFormat::Gray8).right(qsizetype{65} * 49).left(65));
        QCOMPARE(last.mid(54 + 4 * 0x20, 3), "\x20\x20\x20"); // in the palette
        VERIFY_REFUSED(record(*makeVideoSink(m_folder / "100%.bmp")), "exists already");
    }

    void aStreamArrivesAsRtpThatDecodes() {
        QUdpSocket receiver;
        QVERIFY(receiver.bind(QHostAddress::LocalHost));
        must(record(*must(makeRtpSink(QString("rtp://127.0.0.1:%1").arg(receiver.localPort()))),
                    PixelFormat::Gray8, 40));
        QByteArray stream;
        while (receiver.hasPendingDatagrams()) {
            const QByteArray packet = receiver.receiveDatagram().data();
            QCOMPARE(packet.left(2), "\x80\x21"); // version 2, carrying MPEG-TS
            stream += packet.mid(12);
        }
        QVERIFY(decoded(m_folder.write("received.ts", stream), "gray").size() >=
                qsizetype{30} * 66 * 50);
    }

    void aFullDiskIsNamedAndTheOldFileStays() {
        m_folder.write("full.mkv", "old");
        QVERIFY(QFile::link("/dev/full", m_folder / "full.partial.mkv"));
        VERIFY_REFUSED(record(*makeVideoSink(m_folder / "full.mkv")), "the disk is full");
        QCOMPARE(must(readFile(m_folder / "full.mkv")), "old");
    }

    void anEncoderThatIsMissingOrDiesIsNamed() {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", qUtf8Printable(m_folder / "."));
        VERIFY_REFUSED(record(*makeVideoSink(m_folder / "a.mkv")), "Install it");
        QVERIFY(QFile::setPermissions(
            m_folder.write("ffmpeg", "#!/bin/sh\necho Out of order >&2\nexit 1\n"),
            QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_REFUSED(record(*makeVideoSink(m_folder / "a.mkv")),
                       "ended before the feed did. Out of order");
    }
};

TERRASTAGE_SUITE(VideoTest);

} // namespace terrastage

#include "VideoTest.moc"
