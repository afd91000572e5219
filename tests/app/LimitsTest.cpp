#include "tests/app/Program.h"
#include "tests/support/Suite.h"

namespace terrastage {

class LimitsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("ASAN_OPTIONS"))
            QSKIP("A sanitizer reserves terabytes of addresses");
        QCOMPARE(runIn(m_folder, "new a.gpkg --fractal --samples 65 --cell 10").status, 0);
        m_folder.write(
            "huge.vrt",
            R"(<VRTDataset rasterXSize="40000" rasterYSize="40000"><SRS>EPSG:32611</SRS>)"
            R"(<GeoTransform>500000,1,0,5200000,0,-1</GeoTransform><VRTRasterBand dataType="Float32" band="1"/></VRTDataset>)");
        const QByteArray header = "time,x,y,radius_m,depth_m\n";
        m_folder.write("over.csv", header + QByteArray("1,50,50,2,1\n").repeated(1'000'001));
        m_folder.write("far-over.csv", header + QByteArray("1,50,50,2,1\n").repeated(12'000'000));
        m_folder.write("wide.csv", header + "1,50,50,2001,1\n");
        m_folder.write("narrow.csv", header + "1,50,50,0.24,1\n");
        m_folder.write("rounds.csv", "type,time,x,y,radius_m,depth_m,rounds,duration,spread_"
                                     "m\nbarrage,1,50,50,2,1,900000000,60,20\n");
        QByteArray track = "id,kind,time,x,y\n";
        for (int point = 0; point <= 200'000; ++point)
            track += "a,car," + QByteArray::number(point) + ",50,50\n";
        m_folder.write("track.csv", track);
        m_folder.write("long-track.csv",
                       track + QByteArray("a,car,0,50,50\n").repeated(12'000'000));
        m_folder.write("high.csv", "id,kind,time,x,y,z\na,aircraft,0,50,50,30001\n");
        m_folder.write("far.csv", "time,x,y,z,yaw,pitch,roll,fov\n0,300000,50,900,0,0,0,45\n");
        m_folder.write("crowd.csv", "kind,x,y\n" + QByteArray("car,50,50\n").repeated(20'001));
        m_folder.write("late.csv", header + "2592001,50,50,2,1\n");
    }

    void inputPastALimitIsRefusedWithinTwoGibibytes_data() {
        QTest::addColumn<QString>("limit");
        for (const auto& [line, limit] :
             {std::pair("new b.gpkg --dem huge.vrt", "--crop"),
              {"new b.gpkg --fractal --samples 40000", "40000"},
              {"export a.gpkg --dem b.tif --cell 0.01", "--crop"},
              {"import a.gpkg --events over.csv", "1,000,000"},
              {"import a.gpkg --events far-over.csv", "1,000,000"},
              {"import a.gpkg --events wide.csv", "2 km"},
              {"import a.gpkg --events narrow.csv", "0.25 m"},
              {"import a.gpkg --events late.csv", "30 days"},
              {"import a.gpkg --events rounds.csv", "rounds"},
              {"import a.gpkg --tracks track.csv", "200,000"},
              {"import a.gpkg --tracks long-track.csv", "1,000,000"},
              {"import a.gpkg --tracks high.csv", "30 km"},
              {"import a.gpkg --actors crowd.csv", "20,000"},
              {"render a.gpkg --out a.png --pose far.csv", "200 km"},
              {"render a.gpkg --out a.png --size 8000x8000 --lens -0.2,0,0,0,0", "too far"},
              {"render a.gpkg --out a.png --size 8192x8192 --look lwir --truth t", "MiB of memory"},
              {"bench a.gpkg --repeat 101", "100"},
              {"stats a.csv --chart a.png --chart-size 8193x400", "8,192"},
              {"info a.gpkg --time 2592001", "30 days"},
              {"render a.gpkg --out a.png --size 8193x8193", "8,192"},
              {"render a.gpkg --out a.png --size 8192x8192", "MiB of memory"},
              {"inject a.gpkg --to emulator --size 16x8193", "8,192"}})
            QTest::newRow(line) << limit;
    }

    void inputPastALimitIsRefusedWithinTwoGibibytes() {
        QFETCH(QString, limit);
        const ProgramResult outcome =
            runIn(m_folder, QTest::currentDataTag(), {}, "prlimit --as=2147483648");
        QVERIFY2(outcome.status > 0 && outcome.errors.contains(limit.toUtf8()), outcome.errors);
    }
};

TERRASTAGE_SUITE(LimitsTest);

} // namespace terrastage

#include "LimitsTest.moc"
