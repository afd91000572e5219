#pragma once

#include "core/geography/Shape.h"
#include "core/scenario/Event.h"

#include <QStringList>

namespace terrastage {

// A barrage's rounds follow from its id and the scenario's seed, so they move with it and keep
// their pattern. They are numbered from 1.

/// In the order of Barrage::Pattern, for files.
inline const QStringList patternNames{"area", "line", "creeping", "polygon"};

std::optional<EventFault> findBarrageFault(const Event& barrage, const Lattice& lattice);

/// From the barrage's start. Each is later than the last.
Time offsetOfRound(const Event& barrage, int number, Hash seed);
/// Craters whose `phase` is the barrage. Those off the terrain are left out. It must have no fault.
std::vector<Event> roundsOf(const Event& barrage, Hash seed, const Lattice& lattice);
/// Null unless the id is that of one of its rounds.
const Event* barrageOfRound(const Events& events, const EventId& id);

Shape polygonOf(const Event& barrage);
/// Gives it an end or corners where the new pattern needs them, over about the same ground.
void setPattern(Event& barrage, Barrage::Pattern pattern, const Lattice& lattice);

/// As in `-20 -20; 20 -20; 0 30`.
QString formatCorners(const std::vector<Vec2>& corners);
Result<std::vector<Vec2>> parseCorners(const QString& text);

/// The rounds of all of a scenario's barrages. Copies share them.
class Rounds {
public:
    Rounds() = default;
    /// `earlier`, on the same terrain, lends those of barrages that have changed only in time.
    Rounds(const Events& events, Hash seed, const Lattice& lattice, const Rounds& earlier);

    /// In time order. None for a faulty barrage.
    std::span<const Event> of(const EventId& barrage) const;
    /// Null for an id that no round has.
    const Event* find(const EventId& id) const;

private:
    struct Laid {
        Event barrage;
        std::vector<Event> rounds;
    };

    Hash m_seed = 0;
    SharedMap<EventId, std::shared_ptr<const Laid>> m_laid;
};

} // namespace terrastage
