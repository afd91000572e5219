#include "core/effects/particles/ActorEffects.h"

#include "core/actors/Bearings.h"
#include "core/actors/passability/Soil.h"
#include "core/effects/particles/Shell.h"
#include "core/mesh/Frustum.h"

namespace terrastage {

namespace {

/// Calls `make(ageS, random)` for each of the puffs that are alive, when one is born in each
/// interval from 0 to `untilS`.
void forEachBorn(double nowS, double untilS, double intervalS, double lifeS, Hash seed,
                 const auto& make) {
    for (auto number = std::max<std::int64_t>(0, ceilToInt((nowS - lifeS) / intervalS));
         static_cast<double>(number) * intervalS <= std::min(nowS, untilS); ++number) {
        RandomStream random(hashOf(seed, number));
        make(nowS - static_cast<double>(number) * intervalS, random);
    }
}

class ActorEffects {
public:
    static constexpr double dustLifeS = 5;
    static constexpr double burningS = 300;
    static constexpr double smokingS = 1200;

    ActorEffects(const Effects& effects, Time time, Particles& particles)
        : m_effects(effects), m_surface(effects.surface()), m_time(time), m_particles(particles) {}

    Surface& surface() { return m_surface; }

    void addDust(const ActorRecord& record, double dryness) {
        const double widthM = record.sizeM().x();
        forEachBorn(
            toSeconds(m_time), HUGE_VAL, 0.3, dustLifeS, hashRange(record.entity.id),
            [&](double ageS, RandomStream& random) {
                const ActorPose pose = record.track.at(m_time - fromSeconds(ageS));
                if (pose.speedMps < 1)
                    return;
                const Soil soil = Soil::at(m_effects.materials(), pose.place);
                const double amount = dryness * soil.dustiness() * std::min(1.0, pose.speedMps / 8);
                if (amount < 0.05)
                    return;
                const Vec2 place = pose.place - pose.heading * 0.45 * record.sizeM().y() +
                                   rightOf(pose.heading) * widthM * random.between(-0.5, 0.5);
                const double radiusM =
                    widthM * (0.3 + 0.5 * std::sqrt(ageS)) * random.between(0.8, 1.2);
                m_particles.soft.push_back(
                    {.place = m_surface.above(
                         place + m_effects.windMps() * ageS * settling(ageS, 1.5), 0.6 * radiusM),
                     .radiusM = radiusM,
                     .colour =
                         mix(thrownColourOf(*soil.material), Colour(0.5F, 0.44F, 0.35F), 0.65F),
                     .opacity =
                         0.6 * amount * smoothstep(0.0, 0.3, ageS) * square(1 - ageS / dustLifeS),
                     .picture = random.below(Puff::billows),
                     .spin = random.between(0, 6) + 0.2 * ageS});
            });
    }

