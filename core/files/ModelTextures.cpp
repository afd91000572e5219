#include "core/files/ModelTextures.h"

#include "core/geography/Gdal.h"

#include <QScopeGuard>
#include <QUrl>

#include <assimp/scene.h>

namespace terrastage {

namespace {

std::optional<Grid<Rgb>> decodeTexture(const QByteArray& bytes) {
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

    Grid<Rgb> texels(std::min(picture->GetRasterXSize(), longestKept),
                     std::min(picture->GetRasterYSize(), longestKept));
    std::array bands = picture->GetRasterCount() < 3 ? std::array{1, 1, 1} : std::array{1, 2, 3};
    if (picture->RasterIO(GF_Read, 0, 0, picture->GetRasterXSize(), picture->GetRasterYSize(),
                          texels.values().data(), texels.width(), texels.height(), GDT_Byte, 3,
                          bands.data(), sizeof(Rgb), GSpacing{sizeof(Rgb)} * texels.width(), 1,
                          nullptr) != CE_None)
        return std::nullopt;
    if (const GDALColorTable* palette = picture->GetRasterBand(1)->GetColorTable())
        for (Rgb& texel : texels.values())
            if (const GDALColorEntry* entry = palette->GetColorEntry(texel[0]))
                texel = {static_cast<std::uint8_t>(entry->c1), static_cast<std::uint8_t>(entry->c2),
                         static_cast<std::uint8_t>(entry->c3)};
    return texels;
}

} // namespace

Result<const Grid<Rgb>*> ModelTextures::of(const aiMaterial& material) {
    aiString path;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &path) != aiReturn_SUCCESS)
        return nullptr;
    const QString name = QString::fromUtf8(path.C_Str()).replace('\\', '/');
    if (m_read.contains(name))
        return &m_read.at(name);

    QByteArray bytes;
    if (const aiTexture* inside = m_scene.GetEmbeddedTexture(path.C_Str()))
        bytes = QByteArray(reinterpret_cast<const char*>(inside->pcData),
                           inside->mHeight == 0 ? inside->mWidth : 0);
    for (const QString& candidate :
         {name, QUrl::fromPercentEncoding(name.toUtf8()), name.section('/', -1)})
        if (QFile file(m_folder.filePath(candidate));
            bytes.isEmpty() && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
            bytes = file.read(qint64{64} << 20U);
    if (bytes.isEmpty())
        return fail(Text::tr("its texture %1 is missing. Copy it along with the model.").arg(name));
    auto texels = decodeTexture(bytes);
    if (!texels)
        return fail(
            Text::tr("its texture %1 is no whole PNG, JPEG, BMP or WebP picture.").arg(name));
    return &(m_read[name] = std::move(*texels));
}

} // namespace terrastage
