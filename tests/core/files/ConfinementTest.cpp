#include "core/files/FileKind.h"
#include "core/files/RasterOverlays.h"
#include "core/files/RegionFiles.h"
#include "core/files/elevation/ElevationImport.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace terrastage {

/// Files that name a server of the test's own, on loopback, or a program.
class ConfinementTest : public QObject {
    Q_OBJECT

    static QByteArray rasterFrom(const QByteArray& source) {
        return R"(<VRTDataset rasterXSize="8" rasterYSize="8"><GeoTransform>0,10,0,80,0,-10</GeoTransform>)"
               R"(<VRTRasterBand dataType="Float32" band="1"><SimpleSource><SourceFilename>)" +
               source + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
    }

    static QByteArray shapesFrom(const QByteArray& source) {
        return R"(<OGRVRTDataSource><OGRVRTLayer name="a"><SrcDataSource>)" + source +
               "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>";
    }

    static void importInEveryWay(const QString& path) {
        guessKindOf(path);
        static_cast<void>(importElevation({.files = {path}}));
        static_cast<void>(importRegions(path, plain(), {.material = "rock"}));
        static_cast<void>(importDrape(path, plain()));
    }

    Scratch m_folder;

private Q_SLOTS:
    void noFileReachesTheNetwork_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        for (const char* source :
             {"/vsicurl/URL/a.tif", "/vsicurl?url=URL/a.tif", "/vsicurl_streaming/URL/a.tif",
              "/vsizip//vsicurl/URL/a.zip/a.tif", "/vsiwebhdfs/URL/a.tif", "URL/a.tif",
              "NETCDF:\"URL/a.nc\":z", "WMS:URL/wms", "WMTS:URL/wmts"})
            QTest::newRow(source) << "a.vrt" << rasterFrom(source);
        for (const char* source : {"URL/a.geojson", "GeoJSON:URL/a", "WFS:URL/wfs",
                                   "PG:host=127.0.0.1 port=PORT dbname=a"})
            QTest::newRow(source) << "a.vrt" << shapesFrom(source);
        QTest::newRow("a schema in SQL")
            << "a.vrt"
            << QByteArray(
                   R"(<OGRVRTDataSource><OGRVRTLayer name="a"><SrcDataSource>tests/core/files/format-1.gpkg</SrcDataSource>)"
                   "<SrcSQL>SELECT XB_Create(CAST('&lt;a/>' AS BLOB), 1, 'URL/a.xsd'), geom FROM "
                   "regions</SrcSQL></OGRVRTLayer></OGRVRTDataSource>");
        QTest::newRow("a tile service")
            << "a.xml"
            << QByteArray(
                   R"(<GDAL_WMS><Service name="TiledWMS"><ServerUrl>URL/?</ServerUrl><TiledGroupName>a</TiledGroupName></Service></GDAL_WMS>)");
        QTest::newRow("a linked system")
            << "a.geojson"
            << QByteArray(
                   R"({"type": "FeatureCollection", "features": [], "crs": {"type": "link", "properties": {"href": "URL/crs", "type": "proj4"}}})");
    }

    void noFileReachesTheNetwork() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        content.replace("URL", "http://127.0.0.1:PORT")
            .replace("PORT", QByteArray::number(server.serverPort()));
        auto imports =
            std::async(std::launch::async, importInEveryWay, m_folder.write(name, content));
        int connections = 0;
        while (imports.wait_for(Time::zero()) != std::future_status::ready)
            for (; server.waitForNewConnection(10); ++connections)
                server.nextPendingConnection()->abort();
        QCOMPARE(connections, 0);
    }

    void theRefusalSaysWhy() {
        VERIFY_REFUSED(
            importElevation({.files = {m_folder.write(
                                 "a.vrt", rasterFrom("/vsicurl/http://127.0.0.1:1/a.tif"))}}),
            "network");
    }

    void noFileRunsAScript() {
        qputenv("GDAL_VRT_ENABLE_PYTHON", "YES");
        const QString path = m_folder.write(
            "script.vrt",
            R"(<VRTDataset rasterXSize="8" rasterYSize="8"><GeoTransform>0,10,0,80,0,-10</GeoTransform>)"
            R"(<VRTRasterBand dataType="Float32" band="1" subClass="VRTDerivedRasterBand">)"
            "<PixelFunctionType>f</PixelFunctionType><PixelFunctionLanguage>Python</"
            "PixelFunctionLanguage>"
            "<PixelFunctionCode>def f(*args, **more): open('" +
                (m_folder / "ran").toUtf8() +
                "', 'w')"
                "</PixelFunctionCode></VRTRasterBand></VRTDataset>");
        VERIFY_REFUSED(importElevation({.files = {path}}), "disabled");
        QVERIFY(!QFile::exists(m_folder / "ran"));
    }
};

TERRASTAGE_SUITE(ConfinementTest);

} // namespace terrastage

#include "ConfinementTest.moc"
