#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "tests/app/Program.h"
#include "tests/support/Furnished.h"
#include "tests/support/Suite.h"

#include <QDir>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>

namespace terrastage {

/// The subcommands lose and destroy nothing.
class SafetyTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    ProgramResult run(const QString& line, const QByteArray& input = {}) const {
        return runIn(*m_folder, line, input);
    }
    QByteArray contentOf(const QString& name) const { return must(readFile(*m_folder / name)); }

    std::unique_ptr<QProcess> start(const QString& line) const {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(*m_folder / ".");
        process->start(programPath(), QProcess::splitCommand(line));
        return process;
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        must(createScenarioFile(*m_folder / "a.gpkg",
                                painted(with(plain(), {crater("=1+1", 1, {500, 500})}), "sand",
                                        boxAround({100, 100}, 50))));
    }

    void importsAtOnceTakeTurns() {
        std::array<std::unique_ptr<QProcess>, 6> imports;
        m_folder->write("t.csv", "time,x,y,yield_kg\n" + QByteArray("1,50,50,2\n").repeated(200));
        for (auto& import : imports)
            import = start("import a.gpkg --events t.csv");
        for (const auto& import : imports)
            QVERIFY(import->waitForFinished(patienceMs) && import->exitCode() == 0);
        QCOMPARE(must(openScenario(*m_folder / "a.gpkg")).events.size(), 1201);
    }

    void anOutputReplacesOnlyItsOwnKind() {
        QVERIFY(QFile::copy(*m_folder / "a.gpkg", *m_folder / "b.gpkg") &&
                QFile::copy(*m_folder / "a.gpkg", *m_folder / "b.csv"));
        const QByteArray poses = "time,x,y,z,yaw,pitch,roll,fov\n0,1,1,200,0,0,0,45\n";
        m_folder->write("pose.csv", poses);
        QCOMPARE(run("render a.gpkg --out p.png --size 16x16").status, 0);
        QVERIFY(QFile::link("pose.csv", *m_folder / "link.csv"));
        for (const auto& [line, cause] :
             {std::pair("export a.gpkg --regions b.gpkg", "is a scenario"),
              {"export a.gpkg --events b.csv", "is a scenario"},
              {"export a.gpkg --events p.png", "another kind"},
              {"export a.gpkg --dem a.gpkg --force", "also an input"},
              {"new a.gpkg --dem a.gpkg --force", "also an input"},
              {"inject a.gpkg --to emulator --lockstep --pose pose.csv --log link.csv --force",
               "also an input"}}) {
            const ProgramResult outcome = run(line);
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(cause), line + outcome.errors);
        }
        QVERIFY(contentOf("b.gpkg") == contentOf("a.gpkg") && contentOf("pose.csv") == poses);
        for (const char* line :
             {"export a.gpkg --events b.csv --force", "export a.gpkg --events b.csv",
              "export a.gpkg --graph out", "export a.gpkg --graph out",
              "render a.gpkg --out p.png --size 8x8"})
            QVERIFY2(run(line).status == 0, line);
    }

    void regionsReplaceOnlyTheirOwnLayer() {
        QCOMPARE(run("export a.gpkg --regions gis.gpkg").status, 0);
        runSql(*m_folder / "gis.gpkg", "CREATE TABLE theirs AS SELECT 'kept' AS word");
        QCOMPARE(run("export a.gpkg --regions gis.gpkg").status, 0);
        QCOMPARE(runSql(*m_folder / "gis.gpkg", "SELECT word FROM theirs"), "kept");
        QCOMPARE(runSql(*m_folder / "gis.gpkg", "SELECT count(*) FROM regions"), "1");
    }

    void whatAGisKeptBesideTheOldFileGoes() {
        const QStringList stale{"d.tif.ovr", "d.tif.aux.xml", "r.qix", "r.prj", "r.gpkg-wal"};
        for (const QString& name : stale)
            m_folder->write(name, "old");
        for (const char* what : {"--dem d.tif", "--regions r.shp", "--regions r.gpkg"})
            QCOMPARE(run(QString("export a.gpkg ") + what).status, 0);
        for (const QString& name : stale)
            QVERIFY2(!QFile::exists(*m_folder / name), qPrintable(name));
    }

    void aPipeIsWrittenTo() {
        for (const auto& [name, option, start] :
             {std::tuple("p.csv", "--events", "id,"), {"p.tif", "--dem", "II*"}}) {
            QCOMPARE(mkfifo(qPrintable(*m_folder / name), 0600), 0);
            QFile end;
            end.open(::open(qPrintable(*m_folder / name), O_RDONLY | O_NONBLOCK),
                     QIODevice::ReadOnly, QFile::AutoCloseHandle);
            QCOMPARE(run(QString("export a.gpkg %1 %2").arg(option, name)).status, 0);
            QVERIFY(end.read(3) == start && !QFileInfo(*m_folder / name).isFile());
        }
        QVERIFY(run("export a.gpkg --events /dev/stdout").output.startsWith("id,"));
    }

    void usersTextNeitherRunsNorSteersTheTerminal() {
        QVERIFY(run("probe a.gpkg --time 2", "x,y\n500,500\n").output.contains(",'=1+1"));
        m_folder->write("t.csv", "time,x,y,yield_kg\n\x1b[2J\xc2\x9b,5,5,1\n");
        QVERIFY(run("import a.gpkg --events t.csv").errors.contains("\\u001b[2J\\u009b"));
    }

    void aKilledCommandLeavesNothing() {
        const auto entries = [this] {
            return QDir(*m_folder / ".")
                .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        const auto making = start("new b.gpkg --fractal --samples 2049");
        while (entries().size() == 1 && !making->waitForFinished(2)) {
        }
        QTest::qSleep(20);
        making->kill();
        making->waitForFinished();
        QCOMPARE(making->exitStatus(), QProcess::CrashExit);
        QTRY_COMPARE(entries(), QStringList("a.gpkg"));
    }

    void anInterruptionEndsACommandThatIsStuck() {
        QCOMPARE(mkfifo(qPrintable(*m_folder / "unread.csv"), 0600), 0);
        const auto stuck = start("export a.gpkg --events unread.csv");
        QVERIFY(!stuck->waitForFinished(2000));
        kill(static_cast<pid_t>(stuck->processId()), SIGINT);
        QVERIFY(stuck->waitForFinished(patienceMs) && stuck->exitCode() != 0);
    }

    void aSeaThatWasNotAskedForIsNamed() {
        must(createScenarioFile(*m_folder / "coast.gpkg",
                                placedOnEarth(terrainOf(50, 50, 10, [](const Vec2& place) {
                                    return std::max(0.0, place.x() - 200);
                                }))));
        QCOMPARE(run("export coast.gpkg --dem coast.tif").status, 0);
        QVERIFY(run("new wet.gpkg --dem coast.tif").errors.contains("--sea-level none"));
        QCOMPARE(run("info wet.gpkg --json").json()["sea_level_m"], 0);
        QCOMPARE(run("new dry.gpkg --dem coast.tif --sea-level none").errors, "");
        QVERIFY(run("info dry.gpkg --json").json()["sea_level_m"].isNull());
    }
};

TERRASTAGE_SUITE(SafetyTest);

} // namespace terrastage

#include "SafetyTest.moc"
