#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

const TableSpec reportSpec{"terrastage_reports",
                           wkbNone,
                           {{"id", OFTString}, {"recording", OFTString}, {"reports", OFTBinary}},
                           {"id"}};
const TableSpec munitionSpec{"munitions",
                             wkbNone,
                             {{"type", OFTString}, {"name", OFTString}, {"yield_kg", OFTReal}},
                             {"type"},
                             true};

static_assert(sizeof(EntityReport) == 80, "They are stored as they are");

Result<> readReports(Tables& package, Scenario& scenario) {
    return package.read(reportSpec, [&](const Record& record) -> Result<> {
        const QByteArray bytes = record.blob("reports");
        ReportBatch batch{record.text("recording").toStdString(),
                          std::vector<EntityReport>(bytes.size() / sizeof(EntityReport))};
        std::copy_n(bytes.data(), std::span(batch.reports).size_bytes(),
                    reinterpret_cast<char*>(batch.reports.data()));
        if (batch.recording.empty() || bytes.size() % sizeof(EntityReport) != 0 ||
            !std::ranges::all_of(batch.reports, &EntityReport::isSound))
            return fail(Text::tr("the reports of other simulators' entities are damaged."));
        const std::string id = idOf(record, scenario.reports, "reports_");
        scenario.reports.set(id, std::make_shared<const ReportBatch>(std::move(batch)));
        return {};
    });
}

void writeReports(Tables& package, const Scenario& scenario) {
    const auto write = [](Record& record, const ReportBatches::value_type& named) {
        const std::span reports(named.second->reports);
        record.setText("id", toText(named.first));
        record.setText("recording", toText(named.second->recording));
        record.setBlob("reports", QByteArrayView(std::as_bytes(reports)).toByteArray());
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
