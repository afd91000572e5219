#include "core/basics/Numbers.h"
#include "core/files/tables/EventTable.h"
#include "tests/support/Archives.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace terrastage {

using namespace std::chrono_literals;

class WorkbookTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QByteArrayList m_header{"id", "time", "x", "y", "yield_kg"};

    Result<Edit> read(const QByteArray& workbook, const TableOptions& options = {}) const {
        Scenario scenario = plain();
        scenario.settings.start = QDateTime::fromString("2026-06-03T06:00Z", Qt::ISODate);
        return importTable(tableOfEvents(), m_folder.write("plan", workbook), scenario, {},
                           options);
    }

    QByteArray sheetOf(const QByteArray& id, const QByteArray& time = "1") const {
        return xlsxRow(m_header) + xlsxRow({id, time, "5", "5", "9"});
    }

    Time timeOf(double value, const QByteArray& format, bool countsFrom1904 = false) const {
        const QByteArray cell = R"(<c s="1"><v>)" + formatNumber(value).toUtf8() + "</v></c>";
        return must(read(xlsxOf({{"Plan", sheetOf("a", cell)}}, format, countsFrom1904)))
            .events.at("a")
            ->time;
    }

private Q_SLOTS:
    void everyTimeFormatIsATime() {
        for (const char* format :
             {"20", "21", "32", "45", "46", "47", "[h]:mm", "[mm]:ss", "[s]", "mm:ss.0",
              "h:mm:ss;@", R"([$-F400]h:mm:ss\ AM/PM)", "h\"时\"mm\"分\""})
            QCOMPARE(timeOf(1800.0 / 86'400, format), 30min);
        QCOMPARE(timeOf(1.5, "[h]:mm:ss"), 36h);
        QCOMPARE(timeOf(2.25, "d hh:mm"), 54h);
    }

    void otherFormatsAreNumbers() {
        for (const char* format :
             {"2", "General", "0.00E+00", "[Red]0.0;[Blue]-0.0", R"(0 "shells")", "#,##0_)"})
            QCOMPARE(timeOf(0.5, format), 500ms);
        QCOMPARE(timeOf(5, R"(0\ "min")"), 5min);
    }

    void aDateKeepsItsTimeInEitherDateSystem() {
        constexpr double serial = 46'177 + 7.5 / 24; // 4 June 2026, 07:30
        for (const char* format : {"14", "22", "yyyy-mm-dd h:mm:ss", "h:mm"})
            QCOMPARE(timeOf(serial, format), 25h + 30min);
        QCOMPARE(timeOf(serial - 1462, "22", true), 25h + 30min);
    }

    void onlyVisibleSheetsOfEventsCount() {
        const XlsxSheet actors{"Cast", xlsxRow({"id", "kind", "x", "y"}) +
                                           xlsxRow({"t", "truck", "5", "5"})};
        QVERIFY(
            must(read(xlsxOf({{"Draft", sheetOf("old"), true}, actors, {"Plan", sheetOf("a")}})))
                .events.contains("a"));

        const QByteArray days = xlsxOf(
            {{"Monday", sheetOf("a")}, {"Tuesday", sheetOf("b")}, {"Draft", sheetOf("old"), true}});
        VERIFY_REFUSED(read(days), "Monday, Tuesday. Choose one with --sheet");
        VERIFY_REFUSED(read(days, {.sheet = "Draft"}), "no visible sheet");
        QVERIFY(must(read(days, {.sheet = "tuesday"})).events.contains("b"));
    }

    void mergedCellsAndHeadingsCountForAllThatTheyCover() {
        const QByteArray sheet =
            xlsxRow({"id", "time", "type", "Start", "", "End", "", "Size (ft)", "", "label"}) +
            xlsxRow({"", "", "", "x", "y", "x", "y", "Radius", "Depth"}) +
            xlsxRow(
                {"a", "1", "trench", "5", "5", "50", "5", "10", "5", R"(<c t="s"><v>0</v></c>)"}) +
            xlsxRow({"b", "2", "", "5", "9", "50", "9", "10", "5"});
        QByteArray merges;
        for (const QByteArray range :
             {"A1:A2", "B1:B2", "C1:C2", "D1:E1", "F1:G1", "H1:I1", "J1:J2", "C3:C4", "J3:J4"})
            merges += "<mergeCell ref=\"" + range + "\"/>";
        const Event second = must(read(xlsxOf({{"Plan", sheet + merges}}))).events.at("b").value();
        QVERIFY(second.type == EventType::Trench && second.end == Vec2(50, 9) &&
                second.label == "Bridge");
        VERIFY_NEAR(second.radiusM, 3.048, 1e-9);
    }

    void aGroupsUnitCountsAndATitlesDoesNot() {
        const auto eventUnder = [this](const QByteArray& group, const QByteArray& range) {
            const bool isTitle = range.startsWith('A');
            const QByteArray sheet = xlsxRow({isTitle ? group : "", "", "", isTitle ? "" : group}) +
                                     xlsxRow({"time", "x", "y", "radius", "depth_m"}) +
                                     xlsxRow({"30", "5", "5", "10", "2"}) + "<mergeCell ref=\"" +
                                     range + "\"/>";
            return must(read(xlsxOf({{"Plan", sheet}}))).events.begin()->second.value();
        };
        QCOMPARE(eventUnder("Craters (m)", "A1:E1").time, 30s);
        QCOMPARE(eventUnder("Serial 3 (D)", "A1:E1").time, 30s);
        for (const char* group : {"Size [ft]", "Size in feet", "大小（英尺）"}) {
            VERIFY_NEAR(eventUnder(group, "D1:E1").radiusM, 3.048, 1e-9);
            QCOMPARE(eventUnder(group, "D1:E1").depthM, 2);
        }
    }

    void digitsThatAreShownAsAClockAreOne() { QCOMPARE(timeOf(94500, "00\\:00\\:00"), 9h + 45min); }

    void aFormulaWithNoValueIsNoEmptyCell() {
        VERIFY_REFUSED(read(xlsxOf({{"Plan", sheetOf("a", "<c><f>A1+1</f><v/></c>")}})),
                       "\"=A1+1\" is not a time");
    }

    void anOpenDocumentIsReadLikewise() {
        const QByteArray gap =
            R"(<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>)";
        const QByteArray twice =
            R"(<table:table-cell office:value="5" table:number-columns-repeated="2"/>)";
        const Edit edit = must(read(odsOf(
            R"(<table:table table:style-name="hidden">)" + odsRow(m_header) +
            odsRow({"old", "1", twice, "9"}) + "</table:table><table:table>" + odsRow(m_header) +
            odsRow({"a", "PT36H01M30.5S", twice,
                    R"(<table:table-cell office:value="9" table:number-rows-spanned="2"/>)"}) +
            odsRow(
                {"<table:table-cell><office:annotation><text:p>Why?</text:p></"
                 "office:annotation><text:p><text:span>b</text:span></text:p></table:table-cell>",
                 R"(<table:table-cell office:date-value="2026-06-04T07:30:00"/>)", twice,
                 "<table:covered-table-cell/>"}) +
            gap + "</table:table>")));
        QCOMPARE(edit.events.size(), 2);
        QCOMPARE(edit.events.at("a")->time, 36h + 90'500ms);
        QCOMPARE(edit.events.at("b")->time, 25h + 30min);
        QCOMPARE(edit.events.at("b")->yieldKg, 9);
    }

    void aWorkbookThatIsCutShortIsRefused() {
        const QByteArray whole = xlsxOf({{"Plan", sheetOf("a")}});
        for (qsizetype length = 1; length < whole.size() - 22; length += 37)
            VERIFY_REFUSED(read(whole.left(length)), "plan");
        VERIFY_REFUSED(read(xlsxOf({{"Plan", sheetOf("a") + "<row>"}})), "damaged");
    }
};

TERRASTAGE_SUITE(WorkbookTest);

} // namespace terrastage

#include "WorkbookTest.moc"
