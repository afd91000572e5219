#include "core/basics/Compression.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <QCborArray>

namespace terrastage {

// The tables that belong to one file, and that stations do not share.

namespace {

const TableSpec membershipSpec{
    "terrastage_exercise", wkbNone, {{"exercise", OFTString}, {"head", OFTString}}};
const TableSpec nameSpec{"terrastage_names", wkbNone, {{"layer", OFTString}, {"uids", OFTBinary}}};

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

/// Finds where the things have gone whose saved ids no thing has now.
void addRenames(const char* table, const auto& things, const QCborArray& saved, Renames& renames) {
    std::map<Uid, std::string> missing;
    for (qsizetype index = 0; index + 1 < saved.size(); index += 2) {
        if (const std::string id = saved[index].toString().toStdString(); !things.contains(id)) {
            missing[static_cast<Uid>(saved[index + 1].toInteger())] = id;
            renames.add(table, id, deletedName(id));
        }
    }
    if (missing.empty())
        return;
    for (const auto& [id, thing] : things)
        if (const auto old = missing.find(uidOf(id, thing.uid)); old != missing.end())
            renames.add(table, old->second, id);
}

/// Makes references follow what has been renamed or deleted in a GIS since the last save.
Result<> readNames(Tables& package, Scenario& scenario) {
    Renames renames;
    RETURN_IF_FAILED(package.read(nameSpec, [&](const Record& record) -> Result<> {
        const QCborArray saved = QCborValue::fromCbor(decompressed(record.blob("uids"))).toArray();
        if (record.text("layer") == "events")
            addRenames("events", scenario.events, saved, renames);
        else if (record.text("layer") == "entities")
            addRenames("entities", scenario.entities, saved, renames);
        return {};
    }));
    Edit edit;
    followRenames(scenario, renames, edit);
    swapEdit(scenario, edit);
    return {};
}

/// Only of things that may be referred to, since there can be a million others.
void writeNames(Tables& package, const Scenario& scenario) {
    std::set<std::string> names;
    for (const auto& chain : scenario.events.chains())
        names.insert(chain.first.first);
    for (const Rule& rule : scenario.rules)
        Rule::forEachClause(rule, [&](const Clause& clause) { names.insert(clause.object); });
    for (const auto& entry : scenario.entities)
        names.insert(entry.first);
    for (const Take& take : scenario.takes)
        for (const auto& firing : take.firings)
            names.insert(firing.first);

    RecordWriters writers;
    const auto add = [&](const char* table, const auto& things) {
        QCborArray uids;
        for (const std::string& id : names)
            if (things.contains(id))
                uids << toText(id) << static_cast<qint64>(uidOf(id, things.at(id).uid));
        appendRecord(writers, [table, uids](Record& record) {
            record.setText("layer", table);
            record.setBlob("uids", compressed(uids.toCborValue().toCbor()));
        });
    };
    add("events", scenario.events);
    add("entities", scenario.entities);
    package.write(nameSpec, {}, writers);
}

} // namespace

const ScenarioTable membershipTable{membershipSpec, {}, readMembership, writeMembership};
const ScenarioTable nameTable{nameSpec, {}, readNames, writeNames};

} // namespace terrastage
