#include "core/files/elevation/RasterFormats.h"

#include "core/files/Datasets.h"
#include "core/files/elevation/XyzHeader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

namespace terrastage {
namespace {

Result<GDALDatasetUniquePtr> openRawHeightMap(const QString& path) {
    const qint64 bytes = QFileInfo(path).size();
    const qint64 side = std::llround(std::sqrt(static_cast<double>(bytes) / 2));
    if (2 * side * side != bytes)
        return fail(
            Text::tr("%1 has %L2 bytes, which is not a square of 16-bit heights. Is it cut short?")
                .arg(path)
                .arg(bytes));
    const QString description =
        QString(
            R"(<VRTDataset rasterXSize="%1" rasterYSize="%1"><VRTRasterBand dataType="UInt16" band="1")"
            R"( subClass="VRTRawRasterBand"><SourceFilename>%2</SourceFilename><ByteOrder>LSB</ByteOrder>)"
            R"(</VRTRasterBand></VRTDataset>)")
            .arg(side)
            .arg(QFileInfo(path).absoluteFilePath().toHtmlEscaped());
    const GdalScope gdal;
    GDALDatasetUniquePtr dataset(GDALDataset::Open(qUtf8Printable(description), GDAL_OF_RASTER));
    if (!dataset)
        return failAt(path, {gdal.cause()});
    return dataset;
}

/// From a file the netCDF library reads zeros past the end, but from memory it fails.
Result<> checkClassicNetCdf(GDALDataset& grid, const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.read(3) != "CDF")
        return {};
    uchar* bytes = file.map(0, file.size());
    if (!bytes)
        return {};
    const QString alias = QString("/vsimem/%1.nc").arg(reinterpret_cast<quintptr>(bytes));
    VSIFCloseL(VSIFileFromMemBuffer(qPrintable(alias), bytes, file.size(), FALSE));
    const auto unlink = qScopeGuard([&] { VSIUnlink(qPrintable(alias)); });

    const GdalScope gdal;
    const GDALDatasetUniquePtr copy(GDALDataset::Open(
        qUtf8Printable(QString(grid.GetDescription()).replace(path, alias)), GDAL_OF_RASTER));
    const auto hasRow = [&](int row) {
        float value = 0;
        return copy->GetRasterBand(copy->GetRasterCount())
                   ->RasterIO(GF_Read, copy->GetRasterXSize() - 1, row, 1, 1, &value, 1, 1,
                              GDT_Float32, 0, 0) == CE_None;
    };
    if (!copy || copy->GetRasterCount() == 0 || !hasRow(0) || !hasRow(copy->GetRasterYSize() - 1))
        return fail(Text::tr("%1 is truncated: its grid runs past the end of the file.").arg(path));
    return {};
}

/// These drivers read zeros past the end of the file.
Result<> checkLength(GDALDataset& dataset, const QString& path) {
    const QString driver = dataset.GetDriverName();
    const qint64 needed = qint64{dataset.GetRasterXSize()} * dataset.GetRasterYSize() *
                          dataset.GetRasterCount() *
                          GDALGetDataTypeSizeBytes(dataset.GetRasterBand(1)->GetRasterDataType());
    if (VSIStatBufL file; (driver == "ENVI" || driver == "EHdr") &&
                          VSIStatL(dataset.GetDescription(), &file) == 0 && file.st_size < needed)
        return fail(Text::tr("%1 is truncated: it has %L2 bytes, and its grid needs %L3.")
                        .arg(path)
                        .arg(file.st_size)
                        .arg(needed));
    return checkClassicNetCdf(dataset, path);
}

bool hasMetadata(GDALMajorObject& object, const char* pattern) {
    const QRegularExpression sought(pattern, QRegularExpression::CaseInsensitiveOption);
    const CPLStringList metadata(object.GetMetadata(), FALSE);
    for (int index = 0; index < metadata.size(); ++index)
        if (QString(metadata[index]).contains(sought))
            return true;
    return false;
}

Result<ElevationRaster> openGrid(const QString& name, const QString& path) {
    if (auto xyz = openHeadedXyz(name, path))
        return std::move(*xyz);
    auto dataset = openGdalPath(name, path, GDAL_OF_RASTER, Text::tr("an elevation model"));
    if (!dataset && QStringList{"r16", "raw"}.contains(QFileInfo(path).suffix().toLower()))
        dataset = openRawHeightMap(path);
    RETURN_IF_FAILED(dataset);
    GDALDataset& grid = **dataset;
    if (grid.GetRasterCount() == 0)
        return fail(Text::tr("%1 holds no grid.").arg(path));
    RETURN_IF_FAILED(checkLength(grid, path));
    // As the CF conventions have them.
    return ElevationRaster{
        std::move(*dataset), hasMetadata(grid, "#units=degrees?_?(east|E)$"),
        hasMetadata(*grid.GetRasterBand(1), "^(positive=down|standard_name=sea_floor_depth.*)$")};
}

} // namespace

Result<ElevationRaster> openElevationRaster(const QString& path, const QString& layer) {
    static const QRegularExpression heightName(
        R"(^(elev\w*|height\w*|alt\w*|topo\w*|dem|z|band1)$|_(dem|dsm|dtm)\.\w+$)",
        QRegularExpression::CaseInsensitiveOption);
    const GdalScope gdal;
    const auto name = findRaster(path, layer, heightName);
    RETURN_IF_FAILED(name);
    auto raster = openGrid(*name, path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!raster && (QStringList{"xyz", "las", "laz", "pts"}.contains(suffix) ||
                    raster.error().message.contains("Ungridded")))
        return fail(Text::tr("%1 holds scattered points, not a regular grid. Make a grid of them "
                             "first, with gdal_grid or in a GIS.")
                        .arg(path));
    if (!raster && suffix == "hgt")
        return fail(
            Text::tr("%1 is not a complete SRTM tile. It is truncated, or has lost the name, "
                     "such as N44W072.hgt, that places it.")
                .arg(path));
    return raster;
}

} // namespace terrastage
