#include "core/files/RegionFiles.h"

#include "core/basics/Numbers.h"
#include "core/files/Datasets.h"
#include "core/files/RasterOverlays.h"
#include "core/files/VectorSource.h"

#include <ogrsf_frmts.h>

namespace terrastage {
namespace {

using GeometryPointer = std::unique_ptr<OGRGeometry>;

constexpr double widestLineM = 10'000;

/// A feature's geometry, sorted by what it stands for.
struct Parts {
    OGRGeometryCollection areas;
    OGRGeometryCollection lines;
};

void sortParts(const OGRGeometry& geometry, bool closedIsArea, Parts& parts) {
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
        for (const OGRGeometry* part : *geometry.toGeometryCollection())
            sortParts(*part, closedIsArea, parts);
    } else if (closedIsArea && OGR_GT_IsCurve(type) && geometry.toCurve()->getNumPoints() > 3 &&
               geometry.toCurve()->get_IsClosed()) {
        parts.areas.addGeometryDirectly(
            OGRGeometryFactory::forceToPolygon(geometry.getLinearGeometry()));
    } else if (geometry.getDimension() > 0) {
        (geometry.getDimension() == 1 ? parts.lines : parts.areas).addGeometry(&geometry);
    }
}

Result<Shape> shapeOf(const OGRFeature& feature, const OGRGeometry& geometry, bool closedIsArea,
                      const Scenario& scenario, const RegionImportOptions& options) {
    if (const auto sound = checkVertices(geometry); !sound)
        return failAt(placeOf(feature), sound.error());
    Parts parts;
    sortParts(geometry, closedIsArea, parts);
    if (!parts.lines.IsEmpty()) {
        std::optional<double> widthM = parseNumber(fieldText(feature, "width_m"));
        widthM = widthM ? widthM : options.widthM;
        if (!(widthM > 0))
            return fail(Text::tr(
                "it has lines, which need a width. Give --width in metres, or a field width_m."));
        if (*widthM > widestLineM)
            return failAt(placeOf(feature),
                          {Text::tr("a line is at most 10 km wide, not %1 m.").arg(*widthM)});
        if (OGRGeometry* band = parts.lines.Buffer(*widthM / 2, 6))
            parts.areas.addGeometryDirectly(band);
    }
    Shape shape = Shape::fromOgr(parts.areas);
    if (parts.areas.getNumGeometries() > 1) // which may overlap
        if (const GeometryPointer united(parts.areas.IsValid() ? parts.areas.Buffer(0) : nullptr);
            united)
            shape = Shape::fromOgr(*united);

    // A polygon the size of a country need not be kept whole.
    const Box2 extent = scenario.lattice().extent();
    const Box2 kept = grown(extent, extent.sizes().maxCoeff() / 4);
    if (!shape.intersects(extent))
        return Shape();
    return kept.contains(shape.bounds()) ? shape : shape.intersected(Shape::box(kept));
}

/// Several layers are taken together only where each says what it is made of.
Result<> checkLayers(const std::vector<VectorSource::Layer>& layers,
                     const RegionImportOptions& options) {
    const auto lacking = std::ranges::find_if(layers, [&](const auto& layer) {
        return !layer.fields.contains(options.field, Qt::CaseInsensitive);
    });
    const bool areFolders = layers.front().driver.endsWith("KML");
    if (layers.size() > 1 && options.layers.isEmpty() &&
        (options.material.isEmpty() ? lacking != layers.end() : !areFolders))
        return fail(Text::tr("several of its layers could be meant: %1. Choose with --layer.")
                        .arg(namesOf(layers).join(", ")));
    if (options.material.isEmpty() && lacking != layers.end())
        return fail(Text::tr("it has no field \"%1\". Name one of its fields with --field "
                             "(%2), or give --material.")
                        .arg(options.field, lacking->fields.join(", ")));
    return {};
}

Result<Edit> importVectors(const VectorSource& source, const Scenario& scenario,
                           const RegionImportOptions& options) {
    const auto layers = source.chosenLayers(options);
    RETURN_IF_FAILED(layers);
    RETURN_IF_FAILED(checkLayers(*layers, options));
    Edit edit;
    const auto add = [&](bool isDrawn, const OGRFeature& feature,
                         const OGRGeometry& geometry) -> Result<> {
        RETURN_IF_FAILED(checkText(feature, options));
        const QString value = fieldText(feature, options.field);
        const bool erases = value == erasedName && options.material.isEmpty();
        const auto material = erases ? std::string() : materialForValue(value, scenario, options);
        if (material && material->empty() && !erases)
            return {};
        const bool isRingRoad = material == "road" && options.widthM;
        const auto shape = shapeOf(feature, geometry, isDrawn && !isRingRoad, scenario, options);
        RETURN_IF_FAILED(shape);
        if (shape->isEmpty())
            return {};
        if (!material)
            return failAt(placeOf(feature), material.error());
        edit.addRegion(scenario, {.shape = *shape,
                                  .material = *material,
                                  .name = fieldText(feature, "name"),
                                  .hidden = fieldText(feature, "hidden") == "1"});
        return {};
    };
    for (const VectorSource::Layer& layer : *layers)
        if (const auto read = source.forEachFeature(layer, std::bind_front(add, layer.isDrawing()));
            !read)
            return layers->size() > 1 ? failAt(layer.name, read.error())
                                      : tl::unexpected(read.error());
    if (edit.regions.empty())
        return fail(options.materialOfValue.empty()
                        ? Text::tr("none of its polygons and lines touches the terrain.")
                        : Text::tr("none of its values on the terrain is in --map."));
    return edit;
}

Result<GDALDatasetUniquePtr> openClassRaster(const QString& path,
                                             const RegionImportOptions& options) {
    return findRaster(path, options.layers.value(0)).and_then([&](const QString& name) {
        return openGdalPath(name, path, GDAL_OF_RASTER,
                            Text::tr("polygons, lines or a class raster"));
    });
}

} // namespace

