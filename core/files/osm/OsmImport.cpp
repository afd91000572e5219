#include "core/files/osm/OsmImport.h"

#include "core/files/osm/OsmTagging.h"
#include "core/geography/Gdal.h"
#include "core/scenario/FeatureTables.h"
#include "core/scenario/Provenance.h"

#include <ogr_geometry.h>

namespace terrastage {

namespace {

/// Puts the things of an import in the places of those from earlier ones.
template <class Thing>
class Replacer {
public:
    Replacer(const FeatureTable<Thing>& table, const Scenario& scenario, OsmImport& import)
        : m_table(table), m_scenario(scenario), m_import(import) {
        for (const auto& [id, thing] : scenario.*table.things) {
            if (const std::string osmId = osmIdOf(thing); !osmId.empty()) {
                Earlier& earlier = m_earlier[osmId];
                earlier.ids.push_back(id);
                earlier.isChanged = earlier.isChanged || !isAsImported(thing);
            }
        }
    }

    /// One that the file has only a part of may go on in an earlier sheet of the map.
    void add(const std::string& osmId, Thing thing, bool isWhole = true) {
        thing.source = osmSourceOf(osmId, thing);
        m_covered.extend(boxOf(thing).center());
        Earlier none;
        Earlier& earlier = m_earlier.contains(osmId) ? m_earlier.at(osmId) : none;
        earlier.isMet = isWhole;
        if (earlier.isChanged)
            return;
        const auto holds = [](const Thing& outer, const Thing& inner) {
            return grown(boxOf(outer), 1).contains(boxOf(inner));
        };
        const auto match = std::ranges::find_if(earlier.ids, [&](FeatureId id) {
            return isWhole || holds(thing, at(id)) || holds(at(id), thing);
        });
        if (match == earlier.ids.end()) {
            m_table.add(m_scenario, m_import.edit, std::move(thing));
            return;
        }
        if (at(*match).source != thing.source && (isWhole || holds(thing, at(*match))))
            (m_import.edit.*m_table.edited)[*match] = std::move(thing);
        earlier.ids.erase(match);
    }

    /// The file has it, but it is no longer wanted.
    void drop(const std::string& osmId) {
        if (const auto found = m_earlier.find(osmId); found != m_earlier.end())
            found->second.isMet = true;
    }

    /// What the file lacks goes only within the bounds that it states, and among its own things of
    /// the kind. It may be the next sheet of the map, or hold only roads.
    void finish(const std::optional<Box2>& declared) {
        const Box2 area = m_covered.intersection(declared.value_or(Box2()));
        for (const auto& [osmId, earlier] : m_earlier) {
            m_import.kept += earlier.isChanged ? 1 : 0;
            for (const FeatureId id : earlier.isChanged ? std::vector<FeatureId>() : earlier.ids) {
                if (!earlier.isMet && !area.contains(boxOf(at(id))))
                    continue;
                (m_import.edit.*m_table.edited)[id] = std::nullopt;
                ++m_import.removed;
            }
        }
    }

private:
    struct Earlier {
        std::vector<FeatureId> ids; ///< Of its parts that are not replaced yet.
        bool isChanged = false;
        bool isMet = false;
    };

    const Thing& at(FeatureId id) const { return (m_scenario.*m_table.things).at(id); }
    static Box2 boxOf(const Region& region) { return region.shape.bounds(); }
    static Box2 boxOf(const PlaceName& name) { return Box2(name.position); }
    static Box2 boxOf(const auto& feature) { return boundsOf(feature); }

    const FeatureTable<Thing>& m_table;
    const Scenario& m_scenario;
    OsmImport& m_import;
    std::unordered_map<std::string, Earlier> m_earlier;
    Box2 m_covered;
};

constexpr FeatureTable<Region> regionFeatures{&Scenario::regions, &Edit::regions, &Items::regions,
                                              0};

/// Rings may nest in any order, and cross themselves.
Shape shapeOfRings(const std::vector<Ring>& rings) {
    if (rings.size() == 1)
        return Shape({rings}).repaired();
    const GdalScope quiet;
    std::vector<OGRGeometry*> polygons;
    polygons.reserve(rings.size());
    for (const Ring& ring : rings)
        polygons.push_back(Shape({{ring}}).toOgr()->toMultiPolygon()->getGeometryRef(0)->clone());
    const std::unique_ptr<OGRGeometry> whole(OGRGeometryFactory::organizePolygons(
        polygons.data(), static_cast<int>(polygons.size()), nullptr, nullptr));
    return whole ? Shape::fromOgr(*whole) : Shape();
}

class OsmImporter {
public:
    OsmImporter(const Scenario& scenario, const std::vector<LandUse>& table)
        : m_scenario(scenario), m_table(table), m_extent(scenario.lattice().extent()) {}

