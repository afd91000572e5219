#pragma once

#include "core/scenario/Scenario.h"

namespace terrastage {

enum class Status {
    Happens,
    Disabled,
    Cancelled,  ///< In this take.
    Held,       ///< And not fired in this take.
    Waiting,    ///< For an event that does not happen.
    Dangling,   ///< After an event that is not there.
    InCycle,    ///< Or after one that is.
    TooLate,    ///< Past the 30 days that a scenario may last.
    Impossible, ///< See findFault.
};

struct Scheduled {
    const Event* event = nullptr;
    Time time{}; ///< For one that does not happen, when it would.
    Status status = Status::Happens;
    bool isDerived = false;         ///< An actor made it. It is no part of the scenario.
    const Event* firedBy = nullptr; ///< The decision that set off a held event.

    bool happens() const { return status == Status::Happens; }
};

/// One event's entry, from those of its causes.
Scheduled scheduleAfter(const Event& event, std::span<const Scheduled> causes,
                        const Lattice& lattice, const Take* take);

/// Gives every event its time in a take, which may be null. Sorted by time, then by the id's bytes.
/// It never fails: a file edited elsewhere may hold anything, and what cannot happen says why.
/// With `isPlan` the scenario is the stored one, and the take holds only what rules have fired.
std::vector<Scheduled> makeSchedule(const Scenario& scenario, const Take* take,
                                    bool isPlan = false);

} // namespace terrastage
