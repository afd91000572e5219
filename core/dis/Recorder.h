#pragma once

#include "core/dis/Geocentre.h"
#include "core/dis/Pdu.h"
#include "core/scenario/Edit.h"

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
    static constexpr std::size_t mostEntities = 5000;
    static constexpr std::size_t mostReports = 1'000'000;

    /// The take is added if there is none of that name.
    Recorder(const Scenario& scenario, QString take, Geocentre geocentre);

    /// Whether it can go on while a take is shown. It can while none is, as long as its own is
    /// there.
    bool suits(const Scenario& scenario, const QString& shown) const;
    /// The scenario must hold all that has been flushed.
    void take(const Pdu& pdu, Time time, const Scenario& scenario);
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

    void takeBody(const Detonation& detonation, Time time, const Scenario& scenario);
    void takeBody(const Crater& crater, Time time, const Scenario& scenario);
    void takeBody(const EntityState& state, Time time, const Scenario& scenario);
    void takeBody(const ClockOrder& /*order*/, Time /*time*/, const Scenario& /*scenario*/) {}
    void dig(Event event, const Id& id, const Vec3& position, bool isObject,
             const Scenario& scenario);
    bool isRepeat(const Id& id, const Impact& impact, double radiusM);

    QString m_take;
    RecordingId m_recording;
    Geocentre m_geocentre;
    Tally m_tally;
    Edit m_edit;
    std::vector<EntityReport> m_reports;
    std::size_t m_reportsKept = 0;
    std::map<EntityReport::Id, EntityReport> m_lastReports;
    std::map<std::pair<Id, bool>, Impact> m_impacts;
    std::array<std::deque<Impact>, 2> m_recent; ///< Detonations, then objects.
};

} // namespace terrastage::dis
