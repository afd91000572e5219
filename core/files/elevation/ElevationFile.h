#pragma once

#include "core/files/Warping.h"
#include "core/files/elevation/ElevationOptions.h"
#include "core/files/elevation/VerticalAxis.h"

namespace terrastage {

/// One open elevation file, of whatever format, and what its numbers mean.
class ElevationFile {
public:
    static Result<ElevationFile> open(const QString& path, const ElevationOptions& options);

    const QString& path() const { return m_path; }
    const QString& wkt() const { return m_wkt; } ///< Empty for none.
    QString unitName() const { return m_axis.describe(); }
    const QStringList& warnings() const { return m_warnings; }
    bool isPlaced() const { return GeoTransform::of(*m_raster.dataset).has_value(); }
    int bandCount() const { return m_raster.dataset->GetRasterCount(); }

    // Of the part within the crop, which may be empty.
    int width() const { return m_size.x(); }
    int height() const { return m_size.y(); }
    GeoTransform transform() const { return m_transform.part(m_first.cast<double>(), {1, 1}); }

    /// Metres, with NaN for voids, and rows in the file's order. A smaller size takes a thinned
    /// copy.
    Result<Grid<float>> read(int columns, int rows, const Progress& progress) const;

private:
    /// Counts the values that are no height on Earth, and that nothing marks as voids.
    struct Strays {
        std::map<float, std::int64_t> commonest; ///< The first few that were met.
        std::int64_t count = 0;
        std::int64_t heights = 0;
    };

    ElevationFile(QString path, ElevationRaster raster)
        : m_path(std::move(path)), m_raster(std::move(raster)) {}

    Result<> findMeaning(const ElevationOptions& options);
    Result<> findUnit(const ElevationOptions& options);
    Result<> findPlace(const ElevationOptions& options);
    Result<> findGeoid();
    void crop(const std::optional<Box2>& box);
    Result<> readStrip(GDALRasterBand& band, int rows, int firstRow, Grid<float>& strip) const;
    Result<> readHeights(int rows, int firstRow, Grid<float>& strip, Strays& strays) const;
    float toMetres(float stored, std::optional<float> marker, Strays& strays) const;
    Result<> checkStrays(const Strays& strays) const;

    QString m_path;
    ElevationRaster m_raster;
    GDALRasterBand* m_band = nullptr;
    GeoTransform m_transform;
    QString m_wkt;
    Eigen::Vector2i m_first{0, 0};
    Eigen::Vector2i m_size{0, 0};
    bool m_isInColour = false;
    double m_scale = 1;
    double m_offset = 0;
    VerticalAxis m_axis;
    Grid<float> m_geoidM; ///< From corner to corner of the crop. Empty for heights above the sea.
    QStringList m_warnings;
};

} // namespace terrastage
