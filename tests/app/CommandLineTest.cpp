#include "core/files/SafeWrite.h"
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

    struct Outcome {
        int status;
        QByteArray output;
        QByteArray errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    Scratch m_folder;

    /// With no display.
    Outcome run(const QString& line, const QByteArray& input = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder / ".");
        process.start(QCoreApplication::applicationDirPath() + "/terrastage",
                      QProcess::splitCommand(line));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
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
                    .output.endsWith(",soil,first second\n"));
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

    void aFailureSaysWhyAndChangesNoFile() {
        const QByteArray before = must(readFile(m_folder / "a.gpkg"));
        m_folder.write("bad.csv", "time,x,y,radius_m,depth_m\n1,5,5,2,1\n2,-9,5,2,1\n");
        for (const auto& [line, status, cause] :
             {std::tuple("import a.gpkg --events bad.csv", 1, "row 3"),
              {"new a.gpkg --sample", 1, "--force"},
              {"export a.gpkg --events a.gpkg", 1, "itself"},
              {"a.gpkg", 1, "subcommands"},
              {"rendr a.gpkg", 2, "render"},
              {"render a.gpkg --out a.png --size 9000x9", 2, "8,192"}}) {
            const Outcome outcome = run(line);
            QVERIFY2(outcome.status == status && outcome.errors.contains(cause),
                     line + (": " + outcome.errors));
        }
        QCOMPARE(must(readFile(m_folder / "a.gpkg")), before);
    }
};

TERRASTAGE_SUITE(CommandLineTest);

} // namespace terrastage

#include "CommandLineTest.moc"
