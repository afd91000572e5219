#pragma once

#include "viewport/renderer/frame/Frame.h"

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
    Vector bandLight;
    Vector zenithLight;
    Vector glowLight;
    Vector toGlow;
    Vector hazeTint;
    Vector fog;
    Vector planck;
    Vector gases;
    Vector rayAhead;
    Vector rayRight;
    Vector rayUp;
    Eigen::Vector2f eyeInGrain;
    Eigen::Vector2f pictureSize;
    Eigen::Vector2f jitter;
    float radiansPerPixel;
    float seaHeight;
    float hazePerMetre;
    float eyeAltitude;
    float eyeHeight;
    float effectsFloor;
    float grainBias;
    float ditherShift;
    Eigen::Vector2f padding;
};

/// Depth is the near plane's distance over a point's: from 1 down to 0 at infinity. Without clip
/// control OpenGL would round that badly, so the fragment shaders then write it themselves.
Eigen::Matrix4d projectionOf(const View& view, bool hasClipControl);

/// An antialiasing sample shifts the picture by `jitterPx`.
SceneBlock describeScene(const Frame& frame, const std::optional<Vec2>& jitterPx = {});

/// As the uniform block has it.
inline Eigen::Vector4f planckFitOf(const InfraredLight& light) {
    return {light.airK, light.planckK, light.planckRadiance, light.airRadiance};
}

/// Of all that every pixel depends on.
Hash hashOfScene(const Frame& frame);

} // namespace terrastage
