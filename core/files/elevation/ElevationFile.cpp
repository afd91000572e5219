#include "core/files/elevation/ElevationFile.h"

#include "core/files/elevation/RasterFormats.h"

namespace terrastage {
namespace {

constexpr float voidHeight = std::numeric_limits<float>::quiet_NaN();

std::optional<HeightUnit> unitNamed(QString name) {
    name = name.toLower();
    const bool isFeet = name.contains("ft") || name.contains("foot") || name.contains("feet");
    if (isFeet)
        return name.contains("us") ? HeightUnit::UsSurveyFoot : HeightUnit::Foot;
    if (name == "m" || name.startsWith("met"))
        return HeightUnit::Metre;
    return std::nullopt;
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
    auto dataset = openElevationRaster(path);
    RETURN_IF_FAILED(dataset);
    ElevationFile file(path, std::move(*dataset));
    if (options.band < 1 || options.band > file.bandCount())
        return fail(Text::tr("%1 has no band %2; it has %3.")
                        .arg(path)
                        .arg(options.band)
                        .arg(file.bandCount()));
    file.m_band = file.m_dataset->GetRasterBand(options.band);
    for (const auto step :
         {&ElevationFile::findMeaning, &ElevationFile::findPlace, &ElevationFile::findUnit})
        if (const Result<> done = (file.*step)(options); !done)
            return failAt(path, done.error());
    file.crop(options.crop);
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
    if (isColourPicture(*m_dataset))
        return fail(Text::tr("this is a colour picture, such as a photograph or a map, and not an "
                             "elevation model. If its colours "
                             "encode heights, give --encoding terrain-rgb or terrarium."));
    if (type == GDT_Byte)
        m_warnings.append(Text::tr("%1 has only 256 levels of height, so slopes will show "
                                   "terraces. Use 16 bits if you can.")
                              .arg(m_path));

    const bool isUnsigned = type == GDT_Byte || type == GDT_UInt16;
    const bool isPicture =
        QStringList{"PNG", "JPEG", "BMP", "GIF", "PNM"}.contains(m_dataset->GetDriverName());
    if (options.range) {
        const double most =
            GDALDataTypeIsInteger(type)
                ? powerOfTwo(GDALGetDataTypeSizeBits(type) - GDALDataTypeIsSigned(type)) - 1
                : 1;
        m_scale = (options.range->second - options.range->first) / most;
        m_offset = options.range->first;
    } else if (isUnsigned && (isPicture || !GeoTransform::of(*m_dataset))) {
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
    const auto transform = GeoTransform::of(*m_dataset);
    if (!transform && !options.cellM)
        return fail(Text::tr(
            "the file does not say how far apart its samples are. Give --cell, in metres."));
    m_transform =
        transform
            ? *transform
            : GeoTransform::northUp({Vec2::Zero(), *options.cellM, m_dataset->GetRasterXSize(),
                                     m_dataset->GetRasterYSize()});

    const QString code =
        options.crs.isEmpty() && declaresDegrees(*m_dataset) && !m_dataset->GetSpatialRef()
            ? "EPSG:4326"
            : options.crs;
    m_wkt = transform ? wktOf(m_dataset->GetSpatialRef()) : QString();
    if (!code.isEmpty()) {
        if (!transform)
            return fail(Text::tr(
                "the file has no coordinates, so --crs cannot place it. Leave --crs out."));
        const auto reference = parseReference(code);
        RETURN_IF_FAILED(reference);
        m_wkt = wktOf(&*reference);
    }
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
    const OGRSpatialReference* reference = m_dataset->GetSpatialRef();
    const QString stated = m_band->GetUnitType();
    std::optional<HeightUnit> unit = options.unit ? options.unit : unitNamed(stated);
    if (const char* vertical = nullptr; !unit && reference && reference->IsVertical()) {
        reference->GetTargetLinearUnits("VERT_CS", &vertical);
        unit = unitNamed(vertical);
    }
    if (!unit && !stated.isEmpty())
        m_warnings.append(Text::tr("%1 gives its heights in \"%2\", which is taken as metres.")
                              .arg(m_path, stated));
    else if (!unit && reference && reference->IsProjected() && reference->GetLinearUnits() != 1)
        m_warnings.append(Text::tr("%1 is not in metres across, and does not give the unit of its "
                                   "heights. They are taken as "
                                   "metres; if they are feet, give --z-unit.")
                              .arg(m_path));

    const std::array<std::pair<double, QString>, 3> units{
        {{1, Text::tr("metres")},
         {0.3048, Text::tr("feet")},
         {1200.0 / 3937, Text::tr("US survey feet")}}};
    const auto& [metres, name] =
        units.at(static_cast<std::size_t>(unit.value_or(HeightUnit::Metre)));
    m_scale *= metres;
    m_offset *= metres;
    m_unitName = name;
    return {};
}

void ElevationFile::crop(const std::optional<Box2>& box) {
    m_size = {m_dataset->GetRasterXSize(), m_dataset->GetRasterYSize()};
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

float ElevationFile::toMetres(float stored, std::optional<float> marker) const {
    // Files often mark voids with one of these, or with some huge number, and do not say so.
    constexpr std::array customaryMarkers{-9999.0F, -32'767.0F, -32'768.0F, -99'999.0F};
    const double heightM = stored * m_scale + m_offset;
    const bool isMarked =
        stored == marker ||
        (stored < 0 && std::ranges::find(customaryMarkers, stored) != customaryMarkers.end());
    return !isMarked && heightM > -12'000 && heightM < 9500 ? static_cast<float>(heightM)
                                                            : voidHeight;
}

Result<> ElevationFile::readHeights(int rows, int firstRow, Grid<float>& strip) const {
    Grid<float> other(strip.width(), strip.height());
    RETURN_IF_FAILED(
        readStrip(m_isInColour ? *m_dataset->GetRasterBand(1) : *m_band, rows, firstRow, strip));
    for (int band = 2; m_isInColour && band <= 3; ++band) {
        RETURN_IF_FAILED(readStrip(*m_dataset->GetRasterBand(band), rows, firstRow, other));
        std::ranges::transform(strip.values(), other.values(), strip.values().begin(),
                               [](float high, float low) { return 256 * high + low; });
    }
    int hasMarker = FALSE;
    const auto marker = static_cast<float>(m_band->GetNoDataValue(&hasMarker));
    for (float& value : strip.values())
        value = toMetres(value, hasMarker && !m_isInColour ? std::optional(marker) : std::nullopt);
    if ((m_band->GetMaskFlags() & GMF_PER_DATASET) != 0) {
        RETURN_IF_FAILED(readStrip(*m_band->GetMaskBand(), rows, firstRow, other));
        std::ranges::transform(
            strip.values(), other.values(), strip.values().begin(),
            [](float value, float mask) { return mask > 0 ? value : voidHeight; });
    }
    return {};
}

Result<Grid<float>> ElevationFile::read(int columns, int rows, const Progress& progress) const {
    constexpr int rowsInStrip = 512;
    Grid<float> heightsM(columns, rows);
    for (int first = 0; first < rows; first += rowsInStrip) {
        RETURN_IF_FAILED(progress.report(1.0 * first / rows));
        Grid<float> strip(columns, std::min(rowsInStrip, rows - first));
        RETURN_IF_FAILED(readHeights(rows, first, strip));
        std::ranges::copy(strip.values(), &heightsM(0, first));
    }
    return heightsM;
}

} // namespace terrastage
