#pragma once

#include "core/effects/Effects.h"
#include "core/mesh/Camera.h"

namespace terrastage {

/// A large burst as one view sees it.
struct BurstSight {
    LiveEffect burst;
    /// The two frames to blend. Null where the cloud is left out.
    std::array<std::shared_ptr<const LitCloud>, 2> clouds = {};
    double blend = 0;
    Eigen::Affine3d worldFromGrid = Eigen::Affine3d::Identity();
    Vec3 toSunInGrid = Vec3::UnitZ();
    Vec3 fireball = Vec3::Zero(); ///< Where its light comes from.
    double capFloor = 0;          ///< In cells: about where the stem ends.
};

/// All that one view draws of the effects at one time.
struct VisibleEffects {
    Particles particles;
    std::vector<BurstSight> bursts; ///< The farthest first.
    double flash = 0;               ///< How far the whole picture goes white.
    bool isWhole = true;            ///< Otherwise a cloud has not been simulated this far yet.
};

struct EffectsRequest {
    Time time{};
    View view;
    Vec3 toSun = Vec3::UnitZ();
    bool showsClouds = true;
    bool waits = true;         ///< Otherwise a cloud shows as far as it has got.
    bool showsCartoons = true; ///< Otherwise all smoke is realistic, as a thermal camera needs,
                               ///< which sees through it.
};

/// Of its dust, smoke or cloud, over the air. The values are ours.
double warmingOfPlumeK(const LiveEffect& effect);

/// With many effects in view each gets fewer particles, and only the largest clouds are volumes.
VisibleEffects findVisibleEffects(const Effects& effects, const EffectsRequest& request);

} // namespace terrastage
