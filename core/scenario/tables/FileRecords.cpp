#include "core/basics/Compression.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <QCborArray>

namespace terrastage {

// The tables that belong to one file, and that stations do not share.

namespace {

const TableSpec membershipSpec{
    "terrastage_exercise", wkbNone, {{"exercise", OFTString}, {"head", OFTString}}};
const TableSpec nameSpec{
    "terrastage_names",
    wkbNone,
    {{"layer", OFTString}, {"uids", OFTBinary}, {"references_hash", OFTString}}};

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

/// Tells whether anyone has edited a reference since the last save.
QString hashOfReferences(const Scenario& scenario) {
    Hash hash = 0;
    for (const auto& chain : scenario.events.chains()) {
        const auto& [cause, follower] = chain.first;
        hash += hashRange(cause, uidOf(follower, scenario.events.at(follower).uid));
    }
    for (const auto& membership : scenario.events.memberships()) {
        const auto& [phase, member] = membership.first;
        hash += hashRange(phase, hashOf(uidOf(member, scenario.events.at(member).uid)));
    }
    for (const Rule& rule : scenario.rules) {
        hash = hashRange(rule.audience.name.toUtf8(), hash);
        Rule::forEachClause(rule,
                            [&](const Clause& clause) { hash = hashRange(clause.object, hash); });
    }
    for (const NamedCamera& camera : scenario.cameras)
        hash = hashRange(camera.actor, hash);
    return QString::number(hash, 16);
}

/// Finds where the things have gone that no longer have their saved ids. Where another thing has
/// such an id now, and references have been edited too, they are taken to mean what they say.
void addRenames(const char* table, const auto& things, const QCborArray& saved,
                bool areReferencesEdited, Renames& renames) {
    std::map<Uid, std::string> missing;
    for (qsizetype index = 0; index + 1 < saved.size(); index += 2) {
        const std::string id = saved[index].toString().toStdString();
        const auto uid = static_cast<Uid>(saved[index + 1].toInteger());
        if (!things.contains(id))
            renames.add(table, id, deletedName(id));
        if (!things.contains(id) || (!areReferencesEdited && uidOf(id, things.at(id).uid) != uid))
            missing[uid] = id;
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
        const bool areEdited = record.text("references_hash") != hashOfReferences(scenario);
        if (record.text("layer") == "events")
            addRenames("events", scenario.events, saved, areEdited, renames);
        else if (record.text("layer") == "entities")
            addRenames("entities", scenario.entities, saved, areEdited, renames);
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

    RecordWriters writers;
    const auto add = [&](const char* table, const auto& things) {
        QCborArray uids;
        for (const std::string& id : names)
            if (things.contains(id))
                uids << toText(id) << static_cast<qint64>(uidOf(id, things.at(id).uid));
        appendRecord(writers, [table, uids, &scenario](Record& record) {
            record.setText("references_hash", hashOfReferences(scenario));
            record.setText("layer", table);
            record.setBlob("uids", compressed(uids.toCborValue().toCbor()));
        });
    };
    add("events", scenario.events);
    add("entities", scenario.entities);
    package.write(nameSpec, {}, writers);
}

} // namespace

const ScenarioTable membershipTable{membershipSpec, {}, false, readMembership, writeMembership};
const ScenarioTable nameTable{nameSpec, {}, false, readNames, writeNames};

} // namespace terrastage
