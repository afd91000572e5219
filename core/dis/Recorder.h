#pragma once

#include "core/dis/Geocentre.h"
#include "core/dis/Pdu.h"
#include "core/scenario/Edit.h"
#include "core/world/World.h"

#include <deque>

namespace terrastage::dis {

struct Tally {
    std::int64_t craters = 0;
    std::int64_t repeats = 0;    ///< Of a crater that is already dug.
    std::int64_t harmless = 0;   ///< Detonations that hit no ground, or have no yield.
    std::int64_t offTerrain = 0; ///< Craters, and states of entities.
    std::int64_t entities = 0;
    std::int64_t overLimits = 0;
};

/// In a sentence or two.
QString describe(const Tally& tally);

/// Turns PDUs into one take's craters and reports.
class Recorder {
public:
    static constexpr std::size_t maxEntities = 5000;
    static constexpr std::size_t maxReports = 1'000'000;

    /// The take is added if there is none of that name.
    Recorder(const Scenario& scenario, QString take, Geocentre geocentre);

    /// Whether it can go on while a take is shown. It can while none is running, as long as its
    /// own is.
    bool suits(const Scenario& scenario, const QString& shown) const;
    /// The scenario must hold all that has been flushed. Its world, which may be a moment behind,
    /// tells the echoes of our own blasts.
    void take(const Pdu& pdu, Time time, const Scenario& scenario, const World* world = nullptr);
    /// What has come since the last time. It may be empty.
    Edit flush(const Scenario& scenario);

    const QString& takeName() const { return m_take; }
    const Tally& tally() const { return m_tally; }

private:
    struct Impact {
        Time time;
        Vec2 place;
        bool isObject;
    };

    void takeDetonation(const Detonation& detonation, Time time, const Scenario& scenario,
                        const World* world);
    void takeCrater(const Crater& crater, Time time, const Scenario& scenario, const World* world);
    void takeState(const EntityState& state, Time time, const Scenario& scenario);
    /// An update lies over its entity's last full state. Null where none has been heard.
    const EntityState* completed(const EntityState& state);
    bool isOnGround(const Vec3& position, const Scenario& scenario) const;
    void dig(Event event, const Id& id, const Vec3& position, bool isObject,
             const Scenario& scenario, const World* world);
    bool isRepeat(const Id& id, const Impact& impact, double radiusM);

    QString m_take;
    RecordingId m_recording;
    Geocentre m_geocentre;
    Tally m_tally;
    Edit m_edit;
    std::vector<EntityReport> m_reports;
    std::size_t m_reportsKept = 0;
    std::map<EntityReport::Id, EntityReport> m_lastReports;
    std::map<Id, EntityState> m_states;
    std::map<std::pair<Id, bool>, Impact> m_impacts;
    std::array<std::deque<Impact>, 2> m_recent; ///< Detonations, then objects.
};

} // namespace terrastage::dis
