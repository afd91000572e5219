#pragma once

#include "core/basics/Progress.h"

#include <gdal_priv.h>
#include <ogr_spatialref.h>

namespace terrastage {

/// Hold one around calls to GDAL. It starts the library, and keeps this thread's errors for our own
/// messages in place of printing them.
class GdalScope {
public:
    GdalScope();
    ~GdalScope();
    GdalScope(const GdalScope&) = delete;
    GdalScope& operator=(const GdalScope&) = delete;

    bool failed() const { return !m_firstError.isEmpty(); }

    /// The first error, which names the cause; later ones follow from it.
    QString cause() const;

private:
    QString m_firstError;
};

/// Opens a local file with GDAL_OF_* flags. `kind` completes "cannot be read as ...".
Result<GDALDatasetUniquePtr> openDataset(const QString& path, unsigned flags, const QString& kind);

/// The same for whatever GDAL can name, such as a member of an archive. Messages name `path`.
Result<GDALDatasetUniquePtr> openGdalPath(const QString& gdalPath, const QString& path,
                                          unsigned flags, const QString& kind,
                                          CSLConstList options = nullptr);

/// Fails unless the path names a readable file with something in it.
Result<> checkReadable(const QString& path);

/// From WKT, or a code such as EPSG:32611. The first axis is always east.
Result<OGRSpatialReference> parseReference(const QString& definition);

QString toWkt(const OGRSpatialReference& reference);

/// Fails for a vertex that is no number or absurdly far out. GEOS crashes on such outlines.
Result<> checkVertices(const OGRGeometry& geometry);

/// A GDALProgressFunc whose last argument is a Progress.
int reportGdalProgress(double share, const char* message, void* progress);

} // namespace terrastage
