#pragma once

#include "core/world/Lookout.h"

namespace terrastage {

// Who could see whom: an actor, and an enemy within its range and field of view that nothing hides.
// They belong to a world.

struct Contact {
    const ActorRecord* observer;
    const ActorRecord* target;
    Time from{};
    Time until{};
    double nearestM = 0;
};

/// At one moment. Each observer has at most its 16 nearest enemies tried.
std::vector<Contact> contactsAt(const World& world, Time time);

struct ContactLog {
    std::vector<Contact> contacts; ///< In the order in which they began.
    Time step{};                   ///< A second, or more where there is too much to try each.
};

/// From the start to a time.
Result<ContactLog> traceContacts(const World& world, Time until, const Progress& progress = {});

} // namespace terrastage
