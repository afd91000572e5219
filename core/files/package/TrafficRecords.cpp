#include "core/files/package/PointRecords.h"
#include "core/files/package/ScenarioTables.h"

namespace terrastage {

namespace {

const TableSpec reportSpec{"terrastage_reports",
                           wkbNone,
                           {{"id", OFTString}, {"recording", OFTString}, {"reports", OFTBinary}}};
const TableSpec munitionSpec{
    "munitions", wkbNone, {{"type", OFTString}, {"name", OFTString}, {"yield_kg", OFTReal}}};
const TableSpec membershipSpec{
    "terrastage_exercise", wkbNone, {{"exercise", OFTString}, {"head", OFTString}}};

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
        scenario.reports[id] = std::make_shared<const ReportBatch>(std::move(batch));
        return {};
    });
}

void writeReports(Tables& package, const Scenario& scenario) {
    using Named = std::pair<std::string, const ReportBatch*>;
    std::map<std::string, Named> batches;
    for (const auto& [id, batch] : scenario.reports)
        batches[id] = {id, batch.get()};
    const auto write = [](Record& record, const Named& named) {
        const std::span reports(named.second->reports);
        record.setText("id", toText(named.first));
        record.setText("recording", toText(named.second->recording));
        record.setBlob("reports", QByteArrayView(std::as_bytes(reports)).toByteArray());
    };
    package.write(reportSpec, {},
                  writersById<Named>(package, reportSpec, batches, "reports_", write));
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

Result<> readMembership(Tables& package, Scenario& scenario) {
    return package.read(membershipSpec, [&](const Record& record) -> Result<> {
        scenario.membership = {record.text("exercise").toULongLong(nullptr, 16),
                               record.text("head").toULongLong(nullptr, 16)};
        return {};
    });
}

void writeMembership(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    if (scenario.membership.exercise != 0) {
        appendRecord(writers, [&](Record& record) {
            record.setText("exercise", QString::number(scenario.membership.exercise, 16));
            record.setText("head", QString::number(scenario.membership.head, 16));
        });
    }
    package.write(membershipSpec, {}, writers);
}

} // namespace

const ScenarioTable reportTable{readReports, writeReports};
const ScenarioTable munitionTable{readMunitions, writeMunitions};
const ScenarioTable membershipTable{readMembership, writeMembership};

} // namespace terrastage
