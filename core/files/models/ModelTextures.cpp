#include "core/files/models/ModelTextures.h"

#include "core/files/models/ModelSources.h"
#include "core/geography/Gdal.h"

#include <QScopeGuard>

#include <assimp/scene.h>

namespace terrastage {

namespace {

std::optional<Grid<Texel>> decodeTexture(const QByteArray& bytes) {
    constexpr int longestKept = 512;
    constexpr int longestRead = 16'384;
    const GdalScope gdal;
    const QByteArray name =
        "/vsimem/texture" + QByteArray::number(reinterpret_cast<quintptr>(&bytes));
    std::vector<GByte> copy(bytes.begin(), bytes.end());
    VSIFCloseL(VSIFileFromMemBuffer(name.constData(), copy.data(), copy.size(), FALSE));
    const auto unlink = qScopeGuard([&] { VSIUnlink(name.constData()); });
    const std::array<const char*, 5> drivers{"PNG", "JPEG", "BMP", "WEBP", nullptr};
    const GDALDatasetUniquePtr picture(
        GDALDataset::Open(name.constData(), GDAL_OF_RASTER, drivers.data()));
    if (!picture || std::max(picture->GetRasterXSize(), picture->GetRasterYSize()) > longestRead)
        return std::nullopt;

    using Levels = std::array<std::uint16_t, 4>;
    Grid<Levels> levels(std::min(picture->GetRasterXSize(), longestKept),
                        std::min(picture->GetRasterYSize(), longestKept));
    const int count = picture->GetRasterCount();
    std::array bands = count < 3 ? std::array{1, 1, 1, count} : std::array{1, 2, 3, count};
    if (picture->RasterIO(GF_Read, 0, 0, picture->GetRasterXSize(), picture->GetRasterYSize(),
                          levels.values().data(), levels.width(), levels.height(), GDT_UInt16, 4,
                          bands.data(), sizeof(Levels), GSpacing{sizeof(Levels)} * levels.width(),
                          2, nullptr) != CE_None)
        return std::nullopt;

    GDALRasterBand& first = *picture->GetRasterBand(1);
    const GDALColorTable* palette = first.GetColorTable();
    const int fewBits = QByteArray(first.GetMetadataItem("NBITS", "IMAGE_STRUCTURE")).toInt();
    const int bits = fewBits > 0 ? fewBits : GDALGetDataTypeSizeBits(first.GetRasterDataType());
    const auto white = static_cast<float>(palette ? 255 : powerOfTwo(bits) - 1);
    return makeGrid(levels.width(), levels.height(), [&](int x, int y) {
        Eigen::Array4f texel =
            Eigen::Array<std::uint16_t, 4, 1>::Map(levels(x, y).data()).cast<float>();
        if (const GDALColorEntry* entry =
                palette ? palette->GetColorEntry(levels(x, y)[0]) : nullptr)
            texel << entry->c1, entry->c2, entry->c3, entry->c4;
        else if (count % 2 != 0)
            texel[3] = white;
        texel /= white;
        return Texel{toByte(texel[0]), toByte(texel[1]), toByte(texel[2]), toByte(texel[3])};
    });
}

int texelAlong(float share, int count, aiTextureMapMode wrapping) {
    if (!std::isfinite(share))
        return 0;
    if (wrapping == aiTextureMapMode_Wrap)
        share -= std::floor(share);
    if (wrapping == aiTextureMapMode_Mirror)
        share = std::abs(std::remainder(share, 2.0F));
    return std::min(static_cast<int>(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(count)),
                    count - 1);
}

} // namespace

Eigen::Array4f ModelTexture::at(const aiVector3D& uv) const {
    const Texel& texel = (*texels)(texelAlong(uv.x, texels->width(), wrapping[0]),
                                   texelAlong(1 - uv.y, texels->height(), wrapping[1]));
    return Eigen::Array4f(texel[0], texel[1], texel[2], texel[3]) / 255;
}

Result<ModelTexture> ModelTextures::of(const aiMaterial& material) {
    ModelTexture texture;
    aiString path;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &path, nullptr, &texture.uvSet, nullptr,
                            nullptr, texture.wrapping.data()) != aiReturn_SUCCESS)
        return texture;
    const QString name = QString::fromUtf8(path.C_Str());
    if (m_read.contains(name)) {
        texture.texels = &m_read.at(name);
        return texture;
    }

    QByteArray bytes;
    if (const aiTexture* inside = m_scene.GetEmbeddedTexture(path.C_Str()))
        bytes = QByteArray(reinterpret_cast<const char*>(inside->pcData),
                           inside->mHeight == 0 ? inside->mWidth : 0);
    else if (QFile file(findNamedFile(m_folder, name));
             file.exists() && file.open(QIODevice::ReadOnly))
        bytes = file.read(ModelSources::maxFileBytes);
    if (bytes.isEmpty())
        return fail(Text::tr("its texture %1 is missing. Copy it along with the model.").arg(name));
    auto texels = decodeTexture(bytes);
    if (!texels)
        return fail(
            Text::tr("its texture %1 is not a complete PNG, JPEG, BMP or WebP picture.").arg(name));
    texture.texels = &(m_read[name] = std::move(*texels));
    return texture;
}

} // namespace terrastage
