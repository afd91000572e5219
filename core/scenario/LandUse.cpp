#include "core/scenario/LandUse.h"

#include <algorithm>

namespace terrastage {

namespace {

const std::vector<LandUse> builtInLandUses{
    {"natural=water", "water"},         {"waterway=riverbank", "water"},
    {"landuse=reservoir", "water"},     {"landuse=basin", "water"},
    {"natural=wetland", "marsh"},       {"natural=glacier", "snow"},
    {"natural=wood", "forest"},         {"landuse=forest", "forest"},
    {"natural=scrub", "forest", 0.4},   {"landuse=orchard", "forest", 0.3},
    {"natural=bare_rock", "rock"},      {"natural=scree", "rock"},
    {"landuse=quarry", "rock"},         {"natural=sand", "sand"},
    {"natural=beach", "sand"},          {"landuse=farmland", "farmland"},
    {"landuse=farm", "farmland"},       {"landuse=vineyard", "farmland"},
    {"landuse=construction", "clay"},   {"landuse=meadow", "grass"},
    {"landuse=grass", "grass"},         {"natural=grassland", "grass"},
    {"natural=heath", "grass"},         {"landuse=residential", "grass"},
    {"landuse=allotments", "grass"},    {"landuse=cemetery", "grass"},
    {"landuse=village_green", "grass"}, {"landuse=recreation_ground", "grass"},
    {"leisure=park", "grass"},          {"leisure=pitch", "grass"},
    {"leisure=golf_course", "grass"},   {"amenity=parking", "road"},
    {"aeroway=apron", "road"}};

} // namespace

std::vector<LandUse> landUseTable(const std::vector<LandUse>& own) {
    std::vector<LandUse> table = builtInLandUses;
    for (const LandUse& row : own) {
        if (const auto same = std::ranges::find(table, row.tag, &LandUse::tag); same != table.end())
            *same = row;
        else
            table.insert(table.end() - std::ssize(builtInLandUses), row);
    }
    return table;
}

std::vector<LandUse> ownLandUses(const std::vector<LandUse>& table) {
    std::vector<LandUse> own = table;
    std::erase_if(own, [](const LandUse& row) {
        const auto same = std::ranges::find(builtInLandUses, row.tag, &LandUse::tag);
        return same == builtInLandUses.end() ? row.material.empty() : *same == row;
    });
    return own;
}

} // namespace terrastage
