#include "core/scenario/CameraEditing.h"

#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

Edit changeCamera(const Scenario& scenario, const QString& name,
                  const std::function<void(NamedCamera&)>& change) {
    std::vector<NamedCamera> cameras = scenario.cameras;
    const auto found = std::ranges::find(cameras, name, &NamedCamera::name);
    CHECK(found != cameras.end());
    change(*found);
    if (found->keys.empty())
        cameras.erase(found);
    return {.cameras = std::move(cameras)};
}

Edit changeCameraKey(const Scenario& scenario, const QString& name, std::size_t index,
                     const std::function<void(CameraKey&)>& change) {
    return changeCamera(scenario, name, [&](NamedCamera& camera) {
        std::vector<CameraKey>& keys = camera.keys;
        change(keys.at(index));
        keys[index].time =
            std::clamp(keys[index].time, index == 0 ? Time::zero() : keys[index - 1].time + tick,
                       index + 1 == keys.size() ? latestTime : keys[index + 1].time - tick);
    });
}

Edit startCameraAt(const Scenario& scenario, const QString& name, Time start) {
    return changeCamera(scenario, name, [start](NamedCamera& camera) {
        const Time first = camera.keys.front().time;
        const Time shift = std::clamp(start - first, -first, latestTime - camera.keys.back().time);
        for (CameraKey& key : camera.keys)
            key.time += shift;
    });
}

Edit removeCameraKey(const Scenario& scenario, const QString& name, std::size_t index) {
    return changeCamera(scenario, name, [index](NamedCamera& camera) {
        camera.keys.erase(camera.keys.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

Result<Edit> renameCamera(const Scenario& scenario, const QString& from, const QString& to) {
    if (to != from && (to.isEmpty() || scenario.findCamera(to)))
        return fail(Text::tr("A camera needs a name that no other has."));
    Edit edit = changeCamera(scenario, from, [&](NamedCamera& camera) { camera.name = to; });
    changeEach(scenario.sensors, edit.sensors, [&](SensorSpec& sensor) {
        sensor.camera = sensor.camera == from ? to : sensor.camera;
    });
    return edit;
}

Result<Edit> aimCamera(const Scenario& scenario, const QString& name, const std::string& id) {
    const bool isBody =
        scenario.entities.contains(id) && scenario.entities.at(id).role != Role::Zone;
    if (!id.empty() && !isBody && !scenario.events.contains(id))
        return fail(Text::tr("No event, actor or prop has the id %1.").arg(toText(id)));
    return changeCamera(scenario, name, [&](NamedCamera& camera) {
        camera.actor = isBody ? id : EntityId();
        camera.event = isBody ? EventId() : id;
        camera.mount = Mount::Tracks;
    });
}

QString unusedCameraName(const Scenario& scenario) {
    for (int number = 1;; ++number)
        if (QString name = Text::tr("Camera %1").arg(number); !scenario.findCamera(name))
            return name;
}

void extendPath(NamedCamera& camera, const Vec3& eye, double speedMps) {
    CameraKey key = camera.keys.back();
    const Vec3 leg = eye - key.camera.eye;
    key.time = std::min(latestTime, key.time + std::chrono::ceil<std::chrono::seconds>(
                                                   fromSeconds(leg.norm() / speedMps) + tick));
    key.easing = Easing::Smooth;
    key.camera.eye = eye;
    if (!leg.head<2>().isZero()) {
        key.camera.yaw = Camera::lookingAt(Vec3::Zero(), leg).yaw;
        // Half way into the turn.
        double& last = camera.keys.back().camera.yaw;
        last += std::remainder(key.camera.yaw - last, 360) * (camera.keys.size() == 1 ? 1 : 0.5);
    }
    camera.setKey(key);
}

} // namespace terrastage
