#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// An id such as truck3, which no entity has.
EntityId unusedEntityId(const Scenario& scenario, const Entity& entity);

/// Copies of a prop at even steps from its position toward an end, all facing to the right of the
/// row.
Result<Edit> placeRow(const Scenario& scenario, const Entity& pattern, const Vec2& end,
                      double spacingM);
/// Copies round its position, at about that spacing and facing any way. None stands on another.
Result<Edit> scatter(const Scenario& scenario, const Entity& pattern, double radiusM,
                     double spacingM);

/// Changes an id wherever it stands: in rules, cameras and takes.
Result<Edit> renameEntity(const Scenario& scenario, const EntityId& from, const EntityId& to);

/// Replaces a model of the same name, and takes another name than a built-in kind's.
Edit addModel(const Scenario& scenario, Model model);
/// Refuses while anything is of its kind.
Result<Edit> removeModel(const Scenario& scenario, const std::string& name);

std::optional<std::size_t> waypointNear(const Entity& actor, const Vec2& place, double reachM);

/// Without the waypoint near a place, or else with a new one on the leg near it. None for neither.
std::optional<Entity> withWaypointToggled(Entity actor, const Vec2& place, double reachM);

/// Of the circle that it stands on or, for a zone, covers.
double radiusOf(const Entity& entity, const std::vector<EntityKind>& kinds);

} // namespace terrastage
