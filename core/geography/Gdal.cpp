#include "core/geography/Gdal.h"
#include "core/geography/GdalConfinement.h"

#include <QFileInfo>

#include <array>
#include <mutex>

namespace terrastage {

GdalScope::GdalScope() {
    static std::once_flag started;
    std::call_once(started, [] {
        CPLSetConfigOption("OGR_SQLITE_SYNCHRONOUS", "FULL");
        CPLSetConfigOption("SQLITE_BUSY_TIMEOUT", "60000"); // for another program's save to end
        GDALSetCacheMax64(GIntBig{128} << 20U);
        CPLSetConfigOption("GDAL_DRIVER_PATH", "disable");          // no plugins
        CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO"); // beside a file that is read
        GDALAllRegister();
        confineGdal();
    });
    const auto keep = [](CPLErr severity, CPLErrorNum, const char* message) {
        auto* scope = static_cast<GdalScope*>(CPLGetErrorHandlerUserData());
        if (severity >= CE_Failure && !scope->failed())
            scope->m_firstError = QString::fromUtf8(message).simplified();
    };
    CPLPushErrorHandlerEx(keep, this);
}

GdalScope::~GdalScope() {
    CPLPopErrorHandler();
}

QString GdalScope::cause() const {
    // SQLite's reason stands after the statement that met it, which would only confuse.
    const QString reason = m_firstError.section("failed: ", -1);
    return reason.isEmpty() ? Text::tr("no reason was given") : reason;
}

Result<> checkReadable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return fail(Text::tr("%1: there is no such file.").arg(path));
    if (file.isDir())
        return fail(Text::tr("%1 is a folder, not a file.").arg(path));
    if (!file.isReadable())
        return fail(Text::tr("%1: you have no permission to read it.").arg(path));
    if (file.size() == 0)
        return fail(Text::tr("%1 is empty.").arg(path));
    return {};
}

Result<GDALDatasetUniquePtr> openDataset(const QString& path, unsigned flags, const QString& kind) {
    RETURN_IF_FAILED(checkReadable(path));
    return openGdalPath(path, path, flags, kind);
}

Result<GDALDatasetUniquePtr> openGdalPath(const QString& gdalPath, const QString& path,
                                          unsigned flags, const QString& kind,
                                          CSLConstList options) {
    const GdalScope gdal;
    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(qUtf8Printable(gdalPath), flags, nullptr, options));
    if (dataset)
        return dataset;
    return fail(
        Text::tr("%1 cannot be read as %2: %3.")
            .arg(path, kind, gdal.failed() ? gdal.cause() : Text::tr("its format is unknown")));
}

Result<OGRSpatialReference> parseReference(const QString& definition) {
    const GdalScope gdal;
    OGRSpatialReference reference;
    if (reference.SetFromUserInput(qUtf8Printable(definition),
                                   OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) !=
        OGRERR_NONE)
        return fail(Text::tr("\"%1\" is not a coordinate system. Give a code such as EPSG:32611.")
                        .arg(definition.left(60)));
    reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return reference;
}

QString toWkt(const OGRSpatialReference& reference) {
    const std::array<const char*, 2> options{"FORMAT=WKT2_2019", nullptr};
    char* text = nullptr;
    reference.exportToWkt(&text, options.data());
    QString wkt = QString::fromUtf8(text);
    CPLFree(text);
    return wkt;
}

Result<> checkVertices(const OGRGeometry& geometry) {
    struct Checker : OGRDefaultConstGeometryVisitor {
        using OGRDefaultConstGeometryVisitor::visit;
        void visit(const OGRPoint* point) override {
            if (outcome && !(std::hypot(point->getX(), point->getY()) < 1e9))
                outcome = fail(Text::tr("its vertex at %1, %2 lies nowhere near Earth.")
                                   .arg(point->getX())
                                   .arg(point->getY()));
        }
        Result<> outcome;
    } checker;
    geometry.accept(&checker);
    return checker.outcome;
}

int reportGdalProgress(double share, const char* /*message*/, void* progress) {
    return static_cast<const Progress*>(progress)->report(share) ? TRUE : FALSE;
}

} // namespace terrastage
