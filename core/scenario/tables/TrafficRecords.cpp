#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

const TableSpec reportSpec{
    "terrastage_reports",
    wkbNone,
    {{"id", OFTString}, {"recording", OFTString}, {"reports", OFTBinary}, {"attitudes", OFTBinary}},
    {"id"}};
const TableSpec munitionSpec{"munitions",
                             wkbNone,
                             {{"type", OFTString}, {"name", OFTString}, {"yield_kg", OFTReal}},
                             {"type"},
                             true};

// They are stored as they are: the first part in one column, and the attitude in another.
constexpr qsizetype reportBytes = 80;
constexpr qsizetype attitudeBytes = 8;
static_assert(sizeof(EntityReport) == reportBytes + attitudeBytes);

Result<> readReports(Tables& package, Scenario& scenario) {
    return package.read(reportSpec, [&](const Record& record) -> Result<> {
        const QByteArray bytes = record.blob("reports");
        ReportBatch batch{record.text("recording").toStdString(),
                          std::vector<EntityReport>(bytes.size() / reportBytes)};
        const QByteArray attitudes = record.blob("attitudes");
        for (qsizetype index = 0; EntityReport & report : batch.reports) {
            const QByteArray own = bytes.sliced(index * reportBytes, reportBytes) +
                                   attitudes.mid(index * attitudeBytes, attitudeBytes);
            std::ranges::copy(own, reinterpret_cast<char*>(&report));
            ++index;
        }
        if (batch.recording.empty() || bytes.size() % reportBytes != 0 ||
            !std::ranges::all_of(batch.reports, &EntityReport::isSound))
            return fail(Text::tr("the reports of other simulators' entities are damaged."));
        const std::string id = idOf(record, scenario.reports, "reports_");
        scenario.reports.set(id, std::make_shared<const ReportBatch>(std::move(batch)));
        return {};
    });
}

void writeReports(Tables& package, const Scenario& scenario) {
    const auto write = [](Record& record, const ReportBatches::value_type& named) {
        QByteArray reports;
        QByteArray attitudes;
        for (const EntityReport& report : named.second->reports) {
            const auto* bytes = reinterpret_cast<const char*>(&report);
            reports.append(bytes, reportBytes);
            attitudes.append(bytes + reportBytes, attitudeBytes);
        }
        record.setText("id", toText(named.first));
        record.setText("recording", toText(named.second->recording));
        record.setBlob("reports", reports);
        record.setBlob("attitudes",
                       attitudes.count('\0') == attitudes.size() ? QByteArray() : attitudes);
    };
    package.write(reportSpec, {},
                  writersByUid(package, reportSpec, scenario.reports, "reports_", write));
}

Result<> readMunitions(Tables& package, Scenario& scenario) {
    std::vector<Munition> munitions;
    RETURN_IF_FAILED(package.read(munitionSpec, [&](const Record& record) {
        const Munition munition{record.text("type"), record.text("name"),
                                record.number("yield_kg").value_or(-1)};
        return checkMunition(munition).map([&] { munitions.push_back(munition); });
    }));
    if (!munitions.empty())
        scenario.munitions = munitions;
    return {};
}

void writeMunitions(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Munition& munition : scenario.munitions) {
        appendRecord(writers, [&munition](Record& record) {
            record.setText("type", munition.types);
            record.setText("name", munition.name);
            record.setNumber("yield_kg", munition.yieldKg);
        });
    }
    package.write(munitionSpec, {}, writers);
}

std::size_t bytesOfReports(const Edit& edit) {
    std::size_t sum = 0;
    for (const auto& [id, batch] : edit.reports)
        sum += batch ? std::span((*batch)->reports).size_bytes() : 0;
    return sum;
}

Result<> checkMunitions(const Scenario& /*scenario*/, const Edit& edit) {
    for (const Munition& munition : edit.munitions.value_or(std::vector<Munition>()))
        RETURN_IF_FAILED(checkMunition(munition));
    return {};
}

const part::Keyed<&Edit::reports, &Scenario::reports> reportsPart;
const part::Whole<&Edit::munitions, &Scenario::munitions> munitionsPart;

} // namespace

const ScenarioTable reportTable{reportSpec,   {&reportsPart}, false,         readReports,
                                writeReports, nullptr,        bytesOfReports};
const ScenarioTable munitionTable{munitionSpec,  {&munitionsPart}, false,
                                  readMunitions, writeMunitions,   checkMunitions};

} // namespace terrastage
