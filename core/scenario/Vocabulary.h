#pragma once

#include "core/basics/Result.h"

#include <optional>
#include <vector>

namespace terrastage {

/// All that a rule can say. To add one, name it here and in `vocabulary`, and give it its meaning
/// in core/actors.
enum class Verb {
    TimeComes,
    EventHappens,
    SeesCrater,
    SeesEnemy,
    Hears,
    Enters,
    Leaves,
    Arrives,
    IsBlocked,
    IsHit,

    IsIn,
    IsOutside,
    IsAfter,
    IsBefore,
    HasEnemyWithin,
    HasNoEnemyWithin,
    HasHeard,
    IsDamaged,
    Leads,

    Radio,
    Halt,
    Wait,
    GoOn,
    GoTo,
    Restart,
    SetSpeed,
    HaltGroup,
    Scatter,
    FormConvoy,
    StrikeEnemy,
    StrikeAt,
    LaySmoke,
    Fire,
};

enum class RulePart { When, If, Do };

/// What a verb's object names.
enum class Noun { None, Event, HeldEvent, Zone, Place, Message };

struct Quantity {
    double least;
    double most;
    double usual;
    QString unit;
};

struct VerbInfo {
    Verb verb;
    RulePart part;
    const char* name; ///< In files.
    QString phrase;   ///< With %1 for the object and %2 for the amount.
    Noun noun = Noun::None;
    std::optional<Quantity> quantity = {};

    /// For a list to choose from.
    QString title() const { return QString(phrase).replace("%1", "…").replace("%2", "…"); }
};

const std::vector<VerbInfo>& vocabulary();

inline const VerbInfo& infoOf(Verb verb) {
    return vocabulary().at(static_cast<std::size_t>(verb));
}

} // namespace terrastage