Result<std::string> materialForValue(const QString& value, const Scenario& scenario,
                                     const RegionImportOptions& options) {
    QString name = options.material.isEmpty() ? value : options.material;
    if (options.material.isEmpty() && !options.materialOfValue.empty()) {
        const auto mapped = std::ranges::find_if(options.materialOfValue, [&](const auto& entry) {
            const auto number = parseNumber(value);
            return entry.first.compare(value, Qt::CaseInsensitive) == 0 ||
                   (number && number == parseNumber(entry.first));
        });
        if (mapped == options.materialOfValue.end())
            return std::string();
        name = mapped->second;
    }
    if (const Material* material = findMaterial(scenario.materials, name))
        return material->name;
    return fail(
        Text::tr("\"%1\" is not a material. Give --map VALUE=MATERIAL for every value that is "
                 "to be painted, with one of: %2.")
            .arg(name, listMaterials(scenario.materials)));
}

Result<Edit> importRegions(const QString& path, const Scenario& scenario,
                           const RegionImportOptions& options) {
    const GdalScope gdal;
    for (const auto& entry : options.materialOfValue)
        RETURN_IF_FAILED(materialForValue(entry.first, scenario, options));
    const auto vectors = VectorSource::open(path, scenario, options);
    RETURN_IF_FAILED(vectors);
    const auto raster = *vectors ? nullptr : openClassRaster(path, options);
    RETURN_IF_FAILED(raster);
    auto edit = *raster ? importLandCover(**raster, scenario, options)
                        : importVectors(**vectors, scenario, options);
    if (!edit)
        return failAt(path, edit.error());
    if (gdal.failed())
        return fail(Text::tr("%1 is damaged: %2.").arg(path, gdal.cause()));
    return edit;
}

Result<RegionFileSurvey> surveyRegionFile(const QString& path, const Scenario& scenario,
                                          const RegionImportOptions& options) {
    constexpr qsizetype maxValues = 255;
    const GdalScope gdal;
    const auto vectors = VectorSource::open(path, scenario, options);
    RETURN_IF_FAILED(vectors);
    RegionFileSurvey survey;
    if (!*vectors) {
        const auto raster = openClassRaster(path, options);
        RETURN_IF_FAILED(raster);
        survey.isRaster = true;
        survey.bandCount = (*raster)->GetRasterCount();
        return classesIn(**raster, scenario, options).map([&](const QStringList& values) {
            survey.values = values;
            return survey;
        });
    }

    const auto layers = (*vectors)->chosenLayers(options);
    RETURN_IF_FAILED(layers);
    survey.layers = namesOf((*vectors)->layers());
    survey.fields = layers->front().fields;
    for (const VectorSource::Layer& layer : *layers) {
        RETURN_IF_FAILED((*vectors)->forEachFeature(
            layer, [&](const OGRFeature& feature, const OGRGeometry& geometry) -> Result<> {
                Parts parts;
                sortParts(geometry, false, parts);
                survey.hasLines = survey.hasLines || !parts.lines.IsEmpty();
                survey.hasAreas = survey.hasAreas || !parts.areas.IsEmpty();
                if (const QString value = fieldText(feature, options.field);
                    !survey.values.contains(value) && survey.values.size() < maxValues)
                    survey.values.append(value);
                return checkText(feature, options);
            }));
    }
    survey.values.sort();
    return survey;
}

} // namespace terrastage
