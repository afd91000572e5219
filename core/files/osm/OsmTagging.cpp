#include "core/files/osm/OsmTagging.h"

#include <QRegularExpression>

namespace terrastage {

namespace {

struct WayClass {
    std::string_view key;
    std::string_view value;
    LineKind kind;
    double widthM;
};

constexpr LineKind road = LineKind::Road;
constexpr LineKind footpath = LineKind::Path;
constexpr std::array<WayClass, 36> wayClasses{{{"highway", "motorway", road, 11},
                                               {"highway", "trunk", road, 9},
                                               {"highway", "primary", road, 8},
                                               {"highway", "secondary", road, 7},
                                               {"highway", "tertiary", road, 6},
                                               {"highway", "motorway_link", road, 5.5},
                                               {"highway", "trunk_link", road, 5.5},
                                               {"highway", "primary_link", road, 5.5},
                                               {"highway", "secondary_link", road, 5},
                                               {"highway", "tertiary_link", road, 5},
                                               {"highway", "unclassified", road, 5},
                                               {"highway", "residential", road, 5},
                                               {"highway", "road", road, 5},
                                               {"highway", "busway", road, 5},
                                               {"highway", "living_street", road, 4.5},
                                               {"highway", "pedestrian", road, 4},
                                               {"highway", "service", road, 3.5},
                                               {"highway", "track", LineKind::Track, 3},
                                               {"highway", "path", footpath, 1.5},
                                               {"highway", "footway", footpath, 1.5},
                                               {"highway", "cycleway", footpath, 2},
                                               {"highway", "bridleway", footpath, 1.5},
                                               {"highway", "steps", footpath, 1.5},
                                               {"aeroway", "runway", road, 30},
                                               {"aeroway", "taxiway", road, 12},
                                               {"railway", "rail", LineKind::Railway, 4.5},
                                               {"railway", "light_rail", LineKind::Railway, 4},
                                               {"railway", "narrow_gauge", LineKind::Railway, 3.5},
                                               {"railway", "preserved", LineKind::Railway, 4},
                                               {"waterway", "river", LineKind::River, 15},
                                               {"waterway", "canal", LineKind::River, 10},
                                               {"waterway", "stream", LineKind::River, 2},
                                               {"waterway", "ditch", LineKind::River, 1.5},
                                               {"waterway", "drain", LineKind::River, 1.5},
                                               {"barrier", "hedge", LineKind::Hedge, 2},
                                               {"natural", "tree_row", LineKind::Hedge, 3}}};

constexpr std::array<std::string_view, 3> landKeys{"landuse", "natural", "leisure"};

QString textOf(std::string_view value) {
    return QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size()));
}

/// 0 where it is missing, or absurd.
double numberUpTo(double most, std::string_view value) {
    const double number = value.empty() ? 0 : parseMetres(textOf(value)).value_or(0);
    return number <= most ? number : 0;
}

} // namespace

std::optional<double> parseMetres(const QString& text) {
    static const QRegularExpression form(
        R"x(^\s*(\d+(?:[.,]\d+)?)\s*(m|ft|feet|'|)(?:\s*(\d+)")?\s*$)x",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const bool isFeet = !match.captured(2).isEmpty() && match.captured(2).toLower() != "m";
    return match.captured(1).replace(',', '.').toDouble() * (isFeet ? 0.3048 : 1) +
           match.captured(3).toDouble() * 0.0254;
}

std::vector<std::string> osmKeys(const std::vector<LandUse>& table) {
    std::vector<std::string> keys{
        "highway", "aeroway",    "railway",  "waterway", "barrier", "building", "building:levels",
        "height",  "roof:shape", "width",    "lanes",    "bridge",  "tunnel",   "ford",
        "surface", "area",       "location", "name",     "landuse", "natural",  "leisure"};
    for (const LandUse& use : table)
        if (std::string key = use.tag.substr(0, use.tag.find('='));
            std::ranges::count(keys, key) == 0)
            keys.push_back(std::move(key));
    return keys;
}

std::optional<MapLine> lineOfTags(const OsmTags& tags) {
    constexpr double laneM = 3.3;
    const auto* found = std::ranges::find_if(
        wayClasses, [&](const WayClass& one) { return tags[one.key] == one.value; });
    if (found == wayClasses.end() || tags["area"] == "yes")
        return std::nullopt;
    MapLine line{{textOf(tags["name"])}, found->kind, {}, found->widthM, false};
    if (const double widthM =
            numberUpTo(line.kind == LineKind::River ? MapLine::maxWidthM : 100, tags["width"]);
        widthM > 0)
        line.widthM = std::max(widthM, line.kind == road || line.kind == LineKind::Track ? 2.5 : 1);
    else if (line.kind == road)
        line.widthM = std::max(line.widthM, laneM * numberUpTo(12, tags["lanes"]));
    constexpr std::array<std::string_view, 8> unpaved{
        "unpaved", "gravel", "fine_gravel", "compacted", "dirt", "ground", "grass", "sand"};
    if (line.kind == road && std::ranges::count(unpaved, tags["surface"]) > 0)
        line.kind = LineKind::Track;

    if (tags.says("tunnel") && tags["tunnel"] != "building_passage")
        line.structure = Structure::Tunnel;
    else if (tags.says("bridge") && isWay(line.kind))
        line.structure = Structure::Viaduct;
    else if (tags.says("ford"))
        line.structure = Structure::Fords;
    return line;
}

std::optional<Building> buildingOfTags(const OsmTags& tags) {
    const std::string_view use = tags["building"];
    if (!tags.says("building") || use == "roof" || use == "entrance" ||
        tags["location"] == "underground")
        return std::nullopt;
    Building building{{textOf(tags["name"])}};
    building.storeys =
        static_cast<int>(std::lround(numberUpTo(Building::maxStoreys, tags["building:levels"])));
    building.heightM = numberUpTo(Building::maxHeightM, tags["height"]);
    if (!tags["roof:shape"].empty())
        building.roof = tags["roof:shape"] == "flat" ? Roof::Flat : Roof::Pitched;
    else if (use == "garages" || use == "carport" || use == "retail" || use == "office")
        building.roof = Roof::Flat;

    constexpr std::array<std::pair<std::string_view, int>, 11> usualStoreys{{{"garage", 1},
                                                                             {"garages", 1},
                                                                             {"carport", 1},
                                                                             {"shed", 1},
                                                                             {"hut", 1},
                                                                             {"cabin", 1},
                                                                             {"bungalow", 1},
                                                                             {"greenhouse", 1},
                                                                             {"apartments", 4},
                                                                             {"office", 4},
                                                                             {"church", 4}}};
    if (const auto* usual =
            std::ranges::find(usualStoreys, use, &std::pair<std::string_view, int>::first);
        usual != usualStoreys.end() && building.storeys == 0 && building.heightM == 0)
        building.storeys = usual->second;
    return building;
}

const LandUse* landUseOfTags(const OsmTags& tags, const std::vector<LandUse>& table) {
    const auto found = std::ranges::find_if(table, [&](const LandUse& use) {
        const std::string_view tag = use.tag;
        const std::size_t sign = tag.find('=');
        return sign + 1 < tag.size() && tags[tag.substr(0, sign)] == tag.substr(sign + 1);
    });
    return found == table.end() ? nullptr : &*found;
}

std::string landTagOf(const OsmTags& tags) {
    const auto* key =
        std::ranges::find_if(landKeys, [&](std::string_view one) { return tags.says(one); });
    return key == landKeys.end() ? std::string()
                                 : std::string(*key) + '=' + std::string(tags[*key]);
}

} // namespace terrastage
