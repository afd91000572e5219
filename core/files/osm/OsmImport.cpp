#include "core/files/osm/OsmImport.h"

#include "core/files/osm/OsmTagging.h"
#include "core/files/osm/Replacer.h"
#include "core/geography/Gdal.h"

#include <ogr_geometry.h>

namespace terrastage {

namespace {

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
    OsmImporter(const Scenario& scenario, const OsmChoices& choices)
        : m_scenario(scenario), m_table(choices.landUses), m_restores(choices.restoresDeleted),
          m_extent(scenario.lattice().extent()) {}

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
        ImportedIds imported;
        m_lines.finish(*area, imported);
        m_buildings.finish(*area, imported);
        m_names.finish(*area, imported);
        m_regions.finish(*area, imported);
        if (imported != m_scenario.importedIds)
            m_import.edit.importedIds = std::move(imported);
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
    bool m_restores;
    Box2 m_extent;
    OsmImport m_import;
    Replacer<MapLine> m_lines{"lines", lineFeatures, m_scenario, m_restores, m_import};
    Replacer<Building> m_buildings{"buildings", buildingFeatures, m_scenario, m_restores, m_import};
    Replacer<PlaceName> m_names{"place_names", nameFeatures, m_scenario, m_restores, m_import};
    Replacer<Region> m_regions{"regions", regionFeatures, m_scenario, m_restores, m_import};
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
    if (deleted > 0)
        sentences.append(Text::tr("Left out, since you have deleted them: %L1.").arg(deleted));
    return sentences.join(' ');
}

Result<OsmImport> importOsm(const QString& path, const Scenario& scenario,
                            const OsmChoices& choices, const Progress& progress) {
    return OsmImporter(scenario, choices).run(path, progress);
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
