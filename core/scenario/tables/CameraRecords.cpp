#include "core/scenario/tables/TakeRecords.h"

namespace terrastage {
namespace {

TableSpec withPose(const char* name, std::vector<ColumnSpec> columns,
                   const std::vector<const char*>& keyColumns) {
    for (const char* column : {"time", "x", "y", "z", "yaw", "pitch", "roll", "fov"})
        columns.push_back({column, OFTReal});
    return {name, wkbNone, columns, keyColumns, true};
}

const TableSpec cameraSpec = withPose("cameras",
                                      {{"name", OFTString},
                                       {"actor", OFTString},
                                       {"mount", OFTString},
                                       {"look_at_event", OFTString},
                                       {"easing", OFTString}},
                                      {"name", "time"});
const QStringList mountNames{"rides", "chases", "tracks"};
const QStringList easingNames{QString(), "ease", "linear"};
const TableSpec bookmarkSpec =
    withPose("bookmarks", {{"take", OFTString}, {"note", OFTString}}, {"take", "time", "note"});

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

NamedCamera& findOrAdd(std::vector<NamedCamera>& cameras, const QString& name) {
    const auto found = std::ranges::find(cameras, name, &NamedCamera::name);
    return found != cameras.end() ? *found : cameras.emplace_back(NamedCamera{name, {}});
}

Result<> readCameras(Tables& package, Scenario& scenario) {
    return package.read(cameraSpec, [&](const Record& record) {
        return readPose(record).map([&](CameraKey key) {
            key.easing = static_cast<Easing>(
                std::max<qsizetype>(0, easingNames.indexOf(record.text("easing"))));
            NamedCamera& camera = findOrAdd(scenario.cameras, record.text("name"));
            camera.setKey(key);
            camera.actor = record.text("actor").toStdString();
            camera.event = record.text("look_at_event").toStdString();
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
                record.setText("look_at_event", toText(camera.event));
                record.setText("easing", easingNames[static_cast<int>(key.easing)]);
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

void followCameras(const Scenario& scenario, const Renames& renames, Edit& edit) {
    changeEach(scenario.cameras, edit.cameras, [&](NamedCamera& camera) {
        camera.actor = renames.of("entities", camera.actor);
        camera.event = renames.of("events", camera.event);
    });
}

void followCameraRow(Record& record, const Renames& renames) {
    followColumn(record, "actor", "entities", renames);
    followColumn(record, "look_at_event", "events", renames);
}

void followBookmarkRow(Record& record, const Renames& renames) {
    followColumn(record, "take", "takes", renames);
}

const part::Whole<&Edit::cameras, &Scenario::cameras> camerasPart;
const part::Whole<&Edit::bookmarks, &Scenario::bookmarks> bookmarksPart;

} // namespace

const ScenarioTable cameraTable{.spec = cameraSpec,
                                .parts = {&camerasPart},
                                .isPlan = false,
                                .read = readCameras,
                                .write = writeCameras,
                                .follow = followCameras,
                                .followInRow = followCameraRow};
const ScenarioTable bookmarkTable{.spec = bookmarkSpec,
                                  .parts = {&bookmarksPart, takesPart},
                                  .isPlan = false,
                                  .read = readBookmarks,
                                  .write = writeBookmarks,
                                  .followInRow = followBookmarkRow};

} // namespace terrastage
