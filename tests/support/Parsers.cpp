#include "tests/support/Parsers.h"

#include "core/dis/Recorder.h"
#include "core/files/Captures.h"
#include "core/files/SafeWrite.h"
#include "core/files/osm/OsmImport.h"
#include "core/files/tables/ActorTable.h"
#include "core/files/tables/EventTable.h"
#include "core/files/tables/MunitionTable.h"
#include "core/files/tables/PoseStream.h"
#include "core/files/tables/SightTable.h"
#include "core/files/tables/TrackTable.h"
#include "core/scenario/Yield.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/sharing/PatchExchange.h"
#include "core/sharing/Replica.h"
#include "core/statistics/FlightLegs.h"
#include "core/statistics/FrameLog.h"
#include "core/statistics/RunComparison.h"
#include "injection/card/CardProfile.h"
#include "tests/support/Archives.h"
#include "tests/support/Furnished.h"
#include "tests/support/Town.h"

#include <QDataStream>

namespace terrastage {
namespace {

/// Made once, since a fuzzer reads thousands of inputs a second.
struct Surroundings {
    Scenario scenario = furnished();
    Rows rows = rowsOf(scenario);
    dis::Geocentre geocentre = must(dis::Geocentre::of(scenario.system));
    Scratch folder;
};

const Surroundings& around() {
    static const Surroundings surroundings;
    return surroundings;
}

QString fileOf(const QByteArray& bytes) {
    return around().folder.write("input", bytes);
}

bool takeEdit(const Result<Edit>& edit) {
    if (!edit)
        return false;
    static_cast<void>(checkEdit(around().scenario, *edit));
    Scenario edited = around().scenario;
    Edit applied = *edit;
    swapEdit(edited, applied); // as another station's is, whatever its faults
    for (const Rule& rule : edited.rules)
        describe(rule);
    findProblems(edited,
                 makeSchedule(edited, edited.takes.empty() ? nullptr : edited.takes.data()));
    return true;
}

bool readTimes(const QByteArray& text) {
    const QDateTime start = around().scenario.settings.start;
    const bool isElapsed = parseTime(text, {TwoPartTime::MinutesSeconds, false, start}).has_value();
    return parseTime(text, {TwoPartTime::HoursMinutes, true, start}) || isElapsed;
}

bool readPositions(const QByteArray& text) {
    const Scenario& scenario = around().scenario;
    const bool isAngle = parseDegrees(text, true) || parseDegrees(text, false);
    return parsePlace(text, scenario.system, scenario.lattice()) || isAngle || parseYield(text);
}

bool readEventTable(const QByteArray& text) {
    const auto sheet = parseSheet(text, "input", recogniser(tableOfEvents().columns));
    if (!sheet)
        return false;
    const TableImport read = tableOfEvents().read(
        *sheet, matchColumns(*sheet, tableOfEvents().columns), around().scenario, {});
    return read.outcome() && takeEdit(read.edit);
}

bool readOtherTables(const QByteArray& text) {
    const QString path = fileOf(text);
    return takeEdit(importTable(tableOfActors(), path, around().scenario)) ||
           takeEdit(importTable(tableOfMunitions(), path, around().scenario)) ||
           PoseStream::open(path);
}

bool readTracks(const QByteArray& text) {
    const Scenario& scenario = around().scenario;
    const auto edit = importTracks(
        around().folder.write(text.startsWith('<') ? "input.gpx" : "input", text), scenario);
    if (!takeEdit(edit))
        return false;
    for (const auto& [id, entity] : edit->entities)
        if (const auto path = TimedPath::of(
                *entity, *findKind(entityKinds(scenario.models), toText(entity->kind)), scenario))
            if (!path->placeAt(path->end() / 2).allFinite())
                qFatal("A track that was read has no place");
    return true;
}

bool readPoses(const QByteArray& text) {
    static const WorldPointer world = worldOf(around().scenario);
    const auto poses = PoseStream::open(fileOf(text), {.world = world, .interpolates = true});
    return poses && (*poses)->knownPoseAt(std::chrono::seconds(1));
}

/// In a form with latitude as %1 and longitude as %2.
QByteArray withMiddle(const QString& form) {
    const LatLon middle =
        around().scenario.system.toLatLon(around().scenario.lattice().extent().center()).value();
    return form.arg(middle.lat, 0, 'f', 5).arg(middle.lon, 0, 'f', 5).toUtf8();
}

/// The text is a sheet's XML, in either kind of workbook.
bool readWorksheets(const QByteArray& xml) {
    const auto takes = [](const QByteArray& workbook) {
        return takeEdit(importTable(tableOfEvents(), fileOf(workbook), around().scenario));
    };
    const bool isXlsx = takes(xlsxOf({{"Plan", xml}}));
    return takes(odsOf(xml)) || isXlsx;
}

bool readExtracts(const QByteArray& xml) {
    const auto import =
        importOsm(around().folder.write("input.osm", xml), around().scenario, {landUseTable({})});
    return import && takeEdit(import->edit);
}

bool readSightLines(const QByteArray& text) {
    static const WorldPointer world = worldOf(around().scenario);
    return sightTable(text, "input", *world, std::chrono::seconds(10)).has_value();
}

bool readFrameLogs(const QByteArray& text) {
    const auto processes = readFrameLog(fileOf(text));
    if (!processes)
        return false;
    const Run& run = processes->front().run;
    legsOf(run, 5);
    return !RunComparison(processes->back().run, run).verdict().isEmpty();
}

bool takeRows(const Rows& changed) {
    const auto rowsOfTable = [](const std::string& table) {
        return Rows(around().rows.lower_bound({table, {}}),
                    around().rows.lower_bound({table + '\0', {}}));
    };
    const Edit edit = editOf(changed, rowsOfTable, around().scenario);
    return takeEdit(edit) && (!edit.rules || !edit.rules->empty());
}

bool readRules(const QByteArray& clauses) {
    const RowKey key = around().rows.lower_bound({"rules", {}})->first;
    Fields fields = fieldsOf(around().rows.at(key));
    fields["clauses"] = QString::fromUtf8(clauses);
    return takeRows({{key, rowOf(fields)}});
}

bool readDatagrams(const QByteArray& bytes) {
    const dis::Datagram datagram = dis::decode(dis::Bytes(bytes.begin(), bytes.end()));
    dis::Recorder recorder(around().scenario, "Heard", around().geocentre);
    for (const dis::Pdu& pdu : datagram.pdus) {
        if (dis::decode(dis::encode(pdu)).pdus.size() != 1)
            qFatal("A PDU that was read cannot be written and read again");
        recorder.take(pdu, {}, around().scenario);
    }
    return takeEdit(recorder.flush(around().scenario)) && !datagram.pdus.empty();
}

bool readMessages(const QByteArray& bytes) {
    const auto entry = decodeEntry(mapOf(bytes));
    return entry ? takeRows(entry->rows)
                 : unpackPatch(bytes, around().scenario.lattice()) != nullptr;
}

std::vector<QByteArray> sampleDatagrams() {
    const Vec3 place =
        around()
            .geocentre.toEarth(withHeight(around().scenario.lattice().extent().center(), 9))
            .value();
    std::vector<QByteArray> datagrams;
    for (const dis::Pdu& pdu :
         {dis::Pdu{dis::EntityState{.id = {1, 2, 3}, .type = {1, 1}, .position = place}},
          {dis::Detonation{{}, {1, 2, 4}, place, {2, 9}, 20}},
          {dis::Crater{{1, 2, 5}, place, 6, 100}},
          {dis::ClockOrder{}}})
        datagrams.push_back(QByteArrayView(dis::encode(pdu)).toByteArray());
    return datagrams;
}

QByteArray sampleCapture() {
    constexpr quint32 rawIp = 101;
    QByteArray capture;
    QDataStream out(&capture, QIODevice::WriteOnly);
    out << 0xa1b2c3d4U << 0x00020004U << 0U << 0U << 65'535U << rawIp;
    for (const QByteArray& datagram : sampleDatagrams()) {
        const auto udpBytes = static_cast<quint32>(8 + datagram.size());
        out << 1U << 0U << 20 + udpBytes << 20 + udpBytes;
        out << 0x45000014U + udpBytes << 0U << 0x40110000U << 0x7f000001U << 0x7f000001U;
        out << 0x0bb80bb8U << (udpBytes << 16U);
        out.writeRawData(datagram.data(), static_cast<int>(datagram.size()));
    }
    return capture;
}

/// A row each, so that none is compressed.
std::vector<QByteArray> sampleMessages() {
    std::vector<QByteArray> messages{'p' + QByteArray(2048, 0)};
    for (const auto& row : around().rows)
        messages.push_back(encodeEntry({1, 2, 3, "Gunner", {row}, {row.first}, {4}}).message);
    return messages;
}

} // namespace

const std::vector<Parser>& parsers() {
    static const std::vector<Parser> all{
        {"times",
         {"90.5", "1h2m30s", "H+00:01:30", "05:30", "2026-06-01 14:30:00+02:00", "011430ZJUN26"},
         readTimes},
        {"positions",
         {"11T QM 20100 98100", "720100, 5198100", "46°54'00\"N", "114 04 48 W", "1.5 kt"},
         readPositions},
        {"events",
         {"id,type,time,after,delay,x,y,end_x,end_y,radius_m,depth_m,held,label\n"
          "a,trench,1m,,,720100,5198100,720120,5198100,1,1,no,\"Ditch, deep\"\n"
          "b,crater,,a,5,720100,5198120,,,4,2,yes,\n",
          "Plan\nTime;MGRS;Yield (kg);Type;Effect colour\n00:01:30;11TQM2010098100;1 "
          "500,5;burst;#d08040\n"},
         readEventTable},
        {"tables",
         {"id,kind,x,y,goal_x,goal_y,speed_mps,start\na,tank,720100,5198100,720200,5198100,5,1m\n",
          "type,name,yield_kg\n2.*.225,Shell,11\n",
          "time,x,y,z,yaw,pitch,roll,fov\n0,1,2,3,4,5,6,40\n"},
         readOtherTables},
        {"tracks",
         {"id,kind,time,x,y,alt_m\na,drone,0,720100,5198100,900\na,,5,720200,5198150,950\n",
          withMiddle(R"(<gpx><trk><name>a</name><trkseg><trkpt lat="%1" lon="%2"><ele>900</ele>)"
                     "<time>2026-06-01T12:31:00Z</time></trkpt></trkseg></trk></gpx>"),
          withMiddle(
              R"(<kml xmlns:gx="x"><Placemark><gx:Track><altitudeMode>absolute</altitudeMode>)"
              "<when>2026-06-01T12:31:00Z</when><gx:coord>%2 %1 "
              "900</gx:coord></gx:Track></Placemark></kml>")},
         readTracks},
        {"poses",
         {withMiddle("time,lat,lon,alt_m,yaw,pitch,roll,fov\n0,%1,%2,900,350,-5,0,40\n2,%1,%2,950,"
                     "10,-5,3,20\n")},
         readPoses},
        {"worksheets",
         {"<sheetData>" + xlsxRow({"time", "x", "y", "yield_kg"}) +
              xlsxRow({"90", "720100", "5198100", "9"}) + R"(</sheetData><mergeCell ref="D2:D3"/>)",
          "<table:table>" + odsRow({"time", "x", "y", "yield_kg"}) +
              odsRow({"PT1M30S", "720100", "5198100", "9"}) + "</table:table>"},
         readWorksheets},
        {"extracts", {townOn(around().scenario, 2)}, readExtracts},
        {"sightLines",
         {"x,y,height_m,to_x,to_y,to_height_m\n720010,5198100,1.7,720300,5198200,2\n"},
         readSightLines},
        {"frameLogs",
         {R"({"Info":{"ProcessName":"a"},"Runs":[{"CaptureData":{"MsBetweenPresents":[16.6,17]}}]})",
          "Application,ProcessID,TimeInSeconds,MsBetweenPresents\na.exe,1,0.1,16.6\na.exe,1,0.2,"
          "17\n",
          "os,cpu,gpu\nLinux,A,B\nfps,frametime,elapsed\n60,16.6,1000\n59,17,2000\n",
          frameLogCsv({.name = "Ours", .ground = 1, .frames = {{.frameMs = 16}, {.frameMs = 17}}})},
         readFrameLogs},
        {"cardProfiles",
         {must(readFile(":/cards/reference.json"))},
         [](const QByteArray& json) { return CardProfile::parse(json).has_value(); }},
        {"rules",
         {R"([{"when":"enters","object":"gate"},{"if":"after","amount":5},{"do":"strike","object":"gate","amount":60}])"},
         readRules},
        {"datagrams", sampleDatagrams(), readDatagrams},
        {"captures",
         {sampleCapture()},
         [](const QByteArray& bytes) {
             return importCapture(fileOf(bytes), around().scenario).has_value();
         }},
        {"messages", sampleMessages(), readMessages},
    };
    return all;
}

} // namespace terrastage
