#include "core/scenario/tables/EventRecords.h"
#include "core/scenario/tables/RowIdentities.h"
#include "core/scenario/tables/TakeRecords.h"

namespace terrastage {

// The inputs of takes. A branch's rows in a file leave out what it has from its parent.

namespace {

const TableSpec firingSpec{"firings",
                           wkbNone,
                           {{"take", OFTString}, {"event", OFTString}, {"time", OFTReal}},
                           {"take", "event"}};
const TableSpec stopSpec{"stops", wkbNone, firingSpec.columns, {"take", "event"}};
const TableSpec retimingSpec{
    "retimings",
    wkbNone,
    {{"take", OFTString}, {"event", OFTString}, {"time", OFTReal}, {"differs_from", OFTReal}},
    {"take", "event"}};
const TableSpec driveSpec{
    "drives",
    wkbNone,
    {{"take", OFTString}, {"actor", OFTString}, {"time", OFTReal}, {"keys", OFTInteger}},
    {"take", "actor", "time"}};
const TableSpec stagedSpec{
    "terrastage_staged", wkbPoint, eventColumnsAnd({"take", OFTString}), {"take", "id"}};

/// Reads each row into its take.
Result<> readInputs(Tables& package, const TableSpec& table, Scenario& scenario, const auto& read) {
    return package.read(table, [&](const Record& record) {
        return takeOf(record, scenario).and_then([&](Take* take) -> Result<> {
            return read(record, *take);
        });
    });
}

bool holds(const auto& map, const auto& entry) {
    const auto found = map.find(entry.first);
    return found != map.end() && found->second == entry.second;
}

/// Writes a row for each entry of a map that each take has, and does not inherit.
template <class Map>
void writeInputs(Tables& package, const TableSpec& table, const Scenario& scenario,
                 Map Take::*inputs, const auto& write) {
    RecordWriters writers;
    for (const Take& take : scenario.takes) {
        const Take inherited = inheritedBy(take, scenario, package);
        for (const auto& entry : take.*inputs)
            if (!holds(inherited.*inputs, entry))
                appendRecord(writers, [&take, &entry, &write](Record& record) {
                    record.setText("take", take.name);
                    write(record, entry.first, entry.second);
                });
    }
    package.write(table, table.geometry == wkbNone ? QString() : scenario.system.wkt(), writers);
}

/// For inputs that give an event a time.
template <const TableSpec& Table, std::map<EventId, Time> Take::*Times>
Result<> readTimes(Tables& package, Scenario& scenario) {
    RETURN_IF_FAILED(readInputs(package, Table, scenario, [](const Record& record, Take& take) {
        (take.*Times)[record.text("event").toStdString()] = timeIn(record, "time");
        return Result<>();
    }));
    for (Take& take : scenario.takes)
        (take.*Times).merge(inheritedBy(take, scenario, package).*Times);
    return {};
}

template <const TableSpec& Table, std::map<EventId, Time> Take::*Times>
void writeTimes(Tables& package, const Scenario& scenario) {
    writeInputs(package, Table, scenario, Times, [](Record& record, const EventId& id, Time time) {
        record.setText("event", toText(id));
        record.setNumber("time", toSeconds(time));
    });
}

Result<> readRetimings(Tables& package, Scenario& scenario) {
    RETURN_IF_FAILED(
        readInputs(package, retimingSpec, scenario, [](const Record& record, Take& take) {
            Retiming& retiming = take.retimings[record.text("event").toStdString()];
            retiming.from = timeIn(record, "differs_from");
            if (record.number("time"))
                retiming.to = std::clamp(timeIn(record, "time"), Time::zero(), latestTime);
            return Result<>();
        }));
    for (Take& take : scenario.takes)
        take.retimings.merge(inheritedBy(take, scenario, package).retimings);
    return {};
}

void writeRetimings(Tables& package, const Scenario& scenario) {
    writeInputs(package, retimingSpec, scenario, &Take::retimings,
                [](Record& record, const EventId& id, const Retiming& retiming) {
                    record.setText("event", toText(id));
                    record.setNumber("time", retiming.to ? std::optional(toSeconds(*retiming.to))
                                                         : std::nullopt);
                    record.setNumber("differs_from", toSeconds(retiming.from));
                });
}

Result<> readStaged(Tables& package, Scenario& scenario) {
    RETURN_IF_FAILED(
        readInputs(package, stagedSpec, scenario, [](const Record& record, Take& take) {
            return eventIn(record, idOf(record, take.staged, "staged_"))
                .map([&](const Event& event) { take.staged.set(event.id, event); });
        }));
    for (Take& take : scenario.takes) {
        Events all = inheritedBy(take, scenario, package).staged;
        for (const auto& [id, event] : take.staged)
            all.set(id, event);
        take.staged = std::move(all);
    }
    return {};
}

void writeStaged(Tables& package, const Scenario& scenario) {
    writeInputs(
        package, stagedSpec, scenario, &Take::staged,
        [](Record& record, const EventId&, const Event& event) { setEvent(record, event); });
}

Result<> readDrives(Tables& package, Scenario& scenario) {
    std::map<const Take*, std::map<EntityId, Drive>> drives;
    RETURN_IF_FAILED(
        readInputs(package, driveSpec, scenario, [&](const Record& record, const Take& take) {
            drives[&take][record.text("actor").toStdString()]
                  [std::clamp(timeIn(record, "time"), Time::zero(), latestTime)] =
                      static_cast<Keys>(record.text("keys").toUInt());
            return Result<>();
        }));
    for (Take& take : scenario.takes) {
        take.drives = inheritedBy(take, scenario, package).drives;
        for (auto& [actor, drive] : drives[&take]) {
            if (take.drives.contains(actor))
                drive.insert(take.drives.at(actor).begin(), take.drives.at(actor).end());
            take.drives.set(actor, std::move(drive));
        }
    }
    return {};
}

void writeDrives(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes) {
        const auto inherited = inheritedBy(take, scenario, package).drives;
        for (const auto& drive : take.drives) {
            for (const auto& entry : drive.second) {
                if (inherited.contains(drive.first) && holds(inherited.at(drive.first), entry))
                    continue;
                appendRecord(writers, [&take, &drive, &entry](Record& record) {
                    record.setText("take", take.name);
                    record.setText("actor", toText(drive.first));
                    record.setNumber("time", toSeconds(entry.first));
                    record.setNumber("keys", entry.second);
                });
            }
        }
    }
    package.write(driveSpec, {}, writers);
}

void followTake(Record& record, const Renames& renames) {
    followColumn(record, "take", "takes", renames);
}

ScenarioTable inputTable(const TableSpec& spec, decltype(ScenarioTable::read) read,
                         decltype(ScenarioTable::write) write) {
    return {.spec = spec,
            .parts = {takesPart},
            .isPlan = false,
            .read = read,
            .write = write,
            .followInRow = followTake};
}

} // namespace

const ScenarioTable firingTable = inputTable(firingSpec, readTimes<firingSpec, &Take::firings>,
                                             writeTimes<firingSpec, &Take::firings>);
const ScenarioTable stopTable =
    inputTable(stopSpec, readTimes<stopSpec, &Take::stops>, writeTimes<stopSpec, &Take::stops>);
const ScenarioTable retimingTable = inputTable(retimingSpec, readRetimings, writeRetimings);
const ScenarioTable stagedTable = inputTable(stagedSpec, readStaged, writeStaged);
const ScenarioTable driveTable = inputTable(driveSpec, readDrives, writeDrives);

} // namespace terrastage
