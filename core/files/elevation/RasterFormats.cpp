#include "core/files/elevation/RasterFormats.h"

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
            Text::tr("%1 has %L2 bytes, which is no square of 16-bit heights. Is it cut short?")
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

Result<GDALDatasetUniquePtr> openInnerGrid(GDALDataset& container, const QString& path) {
    static const QRegularExpression heightName(
        R"(:/*(elev\w*|height\w*|alt\w*|topo\w*|dem|z|band1)$)",
        QRegularExpression::CaseInsensitiveOption);
    const CPLStringList grids(container.GetMetadata("SUBDATASETS"), FALSE);
    QStringList names;
    for (int number = 1; const char* name = grids.FetchNameValue(
                             qPrintable(QString("SUBDATASET_%1_NAME").arg(number)));
         ++number) {
        GDALDatasetUniquePtr grid(
            heightName.match(name).hasMatch() ? GDALDataset::Open(name, GDAL_OF_RASTER) : nullptr);
        if (grid && grid->GetRasterCount() > 0)
            return grid;
        names.append(QString(name).section(':', -1));
    }
    if (names.isEmpty())
        return fail(Text::tr("%1 holds no grid.").arg(path));
    return fail(Text::tr("%1 holds several grids, and none is named as elevation: %2. Extract one "
                         "with gdal_translate.")
                    .arg(path, names.join(", ")));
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
    const QFileInfo file(path);
    if ((driver == "ENVI" || driver == "EHdr") && file.size() < needed)
        return fail(Text::tr("%1 is truncated: it has %L2 bytes, and its grid needs %L3.")
                        .arg(path)
                        .arg(file.size())
                        .arg(needed));
    return checkClassicNetCdf(dataset, path);
}

} // namespace

Result<GDALDatasetUniquePtr> openElevationRaster(const QString& path) {
    RETURN_IF_FAILED(checkReadable(path));
    const GdalScope gdal;
    const QString suffix = QFileInfo(path).suffix().toLower();
    auto dataset = openDataset(path, GDAL_OF_RASTER, Text::tr("an elevation model"));
    if (!dataset && (suffix == "r16" || suffix == "raw"))
        return openRawHeightMap(path);
    if (!dataset && (QStringList{"xyz", "las", "laz", "pts"}.contains(suffix) ||
                     dataset.error().message.contains("Ungridded")))
        return fail(Text::tr("%1 holds scattered points, not a regular grid. Make a grid of them "
                             "first, with gdal_grid or in a GIS.")
                        .arg(path));
    if (!dataset && suffix == "hgt")
        return fail(Text::tr("%1 is no whole SRTM tile. It is truncated, or has lost the name, "
                             "such as N44W072.hgt, that places it.")
                        .arg(path));
    RETURN_IF_FAILED(dataset);
    if ((*dataset)->GetRasterCount() == 0)
        dataset = openInnerGrid(**dataset, path);
    RETURN_IF_FAILED(dataset);
    RETURN_IF_FAILED(checkLength(**dataset, path));
    return dataset;
}

bool declaresDegrees(GDALDataset& dataset) {
    const CPLStringList metadata(dataset.GetMetadata(), FALSE);
    for (int index = 0; index < metadata.size(); ++index)
        if (QString(metadata[index]).contains(QRegularExpression("#units=degrees?_?(east|E)$")))
            return true;
    return false;
}

} // namespace terrastage
