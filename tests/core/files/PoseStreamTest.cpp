#include "core/files/tables/PoseStream.h"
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
        return must(poses.poseAt(time)).value().yaw;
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
