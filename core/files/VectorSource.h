#pragma once

#include "core/files/RegionFiles.h"
#include "core/geography/Gdal.h"

#include <ogrsf_frmts.h>

namespace terrastage {

/// The polygons and lines of a file or an archive, as they lie on a scenario's terrain.
class VectorSource {
public:
    /// The geometry is in the scenario's coordinates.
    using Visitor = std::function<Result<>(const OGRFeature&, const OGRGeometry&)>;

    struct Layer {
        OGRLayer* layer;
        QString name;
        QString driver;
        QStringList fields;

        /// A drawing has no polygons: it outlines an area with a closed line.
        bool isDrawing() const { return driver == "DXF" || driver == "DGN"; }
    };

    /// None for a file that holds a raster instead. The scenario must outlive it.
    static Result<std::optional<VectorSource>> open(const QString& path, const Scenario& scenario,
                                                    const RegionImportOptions& options);

    /// Those that have something on the terrain.
    const std::vector<Layer>& layers() const { return m_layers; }
    /// Those that are named, or else all.
    Result<std::vector<Layer>> chosenLayers(const RegionImportOptions& options) const;
    /// Visits what has bounds that touch the terrain.
    Result<> forEachFeature(const Layer& layer, const Visitor& visit) const;

private:
    explicit VectorSource(const Scenario& scenario) : m_scenario(&scenario) {}

    Result<> addLayersOf(GDALDatasetUniquePtr file);

    const Scenario* m_scenario;
    QString m_wkt; ///< In place of each layer's own.
    std::vector<GDALDatasetUniquePtr> m_files;
    std::vector<Layer> m_layers;
};

QStringList namesOf(const std::vector<VectorSource::Layer>& layers);

/// Empty for a field that it lacks.
QString fieldText(const OGRFeature& feature, const QString& name);
/// For messages.
QString placeOf(const OGRFeature& feature);
/// Refuses a name or a material that is not in UTF-8.
Result<> checkText(const OGRFeature& feature, const RegionImportOptions& options);

} // namespace terrastage
