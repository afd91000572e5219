#include "core/scenario/tables/TakeRecords.h"

#include "core/scenario/tables/RowIdentities.h"

namespace terrastage {

namespace {

const TableSpec takeSpec{
    "takes",  wkbNone, {{"name", OFTString}, {"recording", OFTString}, {uidColumn, OFTInteger64}},
    {"name"}, true,    Identity::Named};
const TableSpec firingSpec{"firings",
                           wkbNone,
                           {{"take", OFTString}, {"event", OFTString}, {"time", OFTReal}},
                           {"take", "event"}};
const TableSpec driveSpec{
    "drives",
    wkbNone,
    {{"take", OFTString}, {"actor", OFTString}, {"time", OFTReal}, {"keys", OFTInteger}},
    {"take", "actor", "time"}};

Result<> readTakes(Tables& package, Scenario& scenario) {
    UidReader uids;
    return package.read(takeSpec, [&](const Record& record) -> Result<> {
        const QString name = record.text("name");
        if (name.isEmpty() || name == noTake)
            return fail(Text::tr("a take needs a name, other than \"none\"."));
        if (std::ranges::count(scenario.takes, name, &Take::name) == 0)
            scenario.takes.push_back({.name = name,
                                      .recording = record.text("recording").toStdString(),
                                      .uid = uids.next(record, name.toStdString())});
        return {};
    });
}

void writeTakes(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes)
        appendRecord(writers, [&take](Record& record) {
            record.setText("name", take.name);
            record.setText("recording", toText(take.recording));
            setUid(record, take.name.toStdString(), take.uid);
        });
    package.write(takeSpec, {}, writers);
}

/// Drives are shared with the undo steps beside it, but for the one that it changed.
std::size_t bytesOfTakes(const Edit& edit) {
    std::size_t sum = 0;
    std::size_t longestDrive = 0;
    for (const Take& take : edit.takes.value_or(std::vector<Take>())) {
        sum += sizeof(Take) + (take.firings.size() + take.bookmarks.size()) * sizeof(Bookmark);
        for (const auto& [id, drive] : take.drives)
            longestDrive = std::max(longestDrive, drive.size());
    }
    return sum + longestDrive * 3 * sizeof(Drive::value_type);
}

Result<> readFirings(Tables& package, Scenario& scenario) {
    return package.read(firingSpec, [&](const Record& record) {
        return takeOf(record, scenario).map([&](Take* take) {
            take->firings[record.text("event").toStdString()] = timeIn(record, "time");
        });
    });
}

void writeFirings(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes) {
        for (const auto& firing : take.firings) {
            appendRecord(writers, [&take, &firing](Record& record) {
                record.setText("take", take.name);
                record.setText("event", toText(firing.first));
                record.setNumber("time", toSeconds(firing.second));
            });
        }
    }
    package.write(firingSpec, {}, writers);
}

void followFirings(const Scenario& scenario, const Renames& renames, Edit& edit) {
    changeEach(scenario.takes, edit.takes, [&](Take& take) {
        for (const auto& [id, time] : std::exchange(take.firings, {}))
            take.firings[renames.of("events", id)] = time;
    });
}

void followFiringRow(Record& record, const Renames& renames) {
    followColumn(record, "take", takeSpec.name, renames);
    followColumn(record, "event", "events", renames);
}

Result<> readDrives(Tables& package, Scenario& scenario) {
    std::map<std::pair<Take*, EntityId>, Drive> drives;
    RETURN_IF_FAILED(package.read(driveSpec, [&](const Record& record) {
        return takeOf(record, scenario).map([&](Take* take) {
            drives[{take, record.text("actor").toStdString()}]
                  [std::clamp(timeIn(record, "time"), Time::zero(), latestTime)] =
                      static_cast<Keys>(record.text("keys").toUInt());
        });
    }));
    for (auto& [driven, drive] : drives)
        driven.first->drives.set(driven.second, std::move(drive));
    return {};
}

void writeDrives(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes) {
        for (const auto& drive : take.drives) {
            for (const auto& entry : drive.second) {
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

void followDrives(const Scenario& scenario, const Renames& renames, Edit& edit) {
    if (renames.in("entities").empty())
        return;
    changeEach(scenario.takes, edit.takes, [&](Take& take) {
        for (const auto& [id, drive] : std::exchange(take.drives, {}))
            take.drives.set(renames.of("entities", id), drive);
    });
}

void followDriveRow(Record& record, const Renames& renames) {
    followColumn(record, "take", takeSpec.name, renames);
    followColumn(record, "actor", "entities", renames);
}

const part::Whole<&Edit::takes, &Scenario::takes> allTakes;

} // namespace

const Part* const takesPart = &allTakes;

Result<Take*> takeOf(const Record& record, Scenario& scenario) {
    const auto found = std::ranges::find(scenario.takes, record.text("take"), &Take::name);
    if (found == scenario.takes.end())
        return fail(Text::tr("the table takes has no \"%1\".").arg(record.text("take")));
    return &*found;
}

const ScenarioTable takeTable{takeSpec, {takesPart}, readTakes, writeTakes, nullptr, bytesOfTakes};
const ScenarioTable firingTable{.spec = firingSpec,
                                .parts = {takesPart},
                                .read = readFirings,
                                .write = writeFirings,
                                .follow = followFirings,
                                .followInRow = followFiringRow};
const ScenarioTable driveTable{.spec = driveSpec,
                               .parts = {takesPart},
                               .read = readDrives,
                               .write = writeDrives,
                               .follow = followDrives,
                               .followInRow = followDriveRow};

} // namespace terrastage
