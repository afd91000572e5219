#include "core/files/elevation/ElevationFile.h"

#include "core/files/Datasets.h"
#include "core/geography/Geoid.h"

namespace terrastage {
namespace {

constexpr float voidHeight = std::numeric_limits<float>::quiet_NaN();

/// Null where every sample counts.
GDALRasterBand* maskOf(GDALRasterBand& band) {
    // GDAL takes an alpha band for the mask only beside bytes and 16-bit integers.
    for (GDALRasterBand* other : band.GetDataset()->GetBands())
        if (other != &band && other->GetColorInterpretation() == GCI_AlphaBand)
            return other;
    return (band.GetMaskFlags() & GMF_PER_DATASET) != 0 ? band.GetMaskBand() : nullptr;
}

/// Three bands that are all the same are a grey picture, and may be a height map.
bool isColourPicture(GDALDataset& dataset) {
    GDALRasterBand& first = *dataset.GetRasterBand(1);
    if (first.GetColorInterpretation() != GCI_RedBand || dataset.GetRasterCount() < 3)
        return first.GetColorTable() != nullptr && first.GetRasterDataType() == GDT_Byte;
    constexpr int side = 32;
    std::array<std::array<float, square(side)>, 3> bands{};
    const CPLErr error =
        dataset.RasterIO(GF_Read, 0, 0, dataset.GetRasterXSize(), dataset.GetRasterYSize(),
                         bands.data(), side, side, GDT_Float32, 3, nullptr, 0, 0, 0, nullptr);
    return error == CE_None && (bands[0] != bands[1] || bands[0] != bands[2]);
}

} // namespace

Result<ElevationFile> ElevationFile::open(const QString& path, const ElevationOptions& options) {
    const GdalScope gdal;
    auto raster = openElevationRaster(path, options.layer);
    RETURN_IF_FAILED(raster);
    if (needsRectifying(*raster->dataset)) {
        auto view = rectifiedView(std::move(raster->dataset), {"-r", "bilinear", "-dstalpha"});
        if (!view)
            return failAt(path, view.error());
        raster->dataset = std::move(*view);
    }
    ElevationFile file(path, std::move(*raster));
    if (options.band < 1 || options.band > file.bandCount())
        return fail(Text::tr("%1 has no band %2; it has %3.")
                        .arg(path)
                        .arg(options.band)
                        .arg(file.bandCount()));
    file.m_band = file.m_raster.dataset->GetRasterBand(options.band);
    for (const auto step :
         {&ElevationFile::findMeaning, &ElevationFile::findPlace, &ElevationFile::findUnit})
        if (const Result<> done = (file.*step)(options); !done)
            return failAt(path, done.error());
    file.crop(options.crop);
    if (const Result<> found = file.findGeoid(); !found)
        return failAt(path, found.error());
    return file;
}

Result<> ElevationFile::findMeaning(const ElevationOptions& options) {
    const GDALDataType type = m_band->GetRasterDataType();
    if (options.encoding) {
        if (bandCount() < 3 || type != GDT_Byte)
            return fail(Text::tr("--encoding needs a picture with 8-bit red, green and blue."));
        m_isInColour = true;
        std::tie(m_scale, m_offset) = *options.encoding == HeightEncoding::TerrainRgb
                                          ? std::pair(0.1, -10'000.0)
                                          : std::pair(1.0 / 256, -32'768.0);
        return {};
    }
    if (isColourPicture(*m_raster.dataset))
        return fail(Text::tr("this is a colour picture, such as a photograph or a map, and not an "
                             "elevation model. If its colours "
                             "encode heights, give --encoding terrain-rgb or terrarium."));
    if (type == GDT_Byte && m_raster.dataset->GetDriverName() != QByteArrayView("XYZ"))
        m_warnings.append(Text::tr("%1 has only 256 levels of height, so slopes will show "
                                   "terraces. Use 16 bits if you can.")
                              .arg(m_path));

    const bool isUnsigned = type == GDT_Byte || type == GDT_UInt16;
    const bool isPicture =
        QStringList{"PNG", "JPEG", "BMP", "GIF", "PNM"}.contains(m_raster.dataset->GetDriverName());
    if (options.range) {
        const double most =
            GDALDataTypeIsInteger(type)
                ? powerOfTwo(GDALGetDataTypeSizeBits(type) - GDALDataTypeIsSigned(type)) - 1
                : 1;
        m_scale = (options.range->second - options.range->first) / most;
        m_offset = options.range->first;
    } else if (isUnsigned && (isPicture || !GeoTransform::of(*m_raster.dataset))) {
        return fail(Text::tr("a height map does not say how high or how large it is. Give "
                             "--z-range LOW:HIGH for its black and "
                             "white, and --cell for its spacing, in metres."));
    } else {
        m_scale = m_band->GetScale();
        m_offset = m_band->GetOffset();
    }
    return {};
}

Result<> ElevationFile::findPlace(const ElevationOptions& options) {
    const auto transform = GeoTransform::of(*m_raster.dataset);
    if (!transform && !options.cellM)
        return fail(Text::tr(
            "the file does not say how far apart its samples are. Give --cell, in metres."));
    m_transform = transform ? *transform
                            : GeoTransform::northUp({Vec2::Zero(), *options.cellM,
                                                     m_raster.dataset->GetRasterXSize(),
                                                     m_raster.dataset->GetRasterYSize()});

    if (!transform && !options.crs.isEmpty())
        return fail(
            Text::tr("the file has no coordinates, so --crs cannot place it. Leave --crs out."));
    auto system = systemOfRaster(*m_raster.dataset, options.crs);
    if (system && system->IsEmpty() && m_raster.isInDegrees)
        system = parseReference("EPSG:4326");
    RETURN_IF_FAILED(system);
    m_wkt = transform ? wktOf(&*system) : QString();
    if (!m_wkt.isEmpty())
        return {};
    const Vec2 corner = m_transform.toMap({0, 0});
    if (transform && m_transform.across().norm() < 0.01 && std::abs(corner.x()) <= 361 &&
        std::abs(corner.y()) <= 91)
        return fail(Text::tr("the file names no coordinate system, and its coordinates look like "
                             "degrees. If they are, give --crs EPSG:4326."));
    m_warnings.append(
        Text::tr("%1 names no coordinate system, so its coordinates are taken as local metres.")
            .arg(m_path));
    return {};
}

Result<> ElevationFile::findUnit(const ElevationOptions& options) {
    // A range and a colour code are in metres, whatever the picture's system.
    const bool isInMetres = options.unit.isEmpty() && (options.range || options.encoding);
    const auto axis = findVerticalAxis(
        m_raster, *m_band, isInMetres ? "m" : options.unit,
        options.crs.isEmpty() ? OGRSpatialReference() : *parseReference(options.crs),
        systemOfRaster(*m_raster.dataset, {}).value_or(OGRSpatialReference()));
    RETURN_IF_FAILED(axis);
    m_axis = *axis;
    const double upM = m_axis.pointsDown ? -m_axis.metresPerUnit : m_axis.metresPerUnit;
    m_scale *= upM;
    m_offset *= upM;
    return {};
}

Result<> ElevationFile::findGeoid() {
    constexpr int spans = 64; // the geoid's own grid has four to a degree
    if (!m_axis.startsAtEllipsoid || m_wkt.isEmpty())
        return {};
    const auto geoid = Geoid::open();
    const auto toDegrees = makeReprojection(m_wkt, "WGS84");
    RETURN_IF_FAILED(geoid);
    RETURN_IF_FAILED(toDegrees);
    m_geoidM = makeGrid(spans + 1, spans + 1, [&](int x, int y) {
        const auto place = reproject(
            *toDegrees, transform().toMap(Vec2(x, y).cwiseProduct(m_size.cast<double>()) / spans));
        return static_cast<float>(place ? geoid->heightM({place->y(), place->x()}) : 0);
    });
    return {};
}

void ElevationFile::crop(const std::optional<Box2>& box) {
    m_size = {m_raster.dataset->GetRasterXSize(), m_raster.dataset->GetRasterYSize()};
    if (!box)
        return;
    Box2 pixels;
    for (int corner = 0; corner < 4; ++corner)
        pixels.extend(m_transform.toPixel(box->corner(static_cast<Box2::CornerType>(corner))));
    // The samples whose centres are inside.
    pixels = grown(pixels, 1e-6).intersection(Box2(Vec2::Zero(), m_size.cast<double>()));
    if (pixels.isEmpty()) {
        m_size = {0, 0};
        return;
    }
    m_first = (pixels.min().array() - 0.5).ceil().cast<int>();
    m_size = (pixels.max().array() + 0.5).floor().cast<int>().matrix() - m_first;
}

Result<> ElevationFile::readStrip(GDALRasterBand& band, int rows, int firstRow,
                                  Grid<float>& strip) const {
    const double rowsInOne = 1.0 * height() / rows;
    GDALRasterIOExtraArg window;
    INIT_RASTERIO_EXTRA_ARG(window);
    window.bFloatingPointWindowValidity = rows != height() ? TRUE : FALSE;
    window.dfXOff = m_first.x();
    window.dfXSize = width();
    window.dfYOff = m_first.y() + firstRow * rowsInOne;
    window.dfYSize = strip.height() * rowsInOne;
    const auto top = static_cast<int>(window.dfYOff);
    const int bottom = std::min(m_first.y() + height(),
                                static_cast<int>(std::ceil(window.dfYOff + window.dfYSize)));

    const GdalScope gdal;
    if (band.RasterIO(GF_Read, m_first.x(), top, width(), bottom - top, strip.values().data(),
                      strip.width(), strip.height(), GDT_Float32, 0, 0, &window) != CE_None ||
        gdal.failed())
        return fail(Text::tr("%1 is truncated or damaged: %2.").arg(m_path, gdal.cause()));
    return {};
}

float ElevationFile::toMetres(float stored, std::optional<float> marker, Strays& strays) const {
    // Files often mark voids with one of these, or with some huge number, and do not say so.
    constexpr std::array customaryMarkers{-9999.0F, -32'767.0F, -32'768.0F, -99'999.0F};
    const double heightM = stored * m_scale + m_offset;
    const bool isMarked =
        stored == marker ||
        (stored < 0 && std::ranges::find(customaryMarkers, stored) != customaryMarkers.end());
    if (isMarked || !(std::abs(stored) < 1e30F))
        return voidHeight;
    if (heightM > -12'000 && heightM < 9500) {
        ++strays.heights;
        return static_cast<float>(heightM + 0.0); // the sum turns a depth of -0 into 0
    }
    ++strays.count;
    if (strays.commonest.size() < 64 || strays.commonest.contains(stored))
        ++strays.commonest[stored];
    return voidHeight;
}

/// One or two such values mark voids. Many different ones are heights in some other unit.
Result<> ElevationFile::checkStrays(const Strays& strays) const {
    std::vector<std::int64_t> counts{0, 0};
    for (const auto& value : strays.commonest)
        counts.push_back(value.second);
    std::ranges::sort(counts, std::greater());
    const std::int64_t varied = strays.count - counts[0] - counts[1];
    if (50 * varied <= strays.heights + varied)
        return {};
    return failAt(m_path, {Text::tr("%L1 % of its values are not heights on Earth if they are %2. "
                                    "Give their unit with --z-unit.")
                               .arg(100 * strays.count / (strays.count + strays.heights))
                               .arg(unitName())});
}

Result<> ElevationFile::readHeights(int rows, int firstRow, Grid<float>& strip,
                                    Strays& strays) const {
    Grid<float> other(strip.width(), strip.height());
    RETURN_IF_FAILED(readStrip(m_isInColour ? *m_raster.dataset->GetRasterBand(1) : *m_band, rows,
                               firstRow, strip));
    for (int band = 2; m_isInColour && band <= 3; ++band) {
        RETURN_IF_FAILED(readStrip(*m_raster.dataset->GetRasterBand(band), rows, firstRow, other));
        std::ranges::transform(strip.values(), other.values(), strip.values().begin(),
                               [](float high, float low) { return 256 * high + low; });
    }
    if (GDALRasterBand* mask = maskOf(*m_band)) {
        RETURN_IF_FAILED(readStrip(*mask, rows, firstRow, other));
        std::ranges::transform(
            strip.values(), other.values(), strip.values().begin(),
            [](float value, float opacity) { return opacity > 0 ? value : voidHeight; });
    }

    int hasMarker = FALSE;
    const auto marker = static_cast<float>(m_band->GetNoDataValue(&hasMarker));
    for (float& value : strip.values())
        value = toMetres(value, hasMarker && !m_isInColour ? std::optional(marker) : std::nullopt,
                         strays);

    const int spans = m_geoidM.width() - 1;
    for (int y = 0; spans > 0 && y < strip.height(); ++y)
        for (int x = 0; x < strip.width(); ++x)
            strip(x, y) -= m_geoidM.bilinear((x + 0.5) * spans / strip.width(),
                                             (firstRow + y + 0.5) * spans / rows);
    return {};
}

Result<Grid<float>> ElevationFile::read(int columns, int rows, const Progress& progress) const {
    constexpr int rowsInStrip = 512;
    Grid<float> heightsM(columns, rows);
    Strays strays;
    for (int first = 0; first < rows; first += rowsInStrip) {
        RETURN_IF_FAILED(progress.report(1.0 * first / rows));
        Grid<float> strip(columns, std::min(rowsInStrip, rows - first));
        RETURN_IF_FAILED(readHeights(rows, first, strip, strays));
        std::ranges::copy(strip.values(), &heightsM(0, first));
    }
    RETURN_IF_FAILED(checkStrays(strays));
    return heightsM;
}

} // namespace terrastage
