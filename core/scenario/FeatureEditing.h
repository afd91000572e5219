#pragma once

#include "core/scenario/FeatureTables.h"

namespace terrastage {

/// Puts a stroke after all others, this edit's included.
FeatureId addShaping(const Scenario& scenario, Edit& edit, Shaping shaping);
/// The first first.
std::vector<FeatureId> shapingsInOrder(const Scenario& scenario);
/// Moves strokes one step later or earlier among the others.
Edit restackShapings(const Scenario& scenario, const std::set<FeatureId>& ids, bool later);

/// A building, or else the nearest line, or else a stroke by its path. `first` may be null, or a
/// little behind the scenario.
Items featureAt(const Scenario& scenario, const FirstGround* first, const Vec2& place,
                double reachM);
/// The buildings whose middles lie in a box, and the lines that lie wholly in it.
void addFeaturesIn(const Scenario& scenario, const FirstGround* first, const Box2& box,
                   Items& items);

/// The nearest point of another line within reach, or else the nearest place on one. None for
/// neither.
std::optional<Vec2> snapToLines(const Scenario& scenario, const FirstGround* first,
                                const Vec2& place, double reachM,
                                std::optional<FeatureId> except = {});

} // namespace terrastage
