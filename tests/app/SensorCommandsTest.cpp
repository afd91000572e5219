#include "core/files/SafeWrite.h"
#include "core/files/package/ScenarioFile.h"
#include "core/geography/Earth.h"
#include "tests/app/Program.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QJsonArray>

namespace terrastage {

using namespace std::chrono_literals;

class SensorCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const Camera m_post = Camera::lookingAt({500, 300, 190}, {500, 500, 100}, 50);
    const std::vector<Entity> m_trucks{truck("a", {500, 500}), truck("b", {405, 440}),
                                       truck("c", {690, 640})};

    ProgramResult run(const QString& line) const { return runIn(m_folder, line); }
    QByteArray contentOf(const QString& name) const { return must(readFile(m_folder / name)); }

    ProgramResult python(const QString& script, const QStringList& arguments) const {
        QProcess process;
        process.setWorkingDirectory(m_folder / ".");
        process.start("/usr/bin/python3", QStringList(QDir().absoluteFilePath(script)) + arguments);
        process.waitForFinished(-1);
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase() {
        Scenario scenario = withCast(plain(), m_trucks);
        scenario.cameras = {{"Post", {{0s, m_post}}}};
        scenario.sensors = {{"Day", "Post", {64, 48, PixelFormat::Rgb24}},
                            {"Heat", "Post", {80, 64, PixelFormat::Gray16}, Look::Mwir}};
        must(createScenarioFile(m_folder / "a.gpkg", scenario));
    }

    void theLensIsOpenCvsAndEveryFileTellsOneTruth() {
        QCOMPARE(run("render a.gpkg --out a.png --camera Post --size 640x480 --truth bent "
                     "--lens -0.3,0.1,0.004,-0.008,0.02")
                     .status,
                 0);
        QStringList arguments("bent");
        for (const Entity& entity : m_trucks) {
            const double heightM = must(findKind(entityKinds(), "truck")).sizeM.z();
            const Vec3 seen = m_post.axes() *
                              seenFrom(m_post.eye, withHeight(entity.position, 100 + heightM / 2));
            arguments.append(QString("%1=%2,%3,%4")
                                 .arg(toText(entity.id))
                                 .arg(seen.x())
                                 .arg(-seen.y())
                                 .arg(seen.z()));
        }
        const ProgramResult checked = python("tests/app/check_truth.py", arguments);
        QVERIFY2(checked.status == 0, checked.errors);
    }

    void theManualsTrackerFollowsATruckThroughTheBarrage() {
        const QString manual = must(readFile("docs/sensors.md"));
        const QStringList lines = manual.section("## Scoring a tracker", 1)
                                      .section("```", 1, 1)
                                      .trimmed()
                                      .split('\n')
                                      .mid(1);
        QCOMPARE(lines.size(), 3);
        for (const QString& line : lines.first(2))
            QCOMPARE(run(line.section(' ', 1)).status, 0);
        const QJsonObject score =
            python(lines[2].section(' ', 0, 0), lines[2].split(' ').mid(1)).json();
        QVERIFY(score["frames"].toInt() > 60);
        QVERIFY2(score["success"].toDouble() > 0.5, QJsonDocument(score).toJson());
    }

    void severalSensorsFeedFrameForFrameAsEachWouldAlone() {
        const QJsonArray sensors =
            run("inject a.gpkg --sensor Day --to file:day.png --sensor Heat --to file:heat.png "
                "--lockstep --frames 3 --truth both --json")
                .json()["sensors"]
                .toArray();
        QCOMPARE(sensors.size(), 2);
        QCOMPARE(sensors[1]["sent"], 3);
        QCOMPARE(run("inject a.gpkg --sensor Heat --to file:alone.png --lockstep --frames 3 "
                     "--truth alone")
                     .status,
                 0);
        const QStringList stills = QDir(m_folder / ".").entryList({"heat*.png"});
        QCOMPARE(stills.size(), 3);
        QCOMPARE(contentOf(stills.back()).at(24), 16); // its depth in bits
        QCOMPARE(contentOf(stills.back()),
                 contentOf(QString(stills.back()).replace("heat", "alone")));
        QCOMPARE(contentOf("both/Heat/targets.csv"), contentOf("alone/targets.csv"));
        QVERIFY(run("inject a.gpkg --sensor Cold --to emulator").errors.contains("Day, Heat"));
    }

    void anEyeUnderTheGroundIsToldItsHeight() {
        const QString still =
            "render a.gpkg --out eye.png --size 32x32 --target 500,500,100 --eye ";
        const ProgramResult under = run(still + "500,300,2");
        QCOMPARE(under.status, 0);
        QVERIFY2(under.errors.contains("under the ground, which is 100.0 m"), under.errors);
        for (const char* eye : {"500,300,102", "500,-300,2"})
            QCOMPARE(run(still + eye).errors, "");
    }

    void onlyFramesThatWereSentHaveATruth() {
        const QJsonObject facts = run("inject a.gpkg --sensor Day --to emulator --rate 1000 "
                                      "--frames 300 --size 400x300 --truth paced --json")
                                      .json();
        QCOMPARE(QDir(m_folder / "paced").entryList({"*.tif"}).size(), facts["sent"].toInt(-1));
    }

    void aTruthReplacesAnEarlierOneAndNothingElse() {
        const QString feed = "inject a.gpkg --sensor Day --to emulator --lockstep --truth ";
        QCOMPARE(run(feed + "again --frames 3").status, 0);
        QCOMPARE(run(feed + "again --frames 1").status, 0);
        QCOMPARE(run(feed + "again --frames 2 --lens -5,0,0,0,0").status, 1);
        QCOMPARE(QDir(m_folder / "again").entryList({"*.tif"}).size(), 1);
        m_folder.write("camera.json", "mine");
        QCOMPARE(run(feed + ". --frames 1").status, 1);
        QCOMPARE(contentOf("camera.json"), "mine");
    }
};

TERRASTAGE_SUITE(SensorCommandsTest);

} // namespace terrastage

#include "SensorCommandsTest.moc"
