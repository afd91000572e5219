#pragma once

#include "core/scenario/takes/TakeView.h"

namespace terrastage {

/// A stretch of a take with one cast, one set of rules and one paint. There is only one, unless the
/// plan was edited while the take ran.
struct PlanPeriod {
    Time from;
    const Scenario* plan;
    std::shared_ptr<const MaterialMap> materials;
};
using PlanPeriods = std::vector<PlanPeriod>;

/// In time order. They refer to the view, and all have one first ground, which borrows from
/// `earlier`.
inline PlanPeriods periodsOf(const TakeView& view, const FirstGroundPointer& earlier = nullptr) {
    const FirstGroundPointer first = view.scenario.makeFirstGround(earlier);
    PlanPeriods periods;
    const auto add = [&](Time from, const Scenario& plan) {
        auto materials = plan.makeMaterialMap(first);
        if (!periods.empty() && periods.back().materials->hash() == materials->hash())
            materials = periods.back().materials;
        periods.push_back({from, &plan, std::move(materials)});
    };
    Time from{};
    for (const TakeView::EarlierPlan& past : view.earlier)
        add(std::exchange(from, past.until), past.plan);
    add(from, view.scenario);
    return periods;
}

inline const PlanPeriod& periodAt(const PlanPeriods& periods, Time time) {
    return *std::prev(
        std::ranges::upper_bound(periods.begin() + 1, periods.end(), time, {}, &PlanPeriod::from));
}

} // namespace terrastage