    Result<OsmImport> run(const QString& path, const Progress& progress) && {
        const OsmRequest request{m_scenario.system, m_extent, osmKeys(m_table),
                                 [this](const OsmTags& tags) { return isWanted(tags); }};
        const auto area = readOsm(
            path, request, [this](const OsmElement& element) { add(element); }, progress);
        RETURN_IF_FAILED(area);
        if (m_import.buildings + m_import.placeNames + m_import.areas.size() == 0 &&
            std::ranges::max(m_import.lengthsM) == 0)
            return failAt(
                path, {Text::tr("it has no whole building, road, river or area on the terrain.")});
        m_lines.finish(*area);
        m_buildings.finish(*area);
        m_names.finish(*area);
        m_regions.finish(*area);
        if (std::vector<LandUse> own = ownLandUses(m_table); own != m_scenario.landUses)
            m_import.edit.landUses = std::move(own);
        return std::move(m_import);
    }

private:
    /// It counts them, so that too many are refused before they take up memory.
    Result<bool> isWanted(const OsmTags& tags) {
        const bool isBuilding = tags.says("building");
        const bool isLine = !isBuilding && lineOfTags(tags);
        m_buildingsMet += isBuilding ? 1 : 0;
        m_linesMet += isLine ? 1 : 0;
        if (m_buildingsMet > buildingFeatures.maxCount || m_linesMet > lineFeatures.maxCount)
            return tl::unexpected(tooManyFeatures());
        return isBuilding || isLine || landUseOfTags(tags, m_table) || !landTagOf(tags).empty();
    }

    void add(const OsmElement& element) {
        const QString name = toText(std::string(element.tags["name"]));
        if (element.id.starts_with("node/")) {
            if (!element.paths.front().empty() &&
                m_extent.contains(element.paths.front().front())) {
                m_names.add(element.id, {{name}, element.paths.front().front()});
                ++m_import.placeNames;
            }
        } else if (const auto building = buildingOfTags(element.tags)) {
            addBuilding(element, *building);
        } else {
            const auto line = lineOfTags(element.tags);
            if (line)
                addLine(element, *line);
            // A field may have a hedge round it.
            if (!line || element.rings)
                addArea(element, name);
        }
    }

    void addBuilding(const OsmElement& element, Building building) {
        if (element.rings && element.isWhole && !element.rings->empty())
            building.shape = shapeOfRings(*element.rings);
        if (checkFeature(building, m_scenario.lattice())) {
            m_buildings.add(element.id, std::move(building));
            ++m_import.buildings;
        } else if (building.shape.isEmpty()) {
            countBroken(element);
        }
    }

    void addLine(const OsmElement& element, MapLine line) {
        if (element.hasFord && line.structure == Structure::Bridges)
            line.structure = Structure::Fords;
        for (const std::vector<Vec2>& path : element.paths) {
            for (std::vector<Vec2>& part : clippedTo(m_extent, path)) {
                line.points = std::move(part);
                if (!checkFeature(line, m_scenario.lattice()))
                    continue;
                m_import.lengthsM.at(static_cast<std::size_t>(line.kind)) += lengthOf(line.points);
                m_lines.add(element.id, line, element.isWhole);
            }
        }
    }

    /// A built-in one is added to a scenario that lacks it.
    const Material* materialNamed(const QString& name) {
        static const std::vector<Material> builtIn = builtInMaterials();
        if (const Material* own = findMaterial(m_scenario.materials, name))
            return own;
        const Material* added = findMaterial(builtIn, name);
        auto& materials = m_import.edit.materials;
        if (added && !materials)
            materials = m_scenario.materials;
        if (added && !findMaterial(*materials, name))
            materials->push_back(*added);
        return added;
    }

