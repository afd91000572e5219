#include "core/files/tables/EventTable.h"
#include "core/basics/Numbers.h"
#include "core/files/tables/Encodings.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace terrastage {

using namespace std::chrono_literals;

class EventTableTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    Scenario m_scenario = placedOnEarth(plain());

    Result<Edit> read(const QByteArray& table, const TimeReading& times = {},
                      const TableOptions& options = {}) const {
        return importTable(tableOfEvents(), m_folder.write("events.csv", table), m_scenario, times,
                           options);
    }

    /// With a position and a yield after the given cells.
    Result<Event> readOne(const QByteArray& headings, const QByteArray& cells,
                          const TimeReading& times = {}) const {
        return read(headings + ",x,y,yield_kg\n" + cells + ",720100,5198200,9\n", times)
            .map([](const Edit& edit) { return edit.events.begin()->second.value(); });
    }

private Q_SLOTS:
    void aRowOfTotalsIsNoEvent() {
        const QByteArray table = "id,type,time,x,y,yield_kg\na,crater,1,720100,5198200,9\nTotal,";
        const auto refused = read(table + ",1,720100,5198200,9\n");
        QVERIFY(!refused && refused.error().message.contains("totals"));
        QCOMPARE(must(read(table + "crater,1,720100,5198200,9\n")).events.size(), 2U);
    }

    void eachNamedTypeHasItsOwnRow() {
        using enum EventType;
        QStringList names;
        for (const EventType type : {Decision, Crater, Trench, Berm, Fill, Burst, Smoke})
            names.append(infoOf(type).name);
        QCOMPARE(names.join(' '), "decision crater trench berm fill burst smoke");
    }
    void tablesAsSpreadsheetsSaveThemReadLikeCleanOnes_data() {
        const QString clean =
            "id,time,x,y,radius_m,depth_m,label\na,90.5,720100.5,5198200,3.5,1.25,%1\n";
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("label");
        const auto add = [](const char* name, const QByteArray& table, const QString& label = "L") {
            QTest::newRow(name) << table << label;
        };
        add("clean", clean.arg("L").toUtf8());
        add("semicolons",
            "id;time;x;y;radius_m;depth_m;label\r\na;90,5;720100,5;5198200;3,5;1,25;L\r\n");
        add("tabs", clean.arg("L").replace(',', '\t').toUtf8());
        add("titles and blanks",
            "Fire plan,,,\n\n" + clean.arg("L").replace("\n", "\n,,,\n").toUtf8());
        add("spelling", "Label,ID,Time,Easting,Northing,Radius (m),DEPTH "
                        "[m]\nL,a,00:01:30.5,720100.5,5198200,3.5,1.25\n");
        add("grouped digits", "id,time,x,y,radius_m,depth_m,label\na,1m30.5s,\"720,100.5\",\"5,198,"
                              "200\",3.5 m,1.25,L\n");
        add("UTF-8 mark", "\xef\xbb\xbf" + clean.arg("炮击").toUtf8(), "炮击");
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(clean.arg("炮击")),
            "炮击");
    }

    void tablesAsSpreadsheetsSaveThemReadLikeCleanOnes() {
        QFETCH(QByteArray, table);
        QFETCH(QString, label);
        Event expected = crater("a", 90.5, {720'100.5, 5'198'200}, 3.5, 1.25);
        expected.label = label;
        QVERIFY(must(read(table)).events.at("a") == expected);
    }

    void aCodePageIsNamedAndNeverGuessed() {
        for (const auto& [encoding, bytes, label] :
             {std::tuple("gbk", "\xc5\xda\xbb\xf7", "炮击"),
              {"windows-1252", "Br\374cke", "Brücke"},
              {"shift_jis", "\x8b\xb4", "橋"},
              {"windows-1251", "\xcc\xee\xf1\xf2", "Мост"}}) {
            const QByteArray table =
                QByteArray("id,time,x,y,yield_kg,label\na,1,720100,5198200,9,") + bytes + '\n';
            VERIFY_REFUSED(read(table), "--text-encoding");
            QCOMPARE(must(read(table, {}, {encoding})).events.at("a")->label, label);
        }
        VERIFY_REFUSED(read("time,label\n1,\x81 \n", {}, {"gbk"}), "not in gbk");
        for (const QString& name : windowsEncodings())
            must(checkEncoding(name));
    }

    void otherUnitsAreConverted() {
        for (const auto& [heading, cell] : {std::pair("Time (min)", "1.5"),
                                            {"time_h", "0.025"},
                                            {"TimeMs", "90000"},
                                            {"Time in minutes", "1.5"},
                                            {"Time (mm:ss)", "01:30"},
                                            {"Time (H+min)", "1.5"},
                                            {"Time (min)", "90s"},
                                            {"time_hhmmss", "130"}})
            QCOMPARE(must(readOne(heading, cell)).time, 90s);
        for (const auto& [heading, cell] : {std::pair("height_ft", "100"),
                                            {"Height [cm]", "3048"},
                                            {"height_m", "100 ft"},
                                            {"height_m,height_ft", "30.48,7"}})
            VERIFY_NEAR(
                must(readOne(QByteArray("time,") + heading, QByteArray("1,") + cell)).heightM,
                30.48, 1e-9);
        QCOMPARE(must(read("id,time,x,y,Yield (t TNT)\na,1,720100,5198200,1.5\n"))
                     .events.at("a")
                     ->yieldKg,
                 1500);
        VERIFY_REFUSED(readOne("time,Height (cubits)", "1,2"), "Height (cubits)");
        QCOMPARE(must(readOne("time,note: Height", "1,2")).notes.at("Height"), "2");
    }

    void aDateAndATimeZoneCount() {
        // The clock starts at 09:00 on 20 August 2025, eight hours behind Greenwich.
        QCOMPARE(must(readOne("date,time", "2025-08-21,10:00")).time, 25h);
        QCOMPARE(must(readOne("date,time", "21.08.2025,1000", {.isClock = true})).time, 25h);
        QCOMPARE(must(readOne("date,time,zone", "2025-08-21,18:00,Z")).time, 25h);
        QCOMPARE(must(readOne("date,time,Time zone", "2025-08-21,20:00,Europe/Berlin")).time, 25h);
        QCOMPARE(must(readOne("date,time", "2025-08-21,H+00:01:30")).time, 90s);
        VERIFY_REFUSED(readOne("date,time", "Day 2,10:00"), "Day 2");
        QCOMPARE(must(readOne("date,time", "2025-08-20,30")).time, 30s);
        QCOMPARE(must(readOne("Time (min)", "H+5")).time, 5min);
        for (const char* row : {"2025-08-20,0945", "2025-08-22,30"})
            VERIFY_REFUSED(readOne("date,time", row), "--time-origin");
        VERIFY_REFUSED(readOne("date,time,zone", "2025-08-21,18:00,EDT"), "not a time zone");
        VERIFY_REFUSED(readOne("date,time", "2025-08-21,10:00,720100,5198200,9\n,11:00"),
                       "other rows have dates");
        VERIFY_REFUSED(readOne("date,time", "2025-08-21,1000,720100,5198200,9\n2025-08-22,1000"),
                       "--time-origin");
    }

    void aUtmZoneCounts() {
        const Vec2 place(720'100, 5'198'200);
        const Vec2 next = must(CoordinateSystem::parse("EPSG:32612"))
                              .fromLatLon(m_scenario.system.toLatLon(place).value())
                              .value();
        for (const char* zone : {"12T", "12 N", "12"}) {
            const QString table =
                QString("id,time,zone,easting,northing,yield_kg\na,1,%1,%2,%3,9\n")
                    .arg(zone, formatNumber(next.x()), formatNumber(next.y()));
            VERIFY_NEAR((must(read(table.toUtf8())).events.at("a")->position - place).norm(), 0,
                        0.01);
        }
        for (const QByteArray zone : {"11T", "Alpha", "3"})
            QCOMPARE(must(readOne("time,zone", "1," + zone)).position, place);
    }

    void anAngleHasAtMostThreeParts() {
        VERIFY_NEAR(must(parseDegrees("1140618W", false)), -114.105, 1e-9);
        for (const char* text : {"465418N", "4654.3N", "46 54 18", "46°54 18 N", "N46:54:18"})
            VERIFY_NEAR(must(parseDegrees(text, true)), 46.905, 1e-9);
        for (const char* text : {"1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9", "1\"2:3:4", "1'2:3:4"})
            QVERIFY(!parseDegrees(text, true));
    }

    void allFormsOfAPlaceAgree() {
        const Edit edit = must(read("id,time,lat,lon,mgrs,yield_kg\n"
                                    "decimal,0,46.905,-114.105,,9\n"
                                    "sexagesimal,0,46°54'18\"N,114 06 18 W,,9\n"
                                    "exponent,0,4.6905E+01,－１１４．１０５,,9\n"
                                    "grid,0,,," +
                                    formatMgrs({46.905, -114.105}).toLower().toUtf8() + ",9\n"));
        for (const auto& entry : edit.events)
            VERIFY_NEAR(
                (entry.second->position - m_scenario.system.fromLatLon({46.905, -114.105}).value())
                    .norm(),
                0, 0.8);
    }

    void allFormsOfATimeAgree() {
        const TimeReading clock{
            .isClock = true,
            .start = QDateTime::fromString("2026-12-25T09:00:00-05:00", Qt::ISODate)};
        for (const char* text :
             {"1800", "30m", "H+00:30:00", "09:30", "0930", "930", "9:30 AM", "251430ZDEC26",
              "2026-12-25 09:30", "25 Dec 2026 09:30", "December 25, 2026 9:30 AM"})
            QCOMPARE(
                must(parseTime(text, {.isClock = QString(text) != "1800", .start = clock.start})),
                30min);
        QCOMPARE(must(parseTime("05:30", {TwoPartTime::MinutesSeconds})), 330s);
        VERIFY_REFUSED(parseTime("05:30", {}), "--time-format");
        VERIFY_REFUSED(parseTime("03/04/2027 10:00", clock), "either the day or the month");
    }

    void aFaultNamesItsRowAndCause() {
        const QByteArray head =
            "A title\n\nid,time,after,x,y,radius_m,depth_m\nok,1,,720100,5198200,3,1\n";
        VERIFY_REFUSED(read(head + "b,soon,,720100,5198200,3,1\n"), "row 5, column time");
        VERIFY_REFUSED(read(head + "b,1,,720100,5198200,-3,1\n"), "row 5, column radius_m");
        VERIFY_REFUSED(read(head + "b,1,,5198200,720100,3,1\n"), "swapped");
        VERIFY_REFUSED(read(head + "ok,1,,720100,5198200,3,1\n"), "row 4 has the id ok");
        VERIFY_REFUSED(read(head + "b,,gone,720100,5198200,3,1\n"), "gone");
        VERIFY_REFUSED(read(head + "b,,c,720100,5198200,3,1\nc,,b,720100,5198200,3,1\n"),
                       "b after c after b");
        VERIFY_REFUSED(read("time,x,y,yield_kg\n45889.378472,720100,5198200,9\n"),
                       "numbers for dates");
        VERIFY_REFUSED(read(head + "TRP\u00a01,1,,720100,5198200,3,1\n"), "one word");
        VERIFY_REFUSED(read("after,Delay (turns),x,y,yield_kg\na,5,720100,5198200,9\n"),
                       "Delay (turns)");
        VERIFY_REFUSED(read("time,lat,lon,yield_kg\n1,-114.105,46.905,9\n"), "swapped");
    }

    void anExportRunsNoFormulaAndImportsAsItWas() {
        Event event = crater("a", 1.000001, {720'100.123, 5'198'200.456});
        event.label = "=SUM(A1), \"quoted\"\nand a second line";
        event.notes = {{"Unit", "@battery"}, {"date", "2025-08-25"}, {"zone", "12T"}};
        Events events;
        events.set("a", event);
        events.set("b", {.id = "b",
                         .after = {"a"},
                         .delay = 3s,
                         .held = true,
                         .position = event.position,
                         .yieldKg = 40});
        const QByteArray table = eventsAsCsv(events);
        QVERIFY(table.contains("'=SUM") && table.contains("'@battery"));
        QVERIFY(with(m_scenario, must(read(table))).events == events);
    }
};

TERRASTAGE_SUITE(EventTableTest);

} // namespace terrastage

#include "EventTableTest.moc"
