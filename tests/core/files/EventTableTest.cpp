#include "core/files/tables/EventTable.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>

namespace terrastage {

using namespace std::chrono_literals;

class EventTableTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    Scenario m_scenario = placedOnEarth(plain());

    Result<Edit> read(const QByteArray& table, const TimeReading& times = {}) const {
        return importEvents(m_folder.write("events.csv", table), m_scenario, times);
    }

private Q_SLOTS:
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
        add("GBK", clean.arg("@").toUtf8().replace('@', "\xc5\xda\xbb\xf7"), "炮击");
        add("Windows-1252", clean.arg("Brücke").toLatin1(), "Brücke");
    }

    void tablesAsSpreadsheetsSaveThemReadLikeCleanOnes() {
        QFETCH(QByteArray, table);
        QFETCH(QString, label);
        Event expected = crater("a", 90.5, {720'100.5, 5'198'200}, 3.5, 1.25);
        expected.label = label;
        QVERIFY(must(read(table)).events.at("a") == expected);
    }

    void anAngleHasAtMostThreeParts() {
        for (const char* text : {"46 54 18", "46°54 18 N", "N46:54:18"})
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
        VERIFY_REFUSED(read("after,Delay (min),x,y,yield_kg\na,5,720100,5198200,9\n"),
                       "Delay (min)");
        VERIFY_REFUSED(read("time,lat,lon,yield_kg\n1,-114.105,46.905,9\n"), "swapped");
    }

    void anExportRunsNoFormulaAndImportsAsItWas() {
        Event event = crater("a", 1.000001, {720'100.123, 5'198'200.456});
        event.label = "=SUM(A1), \"quoted\"\nand a second line";
        event.notes["Unit"] = "@battery";
        const Events events{{"a", event},
                            {"b",
                             {.id = "b",
                              .after = {"a"},
                              .delay = 3s,
                              .held = true,
                              .position = event.position,
                              .yieldKg = 40}}};
        const QByteArray table = eventsAsCsv(events);
        QVERIFY(table.contains("'=SUM") && table.contains("'@battery"));
        QVERIFY(with(m_scenario, must(read(table))).events == events);
    }
};

TERRASTAGE_SUITE(EventTableTest);

} // namespace terrastage

#include "EventTableTest.moc"
