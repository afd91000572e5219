#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/ScenarioTables.h"
#include "core/scenario/takes/Revision.h"

namespace terrastage {

// What takes keep of the plan, and of what the actors did. A row never changes once it is written.

namespace {

const TableSpec revisionSpec{
    "terrastage_revisions",
    wkbNone,
    {{"id", OFTString}, {"base", OFTString}, {"checksum", OFTString}, {"data", OFTBinary}},
    {"id"}};
const TableSpec outcomeSpec{"terrastage_outcomes",
                            wkbNone,
                            {{"id", OFTString},
                             {"base", OFTString},
                             {"version", OFTInteger},
                             {"checksum", OFTString},
                             {"data", OFTBinary}},
                            {"id"}};

QString checksumOf(const QString& base, const QByteArray& data) {
    return QString::number(hashRange(data, hashRange(base.toUtf8())), 16);
}

/// The data is unpacked only when a take is opened, so damage is found here.
Result<QByteArray> dataIn(const Record& record) {
    const QByteArray data = record.blob("data");
    if (record.text("checksum") != checksumOf(record.text("base"), data))
        return fail(Text::tr("the record of a take is damaged."));
    return data;
}

void setData(Record& record, const std::string& id, const std::string& base,
             const QByteArray& data) {
    record.setText("id", toText(id));
    record.setText("base", toText(base));
    record.setText("checksum", checksumOf(toText(base), data));
    record.setBlob("data", data);
}

Result<> readRevisions(Tables& package, Scenario& scenario) {
    return package.read(revisionSpec, [&](const Record& record) {
        return dataIn(record).map([&](const QByteArray& rows) {
            scenario.revisions.set(
                record.text("id").toStdString(),
                std::make_shared<const Revision>(record.text("base").toStdString(), rows));
        });
    });
}

void writeRevisions(Tables& package, const Scenario& scenario) {
    const auto write = [](Record& record, const auto& entry) {
        setData(record, entry.first, entry.second->base(), entry.second->rows());
    };
    package.write(revisionSpec, {},
                  writersByUid(package, revisionSpec, scenario.revisions, "revision_", write));
}

Result<> readOutcomes(Tables& package, Scenario& scenario) {
    return package.read(outcomeSpec, [&](const Record& record) {
        return dataIn(record).map([&](const QByteArray& lists) {
            scenario.outcomes.set(
                record.text("id").toStdString(),
                {record.text("version").toInt(), record.text("base").toStdString(), lists});
        });
    });
}

void writeOutcomes(Tables& package, const Scenario& scenario) {
    const auto write = [](Record& record, const auto& entry) {
        setData(record, entry.first, entry.second.base, entry.second.lists);
        record.setNumber("version", entry.second.simulationVersion);
    };
    package.write(outcomeSpec, {},
                  writersByUid(package, outcomeSpec, scenario.outcomes, "outcome_", write));
}

const part::Keyed<&Edit::revisions, &Scenario::revisions> revisionsPart;
const part::Keyed<&Edit::outcomes, &Scenario::outcomes> outcomesPart;

} // namespace

const ScenarioTable revisionTable{
    revisionSpec, {&revisionsPart}, false, readRevisions, writeRevisions};
const ScenarioTable outcomeTable{outcomeSpec, {&outcomesPart}, false, readOutcomes, writeOutcomes};

} // namespace terrastage
