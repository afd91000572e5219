#include "core/files/package/ScenarioTables.h"

namespace terrastage {
namespace {

TableSpec withPose(const char* name, std::vector<ColumnSpec> columns) {
    for (const char* column : {"time", "x", "y", "z", "yaw", "pitch", "roll", "fov"})
        columns.push_back({column, OFTReal});
    return {name, wkbNone, columns};
}

const TableSpec takeSpec{"takes", wkbNone, {{"name", OFTString}, {"recording", OFTString}}};
const TableSpec firingSpec{
    "firings", wkbNone, {{"take", OFTString}, {"event", OFTString}, {"time", OFTReal}}};
const TableSpec driveSpec{
    "drives",
    wkbNone,
    {{"take", OFTString}, {"actor", OFTString}, {"time", OFTReal}, {"keys", OFTInteger}}};
const TableSpec cameraSpec =
    withPose("cameras", {{"name", OFTString}, {"actor", OFTString}, {"mount", OFTString}});
const QStringList mountNames{"rides", "chases", "tracks"};
const TableSpec bookmarkSpec = withPose("bookmarks", {{"take", OFTString}, {"note", OFTString}});

Result<CameraKey> readPose(const Record& record) {
    const auto value = [&](const char* column) { return record.number(column).value_or(0); };
    const Camera camera{{value("x"), value("y"), value("z")},
                        value("yaw"),
                        value("pitch"),
                        value("roll"),
                        record.number("fov").value_or(45)};
    RETURN_IF_FAILED(camera.check());
    return CameraKey{std::clamp(timeIn(record, "time"), Time::zero(), latestTime), camera};
}

void writePose(Record& record, Time time, const Camera& camera) {
    for (const auto& [column, value] : {std::pair("time", toSeconds(time)),
                                        {"x", camera.eye.x()},
                                        {"y", camera.eye.y()},
                                        {"z", camera.eye.z()},
                                        {"yaw", camera.yaw},
                                        {"pitch", camera.pitch},
                                        {"roll", camera.roll},
                                        {"fov", camera.fov}})
        record.setNumber(column, value);
}

template <class Named>
Named& findOrAdd(std::vector<Named>& all, const QString& name) {
    const auto found = std::ranges::find(all, name, &Named::name);
    return found != all.end() ? *found : all.emplace_back(Named{name, {}});
}

Result<> readTakes(Tables& package, Scenario& scenario) {
    return package.read(takeSpec, [&](const Record& record) -> Result<> {
        if (record.text("name").isEmpty() || record.text("name") == noTake)
            return fail(Text::tr("a take needs a name, other than \"none\"."));
        findOrAdd(scenario.takes, record.text("name")).recording =
            record.text("recording").toStdString();
        return {};
    });
}

void writeTakes(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const Take& take : scenario.takes)
        appendRecord(writers, [&take](Record& record) {
            record.setText("name", take.name);
            record.setText("recording", toText(take.recording));
        });
    package.write(takeSpec, {}, writers);
}

Result<Take*> takeOf(const Record& record, Scenario& scenario) {
    const auto found = std::ranges::find(scenario.takes, record.text("take"), &Take::name);
    if (found == scenario.takes.end())
        return fail(Text::tr("the table takes has no \"%1\".").arg(record.text("take")));
    return &*found;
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

Result<> readDrives(Tables& package, Scenario& scenario) {
    return package.read(driveSpec, [&](const Record& record) {
        return takeOf(record, scenario).map([&](Take* take) {
            take->drives[record.text("actor").toStdString()]
                        [std::clamp(timeIn(record, "time"), Time::zero(), latestTime)] =
                static_cast<Keys>(record.text("keys").toUInt());
        });
    });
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

Result<> readCameras(Tables& package, Scenario& scenario) {
    return package.read(cameraSpec, [&](const Record& record) {
        return readPose(record).map([&](const CameraKey& key) {
            NamedCamera& camera = findOrAdd(scenario.cameras, record.text("name"));
            camera.setKey(key);
            camera.actor = record.text("actor").toStdString();
            if (const auto mount = mountNames.indexOf(record.text("mount")); mount >= 0)
                camera.mount = static_cast<Mount>(mount);
        });
    });
}

void writeCameras(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const NamedCamera& camera : scenario.cameras) {
        for (const CameraKey& key : camera.keys) {
            appendRecord(writers, [&camera, &key](Record& record) {
                record.setText("name", camera.name);
                record.setText("actor", toText(camera.actor));
                record.setText("mount", camera.actor.empty()
                                            ? QString()
                                            : mountNames[static_cast<int>(camera.mount)]);
                writePose(record, key.time, key.camera);
            });
        }
    }
    package.write(cameraSpec, {}, writers);
}

Result<> readBookmarks(Tables& package, Scenario& scenario) {
    return package.read(bookmarkSpec, [&](const Record& record) -> Result<> {
        const auto pose = readPose(record);
        const auto take = record.text("take").isEmpty() ? nullptr : takeOf(record, scenario);
        RETURN_IF_FAILED(pose);
        RETURN_IF_FAILED(take);
        (*take ? (*take)->bookmarks : scenario.bookmarks)
            .push_back({pose->time, pose->camera, record.text("note")});
        return {};
    });
}

void writeBookmarks(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    const auto add = [&](const QString& take, const std::vector<Bookmark>& bookmarks) {
        for (const Bookmark& bookmark : bookmarks) {
            appendRecord(writers, [take, &bookmark](Record& record) {
                record.setText("take", take);
                record.setText("note", bookmark.note);
                writePose(record, bookmark.time, bookmark.camera);
            });
        }
    };
    add({}, scenario.bookmarks);
    for (const Take& take : scenario.takes)
        add(take.name, take.bookmarks);
    package.write(bookmarkSpec, {}, writers);
}

} // namespace

const ScenarioTable takeTable{readTakes, writeTakes};
const ScenarioTable firingTable{readFirings, writeFirings};
const ScenarioTable driveTable{readDrives, writeDrives};
const ScenarioTable cameraTable{readCameras, writeCameras};
const ScenarioTable bookmarkTable{readBookmarks, writeBookmarks};

} // namespace terrastage
