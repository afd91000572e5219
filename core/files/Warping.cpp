#include "core/files/Warping.h"

#include <gdal_utils.h>

namespace terrastage {

GeoTransform GeoTransform::southUp(const Lattice& lattice) {
    const Vec2 corner = lattice.toMap(Vec2(-0.5, -0.5));
    return {{corner.x(), lattice.cellM, 0, corner.y(), 0, lattice.cellM}};
}

GeoTransform GeoTransform::northUp(const Lattice& lattice) {
    const Vec2 corner = lattice.toMap(Vec2(-0.5, lattice.rows - 0.5));
    return {{corner.x(), lattice.cellM, 0, corner.y(), 0, -lattice.cellM}};
}

std::optional<GeoTransform> GeoTransform::of(GDALDataset& dataset) {
    GeoTransform transform;
    const bool isGiven = dataset.GetGeoTransform(transform.terms.data()) == CE_None &&
                         transform.terms != std::array<double, 6>{0, 1, 0, 0, 0, 1};
    const double area =
        transform.terms[1] * transform.terms[5] - transform.terms[2] * transform.terms[4];
    return isGiven && std::isnormal(area) && transform.toMap({0, 0}).allFinite()
               ? std::optional(transform)
               : std::nullopt;
}

Vec2 GeoTransform::toPixel(const Vec2& place) const {
    Eigen::Matrix2d axes;
    axes << across(), down();
    return axes.inverse() * (place - toMap({0, 0}));
}

GeoTransform GeoTransform::part(const Vec2& firstPixel, const Vec2& scale) const {
    const Vec2 corner = toMap(firstPixel);
    return {{corner.x(), terms[1] * scale.x(), terms[2] * scale.y(), corner.y(),
             terms[4] * scale.x(), terms[5] * scale.y()}};
}

void GeoTransform::applyTo(GDALDataset& dataset) const {
    std::array<double, 6> copy = terms;
    dataset.SetGeoTransform(copy.data());
}

CPLStringList toArguments(const QStringList& words) {
    CPLStringList arguments;
    for (const QString& word : words)
        arguments.AddString(qUtf8Printable(word));
    return arguments;
}

GDALDatasetUniquePtr wrapMemory(void* values, int width, int height, GDALDataType type, int bands,
                                const GeoTransform& transform, const QString& wkt) {
    GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
        "", width, height, 0, type, nullptr));
    const std::ptrdiff_t valueBytes = GDALGetDataTypeSizeBytes(type);
    for (int band = 0; band < bands; ++band) {
        const auto address =
            reinterpret_cast<quintptr>(static_cast<std::byte*>(values) + band * valueBytes);
        CPLStringList layout =
            toArguments({QString("DATAPOINTER=0x%1").arg(address, 0, 16),
                         QString("PIXELOFFSET=%1").arg(bands * valueBytes),
                         QString("LINEOFFSET=%1").arg(bands * valueBytes * width)});
        dataset->AddBand(type, layout.List());
    }
    transform.applyTo(*dataset);
    if (!wkt.isEmpty())
        dataset->SetProjection(qUtf8Printable(wkt));
    return dataset;
}

Result<> warpInto(GDALDataset& target, const std::vector<GDALDataset*>& sources,
                  const QStringList& arguments, const Progress& progress) {
    const GdalScope gdal;
    CPLStringList words =
        toArguments(arguments + QStringList{"-wo", "NUM_THREADS=ALL_CPUS", "-et", "0.01"});
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(words.List(), nullptr), GDALWarpAppOptionsFree);
    Progress listener = progress;
    GDALWarpAppOptionsSetProgress(options.get(), reportGdalProgress, &listener);
    std::vector<GDALDatasetH> handles(sources.begin(), sources.end());
    const bool done = GDALWarp(nullptr, &target, static_cast<int>(handles.size()), handles.data(),
                               options.get(), nullptr);
    RETURN_IF_FAILED(progress.report(1));
    if (!done)
        return fail(Text::tr("it could not be projected onto the terrain: %1.").arg(gdal.cause()));
    return {};
}

Result<GDALDatasetUniquePtr> translatedView(GDALDataset& raster, const QStringList& arguments) {
    const GdalScope gdal;
    CPLStringList words = toArguments(arguments + QStringList{"-of", "VRT"});
    const std::unique_ptr<GDALTranslateOptions, decltype(&GDALTranslateOptionsFree)> options(
        GDALTranslateOptionsNew(words.List(), nullptr), GDALTranslateOptionsFree);
    GDALDatasetUniquePtr view(
        GDALDataset::FromHandle(GDALTranslate("", &raster, options.get(), nullptr)));
    if (!view)
        return fail(gdal.cause());
    return view;
}

bool needsRectifying(GDALDataset& raster) {
    return !GeoTransform::of(raster) && (raster.GetGCPCount() > 0 || raster.GetMetadata("RPC"));
}

Result<GDALDatasetUniquePtr> rectifiedView(GDALDatasetUniquePtr raster,
                                           const QStringList& arguments) {
    const GdalScope gdal;
    CPLStringList words = toArguments(arguments + QStringList{"-of", "VRT", "-novshift"});
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(words.List(), nullptr), GDALWarpAppOptionsFree);
    GDALDatasetH source = raster.get();
    GDALDatasetUniquePtr view(
        GDALDataset::FromHandle(GDALWarp("", nullptr, 1, &source, options.get(), nullptr)));
    if (!view)
        return fail(Text::tr("its control points do not place it: %1.").arg(gdal.cause()));
    raster.release()->ReleaseRef(); // the view has counted itself
    return view;
}

Result<Reprojection> makeReprojection(const QString& fromWkt, const QString& toWkt) {
    if (fromWkt.isEmpty() || toWkt.isEmpty())
        return Reprojection();
    const GdalScope gdal;
    const auto from = parseReference(fromWkt);
    const auto to = parseReference(toWkt);
    RETURN_IF_FAILED(from);
    RETURN_IF_FAILED(to);
    Reprojection reprojection(OGRCreateCoordinateTransformation(&*from, &*to));
    if (!reprojection)
        return fail(Text::tr("no way is known from %1 to %2.").arg(from->GetName(), to->GetName()));
    return reprojection;
}

std::optional<Vec2> reproject(const Reprojection& reprojection, Vec2 place) {
    const GdalScope gdal;
    if (reprojection && !(reprojection->Transform(1, &place.x(), &place.y()) && place.allFinite()))
        return std::nullopt;
    return place;
}

QString wktOf(const OGRSpatialReference* reference) {
    if (!reference || !(reference->IsProjected() || reference->IsGeographic()) ||
        QString(reference->GetName()).startsWith("Undefined", Qt::CaseInsensitive))
        return {};
    OGRSpatialReference flat = *reference;
    if (flat.IsCompound())
        flat.StripVertical();
    if (flat.GetAxesCount() == 3)
        flat.DemoteTo2D(nullptr);
    return toWkt(flat);
}

} // namespace terrastage
