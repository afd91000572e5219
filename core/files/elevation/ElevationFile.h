#pragma once

#include "core/files/Warping.h"
#include "core/files/elevation/ElevationOptions.h"

namespace terrastage {

/// One open elevation file, of whatever format, and what its numbers mean.
class ElevationFile {
public:
    static Result<ElevationFile> open(const QString& path, const ElevationOptions& options);

    const QString& path() const { return m_path; }
    const QString& wkt() const { return m_wkt; } ///< Empty for none.
    const QString& unitName() const { return m_unitName; }
    const QStringList& warnings() const { return m_warnings; }
    bool isPlaced() const { return GeoTransform::of(*m_dataset).has_value(); }
    int bandCount() const { return m_dataset->GetRasterCount(); }

    // Of the part within the crop, which may be empty.
    int width() const { return m_size.x(); }
    int height() const { return m_size.y(); }
    GeoTransform transform() const { return m_transform.part(m_first.cast<double>(), {1, 1}); }

    /// Metres, with NaN for voids, and rows in the file's order. A smaller size takes a thinned
    /// copy.
    Result<Grid<float>> read(int columns, int rows, const Progress& progress) const;

private:
    ElevationFile(QString path, GDALDatasetUniquePtr dataset)
        : m_path(std::move(path)), m_dataset(std::move(dataset)) {}

    Result<> findMeaning(const ElevationOptions& options);
    Result<> findUnit(const ElevationOptions& options);
    Result<> findPlace(const ElevationOptions& options);
    void crop(const std::optional<Box2>& box);
    Result<> readStrip(GDALRasterBand& band, int rows, int firstRow, Grid<float>& strip) const;
    Result<> readHeights(int rows, int firstRow, Grid<float>& strip) const;
    float toMetres(float stored, std::optional<float> marker) const;

    QString m_path;
    GDALDatasetUniquePtr m_dataset;
    GDALRasterBand* m_band = nullptr;
    GeoTransform m_transform;
    QString m_wkt;
    Eigen::Vector2i m_first{0, 0};
    Eigen::Vector2i m_size{0, 0};
    bool m_isInColour = false;
    double m_scale = 1;
    double m_offset = 0;
    QString m_unitName;
    QStringList m_warnings;
};

} // namespace terrastage
