#include "core/statistics/FrameLog.h"
#include "core/statistics/FrameSummary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

class FrameLogTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    Result<Run> read(const QByteArray& text, const QString& process = {}) const {
        return readFrameLog(m_folder.write("log.csv", text)).and_then([&](const auto& all) {
            return chooseProcess(all, process);
        });
    }

    static std::vector<double> timesOf(const Run& run) {
        std::vector<double> timesMs(run.frames.size());
        std::ranges::transform(run.frames, timesMs.begin(), &FrameRecord::frameMs);
        return timesMs;
    }

private Q_SLOTS:
    void theThreeLowsDiffer() {
        std::vector<FrameRecord> frames(990, {.frameMs = 10});
        frames.insert(frames.begin() + 300, 9, {.frameMs = 20});
        frames.insert(frames.begin() + 70, {.frameMs = 200});
        const FrameSummary summary = summariseFrames(frames);
        VERIFY_NEAR(summary.averageFps, 97.3, 0.05);
        VERIFY_NEAR(summary.lowFps, 26.3, 0.05);
        QCOMPARE(summary.lowAtPercentileFps, 50);
        QCOMPARE(summary.lowByTimeFps, 5);
        QCOMPARE(summary.medianMs, 10);
        QCOMPARE(summary.maxMs, 200);
    }

    void aCapFrameXCaptureIsRead() {
        const QByteArray capture = R"({"Info": {"ProcessName": "range.exe"}, "Runs": [
            {"CaptureData": {"MsBetweenPresents": [10, 12.5]}},
            {"CaptureData": {"MsBetweenPresents": [20]}}]})";
        QCOMPARE(timesOf(must(read("\xef\xbb\xbf" + capture))),
                 (std::vector<double>{10, 12.5, 20}));
        QVERIFY(read(capture.chopped(3)).error().message.contains("damaged"));
        QVERIFY(read("{}").error().message.contains("CapFrameX"));
    }

    void ourOwnLongLogComesBackWhole() {
        Run run{"=A, \"b\"",           "A card",        "64x48", "lmax 9, xi 5",
                0xfedc'ba98'7654'3210, {"One.", "Two."}};
        for (int number = 0; number < 9000; ++number) {
            FrameRecord frame{.frameMs = 1.0 + number % 7,
                              .scenarioTime = fromSeconds(number / 8.0),
                              .camera = {{720'000.25, 5'198'000.5, 9}, 30, -5, 1, 20},
                              .triangles = number,
                              .cardDrops = number % 2};
            frame.add(Stage::Card, 0.25);
            run.append(frame);
        }
        const Run back = must(read(frameLogCsv(run)));
        QCOMPARE(back.name, run.name);
        QCOMPARE(back.frames.back().camera, run.frames.back().camera);
        QVERIFY(frameLogCsv(back) == frameLogCsv(run));
    }

    void aLogOfSeveralProcessesNeedsAChoice() {
        const QByteArray log =
            "\xef\xbb\xbf"
            "Application,ProcessID,FrameTime,msBetweenPresents\r\n"
            "a.exe,7,1,10\r\nb.exe,8,1,20\r\na.exe,7,1,NA\r\na.exe,7,1,30\r\nb.exe,9,1,40\r\n";
        VERIFY_REFUSED(read(log), "a.exe (7), b.exe (8), b.exe (9)");
        VERIFY_REFUSED(read(log, "c.exe"), "no process c.exe");
        QCOMPARE(timesOf(must(read(log, "A.EXE"))), (std::vector{10.0, 30.0}));
        QCOMPARE(timesOf(must(read(log, "9"))), std::vector{40.0});
        QVERIFY(must(read(log, "b.exe")).caveats.join("").contains("2 processes"));
    }

    void capFrameXNamesItsCard() {
        const Run run = must(read(
            "//GameName=a, b\n//GPU=Some card\nApplication,MsBetweenPresents\na,3.387\na,3.345\n"));
        QCOMPARE(run.renderer, "Some card");
        QCOMPARE(timesOf(run), (std::vector{3.387, 3.345}));
    }

    void mangoHudSaysWhenItOnlySampled() {
        const QByteArray head =
            "os,cpu,gpu,ram\nDebian,A processor,A card,16\nfps,frametime,cpu_load,elapsed\n";
        const Run whole = must(read(head + "100,10,5,10000000\n50,20,5,30000000\n"));
        QCOMPARE(whole.renderer, "A card");
        QVERIFY(whole.caveats.isEmpty());
        const Run sampled =
            must(read(head + "100,10000,5,0\n50,20000,5,100000000\n100,10000,5,200000000\n"));
        QCOMPARE(timesOf(sampled), (std::vector{10.0, 20.0, 10.0}));
        QVERIFY(sampled.caveats.join("").contains("every 100 ms"));
        QCOMPARE(sampled.frames.back().wallS, 0.2);
    }

    void aSpreadsheetsCopyReadsTheSame() {
        QCOMPARE(timesOf(must(
                     read("My run\n\nApplication;Ms Between Presents\na;16,667\n;\na;1.250,5\n"))),
                 (std::vector{16.667, 1250.5}));
    }

    void whatIsNoLogIsRefusedByItsPlace() {
        VERIFY_REFUSED(read("x,y\n1,2\n"), "not a frame log");
        VERIFY_REFUSED(read("FrameTime\n"), "no frames");
        VERIFY_REFUSED(read("FrameTime\n5\nslow\n"), "row 3, column FrameTime");
        VERIFY_REFUSED(read("FrameTime\n5\n-5\n"), "row 3, column FrameTime");
        VERIFY_REFUSED(read("Application,FrameTime,More\na,1\na,16,0\n"), "row 2");
    }

    void noTruncationGivesAWrongFrame() {
        const QByteArray log = "Application,ProcessID,MsBetweenPresents,Dropped\ngame.exe,77,16.25,"
                               "0\ngame.exe,77,16.25,0\n";
        for (qsizetype length = 0; length <= log.size(); ++length)
            if (const auto run = read(log.left(length)))
                QCOMPARE(timesOf(*run), std::vector(run->frames.size(), 16.25));
        QVERIFY(must(read(log.chopped(5))).caveats.join("").contains("cut short"));
    }
};

TERRASTAGE_SUITE(FrameLogTest);

} // namespace terrastage

#include "FrameLogTest.moc"
