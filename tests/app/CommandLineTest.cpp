#include "core/files/SafeWrite.h"
#include "tests/app/Program.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace terrastage {

class CommandLineTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    ProgramResult run(const QString& line, const QByteArray& input = {}) const {
        return runIn(m_folder, line, input);
    }

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(run("new a.gpkg --fractal --samples 129 --cell 10").status, 0);
        m_folder.write(
            "events.csv",
            "id,time,x,y,radius_m,depth_m\nfirst,10,600,600,6,2\nsecond,20,604,600,4,1\n");
        QCOMPARE(run("import a.gpkg --events events.csv").status, 0);
    }

    void infoAndProbeFollowTheTime() {
        const QJsonObject facts = run("info a.gpkg --time 15 --json").json();
        QCOMPARE(facts["events"], 2);
        QCOMPARE(facts["events_applied"], 1);
        QCOMPARE(facts["size"], QJsonArray({129, 129}));
        QVERIFY(run("probe a.gpkg --time 20s", "x,y\n602,600\n")
                    .output.endsWith(",soil,first second,0.00\n"));
    }

    void exportsAreWritten() {
        for (const char* what : {"--dem e.tif", "--mesh e.obj", "--events e.csv", "--graph e.json"})
            QCOMPARE(run(QString("export a.gpkg --time 30 ") + what).status, 0);
        QVERIFY(must(readFile(m_folder / "e.json")).contains("overlap"));
        QCOMPARE(run("new again.gpkg --dem e.tif").status, 0);
    }

    void picturesClipsAndFeedsNeedNoDisplay() {
        QCOMPARE(run("render a.gpkg --out a.png --size 64x48").status, 0);
        QVERIFY(must(readFile(m_folder / "a.png")).startsWith("\x89PNG"));
        QCOMPARE(run("render a.gpkg --out a.mkv --to 1 --rate 5 --size 64x48").status, 0);
        QVERIFY(must(readFile(m_folder / "a.mkv")).contains("matroska"));
        QCOMPARE(run("inject a.gpkg --to emulator --frames 3 --lockstep --capture a.raw --json")
                     .json()["sent"],
                 3);
        QCOMPARE(QFileInfo(m_folder / "a.raw").size(), 3 * 256 * 256);
        QCOMPARE(run("bench a.gpkg --frames 4 --size 64x48 --json").json()["frames"], 4);
    }

    void statsReadsOurLogsAndASweepDrawsWithNoDisplay() {
        const QJsonObject flown =
            run("bench a.gpkg --frames 4 --size 64x48 --log b.csv --json").json();
        const QJsonObject read = run("stats b.csv --json").json();
        QCOMPARE(read.keys(), flown.keys());
        VERIFY_NEAR(read["max_ms"].toDouble(), flown["max_ms"].toDouble(), 1e-4);
        run("inject a.gpkg --to emulator --frames 5 --lockstep --log f.csv");
        QCOMPARE(run("stats f.csv --json").json()["frames"], 4); // the first has no frame before it
        QCOMPARE(
            run("sweep a.gpkg --vary lmax=4,6 --frames 2 --size 64x48 --table t.csv --chart c.svg")
                .status,
            0);
        QVERIFY(must(readFile(m_folder / "t.csv")).contains("\n6,"));
        QVERIFY(must(readFile(m_folder / "c.svg")).contains("Lmax"));
        QCOMPARE(run("sweep a.gpkg --vary lmax=99").status, 2);
    }

    void aMissedRequirementEndsWithThreeAndKeepsTheOutputs() {
        const QString bench = "bench a.gpkg --play --to 30 --frames 24 --size 64x48 ";
        QCOMPARE(run(bench + "--log base.csv --require frames>=24").status, 0);
        const ProgramResult missed =
            run(bench +
                "--shadows no --log new.csv --against base.csv --chart c.png --chart-size 600x300 "
                "--require frames>=1 --require change_pct_low>=1e6 --json");
        QVERIFY2(missed.status == 3 && missed.errors.contains("change_pct_low"), missed.errors);
        QCOMPARE(missed.json()["settings_changed"].toObject().keys(), QStringList("shadows"));
        QCOMPARE(run("stats new.csv --against base.csv --json")
                     .json()["change_pct_interval"]
                     .toArray()
                     .size(),
                 2);
        QVERIFY(QFileInfo::exists(m_folder / "c.png"));
        QCOMPARE(run(bench + "--log base.csv --against base.csv").status, 1);
        QCOMPARE(run("stats new.csv --require frames").status, 2);
        const QString feed = "inject a.gpkg --to emulator --frames 2 --lockstep --require ";
        QCOMPARE(run(feed + "dropped<=0").status, 0);
        QCOMPARE(run(feed + "sent>=3").status, 3);
    }

    void aFeedThatFailsSaysWhereItsRecordingIs() {
        const QByteArray poses = "time,x,y,z,yaw,pitch,roll,fov\n" +
                                 QByteArray("1,600,560,900,0,-60,0,30\n").repeated(200) + "bad\n";
        for (const char* draft : {"cut.partial.mkv", "cut.partial-2.mkv"})
            QVERIFY(run("inject a.gpkg --to file:cut.mkv --lockstep --size 16x16 --pose -", poses)
                        .errors.contains(draft));
    }

    void aPacedFeedEndsAndAMissingCardIsNamed() {
        QCOMPARE(run("inject a.gpkg --to emulator --frames 9 --json").json()["frames"], 9);
        QVERIFY(run("inject a.gpkg --to xdma:97 --frames 1").errors.contains("/dev/xdma97"));
        for (const char* misspelt : {"emulater", "xdma:first", "file:a.txt", "rtp://127.0.0.1"})
            QCOMPARE(run(QString("inject a.gpkg --to ") + misspelt).status, 2);
    }

    void oneFileIsRefusedForTwoOutputs() {
        const ProgramResult twice = run("inject a.gpkg --to file:f.mkv --log ./f.mkv --frames 1");
        QVERIFY2(twice.status == 1 && twice.errors.contains("two outputs"), twice.errors);
    }

    void posesSteerALockstepFeedAndTheLogTellsOfEachFrame() {
        const QByteArray poses = "time,x,y,z,yaw,pitch,roll,fov\n5,600,560,900,0,-60,0,30\n5,600,"
                                 "560,900,0,-60,0,30\n25.5,610,560,900,10,-60,2,30";
        m_folder.write("poses.csv", poses);
        for (const char* source : {"-", "poses.csv"}) {
            const QJsonObject counts =
                run(QString(
                        "inject a.gpkg --to emulator --lockstep --log feed.csv --json --pose ") +
                        source,
                    poses)
                    .json();
            QCOMPARE(counts["frames"], 3);
            QCOMPARE(counts["card_commits"], 3);
            const QByteArrayList rows = must(readFile(m_folder / "feed.csv")).split('\n');
            QVERIFY(rows[2].contains(",repeated,"));
            QVERIFY(rows[3].startsWith(
                "2,25.500000,610.0000,560.0000,900.0000,10.0000,-60.0000,2.0000,30.0000,"));
        }
        const ProgramResult bad = run("inject a.gpkg --to emulator --lockstep --pose -",
                                      poses + "\n26,1,2,3,4,5,6,wide\n");
        QVERIFY2(bad.status == 1 && bad.errors.contains("row 5, column fov"), bad.errors);
    }

    void theLogHasThePixelOfEachVisibleActor() {
        QCOMPARE(run("new cast.gpkg --fractal --samples 129 --cell 10").status, 0);
        m_folder.write("cast.csv", "id,kind,x,y\nunder,tank,600,600\naside,tank,100,100\n");
        QCOMPARE(run("import cast.gpkg --actors cast.csv").status, 0);
        run("inject cast.gpkg --to emulator --lockstep --log cast.log --pose -",
            "time,x,y,z,yaw,pitch,roll,fov\n0,600,600,1500,0,-90,0,20\n");
        QCOMPARE(must(readFile(m_folder / "cast.log")).split('\n')[1].split(',').back(),
                 "under:128.0:128.0");
    }

    void aHostThatIsKilledLosesNothingAndKeepsItsTokenOutOfSight() {
        QCOMPARE(run("new host.gpkg --fractal --samples 129 --cell 10").status, 0);
        QProcess host;
        host.setWorkingDirectory(m_folder / ".");
        const auto share = [&] {
            host.start(programPath(), {"share", "host.gpkg", "--port", "0"});
            host.waitForReadyRead();
            return QString(host.readAll());
        };
        const auto urlIn = [](const QString& output) {
            return output.section('\n', 0, 0).section(' ', -1);
        };
        m_folder.write("moved.csv", "id,time,x,y,radius_m,depth_m\nfirst,10,300,300,6,2\n");
        m_folder.write("third.csv", "id,time,x,y,radius_m,depth_m\nthird,10,100,100,6,2\n");
        const QString output = share();
        const QString token = must(readFile(m_folder / "host.gpkg.exercise/token")).trimmed();
        QVERIFY(token.size() > 15 && !output.contains(token));
        const QString join = "join %1 %2 --once --json --token " + token;
        QCOMPARE(run(join.arg(urlIn(output), "one.gpkg --send events.csv")).status, 0);
        QVERIFY(run(join.arg(urlIn(output), "one.gpkg --send moved.csv"))
                    .errors.contains("replaced: first"));
        host.kill();
        host.waitForFinished();

        QCOMPARE(run(join.arg(urlIn(share()), "two.gpkg")).json()["received_events"], 2);
        QCOMPARE(run("import host.gpkg --events third.csv").status, 0); // while it is shared
        host.terminate();
        QVERIFY(host.waitForFinished() && host.exitCode() == 0);
        QCOMPARE(run("info host.gpkg --json").json()["events"], 3);
        for (const char* file : {"host.gpkg", "two.gpkg", "two.gpkg.exercise/log"})
            QVERIFY(!must(readFile(m_folder / file)).contains(token.toUtf8()));
    }

    void theCardsOwnCameraGoesRoundThroughPcie() {
        const QString common =
            "inject a.gpkg --to emulator --frames 1 --lockstep --size 320x240 --format rgb24 ";
        QCOMPARE(run(common + "--relay-camera --capture relayed.raw").status, 0);
        QCOMPARE(run(common + "--pattern bars --capture bars.raw").status, 0);
        QVERIFY(must(readFile(m_folder / "relayed.raw")) == must(readFile(m_folder / "bars.raw")));
    }

    void messagesFollowTheSystemsLanguageAndResultsDoNot() {
        const auto inChinese = [this](const QString& line) {
            return runIn(m_folder, line, {}, "LANGUAGE=zh_CN");
        };
        QVERIFY(inChinese("info none.gpkg").errors.contains("文件"));
        QVERIFY(inChinese("info --help").output.contains("选项"));
        QCOMPARE(inChinese("info a.gpkg --json").output, run("info a.gpkg --json").output);
        const QString sweep = "sweep a.gpkg --vary lmax=4 --frames 1 --size 16x16";
        QCOMPARE(inChinese(sweep).output.simplified().split(' ').first(4),
                 run(sweep).output.simplified().split(' ').first(4));
    }

    void theManPageAndTheCompletionKnowEveryOption() {
        QVERIFY(run("--print-man-page").output.contains("\\-\\-lockstep"));
        const auto complete = [script =
                                   m_folder.write("completion", run("--print-completion").output)](
                                  const QString& words) {
            QProcess bash;
            bash.start(
                "bash",
                {"-c",
                 QString(
                     R"(. %1; COMP_WORDS=(terrastage %2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));)"
                     R"( _terrastage terrastage "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}")")
                     .arg(script, words)});
            bash.waitForFinished();
            return bash.readAll().trimmed();
        };
        QCOMPARE(complete("in"), "info inject");
        QCOMPARE(complete("new a.gpkg --fr"), "--fractal");
        QCOMPARE(complete("render a.gpkg --format gr"), "gray8 gray16");
        QCOMPARE(complete("experiment th"), "thresholds");
    }

    void aFailureSaysWhyAndChangesNoFile() {
        const QByteArray before = must(readFile(m_folder / "a.gpkg"));
        m_folder.write("bad.csv", "time,x,y,radius_m,depth_m\n1,5,5,2,1\n2,-9,5,2,1\n");
        for (const auto& [line, status, cause] :
             {std::tuple("import a.gpkg --events bad.csv", 1, "row 3"),
              {"new a.gpkg --sample", 1, "--force"},
              {"export a.gpkg --events a.gpkg", 1, "also an input"},
              {"a.gpkg", 1, "subcommands"},
              {"rendr a.gpkg", 2, "render"},
              {"render a.gpkg --out a.png --size 9000x9", 2, "8,192"}}) {
            const ProgramResult outcome = run(line);
            QVERIFY2(outcome.status == status && outcome.errors.contains(cause),
                     line + (": " + outcome.errors));
        }
        QCOMPARE(must(readFile(m_folder / "a.gpkg")), before);
    }
};

TERRASTAGE_SUITE(CommandLineTest);

} // namespace terrastage

#include "CommandLineTest.moc"
