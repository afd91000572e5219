#include "core/files/tables/PoseStream.h"
#include "core/actors/Bearings.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <sys/stat.h>

namespace terrastage {

using namespace std::chrono_literals;

class PoseStreamTest : public QObject {
    Q_OBJECT

    const QByteArray m_header = "time,x,y,z,yaw,pitch,roll,fov\n";
    Scratch m_folder;

    static double yawAt(PoseStream& poses, Time time) {
        must(poses.readPast(time, 0));
        return poses.knownPoseAt(time).value().yaw;
    }

private Q_SLOTS:
    void aTableFollowsThePlayheadBack() {
        const auto poses = must(PoseStream::open(
            m_folder.write("a.csv", m_header + "5,0,0,0,10,0,0,45\n9,0,0,0,20,0,0,45\n")));
        QCOMPARE(yawAt(*poses, 9s), 20);
        QCOMPARE(yawAt(*poses, 8s), 10);
        QCOMPARE(yawAt(*poses, 0s), 10);
    }

    void aPoseThatCannotBeDrawnIsRefusedByRow() {
        for (const auto& [row, cause] : {std::pair("0,0,0,0,9e7,0,0,45\n", "yaw, pitch or roll"),
                                         {"0,0,0,0,0,0,0,180\n", "field of view"}}) {
            const auto poses = PoseStream::open(m_folder.write("b.csv", m_header + row));
            QVERIFY(!poses && poses.error().message.contains("row 2"));
            QVERIFY(poses.error().message.contains(cause));
        }
    }

    void theFieldOfViewMayBeLeftToTheSensor() {
        const auto poses = must(PoseStream::open(
            m_folder.write("d.csv", "time,x,y,z,yaw,pitch,roll\n0,1,2,3,10,0,0\n")));
        QCOMPARE(poses->knownPoseAt(0s).value(), (Camera{{1, 2, 3}, 10, 0, 0, 0}));
        QVERIFY(!PoseStream::open(
            m_folder.write("e.csv", "time,x,y,z,yaw,pitch,roll,zoom\n0,1,2,3,10,0,0,5\n")));
    }

    void betweenRowsItMovesSmoothlyAndTurnsTheShortWay() {
        const auto poses = must(PoseStream::open(
            m_folder.write("c.csv", m_header + "0,0,0,0,350,0,0,40\n2,10,0,0,10,0,0,20\n"),
            {.interpolates = true}));
        const Camera camera = poses->knownPoseAt(1s).value();
        VERIFY_NEAR(std::remainder(camera.yaw, 360), 0, 1e-9);
        VERIFY_NEAR(camera.eye.x(), 5, 1e-9);
        VERIFY_NEAR(camera.fov, 30, 1e-9);
    }

    void inDegreesYawIsFromTrueNorthAndAStrayPoseNamesItsRow() {
        const auto world = worldOf(placedOnEarth(plain()));
        const CoordinateSystem& system = world->scenario().system;
        const Vec2 middle = world->scenario().lattice().extent().center();
        const LatLon place = system.toLatLon(middle).value();
        const auto open = [&](double lat, double heightM) {
            return PoseStream::open(
                m_folder.write(
                    "d.csv", QString("time,lat,lon,alt_m,yaw,pitch,roll,fov\n0,%1,%2,%3,0,0,0,45\n")
                                 .arg(lat, 0, 'f', 9)
                                 .arg(place.lon, 0, 'f', 9)
                                 .arg(heightM)
                                 .toUtf8()),
                {world});
        };
        const Camera camera = must(open(place.lat, 150))->knownPoseAt(0s).value();
        const Vec2 north = system.fromLatLon({place.lat + 0.001, place.lon}).value() - middle;
        VERIFY_NEAR((camera.eye - withHeight(middle, 150)).norm(), 0, 0.01);
        VERIFY_NEAR(std::remainder(camera.yaw - bearingOf(north), 360), 0, 0.01);
        VERIFY_REFUSED(open(place.lat, 50), "row 2");
        VERIFY_REFUSED(open(place.lat, 50), "under the ground");
        VERIFY_REFUSED(open(place.lat - 10, 150), "row 2");
    }

    void aPipeOutlastsItsWriter() {
        QCOMPARE(mkfifo(qPrintable(m_folder / "pipe"), 0600), 0);
        const auto poses = must(PoseStream::open(m_folder / "pipe", {.outlastsWriter = true}));
        for (const int yaw : {10, 20}) {
            QFile writer(m_folder / "pipe");
            QVERIFY(writer.open(QIODevice::WriteOnly));
            writer.write(m_header + "0,0,0,0," + QByteArray::number(yaw) + ",0,0,45\n");
            writer.close();
            QCOMPARE(yawAt(*poses, 1s), yaw);
        }
    }
};

TERRASTAGE_SUITE(PoseStreamTest);

} // namespace terrastage

#include "PoseStreamTest.moc"
