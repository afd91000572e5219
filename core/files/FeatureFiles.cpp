#include "core/files/FeatureFiles.h"

#include "core/files/VectorSource.h"
#include "core/files/osm/OsmTagging.h"
#include "core/geography/Gdal.h"
#include "core/scenario/FeatureTables.h"

namespace terrastage {

namespace {

/// The first of these fields that it has a value in.
QString firstField(const OGRFeature& feature, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (QString text = fieldText(feature, name); !text.isEmpty())
            return text;
    return {};
}

/// 0 where it has none.
Result<double> metresIn(const OGRFeature& feature, std::initializer_list<const char*> names) {
    const QString text = firstField(feature, names);
    // Surveys write a negative number for one that is not known.
    if (const auto value = text.isEmpty() || text.startsWith('-') ? 0 : parseMetres(text))
        return *value;
    return fail(Text::tr("its %1, \"%2\", is not a number.").arg(*names.begin(), text));
}

void collectPaths(const OGRGeometry& geometry, std::vector<std::vector<Vec2>>& paths) {
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
        for (const OGRGeometry* part : *geometry.toGeometryCollection())
            collectPaths(*part, paths);
    } else if (OGR_GT_IsCurve(type)) {
        const std::unique_ptr<OGRLineString> line(geometry.toCurve()->CurveToLine());
        std::vector<Vec2>& path = paths.emplace_back();
        for (const OGRPoint& point : *line)
            path.push_back(toCentimetres({point.getX(), point.getY()}));
    }
}

using FeatureAdder =
    std::function<Result<>(const OGRFeature&, const OGRGeometry&, bool isDrawn, Edit&)>;

/// From the one layer that has anything for `add`, or from those that are named.
Result<Edit> importEach(const QString& path, const Scenario& scenario,
                        const RegionImportOptions& options, const FeatureAdder& add,
                        const QString& nothing) {
    const GdalScope gdal;
    const auto source = VectorSource::open(path, scenario, options);
    RETURN_IF_FAILED(source);
    const auto layers = *source ? (*source)->chosenLayers(options) : fail(nothing);
    if (!layers)
        return failAt(path, layers.error());
    Edit edit;
    QStringList used;
    for (const VectorSource::Layer& layer : *layers) {
        const std::size_t before = edit.lines.size() + edit.buildings.size();
        const Result<> read = (*source)->forEachFeature(
            layer, [&](const OGRFeature& feature, const OGRGeometry& geometry) -> Result<> {
                RETURN_IF_FAILED(checkText(feature, options));
                if (const Result<> added = checkVertices(geometry).and_then(
                        [&] { return add(feature, geometry, layer.isDrawing(), edit); });
                    !added)
                    return failAt(placeOf(feature), added.error());
                return edit.buildings.size() > buildingFeatures.maxCount ||
                               edit.lines.size() > lineFeatures.maxCount
                           ? tl::unexpected(tooManyFeatures())
                           : Result<>();
            });
        if (!read)
            return failAt(path, read.error());
        if (edit.lines.size() + edit.buildings.size() > before && !layer.driver.endsWith("KML"))
            used.append(layer.name);
    }
    if (used.size() > 1 && options.layers.isEmpty())
        return failAt(path,
                      {Text::tr("several of its layers could be meant: %1. Choose with --layer.")
                           .arg(used.join(", "))});
    if (gdal.failed())
        return fail(Text::tr("%1 is damaged: %2.").arg(path, gdal.cause()));
    return edit.isEmpty() ? failAt(path, {nothing}) : Result<Edit>(std::move(edit));
}

} // namespace

Result<Edit> importLines(const QString& path, const Scenario& scenario,
                         const RegionImportOptions& options, LineKind kind) {
    const auto add = [&](const OGRFeature& feature, const OGRGeometry& geometry, bool /*isDrawn*/,
                         Edit& edit) -> Result<> {
        const qsizetype ownKind = lineKindNames().indexOf(fieldText(feature, "kind").toLower());
        MapLine line{{fieldText(feature, "name")},
                     ownKind < 0 ? kind : static_cast<LineKind>(ownKind)};
        const auto widthM = metresIn(feature, {"width_m", "width"});
        RETURN_IF_FAILED(widthM);
        line.widthM = *widthM > 0 ? *widthM : options.widthM.value_or(infoOf(line.kind).widthM);
        line.isCurved = false;
        std::vector<std::vector<Vec2>> paths;
        collectPaths(geometry, paths);
        for (const std::vector<Vec2>& whole : paths) {
            for (std::vector<Vec2>& part : clippedTo(scenario.lattice().extent(), whole)) {
                line.points = std::move(part);
                if (lengthOf(line.points) < 0.1)
                    continue;
                RETURN_IF_FAILED(checkFeature(line, scenario.lattice()));
                lineFeatures.add(scenario, edit, line);
            }
        }
        return {};
    };
    return importEach(path, scenario, options, add, Text::tr("it has no line on the terrain."));
}

Result<Edit> importBuildings(const QString& path, const Scenario& scenario,
                             const RegionImportOptions& options) {
    const auto add = [&](const OGRFeature& feature, const OGRGeometry& geometry, bool isDrawn,
                         Edit& edit) -> Result<> {
        const auto heightM = metresIn(feature, {"height", "height_m"});
        const auto storeys = metresIn(
            feature, {"storeys", "stories", "levels", "floors", "num_floors", "building:levels"});
        RETURN_IF_FAILED(heightM);
        RETURN_IF_FAILED(storeys);
        std::vector<Polygon> outlines = Shape::fromOgr(geometry).polygons();
        std::vector<std::vector<Vec2>> paths;
        if (isDrawn) // a drawing outlines an area with a closed line
            collectPaths(geometry, paths);
        for (const Ring& ring : paths)
            if (ring.size() > 3 && ring.front() == ring.back())
                std::ranges::copy(Shape({{ring}}).repaired().polygons(),
                                  std::back_inserter(outlines));
        for (const Polygon& outline : outlines) {
            const Building building{{fieldText(feature, "name")},
                                    Shape({outline}),
                                    static_cast<int>(std::lround(std::min(*storeys, 1e6))),
                                    *heightM};
            if (building.shape.areaM2() < 1 ||
                !scenario.lattice().contains(building.shape.bounds().center()))
                continue;
            RETURN_IF_FAILED(checkFeature(building, scenario.lattice()));
            buildingFeatures.add(scenario, edit, building);
        }
        return {};
    };
    return importEach(path, scenario, options, add, Text::tr("it has no polygon on the terrain."));
}

} // namespace terrastage
