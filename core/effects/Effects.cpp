#include "core/effects/Effects.h"

#include "core/effects/Blast.h"
#include "core/effects/particles/Shell.h"
#include "core/scenario/CraterScaling.h"

namespace terrastage {

namespace {

std::optional<Effect> effectOf(const Scheduled& entry, Hash seed) {
    const Event& event = *entry.event;
    if (!entry.happens() || (!isBlast(event.type) && event.type != EventType::Smoke))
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
    if (event.type == EventType::Crater)
        effect.radiusM = plumeRadiusM(effect.radiusM);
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

Effects::Effects(const Scenario& scenario, const std::vector<Scheduled>& schedule, Ground ground,
                 std::shared_ptr<const MaterialMap> materials, std::shared_ptr<EffectCaches> caches)
    : m_ground(std::move(ground)), m_materials(std::move(materials)),
      m_windMps(scenario.windOnGrid().velocityMps()), m_puffAtlas(scenario.puffAtlas),
      m_caches(std::move(caches)) {
    m_entries.reserve(schedule.size());
    for (const Scheduled& entry : schedule) {
        if (const auto effect = effectOf(entry, scenario.settings.seed)) {
            const bool isShell = effect->type == EventType::Crater;
            m_entries.push_back({effect->start,
                                 m_entries.empty()
                                     ? effect->end
                                     : std::max(effect->end, m_entries.back().latestEnd),
                                 effect->place, effect->heightM, effect->radiusM, effect->seed,
                                 isShell ? -1 : std::ssize(m_others)});
            if (!isShell)
                m_others.push_back(*effect);
            if (effect->type == EventType::Burst)
                m_bursts.push_back(*effect);
        }
    }

    const Sea& sea = m_materials->underlay().sea;
    if (!sea.levelM() || m_ground.base->facts().lowestM >= *sea.levelM())
        return;
    GroundReader first(m_ground.atStart());
    m_hasAnyBelowSeaLevel = std::ranges::any_of(m_entries, [&](const Entry& effect) {
        return sea.surfaceM(effect.place, first.heightM(effect.place)) < *sea.levelM();
    });
}

Effect Effects::effectAt(const Entry& entry) const {
    if (entry.whole >= 0)
        return m_others[entry.whole];
    return {.start = entry.start,
            .end = entry.start + fromSeconds(shellLifeS(entry.radiusM)),
            .place = entry.place,
            .heightM = entry.heightM,
            .radiusM = entry.radiusM,
            .seed = entry.seed};
}

LiveEffect Effects::liveAt(const Effect& effect, Time time, GroundReader& ground) const {
    ground.setGround(m_ground.atStart()); // water is where it was at first, as for the digging
    const Material& material = m_materials->at(effect.place, ground.heightM(effect.place));
    const bool isOnWater = material.finish == Finish::Water;
    if (!isOnWater)
        ground.setGround(m_ground.at({effect.start - tick}));
    const double footM =
        m_materials->underlay().sea.surfaceM(effect.place, ground.heightM(effect.place));
    return {effect,    toSeconds(time - effect.start), withHeight(effect.place, footM),
            isOnWater, thrownColourOf(material),       m_windMps};
}

std::vector<LiveEffect> Effects::at(Time time) const {
    constexpr std::size_t maxShells = 1000;
    std::vector<LiveEffect> live;
    std::optional<GroundReader> ground;
    for (auto index =
             std::ranges::lower_bound(m_entries, time, {}, &Entry::start) - m_entries.begin() - 1;
         index >= 0 && m_entries[index].latestEnd > time; --index)
        if (const Effect effect = effectAt(m_entries[index]);
            effect.end > time && (live.size() < maxShells || effect.type != EventType::Crater))
            live.push_back(liveAt(effect, time, ground ? *ground : ground.emplace(m_ground)));
    return live;
}

std::shared_ptr<const Debris> Effects::debrisOf(const LiveEffect& burst) const {
    const Hash key =
        hashOf(m_ground.base->facts().hash, m_ground.at({burst.start - tick}).summary().stamp,
               m_materials->underlay().hash(), burst.seed, burst.place.x(), burst.place.y(),
               burst.heightM, burst.yieldKg, burst.style.debris.value_or(-1));
    return m_caches->debris.findOrMake(key, [&] {
        Surface under = surface(burst.start);
        return throwDebris(burst, under);
    });
}

std::vector<SmokeParticle> Effects::particlesOf(const LiveEffect& smoke) const {
    Surface under = surface(smoke.start);
    return smokeParticles(smoke, m_caches->smokePaths, under);
}

Result<> Effects::simulate(Time from, Time to, const Progress& progress) const {
    // An unfinished film holds on to its solver, and the cache has room for only a few of those.
    const bool finishes = m_bursts.size() > 4;
    GroundReader ground(m_ground);
    for (const Effect& effect : m_others) {
        if (effect.start >= to || effect.end <= from)
            continue;
        if (effect.type == EventType::Smoke) {
            particlesOf(liveAt(effect, effect.start, ground));
            continue;
        }
        debrisOf(liveAt(effect, effect.start, ground));
        const double ageS =
            finishes ? CloudFlow::lifeS
                     : std::min(Blast(effect.yieldKg).cloudAgeS(toSeconds(to - effect.start)),
                                CloudFlow::lifeS);
        for (const auto film = m_caches->films.filmOf(cloudKindOf(effect)); !film->hasReached(ageS);
             film->advance())
            RETURN_IF_FAILED(progress.report(std::sqrt(std::max(0.0, film->reachedS()) / ageS)));
    }
    return {};
}

void Effects::simulateInBackground() const {
    std::vector<CloudKind> kinds(m_bursts.size());
    std::ranges::transform(m_bursts, kinds.begin(), cloudKindOf);
    m_caches->films.requestOnly(kinds);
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

} // namespace terrastage
