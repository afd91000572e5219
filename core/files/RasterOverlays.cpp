#include "core/files/RasterOverlays.h"

#include "core/files/Warping.h"

#include <QFile>
#include <gdal_utils.h>

#include <set>

namespace terrastage {
namespace {

constexpr std::int32_t noClass = std::numeric_limits<std::int32_t>::min();

/// A view of some of a file's bands, by gdal_translate's arguments, placed as the scenario is if it
/// does not say otherwise.
Result<GDALDatasetUniquePtr> viewOf(GDALDataset& file, const Scenario& scenario,
                                    QStringList arguments) {
    const GdalScope gdal;
    arguments << "-of"
              << "VRT";
    if (!GeoTransform::of(file)) {
        const Box2 box = grown(scenario.lattice().extent(), scenario.lattice().cellM / 2);
        arguments << "-a_ullr";
        for (const double edge : {box.min().x(), box.max().y(), box.max().x(), box.min().y()})
            arguments << QString::number(edge, 'f', 6);
    }
    CPLStringList words = toArguments(arguments);
    const std::unique_ptr<GDALTranslateOptions, decltype(&GDALTranslateOptionsFree)> options(
        GDALTranslateOptionsNew(words.List(), nullptr), GDALTranslateOptionsFree);
    GDALDatasetUniquePtr view(
        GDALDataset::FromHandle(GDALTranslate("", &file, options.get(), nullptr)));
    if (!view)
        return fail(gdal.cause());
    if (scenario.system.isLocal() || !GeoTransform::of(file) ||
        wktOf(file.GetSpatialRef()).isEmpty())
        view->SetProjection(qUtf8Printable(scenario.system.wkt()));
    return view;
}

/// A lattice over a part of the terrain that is as fine as the file, and in step with it where it
/// can be.
Result<Lattice> latticeFor(GDALDataset& view, const Scenario& scenario, bool wholeTerrain,
                           double mostSamples) {
    const auto reprojection = makeReprojection(wktOf(view.GetSpatialRef()), scenario.system.wkt());
    RETURN_IF_FAILED(reprojection);
    const GeoTransform transform = GeoTransform::of(view).value_or(GeoTransform());
    const auto at = [&](const Vec2& pixel) {
        return reproject(*reprojection, transform.toMap(pixel));
    };
    const Vec2 size(view.GetRasterXSize(), view.GetRasterYSize());
    Box2 covered;
    for (int point = 0; point < 81; ++point)
        if (const auto place = at(size.cwiseProduct(Vec2(point % 9, point / 9)) / 8))
            covered.extend(*place);
    const Box2 extent = scenario.lattice().extent();
    const Vec2 middle = (size / 2).array().floor() + 0.5;
    const auto centre = at(middle);
    const auto east = at(middle + Vec2(1, 0));
    const auto south = at(middle + Vec2(0, 1));
    if (!covered.intersects(extent) || !centre || !east || !south)
        return fail(Text::tr("it touches no part of the terrain. Is it of another place, or in "
                             "another system than it says?"));

    const Box2 box = wholeTerrain ? extent : extent.intersection(covered);
    const double ownCellM = std::min((*east - *centre).norm(), (*south - *centre).norm());
    const double cellM = std::max({ownCellM, std::sqrt(box.volume() / mostSamples), 0.01});
    const Vec2 first = ((box.min() - *centre) / cellM + Vec2::Constant(1e-6)).array().floor();
    const Vec2 last = ((box.max() - *centre) / cellM - Vec2::Constant(1e-6)).array().ceil();
    return Lattice{*centre + first * cellM, cellM, static_cast<int>(last.x() - first.x()) + 1,
                   static_cast<int>(last.y() - first.y()) + 1};
}

Result<Raster<std::int32_t>> readClasses(GDALDataset& file, const Scenario& scenario, int band) {
    if (band < 1 || band > file.GetRasterCount())
        return fail(Text::tr("it has no band %1; it has %2.").arg(band).arg(file.GetRasterCount()));
    const auto view = viewOf(file, scenario, {"-b", QString::number(band)});
    RETURN_IF_FAILED(view);
    auto lattice = latticeFor(**view, scenario, true, 64e6);
    RETURN_IF_FAILED(lattice);
    if (scenario.landCover && scenario.landCover->classes.lattice.cellM < lattice->cellM)
        lattice = scenario.landCover->classes.lattice; // or the earlier cover would lose its detail
    Grid<std::int32_t> values(lattice->columns, lattice->rows, noClass);
    const auto target =
        wrapMemory(values.values().data(), values.width(), values.height(), GDT_Int32, 1,
                   GeoTransform::southUp(*lattice), scenario.system.wkt());
    RETURN_IF_FAILED(warpInto(*target, {view->get()},
                              {"-r", "near", "-dstnodata", QString::number(noClass)}, {}));
    return Raster<std::int32_t>(lattice->origin, lattice->cellM, std::move(values));
}

std::set<std::int32_t> distinctClasses(const Grid<std::int32_t>& values) {
    std::set<std::int32_t> classes;
    for (std::int32_t last = noClass; const std::int32_t value : values.values())
        if (value != noClass && std::exchange(last, value) != value)
            classes.insert(value);
    return classes;
}

QString nameOfClass(GDALRasterBand& band, std::int32_t value, const RegionImportOptions& options) {
    const CPLStringList names(band.GetCategoryNames(), FALSE);
    const bool isNamed = options.materialOfValue.empty() && value >= 0 && value < names.size();
    return isNamed ? QString::fromUtf8(names[value]) : QString::number(value);
}

QStringList colourArguments(GDALDataset& file) {
    GDALRasterBand& first = *file.GetRasterBand(1);
    if (first.GetColorTable())
        return {"-expand", "rgba"};
    const bool isGrey = file.GetRasterCount() < 3;
    QStringList arguments{
        "-b",   "1",   "-b",   isGrey ? "1" : "2", "-b",  isGrey ? "1" : "3", "-b",
        "mask", "-ot", "Byte", "-a_nodata",        "none"};
    // Satellite bands use only a part of their range, so stretch what they use.
    std::array<double, 4> statistics{};
    auto& [lowest, highest, mean, deviation] = statistics;
    if (first.GetRasterDataType() != GDT_Byte &&
        first.ComputeStatistics(TRUE, &lowest, &highest, &mean, &deviation, nullptr, nullptr) ==
            CE_None) {
        for (const char* band : {"-scale_1", "-scale_2", "-scale_3"})
            arguments << band << QString::number(std::max(lowest, mean - 2.5 * deviation), 'f')
                      << QString::number(std::min(highest, mean + 3 * deviation), 'f');
        arguments << "-scale_4"
                  << "0"
                  << "255";
    }
    return arguments;
}

Result<Edit> readDrape(GDALDataset& file, const Scenario& scenario, const Progress& progress) {
    if (file.GetRasterCount() == 0)
        return fail(Text::tr("it holds no picture."));
    const auto view = viewOf(file, scenario, colourArguments(file));
    RETURN_IF_FAILED(view);
    const auto lattice = latticeFor(**view, scenario, false, 36e6);
    RETURN_IF_FAILED(lattice);
    Grid<Texel> pixels(lattice->columns, lattice->rows);
    const auto target =
        wrapMemory(pixels.values().data(), pixels.width(), pixels.height(), GDT_Byte, 4,
                   GeoTransform::southUp(*lattice), scenario.system.wkt());
    RETURN_IF_FAILED(
        warpInto(*target, {view->get()}, {"-r", "bilinear", "-srcalpha", "-dstalpha"}, progress));
    if (std::ranges::none_of(pixels.values(), [](const Texel& pixel) { return pixel[3] > 0; }))
        return fail(Text::tr("it has no data on the terrain."));
    return Edit{.drape = std::make_shared<const Drape>(
                    Raster<Texel>(lattice->origin, lattice->cellM, std::move(pixels)))};
}

} // namespace

Result<QStringList> classesIn(GDALDataset& file, const Scenario& scenario, int band) {
    const auto values = readClasses(file, scenario, band);
    RETURN_IF_FAILED(values);
    QStringList names;
    for (const std::int32_t value : distinctClasses(values->values))
        names.append(QString::number(value));
    return names.mid(0, 255);
}

Result<Edit> importLandCover(GDALDataset& file, const Scenario& scenario,
                             const RegionImportOptions& options) {
    const auto values = readClasses(file, scenario, options.band);
    RETURN_IF_FAILED(values);
    std::vector<std::string> materials =
        scenario.landCover ? scenario.landCover->materials : std::vector<std::string>();
    std::unordered_map<std::int32_t, std::uint8_t> classOfValue;
    for (const std::int32_t value : distinctClasses(values->values)) {
        const auto material = materialForValue(
            nameOfClass(*file.GetRasterBand(options.band), value, options), scenario, options);
        RETURN_IF_FAILED(material);
        if (material->empty())
            continue;
        if (std::ranges::find(materials, *material) == materials.end())
            materials.push_back(*material);
        classOfValue[value] = static_cast<std::uint8_t>(std::ranges::find(materials, *material) -
                                                        materials.begin() + 1);
    }
    if (materials.size() > 255)
        return fail(Text::tr("land cover has at most 255 materials."));
    if (classOfValue.empty())
        return fail(Text::tr("none of its values on the terrain is in --map."));

    const Lattice& lattice = values->lattice;
    auto classes = makeGrid(lattice.columns, lattice.rows, [&](int x, int y) -> std::uint8_t {
        if (const auto mapped = classOfValue.find(values->values(x, y));
            mapped != classOfValue.end())
            return mapped->second;
        return scenario.landCover ? scenario.landCover->classAt(lattice.toMap(Vec2(x, y))) : 0;
    });
    return Edit{.landCover = std::make_shared<const LandCover>(
                    LandCover{{lattice.origin, lattice.cellM, std::move(classes)}, materials})};
}

Result<Edit> importDrape(const QString& path, const Scenario& scenario, const Progress& progress) {
    const GdalScope gdal;
    const CPLConfigOptionSetter noSideFiles("GDAL_PAM_ENABLED",
                                            QFile::exists(path + ".aux.xml") ? "YES" : "NO", false);
    const auto file = openDataset(path, GDAL_OF_RASTER, Text::tr("a picture"));
    RETURN_IF_FAILED(file);
    return readDrape(**file, scenario, progress).or_else([&](const Error& error) -> Result<Edit> {
        return failAt(path, error);
    });
}

} // namespace terrastage
