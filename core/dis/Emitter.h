#pragma once

#include "core/dis/Geocentre.h"
#include "core/dis/Pdu.h"
#include "core/world/World.h"

#include <set>

namespace terrastage::dis {

/// Tells other simulators what happens here as the clock runs. It leaves out what came from them.
class Emitter {
public:
    /// The last of `self`'s numbers is not used.
    Emitter(Geocentre geocentre, const Id& self)
        : m_geocentre(std::move(geocentre)), m_self(self) {}

    struct Moment {
        Time time;
        double speed;
        double wallS;
    };

    /// Events that a seek skips are not sent. The PDUs' headers are left to the caller.
    std::vector<Pdu> advance(const World& world, const Moment& now);
    /// The others have started or stopped the clock, and need not be told.
    void noteOrder(bool runs) { m_runs = runs; }
    /// Takes our entities out of the other simulators.
    std::vector<Pdu> leave();

private:
    struct Sent {
        EntityState state;
        double wallS = 0;
    };

    void addBlast(const Event& event, const World& world, GroundReader& ground,
                  std::vector<Pdu>& pdus);
    std::optional<EntityState> stateOf(const ActorRecord& record, const Moment& now,
                                       GroundReader& ground) const;
    void addEntities(const World& world, const Moment& now, GroundReader& ground,
                     std::vector<Pdu>& pdus);
    Id idOf(std::uint16_t number) const { return {m_self[0], m_self[1], number}; }

    Geocentre m_geocentre;
    Id m_self;
    std::optional<Moment> m_last;
    std::optional<bool> m_runs;
    Time m_playingSince{};
    std::set<EventId> m_sentEvents;
    std::map<EntityId, Sent> m_sentEntities;
    std::uint16_t m_lastEvent = 0;
    std::uint16_t m_lastEntity = 0;
};

} // namespace terrastage::dis
