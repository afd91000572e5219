#pragma once

#include "core/files/osm/OsmReader.h"
#include "core/scenario/LandUse.h"
#include "core/terrain/features/Features.h"

namespace terrastage {

// What OpenStreetMap's tags mean to us.

/// Those that the functions here read.
std::vector<std::string> osmKeys(const std::vector<LandUse>& table);

// Each with all but its geometry. None for an element of another kind.
std::optional<MapLine> lineOfTags(const OsmTags& tags);
std::optional<Building> buildingOfTags(const OsmTags& tags);

/// The first row that it has the tag of. Null for none.
const LandUse* landUseOfTags(const OsmTags& tags, const std::vector<LandUse>& table);
/// For an area with no row: the tag that one could have. Empty for none.
std::string landTagOf(const OsmTags& tags);

/// Such as 12, "12.5 m", "3,5" or "40 ft". None for anything else.
std::optional<double> parseMetres(const QString& text);

} // namespace terrastage
