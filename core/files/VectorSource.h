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
    };

    /// None for a file that holds a raster instead. The scenario must outlive it.
    static Result<std::optional<VectorSource>> open(const QString& path, const Scenario& scenario,
                                                    const RegionImportOptions& options);

    /// Those that have something on the terrain.
    const std::vector<Layer>& layers() const { return m_layers; }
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

} // namespace terrastage
