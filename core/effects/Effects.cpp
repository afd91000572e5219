#include "core/effects/Effects.h"

#include "core/effects/Blast.h"
#include "core/effects/particles/Shell.h"
#include "core/scenario/CraterScaling.h"

namespace terrastage {

namespace {

std::optional<Effect> effectOf(const Scheduled& entry, Hash seed) {
    const Event& event = *entry.event;
    if (!entry.happens() || (event.type != EventType::Crater && event.type != EventType::Burst &&
                             event.type != EventType::Smoke))
        return std::nullopt;
    Effect effect{event.type,
                  entry.time,
                  {},
                  event.position,
                  event.yieldKg ? event.heightM : 0,
                  event.yieldKg ? craterOfYield(*event.yieldKg, 1).radiusM : event.radiusM,
                  event.yieldKg.value_or(0),
                  event.style,
                  hashRange(event.id, seed)};
    if (event.type == EventType::Smoke)
        effect.end =
            entry.time + event.style.duration + fromSeconds(smokeParticleLifeS(effect.radiusM));
    else
        effect.end =
            entry.time + fromSeconds(event.type == EventType::Burst ? Blast(effect.yieldKg).lifeS()
                                                                    : shellLifeS(effect.radiusM));
    return effect;
}

} // namespace

CloudKind cloudKindOf(const Effect& burst) {
    const double radii = burst.heightM / Blast(burst.yieldKg).fireballM();
    return {static_cast<int>(std::lround(std::min<double>(radii, CloudKind::aloft))),
            static_cast<int>(std::lround(2 * burst.style.turbulence))};
}

Effects::Effects(const Scenario& scenario, const std::vector<Scheduled>& schedule,
                 std::shared_ptr<const MaterialMap> materials, std::shared_ptr<EffectCaches> caches)
    : m_base(scenario.base), m_materials(std::move(materials)),
      m_windMps(scenario.settings.wind.velocityMps()), m_puffAtlas(scenario.puffAtlas),
      m_caches(std::move(caches)) {
    m_effects.reserve(schedule.size());
    for (const Scheduled& entry : schedule) {
        if (const auto effect = effectOf(entry, scenario.settings.seed)) {
            m_effects.push_back(*effect);
            if (effect->type == EventType::Burst)
                m_bursts.push_back(*effect);
        }
    }
}

std::vector<LiveEffect> Effects::at(Time time) const {
    constexpr std::size_t mostShells = 1000;
    std::vector<LiveEffect> live;
    std::optional<GroundReader> ground;
    for (auto next = std::ranges::lower_bound(m_effects, time, {}, &Effect::start);
         next != m_effects.begin();) {
        const Effect& effect = *--next;
        if (effect.end <= time || (live.size() >= mostShells && effect.type == EventType::Crater))
            continue;
        const double groundM = (ground ? *ground : ground.emplace(m_base)).heightM(effect.place);
        const Material& material = m_materials->at(effect.place, groundM);
        const double footM = std::max(groundM, m_materials->underlay().seaLevelM.value_or(groundM));
        live.push_back({effect, toSeconds(time - effect.start), withHeight(effect.place, footM),
                        material.finish == Finish::Water, thrownColourOf(material), m_windMps});
    }
    return live;
}

Result<> Effects::simulate(Time from, Time to, const Progress& progress) const {
    for (const Effect& burst : m_bursts) {
        if (burst.start >= to || burst.end <= from)
            continue;
        const double ageS =
            std::min(Blast(burst.yieldKg).cloudAgeS(toSeconds(to - burst.start)), CloudFlow::lifeS);
        for (const auto film = m_caches->films.filmOf(cloudKindOf(burst)); !film->hasReached(ageS);
             film->advance())
            RETURN_IF_FAILED(progress.report(std::sqrt(std::max(0.0, film->reachedS()) / ageS)));
    }
    return {};
}

void Effects::simulateInBackground() const {
    for (auto burst = m_bursts.rbegin(); burst != m_bursts.rend(); ++burst)
        m_caches->films.request(cloudKindOf(*burst));
}

std::vector<Effects::Readiness> Effects::readiness() const {
    std::vector<Readiness> all;
    for (const Effect& burst : m_bursts) {
        const double share = std::clamp(
            m_caches->films.filmOf(cloudKindOf(burst))->reachedS() / CloudFlow::lifeS, 0.0, 1.0);
        all.push_back({burst.start,
                       burst.start + fromSeconds(share * toSeconds(burst.end - burst.start)),
                       burst.end});
    }
    return all;
}

std::optional<Vec3> Effects::smokeBetween(const Vec3& from, const Vec3& to, Time time) const {
    Surface under = surface();
    std::vector<SmokeParticle> particles;
    for (const LiveEffect& effect : at(time))
        if (effect.type == EventType::Smoke)
            std::ranges::copy(smokeParticles(effect, m_caches->smokePaths, under),
                              std::back_inserter(particles));
    return firstOpaque(particles, from, to);
}

} // namespace terrastage
