#include "core/files/package/PackageTiles.h"

#include "core/basics/Inflate.h"
#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"
#include "core/files/package/FeatureRecord.h"
#include "core/terrain/base/BaseReader.h"

namespace terrastage {
namespace {

const TableSpec pyramidSpec{
    "terrastage_pyramid", wkbNone, {{"heights", OFTBinary}, {"errors", OFTBinary}}};

constexpr float paddingM = -32'768;

std::int64_t fidOf(const TileKey& key) {
    return (std::int64_t{-key.level} << 48) + (key.y << 24) + key.x;
}

/// To whole tiles, on the north and the east. GDAL 3.6 drops the last rows and columns of a raster
/// that is just over 256 x 2^k samples.
Lattice padded(Lattice lattice) {
    for (int* samples : {&lattice.columns, &lattice.rows})
        *samples = (*samples + TileKey::side - 1) / TileKey::side * TileKey::side;
    return lattice;
}

template <class T>
QByteArray toBlob(std::span<const T> values) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()),
                                   static_cast<qsizetype>(values.size_bytes()));
}

template <class T>
bool fromBlob(const QByteArray& blob, std::span<T> values) {
    if (static_cast<std::size_t>(blob.size()) != values.size_bytes())
        return false;
    std::memcpy(values.data(), blob.constData(), values.size_bytes());
    return true;
}

class PackageTiles : public TileSource {
public:
    PackageTiles(QString path, const Lattice& lattice, GDALDatasetUniquePtr package)
        : m_path(std::move(path)), m_lattice(lattice), m_package(std::move(package)) {}

    Result<Tile> read(const TileKey& key) const override {
        const std::scoped_lock lock(m_mutex);

        const GdalScope gdal;
        Tile tile{{TileKey::samples, TileKey::samples},
                  key.level < 0 ? ErrorTable(TileKey::samples) : ErrorTable()};
        const bool isRead = key.level < 0 ? readFromPyramid(key, tile) : readFromRaster(key, tile);
        const auto isHeight = [](float heightM) {
            return std::isfinite(heightM) && heightM != paddingM;
        };
        if (gdal.cause().contains("locked"))
            return fail(
                Text::tr("Another program keeps %1 locked. Close it there, and open it again here.")
                    .arg(m_path));
        if (!isRead || gdal.failed() || !std::ranges::all_of(tile.heightsM.values(), isHeight))
            return fail(Text::tr("%1 is damaged: part of its elevation cannot be read (%2).")
                            .arg(m_path, gdal.failed() ? gdal.cause() : Text::tr("it is missing")));
        return tile;
    }

private:
    bool readFromRaster(const TileKey& key, Tile& tile) const {
        const Eigen::Vector2i corner = key.corner().cast<int>();
        Grid<float> part(std::min(TileKey::samples, m_lattice.columns - corner.x()),
                         std::min(TileKey::samples, m_lattice.rows - corner.y()));
        if (m_package->GetRasterBand(1)->RasterIO(
                GF_Read, corner.x(), m_package->GetRasterYSize() - corner.y() - part.height(),
                part.width(), part.height(), part.values().data(), part.width(), part.height(),
                GDT_Float32, 0, 0, nullptr) != CE_None)
            return false;
        part.flipRows();
        tile.heightsM = makeGrid(TileKey::samples, TileKey::samples,
                                 [&](int x, int y) { return part.clamped(x, y); });
        return true;
    }

    bool readFromPyramid(const TileKey& key, Tile& tile) const {
        OGRLayer* layer = m_package->GetLayerByName(pyramidSpec.name);
        const OGRFeatureUniquePtr feature(layer ? layer->GetFeature(fidOf(key)) : nullptr);
        if (!feature)
            return false;
        ColumnIndex columns(*layer);
        const FeatureRecord record(*feature, columns);
        return fromBlob(record.blob("heights"), tile.heightsM.values()) &&
               fromBlob(inflated(record.blob("errors")), tile.errorsM.values());
    }

    QString m_path;
    Lattice m_lattice;
    mutable std::mutex m_mutex; ///< A dataset serves one thread at a time.
    GDALDatasetUniquePtr m_package;
};

