#pragma once

#include <QString>

#include <string>
#include <vector>

namespace terrastage {

/// What an area with one of OpenStreetMap's tags is painted as.
struct LandUse {
    std::string tag;      ///< Such as landuse=forest.
    std::string material; ///< Empty leaves it out.
    double density = 1;   ///< Of a wood.

    bool operator==(const LandUse&) const = default;
};

/// The built-in table with a scenario's own rows, which come first or replace others. An area takes
/// the first row whose tag it has.
std::vector<LandUse> landUseTable(const std::vector<LandUse>& own);
/// The rows that a scenario needs, for that to give this table.
std::vector<LandUse> ownLandUses(const std::vector<LandUse>& table);

} // namespace terrastage