    void addArea(const OsmElement& element, const QString& name) {
        const LandUse* use = landUseOfTags(element.tags, m_table);
        const std::string tag = use ? use->tag : landTagOf(element.tags);
        const Material* material = use ? materialNamed(toText(use->material)) : nullptr;
        if (tag.empty())
            return;
        Shape shape =
            element.rings && !element.rings->empty() ? shapeOfRings(*element.rings) : Shape();
        if (shape.isEmpty() && material)
            countBroken(element);
        if (!shape.intersects(m_extent))
            return;
        ++m_import.areas[tag];
        if (!material)
            return m_regions.drop(element.id);
        // The smaller lies over the larger, and all of them under the author's paint.
        Region region{.shape = shape,
                      .material = material->name,
                      .order = -1 - std::round(shape.areaM2()),
                      .name = name,
                      .density = use->density};
        if (const Box2 kept = grown(m_extent, 100); !kept.contains(shape.bounds()))
            region.shape = shape.intersected(Shape::box(kept));
        m_regions.add(element.id, std::move(region), element.isWhole);
        ++m_import.painted;
    }

    void countBroken(const OsmElement& element) {
        const bool isOff =
            !element.paths.empty() && std::ranges::none_of(element.paths, [this](const auto& path) {
                return boundsOf(path).intersects(m_extent);
            });
        m_import.broken += isOff ? 0 : 1;
    }

    const Scenario& m_scenario;
    const std::vector<LandUse>& m_table;
    Box2 m_extent;
    OsmImport m_import;
    Replacer<MapLine> m_lines{lineFeatures, m_scenario, m_import};
    Replacer<Building> m_buildings{buildingFeatures, m_scenario, m_import};
    Replacer<PlaceName> m_names{nameFeatures, m_scenario, m_import};
    Replacer<Region> m_regions{regionFeatures, m_scenario, m_import};
    std::size_t m_buildingsMet = 0;
    std::size_t m_linesMet = 0;
};

} // namespace

QString OsmImport::report() const {
    const auto km = [this](auto... kinds) {
        return (lengthsM.at(static_cast<std::size_t>(kinds)) + ...) / 1000;
    };
    QStringList sentences{
        Text::tr("Buildings: %L1. Roads and paths: %L2 km. Railways: %L3 km. Rivers: %L4 km. "
                 "Hedges: %L5 km. Painted areas: %L6. Place names: %L7.")
            .arg(buildings)
            .arg(km(LineKind::Road, LineKind::Track, LineKind::Path), 0, 'f', 1)
            .arg(km(LineKind::Railway), 0, 'f', 1)
            .arg(km(LineKind::River), 0, 'f', 1)
            .arg(km(LineKind::Hedge), 0, 'f', 1)
            .arg(painted)
            .arg(placeNames)};
    if (broken > 0)
        sentences.append(Text::tr("Left out, since their outlines are broken: %L1.").arg(broken));
    if (removed > 0)
        sentences.append(Text::tr("Removed from an earlier import: %L1.").arg(removed));
    if (kept > 0)
        sentences.append(Text::tr("Kept as you have changed them: %L1.").arg(kept));
    return sentences.join(' ');
}

Result<OsmImport> importOsm(const QString& path, const Scenario& scenario,
                            const std::vector<LandUse>& table, const Progress& progress) {
    return OsmImporter(scenario, table).run(path, progress);
}

Result<std::vector<LandUse>> landUsesWith(const Scenario& scenario,
                                          const std::map<QString, QString>& materialOfTag) {
    std::vector<LandUse> own = scenario.landUses;
    for (const auto& [tag, name] : materialOfTag) {
        const Material* material = findMaterial(scenario.materials, name);
        if (!material && name.trimmed() != "none")
            return fail(Text::tr("\"%1\" is not a material. Use none, or one of: %2.")
                            .arg(name, listMaterials(scenario.materials)));
        if (tag.section('=', 0, 0).isEmpty() || tag.section('=', 1).isEmpty())
            return fail(
                Text::tr("\"%1\" is not a tag. Write --map landuse=farmland=grass.").arg(tag));
        own.push_back({tag.toStdString(), material ? material->name : std::string()});
    }
    return landUseTable(own);
}

} // namespace terrastage
