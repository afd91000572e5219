#pragma once

#include "core/scenario/Items.h"

namespace terrastage {

/// Where the features of one kind are kept, so that one piece of code serves all kinds.
template <class Thing>
struct FeatureTable {
    SharedMap<FeatureId, Thing> Scenario::*things;
    std::map<FeatureId, std::optional<Thing>> Edit::*edited;
    std::set<FeatureId> Items::*ids;
    std::size_t maxCount;

    /// Under an id that neither has.
    FeatureId add(const Scenario& scenario, Edit& edit, Thing thing) const {
        const FeatureId id =
            1 + std::max((scenario.*things).empty() ? 0 : (scenario.*things).back().first,
                         (edit.*edited).empty() ? 0 : (edit.*edited).rbegin()->first);
        (edit.*edited).emplace_hint((edit.*edited).end(), id, std::move(thing));
        return id;
    }

    Edit put(FeatureId id, Thing thing) const {
        Edit edit;
        (edit.*edited)[id] = std::move(thing);
        return edit;
    }

    Items only(FeatureId id) const {
        Items items;
        items.*ids = {id};
        return items;
    }
};

constexpr FeatureTable<MapLine> lineFeatures{&Scenario::lines, &Edit::lines, &Items::lines,
                                             250'000};
constexpr FeatureTable<Building> buildingFeatures{&Scenario::buildings, &Edit::buildings,
                                                  &Items::buildings, 1'000'000};
constexpr FeatureTable<Shaping> shapingFeatures{&Scenario::shapings, &Edit::shapings,
                                                &Items::shapings, 10'000};
constexpr FeatureTable<PlaceName> nameFeatures{&Scenario::placeNames, &Edit::placeNames,
                                               &Items::placeNames, 100'000};

/// Of all lines together.
constexpr double maxLineLengthM = 50'000'000;

void forEachFeatureTable(const auto& visit) {
    visit(lineFeatures);
    visit(buildingFeatures);
    visit(shapingFeatures);
    visit(nameFeatures);
}

/// Says what a scenario can hold.
Error tooManyFeatures();

} // namespace terrastage
