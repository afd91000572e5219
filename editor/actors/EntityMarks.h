#pragma once

#include "editor/framework/Editor.h"
#include "editor/framework/Marker.h"

namespace terrastage {

/// What is marked of a scenario's entities and of visitors.
struct EntityMarking {
    const Scenario& scenario;
    const World& world;
    Time time;
    bool showsAll; ///< Otherwise only the selected.
    const Selection* selection = nullptr;
};

/// Symbols, routes and zones, and what a sole selected actor means to do.
void markEntities(const EntityMarking& marking, Marker& marker);

} // namespace terrastage
