#pragma once

#include "core/basics/Progress.h"
#include "core/effects/cloud/CloudFilms.h"
#include "core/effects/cloud/LitCloud.h"
#include "core/effects/particles/Debris.h"
#include "core/effects/particles/Smoke.h"
#include "core/scenario/Scenario.h"
#include "core/scenario/Schedule.h"

namespace terrastage {

/// What is costly to work out, by content. Worlds pass it on, and all views share it.
struct EffectCaches {
    CloudFilms films;
    SharedCache<LitCloud> litClouds{64 * mebibyte};
    SharedCache<Debris> debris{64 * mebibyte};
    SharedCache<SmokePaths> smokePaths{8 * mebibyte};
};

CloudKind cloudKindOf(const Effect& burst);

/// A world's effects at every time. What one shows follows from its age alone. Immutable, for any
/// thread.
class Effects {
public:
    /// How far a burst's cloud has been simulated.
    struct Readiness {
        Time start;
        Time reached;
        Time end;
    };

    Effects(const Scenario& scenario, const std::vector<Scheduled>& schedule, Ground ground,
            std::shared_ptr<const MaterialMap> materials, std::shared_ptr<EffectCaches> caches);

    /// Of shells, the latest thousand at most. Nothing shows at an event's own time, so that a
    /// crater is seen as it is staged.
    std::vector<LiveEffect> at(Time time) const;
    /// As it was just before a time. An effect keeps that of its start, so that it does not jump
    /// when another digs.
    Surface surface(Time time = {}) const {
        return {m_ground.at({time - tick}), m_materials->underlay().sea};
    }
    const MaterialMap& materials() const { return *m_materials; }
    const Vec2& windMps() const { return m_windMps; }
    double lowestM() const { return m_ground.base->facts().lowestM + m_ground.summary().lowM; }
    /// Whether any stands on dry land that lies lower than the sea.
    bool hasAnyBelowSeaLevel() const { return m_hasAnyBelowSeaLevel; }
    std::shared_ptr<const Debris> debrisOf(const LiveEffect& burst) const;
    std::vector<SmokeParticle> particlesOf(const LiveEffect& smoke) const;
    const std::shared_ptr<EffectCaches>& caches() const { return m_caches; }
    /// Null for the built-in one.
    const std::shared_ptr<const Raster<Texel>>& puffAtlas() const { return m_puffAtlas; }

    /// Waits until the clouds that show between two times are simulated that far.
    Result<> simulate(Time from, Time to, const Progress& progress = {}) const;
    void simulateInBackground() const;
    std::vector<Readiness> readiness() const;

private:
    /// There may be a million, so a shell keeps only what it needs.
    struct Entry {
        Time start;
        Time latestEnd; ///< Of it and all before it.
        Vec2 place;
        double heightM;
        double radiusM;
        Hash seed;
        std::int64_t whole; ///< Its place among `m_others`, or -1 for a shell.
    };

    Effect effectAt(const Entry& entry) const;
    LiveEffect liveAt(const Effect& effect, Time time, GroundReader& ground) const;

    Ground m_ground;
    std::shared_ptr<const MaterialMap> m_materials;
    Vec2 m_windMps;
    std::shared_ptr<const Raster<Texel>> m_puffAtlas;
    std::shared_ptr<EffectCaches> m_caches;
    std::vector<Entry> m_entries; ///< By their start.
    std::vector<Effect> m_others; ///< Bursts and smoke.
    std::vector<Effect> m_bursts;
    bool m_hasAnyBelowSeaLevel = false;
};

} // namespace terrastage
