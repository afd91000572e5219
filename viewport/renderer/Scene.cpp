#include "viewport/renderer/Scene.h"

#include "core/effects/Effects.h"

namespace terrastage {
namespace {

SceneBlock::Vector toVector(const Vec3& value) {
    return Eigen::Vector4d(value.x(), value.y(), value.z(), 0).cast<float>();
}

Eigen::Matrix4f projectionOf(const View& view, const DepthRange& range) {
    Eigen::Matrix4d lens = Eigen::Matrix4d::Zero();
    lens(0, 0) = 2 * view.focalPx() / view.width;
    lens(1, 1) = 2 * view.focalPx() / view.height;
    lens(3, 2) = 1;
    lens(2, 3) = range.nearM;
    if (range.farM) { // from 1 down to -1, so that both kinds share one depth test
        lens(2, 2) = -(*range.farM + range.nearM) / (*range.farM - range.nearM);
        lens(2, 3) = 2 * *range.farM * range.nearM / (*range.farM - range.nearM);
    }
    Eigen::Matrix4d turn = Eigen::Matrix4d::Identity();
    turn.topLeftCorner<3, 3>() = view.camera.axes();
    return (lens * turn).cast<float>();
}

void setDaylight(SceneBlock& scene, const Daylight& light) {
    scene.toSun = toVector(light.toSun);
    scene.sunLight = toVector(light.sun.cast<double>());
    scene.skyLight = toVector(light.sky.cast<double>());
    scene.horizonLight = toVector(light.horizon.cast<double>());
    scene.zenithLight = toVector(light.zenith.cast<double>());
}

} // namespace

bool seesSea(const Snapshot& snapshot, const View& view) {
    const auto& seaLevelM = snapshot.materials->underlay().sea.levelM();
    return seaLevelM && view.camera.eye.z() > *seaLevelM;
}

SceneBlock describeScene(const Snapshot& snapshot, const View& view, Look look,
                         const DepthRange& range) {
    constexpr double visibilityM = 45'000;
    constexpr double noSeaM = -1e7;
    const Vec3& eye = view.camera.eye;
    const Eigen::Matrix3d axes = view.camera.axes();
    const double seaLevelM = snapshot.materials->underlay().sea.levelM().value_or(noSeaM);

    SceneBlock scene{};
    scene.clipFromEye = projectionOf(view, range);
    setDaylight(scene, Daylight(snapshot.toSun, look));
    scene.rayAhead = toVector(axes.row(2));
    scene.rayRight = toVector(axes.row(0) * view.width / (2 * view.focalPx()));
    scene.rayUp = toVector(axes.row(1) * view.height / (2 * view.focalPx()));
    scene.eyeInGrain =
        Vec2(std::remainder(eye.x(), grainPeriodM), std::remainder(eye.y(), grainPeriodM))
            .cast<float>();
    scene.pictureSize = Vec2(view.width, view.height).cast<float>();
    scene.radiansPerPixel = static_cast<float>(1 / view.focalPx());
    scene.seaHeight = static_cast<float>(seaLevelM - eye.z());
    scene.effectsFloor = snapshot.effects && snapshot.effects->hasAnyBelowSeaLevel()
                             ? static_cast<float>(noSeaM)
                             : scene.seaHeight;
    scene.hazePerMetre = static_cast<float>(1 / visibilityM);
    scene.eyeAltitude = static_cast<float>(
        eye.z() - std::max<double>(snapshot.ground.base->facts().lowestM, seaLevelM));
    scene.eyeHeight = static_cast<float>(eye.z());
    scene.seconds = static_cast<float>(toSeconds(snapshot.time));
    return scene;
}

} // namespace terrastage
