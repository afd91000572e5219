#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// A scenario as one take has it, or as the plan does.
struct TakeView {
    /// The cast, rules and paint before an edit of the plan entered a running take.
    struct EarlierPlan {
        Time until;
        Scenario plan;
    };

    Scenario stored;
    /// With the take's own events and its last plan. Cameras, bookmarks and the list of takes are
    /// the stored ones.
    Scenario scenario;
    std::optional<Take> take = {};
    std::vector<EarlierPlan> earlier = {};

    const Take* takeOrNull() const { return take ? &*take : nullptr; }
};

/// `none` gives the plan. An empty name gives the latest take if the plan has not been edited
/// since, and otherwise the plan.
Result<TakeView> viewOf(const Scenario& stored, const QString& take);

} // namespace terrastage
