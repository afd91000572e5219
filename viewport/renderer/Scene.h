#pragma once

#include "core/mesh/Camera.h"
#include "core/world/Snapshot.h"

namespace terrastage {

/// Every texture that tiles repeats within this, so that the eye's position can be kept small.
constexpr double grainPeriodM = 32'768;

/// The uniform block of scene.glsl.
struct SceneBlock {
    using Vector = Eigen::Vector4f;

    Eigen::Matrix4f clipFromEye;
    Vector toSun;
    Vector sunLight;
    Vector skyLight;
    Vector horizonLight;
    Vector zenithLight;
    Vector rayAhead;
    Vector rayRight;
    Vector rayUp;
    Eigen::Vector2f eyeInGrain;
    Eigen::Vector2f pictureSize;
    float radiansPerPixel;
    float seaHeight;
    float hazePerMetre;
    float eyeAltitude;
    float eyeHeight;
    float seconds;
    float effectsFloor;
    float padding;
};

/// A slice of the scene by depth. With no far end it uses reversed depth, from 1 down to 0.
struct DepthRange {
    double nearM = 0;
    std::optional<double> farM = {};
};

SceneBlock describeScene(const Snapshot& snapshot, const View& view, Look look,
                         const DepthRange& range);

/// Whether there is a sea, with the eye above it.
bool seesSea(const Snapshot& snapshot, const View& view);

} // namespace terrastage
