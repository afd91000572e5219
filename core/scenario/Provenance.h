#pragma once

#include "core/scenario/Scenario.h"

namespace terrastage {

// A `source` says where an import found a region or a feature, and what it was like then:
// "osm/way/123 5f3a…". So a later import knows what it may replace, and what the author has
// changed.

/// For an id such as way/123.
std::string osmSourceOf(const std::string& id, const auto& thing) {
    return "osm/" + id + ' ' +
           QByteArray::number(qulonglong{hashRange(thing.name.toStdString(), thing.hash())}, 16)
               .toStdString();
}

/// Empty for a thing from elsewhere.
inline std::string osmIdOf(const auto& thing) {
    return thing.source.starts_with("osm/") ? thing.source.substr(4, thing.source.find(' ') - 4)
                                            : std::string();
}

/// A copy is the author's own, and still owes the credit.
auto asCopy(auto thing) {
    if (thing.source.starts_with("osm/"))
        thing.source = "osm/ copy";
    return thing;
}

bool isAsImported(const auto& thing) {
    if constexpr (requires { thing.locked; })
        if (thing.locked)
            return false;
    return thing.source == osmSourceOf(osmIdOf(thing), thing);
}

/// The credit that the scenario's data asks for. Empty for none.
inline QString creditOf(const Scenario& scenario) {
    const auto hasOsm = [](const auto& things) {
        return std::ranges::any_of(
            things, [](const auto& entry) { return entry.second.source.starts_with("osm/"); });
    };
    const bool isDue = hasOsm(scenario.lines) || hasOsm(scenario.regions) ||
                       hasOsm(scenario.placeNames) || hasOsm(scenario.buildings);
    return isDue ? QStringLiteral("© OpenStreetMap contributors") : QString();
}

} // namespace terrastage
