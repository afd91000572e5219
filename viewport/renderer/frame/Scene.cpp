#include "viewport/renderer/frame/Scene.h"

#include "core/effects/Effects.h"

namespace terrastage {

namespace {

SceneBlock::Vector toVector(const Vec3& value) {
    return Eigen::Vector4d(value.x(), value.y(), value.z(), 0).cast<float>();
}

void setDaylight(SceneBlock& scene, const Daylight& light) {
    scene.toSun = toVector(light.toSun);
    scene.sunLight = toVector(light.sun.cast<double>());
    scene.skyLight = toVector(light.sky.cast<double>());
    scene.horizonLight = toVector(light.horizon.cast<double>());
    scene.bandLight = toVector(light.band.cast<double>());
    scene.zenithLight = toVector(light.zenith.cast<double>());
    scene.glowLight = toVector(light.glow.cast<double>());
}

void setAir(SceneBlock& scene, const Frame& frame) {
    const Air& air = frame.drift.sky.air;
    // Molecules scatter blue the most, and haze a little more than red. Drops scatter all alike.
    const Vec3 rayleighPerM(5.5e-6, 13e-6, 28.4e-6);
    const double hazePerM = air.hazePerM();
    const double miePerM = std::max(0.0, hazePerM - rayleighPerM.y());
    const Vec3 tint = (rayleighPerM + miePerM * Vec3(0.86, 1, 1.17)) / (rayleighPerM.y() + miePerM);
    const double greyness =
        frame.settings.look == Look::Visible ? smoothstep(0.0, 1e-3, hazePerM + air.fogPerM()) : 1;
    scene.hazePerMetre = static_cast<float>(hazePerM);
    scene.hazeTint = toVector(mix<Vec3>(tint, Vec3::Ones(), greyness));
    scene.fog =
        toVector({std::max(Air::fogScaleShare * air.weather.fogDepthM, 0.01), air.fogPerM(), 0});
    scene.eyeAltitude = static_cast<float>(frame.view.camera.eye.z() - air.floorM);
    scene.toGlow = toVector(frame.drift.sky.toSun);
}

// By the light of the pages, since every excess must be over the same air.
void setInfrared(SceneBlock& scene, const InfraredLight& light, const Frame& frame) {
    const InfraredAir air(light.band, frame.drift.sky.air);
    scene.planck = planckFitOf(light);
    scene.gases = toVector({air.opaqueShare, air.opaquePerM, air.clearPerM});
    scene.hazePerMetre = static_cast<float>(air.hazePerM);
    scene.fog.y() = static_cast<float>(air.fogPerM);
    const auto leafAt = [&](float sun) {
        return light.leaving(light.excessOf(light.heat.warmingK({0.8F, 0.97F, 400, 5}, sun, 0.6F)),
                             0.97F, sun, 0.6F);
    };
    scene.skyLight.setConstant(leafAt(0));
    scene.sunLight.setConstant(leafAt(0.6F) - leafAt(0));
}

void setLens(SceneBlock& scene, const Frame& frame, const Vec2& jitterPx) {
    const View& view = frame.view;
    const Vec2 sizePx(frame.drawn.width, frame.drawn.height);
    const Vec2 jitter = 2 * jitterPx.cwiseQuotient(sizePx);
    Eigen::Matrix4d projection = projectionOf(view, frame.hasClipControl);
    projection.topRows<2>() += jitter * projection.row(3);
    const Eigen::Matrix3d axes = view.camera.axes();
    const Vec3 right = axes.row(0) * view.width / (2 * view.focalPx());
    const Vec3 up = axes.row(1) * view.height / (2 * view.focalPx());

    scene.clipFromEye = projection.cast<float>();
    scene.rayAhead = toVector(axes.row(2).transpose() - jitter.x() * right - jitter.y() * up);
    scene.rayRight = toVector(right);
    scene.rayUp = toVector(up);
    scene.pictureSize = sizePx.cast<float>();
    scene.jitter = jitter.cast<float>();
    scene.radiansPerPixel = static_cast<float>(1 / frame.drawn.focalPx());
}

} // namespace

Eigen::Matrix4d projectionOf(const View& view, bool hasClipControl) {
    Eigen::Matrix4d lens = Eigen::Matrix4d::Zero();
    lens(0, 0) = 2 * view.focalPx() / view.width;
    lens(1, 1) = 2 * view.focalPx() / view.height;
    lens(2, 2) = hasClipControl ? 0 : -0.5;
    lens(2, 3) = (hasClipControl ? 1 : 1.5) * Frustum::nearM;
    lens(3, 2) = 1;
    Eigen::Matrix4d turn = Eigen::Matrix4d::Identity();
    turn.topLeftCorner<3, 3>() = view.camera.axes();
    return lens * turn;
}

SceneBlock describeScene(const Frame& frame, const std::optional<Vec2>& jitterPx) {
    constexpr double noSeaM = -1e7;
    const Snapshot& snapshot = frame.snapshot;
    const Vec3& eye = frame.view.camera.eye;
    const double seaLevelM = snapshot.materials->underlay().sea.levelM().value_or(noSeaM);

    SceneBlock scene{};
    setLens(scene, frame, jitterPx.value_or(Vec2::Zero()));
    setDaylight(scene, frame.light);
    scene.eyeInGrain =
        Vec2(std::remainder(eye.x(), grainPeriodM), std::remainder(eye.y(), grainPeriodM))
            .cast<float>();
    scene.seaHeight = static_cast<float>(seaLevelM - eye.z());
    scene.effectsFloor = snapshot.effects && snapshot.effects->hasAnyBelowSeaLevel()
                             ? static_cast<float>(noSeaM)
                             : scene.seaHeight;
    setAir(scene, frame);
    scene.planck = scene.gases = SceneBlock::Vector::Zero();
    if (const auto& infrared = frame.lighting.daylight.infrared)
        setInfrared(scene, *infrared, frame);
    scene.eyeHeight = static_cast<float>(eye.z());
    // The samples together filter the grain, so each may read it the sharper.
    scene.grainBias = jitterPx ? -0.8F : 0;
    scene.ditherShift = jitterPx ? static_cast<float>(jitterPx->x()) + 0.5F : 0;
    scene.padding.setZero();
    return scene;
}

Hash hashOfScene(const Frame& frame) {
    const Vec3& eye = frame.view.camera.eye;
    return hashRange(std::array{describeScene(frame)},
                     hashOf(eye.x(), eye.y(), eye.z(), frame.lighting.stamp,
                            frame.drift.sky.air.weather.hash(), static_cast<int>(frame.quality),
                            static_cast<int>(frame.settings.look), frame.nearness,
                            frame.snapshot.ground.base->facts().hash));
}

} // namespace terrastage
