#pragma once

#include "core/basics/SharedMap.h"

#include <map>
#include <set>

namespace terrastage {

// For numbered things that lie one over another by their `order`.

/// The lowest first.
template <class Thing>
std::vector<std::int64_t> idsInOrder(const SharedMap<std::int64_t, Thing>& things) {
    std::vector<std::pair<double, std::int64_t>> ordered;
    for (const auto& [id, thing] : things)
        ordered.emplace_back(thing.order, id);
    std::ranges::sort(ordered);
    std::vector<std::int64_t> ids(ordered.size());
    std::ranges::transform(ordered, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

/// Those that change when some move one step up or down among the others.
template <class Thing>
std::map<std::int64_t, std::optional<Thing>> restacked(const SharedMap<std::int64_t, Thing>& things,
                                                       const std::set<std::int64_t>& ids,
                                                       bool upward) {
    if (ids.empty())
        return {};
    std::vector<std::int64_t> stack = idsInOrder(things);
    std::vector<double> orders; // strictly rising, even where the file's were not
    for (const std::int64_t id : stack) {
        const double order = things.at(id).order;
        orders.push_back(orders.empty() || order > orders.back() ? order : orders.back() + 1);
    }
    if (upward) {
        std::ranges::reverse(stack);
        std::ranges::reverse(orders);
    }
    for (std::size_t index = 1; index < stack.size(); ++index)
        if (ids.contains(stack[index]) && !ids.contains(stack[index - 1]))
            std::swap(stack[index], stack[index - 1]);

    std::map<std::int64_t, std::optional<Thing>> changed;
    for (std::size_t index = 0; index < stack.size(); ++index)
        if (Thing thing = things.at(stack[index]);
            std::exchange(thing.order, orders[index]) != orders[index])
            changed[stack[index]] = thing;
    return changed;
}

} // namespace terrastage
