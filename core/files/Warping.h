#pragma once

#include "core/basics/Grid.h"
#include "core/geography/Gdal.h"
#include "core/terrain/Lattice.h"

#include <QStringList>

namespace terrastage {

/// GDAL's affine map from a raster's pixel corners to map coordinates.
struct GeoTransform {
    std::array<double, 6> terms{0, 1, 0, 0, 0, -1};

    /// With row 0 in the south, as in our grids.
    static GeoTransform southUp(const Lattice& lattice);
    static GeoTransform northUp(const Lattice& lattice);
    static std::optional<GeoTransform> of(GDALDataset& dataset);

    Vec2 across() const { return {terms[1], terms[4]}; }
    Vec2 down() const { return {terms[2], terms[5]}; }
    Vec2 toMap(const Vec2& pixel) const {
        return Vec2(terms[0], terms[3]) + across() * pixel.x() + down() * pixel.y();
    }
    Vec2 toPixel(const Vec2& place) const;
    bool isRotated() const { return terms[2] != 0 || terms[4] != 0; }

    /// For a part that starts at a pixel, and whose pixels are `scale` times as large.
    GeoTransform part(const Vec2& firstPixel, const Vec2& scale) const;

    void applyTo(GDALDataset& dataset) const;
};

/// Shows memory to GDAL as a raster, with no copy. Its bands are interleaved.
GDALDatasetUniquePtr wrapMemory(void* values, int width, int height, GDALDataType type, int bands,
                                const GeoTransform& transform, const QString& wkt);

/// Resamples the sources into the target, with gdalwarp's arguments.
Result<> warpInto(GDALDataset& target, const std::vector<GDALDataset*>& sources,
                  const QStringList& arguments, const Progress& progress);

/// A view of a raster, by gdal_translate's arguments. The raster must outlive it.
Result<GDALDatasetUniquePtr> translatedView(GDALDataset& raster, const QStringList& arguments);

/// Whether a raster is placed by control points or a camera model, and not by an affine map.
bool needsRectifying(GDALDataset& raster);
/// A view of such a raster that has an affine map, by gdalwarp's arguments. It keeps the raster
/// open.
Result<GDALDatasetUniquePtr> rectifiedView(GDALDatasetUniquePtr raster,
                                           const QStringList& arguments);

using Reprojection = std::unique_ptr<OGRCoordinateTransformation>;

/// Null where either system is empty, which means that coordinates stay as they are.
Result<Reprojection> makeReprojection(const QString& fromWkt, const QString& toWkt);
std::optional<Vec2> reproject(const Reprojection& reprojection, Vec2 place);

/// Empty for null, and for systems that are nowhere on Earth.
QString wktOf(const OGRSpatialReference* reference);

CPLStringList toArguments(const QStringList& words);

} // namespace terrastage