Result<> writeRaster(GDALDataset& package, const std::shared_ptr<const BaseGround>& base,
                     const Progress& progress) {
    const Lattice& lattice = base->lattice();
    BaseReader reader(base);
    for (int south = 0; south < lattice.rows; south += TileKey::side) {
        RETURN_IF_FAILED(progress.report(1.0 * south / lattice.rows));
        for (int west = 0; west < lattice.columns; west += TileKey::side) {
            Grid<float> block = makeGrid(TileKey::side, TileKey::side, [&](int x, int y) {
                return west + x < lattice.columns && south + y < lattice.rows
                           ? reader.sample(0, west + x, south + y)
                           : paddingM;
            });
            block.flipRows();
            if (package.GetRasterBand(1)->RasterIO(
                    GF_Write, west, package.GetRasterYSize() - south - TileKey::side, TileKey::side,
                    TileKey::side, block.values().data(), TileKey::side, TileKey::side, GDT_Float32,
                    0, 0, nullptr) != CE_None)
                return {};
        }
    }
    package.FlushCache();
    return base->checkReads();
}

Result<> writePyramid(GDALDataset& package, const BaseGround& base, const Progress& progress) {
    package.StartTransaction();
    OGRLayer* layer = ensureTable(package, pyramidSpec, {});
    for (int level = TileKey::root(base.lattice()).level; layer && level < 0; ++level) {
        for (const TileKey& key : tilesOf(base.lattice(), level)) {
            RETURN_IF_FAILED(progress.report(powerOfTwo(2 * level)));
            const Result<Tile> tile = base.source().read(key);
            RETURN_IF_FAILED(tile);
            OGRFeature feature(layer->GetLayerDefn());
            feature.SetFID(fidOf(key));
            ColumnIndex columns(*layer);
            FeatureRecord record(feature, columns);
            record.setBlob("heights", toBlob(tile->heightsM.values()));
            record.setBlob("errors", qCompress(toBlob(tile->errorsM.values()), 1));
            if (layer->CreateFeature(&feature) != OGRERR_NONE)
                return {};
        }
    }
    package.CommitTransaction();
    return {};
}

} // namespace

Result<GDALDatasetUniquePtr> createPackage(const QString& path,
                                           const std::shared_ptr<const BaseGround>& base,
                                           const QString& wkt, const Progress& progress) {
    const GdalScope gdal;
    const Lattice raster = padded(base->lattice());
    CPLStringList options = toArguments({"RASTER_TABLE=elevation", "TILE_FORMAT=TIFF", "UOM=m"});
    GDALDatasetUniquePtr package(GetGDALDriverManager()->GetDriverByName("GPKG")->Create(
        qUtf8Printable(path), raster.columns, raster.rows, 1, GDT_Float32, options.List()));
    if (!package)
        return failToWrite(path, gdal.cause());
    GeoTransform::northUp(raster).applyTo(*package);
    if (!wkt.isEmpty())
        package->SetProjection(qUtf8Printable(wkt));
    package->GetRasterBand(1)->SetNoDataValue(paddingM);
    RETURN_IF_FAILED(writeRaster(*package, base, progress.part(0, 0.7)));
    if (!gdal.failed())
        RETURN_IF_FAILED(writePyramid(*package, *base, progress.part(0.7, 1)));
    if (gdal.failed())
        return failToWrite(path, gdal.cause());
    return package;
}

Result<std::unique_ptr<TileSource>> openPackageTiles(const QString& path, const Lattice& lattice) {
    const GdalScope gdal;
    CPLStringList options = toArguments({"TABLE=elevation"});
    GDALDatasetUniquePtr package(GDALDataset::Open(
        qUtf8Printable(path), GDAL_OF_RASTER | GDAL_OF_VECTOR, nullptr, options.List()));
    const Lattice raster = padded(lattice);
    if (!package || package->GetRasterCount() != 1 || package->GetRasterXSize() != raster.columns ||
        package->GetRasterYSize() != raster.rows)
        return fail(Text::tr("its raster \"elevation\" is missing, or has been resized."));
    return std::make_unique<PackageTiles>(path, lattice, std::move(package));
}

} // namespace terrastage
