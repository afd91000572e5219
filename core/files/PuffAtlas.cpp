#include "core/files/PuffAtlas.h"

#include "core/geography/Gdal.h"

#include <gdal_priv.h>

namespace terrastage {

Result<Edit> importPuffAtlas(const QString& path) {
    constexpr int side = 512;
    const GdalScope gdal;
    const auto file = openDataset(path, GDAL_OF_RASTER, Text::tr("a picture"));
    RETURN_IF_FAILED(file);
    GDALDataset& picture = **file;
    const int bands = picture.GetRasterCount();
    if ((bands != 2 && bands != 4) || picture.GetRasterBand(1)->GetRasterDataType() != GDT_Byte)
        return fail(Text::tr("%1 has no 8-bit alpha channel. Save it as a 32-bit PNG: four puffs, "
                             "two by two, on a transparent ground.")
                        .arg(path));

    Grid<Texel> texels(side, side);
    std::array order = bands == 2 ? std::array{1, 1, 1, 2} : std::array{1, 2, 3, 4};
    GDALRasterIOExtraArg options{
        RASTERIO_EXTRA_ARG_CURRENT_VERSION, GRIORA_Bilinear, nullptr, nullptr, FALSE, 0, 0, 0, 0};
    if (picture.RasterIO(GF_Read, 0, 0, picture.GetRasterXSize(), picture.GetRasterYSize(),
                         texels.values().data(), side, side, GDT_Byte, 4, order.data(),
                         sizeof(Texel), side * sizeof(Texel), 1, &options) != CE_None)
        return fail(Text::tr("%1 could not be read whole: %2").arg(path, CPLGetLastErrorMsg()));
    if (std::ranges::none_of(texels.values(), [](const Texel& texel) { return texel[3] >= 128; }))
        return fail(Text::tr("%1 is transparent all over.").arg(path));
    texels.flipRows();
    return Edit{.puffAtlas =
                    std::make_shared<const Raster<Texel>>(Vec2::Zero(), 1, std::move(texels))};
}

} // namespace terrastage
