#include "core/files/RasterOverlays.h"

#include "core/files/Datasets.h"
#include "core/files/Warping.h"

#include <QFile>
#include <gdal_utils.h>

#include <set>

namespace terrastage {
namespace {

constexpr std::int32_t noClass = std::numeric_limits<std::int32_t>::min();

/// Gives a view of a file an affine map and a system. It lies as the scenario does if the file does
/// not say otherwise. `rectifying` are gdalwarp's arguments for one that has control points.
Result<GDALDatasetUniquePtr> placedView(Result<GDALDatasetUniquePtr> view, GDALDataset& file,
                                        const QString& crs, const Scenario& scenario,
                                        const QStringList& rectifying) {
    const GdalScope gdal;
    const auto system = systemOfRaster(file, crs);
    RETURN_IF_FAILED(system);
    if (view && needsRectifying(**view))
        view = rectifiedView(std::move(*view), rectifying);
    RETURN_IF_FAILED(view);

    GDALDataset& raster = **view;
    QString wkt = wktOf(system->IsEmpty() ? raster.GetSpatialRef() : &*system);
    if (!GeoTransform::of(raster)) {
        const Box2 box = grown(scenario.lattice().extent(), scenario.lattice().cellM / 2);
        const Vec2 pixel =
            box.sizes().cwiseQuotient(Vec2(raster.GetRasterXSize(), raster.GetRasterYSize()));
        GeoTransform{{box.min().x(), pixel.x(), 0, box.max().y(), 0, -pixel.y()}}.applyTo(raster);
        wkt.clear();
    }
    raster.SetProjection(
        qUtf8Printable(wkt.isEmpty() || scenario.system.isLocal() ? scenario.system.wkt() : wkt));
    return view;
}

/// A lattice over a part of the terrain that is as fine as the file, and in step with it where it
/// can be.
Result<Lattice> latticeFor(GDALDataset& view, const Scenario& scenario, bool wholeTerrain,
                           double maxSamples) {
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
        return fail(Text::tr("it touches no part of the terrain. If it is of this place, give its "
                             "coordinate system with --crs."));

    const Box2 box = wholeTerrain ? extent : extent.intersection(covered);
    const double ownCellM = std::min((*east - *centre).norm(), (*south - *centre).norm());
    const double cellM = std::max({ownCellM, std::sqrt(box.volume() / maxSamples), 0.01});
    const Vec2 first = ((box.min() - *centre) / cellM + Vec2::Constant(1e-6)).array().floor();
    const Vec2 last = ((box.max() - *centre) / cellM - Vec2::Constant(1e-6)).array().ceil();
    return Lattice{*centre + first * cellM, cellM, static_cast<int>(last.x() - first.x()) + 1,
                   static_cast<int>(last.y() - first.y()) + 1};
}

Result<Raster<std::int32_t>> readClasses(GDALDataset& file, const Scenario& scenario,
                                         const RegionImportOptions& options) {
    const int band = options.band;
    if (band < 1 || band > file.GetRasterCount())
        return fail(Text::tr("it has no band %1; it has %2.").arg(band).arg(file.GetRasterCount()));
    const auto view =
        placedView(translatedView(file, {"-b", QString::number(band)}), file, options.crs, scenario,
                   {"-ot", "Int32", "-dstnodata", QString::number(noClass)});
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

/// 0 where none is tagged so.
int bandTagged(GDALDataset& file, GDALColorInterp meaning) {
    for (GDALRasterBand* band : file.GetBands())
        if (band->GetColorInterpretation() == meaning)
            return band->GetBand();
    return 0;
}

/// Red, green and blue, by their tags or else in the file's order.
std::array<int, 3> colourBandsOf(GDALDataset& file) {
    const std::array tagged{bandTagged(file, GCI_RedBand), bandTagged(file, GCI_GreenBand),
                            bandTagged(file, GCI_BlueBand)};
    if (std::ranges::count(tagged, 0) == 0)
        return tagged;
    return file.GetRasterCount() < 3 ? std::array{1, 1, 1} : std::array{1, 2, 3};
}

/// For a view of the colour bands, and then the alpha band if there is one. A pixel is missing only
/// where all three have the no-data value: pure red has a green and a blue of 0.
QStringList bandArguments(GDALDataset& file) {
    QStringList arguments;
    std::optional<double> noData;
    for (const int band : colourBandsOf(file)) {
        arguments << "-b" << QString::number(band);
        int hasNoData = FALSE;
        if (const double value = file.GetRasterBand(band)->GetNoDataValue(&hasNoData); hasNoData)
            noData = value;
    }
    if (const int alpha = bandTagged(file, GCI_AlphaBand))
        arguments << "-b" << QString::number(alpha);
    if (noData && !std::isnan(*noData))
        arguments << "-a_nodata"
                  << "none"
                  << "-mo" << QString("NODATA_VALUES=%1 %1 %1").arg(*noData, 0, 'g', 17);
    return arguments;
}

/// From that view to bytes of red, green, blue and alpha.
QStringList byteArguments(GDALDataset& file) {
    const int alpha = bandTagged(file, GCI_AlphaBand);
    QStringList arguments = QString("-b 1 -b 2 -b 3 -b %1 -ot Byte -a_nodata none -mo "
                                    "NODATA_VALUES= -colorinterp red,green,blue,alpha")
                                .arg(alpha ? "4" : "mask")
                                .split(' ');
    if (file.GetRasterBand(1)->GetRasterDataType() == GDT_Byte)
        return arguments;

    // Satellite bands use only a part of their range, so stretch what they use.
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const int band : colourBandsOf(file)) {
        std::array<double, 4> statistics{};
        auto& [lowest, highest, mean, deviation] = statistics;
        if (file.GetRasterBand(band)->ComputeStatistics(TRUE, &lowest, &highest, &mean, &deviation,
                                                        nullptr, nullptr) == CE_None) {
            low = std::min(low, std::max(lowest, mean - 2.5 * deviation));
            high = std::max(high, std::min(highest, mean + 3 * deviation));
        }
    }
    if (!(low < high))
        return arguments;
    for (const char* band : {"-scale_1", "-scale_2", "-scale_3"})
        arguments << band << QString::number(low, 'f') << QString::number(high, 'f');
    std::array<double, 2> opacities{0, 255};
    if (alpha)
        file.GetRasterBand(alpha)->ComputeRasterMinMax(TRUE, opacities.data());
    return arguments << "-scale_4"
                     << "0" << QString::number(std::max(opacities[1], 1.0), 'f');
}

Result<Edit> readDrape(GDALDataset& file, const Scenario& scenario, const QString& crs,
                       const Progress& progress) {
    if (file.GetRasterCount() == 0)
        return fail(Text::tr("it holds no picture."));
    const bool hasPalette = file.GetRasterBand(1)->GetColorTable() != nullptr;
    const auto bands =
        translatedView(file, hasPalette ? QStringList{"-b", "1"} : bandArguments(file));
    RETURN_IF_FAILED(bands);
    const auto view = placedView(
        translatedView(**bands, hasPalette ? QStringList{"-expand", "rgba"} : byteArguments(file)),
        file, crs, scenario, {"-r", "bilinear"});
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

Result<QStringList> classesIn(GDALDataset& file, const Scenario& scenario,
                              const RegionImportOptions& options) {
    const auto values = readClasses(file, scenario, options);
    RETURN_IF_FAILED(values);
    QStringList names;
    for (const std::int32_t value : distinctClasses(values->values))
        names.append(QString::number(value));
    return names.mid(0, 255);
}

Result<Edit> importLandCover(GDALDataset& file, const Scenario& scenario,
                             const RegionImportOptions& options) {
    const auto values = readClasses(file, scenario, options);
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

Result<Edit> importDrape(const QString& path, const Scenario& scenario, const DrapeOptions& options,
                         const Progress& progress) {
    const GdalScope gdal;
    const auto name = findRaster(path, options.layer);
    RETURN_IF_FAILED(name);
    // Its statistics would be written beside it.
    const bool keepsSideFile = QFile::exists(path + ".aux.xml") || name->startsWith("/vsizip/");
    const CPLConfigOptionSetter noSideFiles("GDAL_PAM_ENABLED", keepsSideFile ? "YES" : "NO",
                                            false);
    const auto file = openGdalPath(*name, path, GDAL_OF_RASTER, Text::tr("a picture"));
    RETURN_IF_FAILED(file);
    return readDrape(**file, scenario, options.crs, progress)
        .or_else([&](const Error& error) -> Result<Edit> { return failAt(path, error); });
}

} // namespace terrastage
