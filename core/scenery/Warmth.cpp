#include "core/scenery/Warmth.h"

namespace terrastage {

using Eigen::Vector3f;

Warmth::Warmth(const SceneObject& thing, Time time, const InfraredLight& light)
    : m_light(light), m_inertia(thing.structure ? 1500 : 350) {
    if (!thing.record) {
        const float heatingK = std::max(0.0F, 293 - light.airK);
        m_evenK = 0.06F * heatingK;
        m_windowsK = 0.3F * heatingK;
        return;
    }
    const ActorRecord& record = *thing.record;
    m_sizeM = record.kind.sizeM.cast<float>();
    if (const auto& celsius = record.entity.temperatureC) {
        m_blackBodyExcess =
            static_cast<float>(radianceAt(light.band, *celsius + zeroCelsiusK)) - light.airRadiance;
    } else if (record.kind.mobility == Mobility::Feet) {
        const auto life =
            static_cast<float>(thing.damage >= 1 ? std::exp(-thing.sinceHitS / 10'000) : 1);
        m_evenK = life * 0.55F * (307 - light.airK);
        m_headK = life * 0.4F * (307 - light.airK);
    } else if (thing.damage >= 1) {
        m_evenK = static_cast<float>((record.kind.canMove() ? 220 : 25) *
                                         std::exp(-thing.sinceHitS / 240) +
                                     20 * std::exp(-thing.sinceHitS / 1800));
    } else if (record.entity.role == Role::Actor) {
        setRunning(thing, time);
    }
}

std::vector<Warmth::Spot> Warmth::spotsOf(const EntityKind& kind) {
    if (kind.lift == Lift::Wings)
        return {{{0, -0.5F, 0.37F}, 0.09F, 420}, {{0, -0.3F, 0.37F}, 0.25F, 25}};
    if (kind.name == "helicopter")
        return {{{0, 0.08F, 0.72F}, 0.16F, 45}, {{0, -0.06F, 0.7F}, 0.07F, 190}};
    if (kind.lift == Lift::Rotors)
        return {{{0, 0, 0.5F}, 1, 14}};
    if (kind.mobility == Mobility::Tracks)
        return {{{0, -0.38F, 0.55F}, 0.24F, 42}, {{0.3F, -0.5F, 0.45F}, 0.14F, 80}};
    return {{{0, 0.44F, 0.35F}, 0.2F, 36}, {{0.4F, 0.1F, 0.25F}, 0.12F, 45}};
}

// An engine is warm from the start, if it has anywhere to go, and is switched off at the last stop.
void Warmth::setRunning(const SceneObject& thing, Time time) {
    constexpr double coolingS = 480;
    const ActorRecord& record = *thing.record;
    const double travelledM = record.track.distanceAt(time);
    const double restS = travelledM > 0
                             ? toSeconds(time - record.track.timeAtDistance(travelledM - 0.01))
                             : toSeconds(time) + (record.entity.route.empty() ? 200 : 0);
    const auto running = static_cast<float>(
        record.kind.flies() && thing.attitude ? 1 : std::exp(-std::max(restS, 0.0) / coolingS));
    m_spots = spotsOf(record.kind);
    for (Spot& spot : m_spots)
        spot.warmingK *= running;
    // The air that it rams warms a fast skin.
    m_evenK = 5 * running + static_cast<float>(square(thing.pose.speedMps) / 2400);
    if (!record.kind.flies())
        m_wheelsK = running * static_cast<float>(24 - 14 * std::exp(-travelledM / 800));
}

float Warmth::ownWarmingK(const Vector3f& point, Coat coat) const {
    const Vector3f share = point.cwiseQuotient(m_sizeM);
    float warmingK = m_evenK + m_headK * smoothstep(0.78F, 0.86F, share.z()) +
                     (coat == Coat::Window ? m_windowsK : 0) +
                     m_wheelsK * smoothstep(0.42F, 0.3F, share.z()) *
                         smoothstep(0.22F, 0.32F, std::abs(share.x()));
    for (const Spot& spot : m_spots)
        warmingK +=
            spot.warmingK * std::exp(-(point - spot.place.cwiseProduct(m_sizeM)).squaredNorm() /
                                     square(spot.reach * m_sizeM.y()));
    return warmingK;
}

float Warmth::excessAt(const Vector3f& point, float upward, float brightness, float sun,
                       Coat coat) const {
    if (m_blackBodyExcess)
        return *m_blackBodyExcess;
    constexpr float emissivity = 0.92F;
    const float sky = 0.5F + 0.5F * upward;
    // Tiles and boards are thin, and follow the sun and the night sky quickly.
    const float inertia = coat == Coat::Tiles || coat == Coat::Boards ? 500 : m_inertia;
    const float warmingK =
        m_light.heat.warmingK({0.95F - brightness, emissivity, inertia, 1.2F}, sun, sky) +
        ownWarmingK(point, coat);
    return m_light.leaving(m_light.excessOf(warmingK), emissivity, sun, sky);
}

} // namespace terrastage
