#pragma once

#include "core/scenery/Posing.h"
#include "core/terrain/shading/HeatBalance.h"

namespace terrastage {

/// How one thing shows in the infrared, at one time. The temperatures are ours.
class Warmth {
public:
    Warmth(const SceneObject& thing, Time time, const InfraredLight& light);

    /// What leaves a point of its model, as InfraredLight counts it. `sun` is the cosine of the sun
    /// there, or less in a shadow.
    float excessAt(const Eigen::Vector3f& point, float upward, float brightness, float sun,
                   Coat coat) const;

private:
    /// An engine or an exhaust, in shares of the model's width, length and height.
    struct Spot {
        Eigen::Vector3f place;
        float reach;
        float warmingK;
    };

    static std::vector<Spot> spotsOf(const EntityKind& kind);
    void setRunning(const SceneObject& thing, Time time);
    float ownWarmingK(const Eigen::Vector3f& point, Coat coat) const;

    const InfraredLight& m_light;
    std::optional<float> m_blackBodyExcess;
    Eigen::Vector3f m_sizeM = Eigen::Vector3f::Ones();
    std::vector<Spot> m_spots;
    float m_inertia;
    float m_evenK = 0; ///< All over.
    float m_wheelsK = 0;
    float m_headK = 0;
    float m_windowsK = 0;
};

} // namespace terrastage