    void addFire(const ActorRecord& record, double sinceS) {
        constexpr double flameS = 1.1;
        constexpr double smokeS = 16;
        const double sizeM = record.sizeM().x();
        const Vec3 seat = m_surface.above(record.track.at(m_time).place, 0.55 * record.sizeM().z());
        const Hash seed = hashRange(record.entity.id);
        forEachBorn(sinceS, smokingS, 0.55, smokeS, seed, [&](double ageS, RandomStream& random) {
            const double strength = smoothstep(smokingS, 0.5 * burningS, sinceS - ageS);
            const Vec2 drift = m_effects.windMps() * ageS * settling(ageS, 3) +
                               random.heading() * 0.12 * sizeM * (1 + ageS);
            m_particles.soft.push_back(
                {.place = seat + withHeight(drift, sizeM * (0.5 + 1.25 * std::pow(ageS, 0.8))),
                 .radiusM = sizeM * (0.4 + 0.19 * ageS) * random.between(0.85, 1.2),
                 .colour =
                     Colour::Constant(static_cast<float>(mix(0.3, 0.025 + 0.004 * ageS, strength))),
                 .opacity = 0.9 * std::sqrt(strength) * smoothstep(0.0, 0.4, ageS) *
                            square(1 - ageS / smokeS),
                 .picture = random.below(Puff::billows),
                 .spin = random.between(0, 6) + 0.15 * ageS,
                 .warmingK = strength * 160 / square(1 + 0.5 * ageS),
                 .fineness = 0.5});
        });
        forEachBorn(
            sinceS, burningS, 0.1, flameS, scramble(seed), [&](double ageS, RandomStream& random) {
                const double strength = smoothstep(burningS, 0.5 * burningS, sinceS);
                const double life = ageS / flameS;
                const Vec2 aside =
                    random.heading() * sizeM * random.between(0, 0.45) * (1 - 0.6 * life) +
                    0.2 * m_effects.windMps() * ageS;
                m_particles.soft.push_back(
                    {.place = seat + withHeight(aside, sizeM * (0.1 + 0.9 * life)),
                     .radiusM = sizeM * strength * (0.38 - 0.2 * life),
                     .colour = Colour::Constant(0.03F),
                     .opacity = strength * smoothstep(0.0, 0.15, life) * smoothstep(1.0, 0.6, life),
                     .picture = Puff::firstRagged + random.below(Puff::raggeds),
                     .spin = random.between(0, 6),
                     .stretchM = {0, 0, 0.2 * sizeM * strength},
                     .glow = 1.5 - 0.9 * life});
            });
    }

private:
    const Effects& m_effects;
    Surface m_surface;
    Time m_time;
    Particles& m_particles;
};

/// How long ago it was destroyed, if it carries fuel.
std::optional<double> burningFor(const ActorRecord& record, Time time) {
    const std::string& kind = record.kind.name;
    if (record.damageAt(time) < 1 ||
        (record.entity.role == Role::Actor ? record.kind.mobility == Mobility::Feet
                                           : kind != "truck" && kind != "car" && kind != "tank"))
        return std::nullopt;
    const double sinceS =
        toSeconds(time - std::ranges::find_if(record.hits, [](const ShockHit& hit) {
                             return hit.damage >= 1;
                         })->time);
    return sinceS < ActorEffects::smokingS + 20 ? std::optional(sinceS) : std::nullopt;
}

} // namespace

void addActorEffects(const ActorResults& actors, const Effects& effects, const View& view,
                     Time time, double wetness, Particles& particles) {
    constexpr std::size_t maxShown = 24;
    std::vector<std::pair<double, const ActorRecord*>> near;
    for (const ActorRecord& record : actors.records) {
        const bool raisesDust =
            wetness < 1 && record.kind.mobility != Mobility::Feet && record.keepsToGround() &&
            record.track.distanceAt(time) >
                record.track.distanceAt(time - fromSeconds(ActorEffects::dustLifeS));
        if ((raisesDust || burningFor(record, time)) && record.isPresentAt(time))
            near.emplace_back((record.track.at(time).place - view.camera.eye.head<2>()).norm() /
                                  (raisesDust ? 1 : 4),
                              &record);
    }
    if (near.empty())
        return;
    std::ranges::sort(near);

    ActorEffects maker(effects, time, particles);
    const Frustum frustum(view);
    std::size_t shown = 0;
    for (const auto& [distanceM, record] : near) {
        const double sizeM = record->sizeM().x();
        const Vec3 foot = maker.surface().above(record->track.at(time).place, 0);
        Frustum::Sides sides = Frustum::allSides;
        if (sizeM * view.focalPx() < 0.7 * distanceM ||
            !frustum.maySee(foot, 30 * sizeM, 20 * sizeM, sides))
            continue;
        if (const auto sinceS = burningFor(*record, time))
            maker.addFire(*record, *sinceS);
        maker.addDust(*record, 1 - wetness);
        if (++shown == maxShown)
            return;
    }
}

} // namespace terrastage
