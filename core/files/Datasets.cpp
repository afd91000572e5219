#include "core/files/Datasets.h"

#include <QDir>

namespace terrastage {

namespace {

/// GDAL can open these too, but they only go with another file.
bool isCompanion(const QString& member) {
    static const QRegularExpression pattern(
        R"((^|/)(__MACOSX/|\.)|\.gdb/.|(?<!hdr)\.adf$|\.(dbf|shx|prj|xml|xsd|ovr|aux|rrd|msk|hdr|mid|map|id|num)$)",
        QRegularExpression::CaseInsensitiveOption);
    return member.contains(pattern);
}

QStringList membersOf(const QString& archive, unsigned flags) {
    QStringList found;
    const CPLStringList members(VSIReadDirRecursive(qUtf8Printable(archive)));
    for (int index = 0; index < members.size(); ++index) {
        QString member = QString::fromUtf8(members[index]);
        if (isCompanion(member) ||
            (member.endsWith('/') && !member.endsWith(".gdb/", Qt::CaseInsensitive)))
            continue;
        if (member.endsWith('/'))
            member.chop(1);
        if (GDALIdentifyDriverEx(qUtf8Printable(archive + '/' + member), flags, nullptr, nullptr))
            found.append(archive + '/' + member);
    }
    // Beside anything else, these are its notes or its attributes.
    static const QRegularExpression text(R"(\.(txt|csv|dat)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (found.filter(text).size() < found.size())
        found.removeIf([](const QString& member) { return member.contains(text); });
    found.sort();
    return found;
}

/// The grids of a container, such as netCDF. None for a plain raster.
QStringList gridsIn(const QString& dataset) {
    const GdalScope quiet;
    const GDALDatasetUniquePtr container(
        GDALDataset::Open(qUtf8Printable(dataset), GDAL_OF_RASTER));
    QStringList names;
    if (!container || container->GetRasterCount() > 0)
        return names;
    const CPLStringList grids(container->GetMetadata("SUBDATASETS"), FALSE);
    while (const char* name = grids.FetchNameValue(
               qPrintable(QString("SUBDATASET_%1_NAME").arg(names.size() + 1))))
        names.append(QString::fromUtf8(name));
    return names;
}

QString titleOfRaster(const QString& name) {
    return name.section(':', -1).section('/', -1);
}

} // namespace

Result<QStringList> datasetsIn(const QString& path, unsigned flags) {
    static const QRegularExpression tar(R"(\.(tar|tgz|tar\.gz)$)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (file.isDir())
        return QStringList(QDir::cleanPath(path));
    RETURN_IF_FAILED(checkReadable(path));
    if (file.absolutePath().endsWith(".gdb",
                                     Qt::CaseInsensitive)) // a file dialog cannot choose the folder
        return QStringList(file.absolutePath());

    const GdalScope gdal;
    const bool isZip = path.endsWith(".zip", Qt::CaseInsensitive);
    if (!isZip && !path.contains(tar))
        return QStringList(path.endsWith(".gz", Qt::CaseInsensitive)
                               ? "/vsigzip/" + file.absoluteFilePath()
                               : path);
    QStringList members =
        membersOf((isZip ? "/vsizip/" : "/vsitar/") + file.absoluteFilePath(), flags);
    if (members.isEmpty())
        return fail(Text::tr("%1 is damaged, or holds no file of a format that can be read here.")
                        .arg(path));
    return members;
}

Result<QString> findRaster(const QString& path, const QString& layer,
                           const QRegularExpression& likely) {
    static const QRegularExpression thumbnail(R"((browse|thumb|preview|quicklook)[^/]*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const auto datasets = datasetsIn(path, GDAL_OF_RASTER);
    RETURN_IF_FAILED(datasets);
    QStringList rasters;
    for (const QString& dataset : *datasets) {
        const QStringList grids = gridsIn(dataset);
        rasters += grids.isEmpty() ? QStringList(dataset) : grids;
    }
    if (rasters.size() == 1 && layer.isEmpty())
        return rasters.front();

    QStringList titles;
    QStringList named;
    QStringList plain;
    for (const QString& raster : rasters) {
        const QString& title = titles.emplace_back(titleOfRaster(raster));
        if (layer.isEmpty() ? title.contains(likely)
                            : QStringList{title, title.section('.', 0, -2)}.contains(
                                  layer, Qt::CaseInsensitive))
            named.append(raster);
        if (layer.isEmpty() && !title.contains(thumbnail))
            plain.append(raster);
    }
    if (named.size() == 1 || plain.size() == 1)
        return (named.size() == 1 ? named : plain).front();
    return fail(Text::tr("%1 holds these rasters: %2. Choose one with --layer.")
                    .arg(path, titles.join(", ")));
}

Result<OGRSpatialReference> systemOfRaster(GDALDataset& raster, const QString& crs) {
    if (!crs.isEmpty())
        return parseReference(crs);
    if (const OGRSpatialReference* own =
            raster.GetSpatialRef() ? raster.GetSpatialRef() : raster.GetGCPSpatialRef())
        return *own;

    const GdalScope quiet;
    OGRSpatialReference beside;
    for (const char* ending : {"prj", "PRJ"})
        if (CPLStringList lines(CSLLoad(CPLResetExtension(raster.GetDescription(), ending)));
            !lines.empty() && beside.importFromESRI(lines.List()) != OGRERR_NONE)
            return fail(Text::tr("the .prj file beside it cannot be read. Give --crs."));
    return beside;
}

} // namespace terrastage
