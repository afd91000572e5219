#include "core/files/PictureFiles.h"

#include "core/files/SafeWrite.h"
#include "core/files/Warping.h"

#include <QTemporaryDir>

namespace terrastage {

Result<> checkPicturePath(const QString& path, PixelFormat format) {
    if (path.endsWith(".png", Qt::CaseInsensitive))
        return {};
    if (!path.endsWith(".bmp", Qt::CaseInsensitive))
        return failToWrite(path, Text::tr("a picture is a .png or a .bmp, and a video needs --to"));
    return format == PixelFormat::Gray16
               ? failToWrite(path, Text::tr("BMP has no 16-bit grey. Use .png"))
               : Result<>();
}

Result<> writePicture(const QString& path, const Picture& picture) {
    const PictureShape& shape = picture.shape;
    RETURN_IF_FAILED(checkPicturePath(path, shape.format));
    return replaceFile(path, [&](const QString& draft) -> Result<> {
        const GdalScope gdal;
        const CPLConfigOptionSetter noSideFiles("GDAL_PAM_ENABLED", "NO", false);
        std::vector<std::uint8_t> pixels = picture.pixels;
        const auto source =
            wrapMemory(pixels.data(), shape.width, shape.height,
                       shape.format == PixelFormat::Gray16 ? GDT_UInt16 : GDT_Byte,
                       shape.format == PixelFormat::Rgb24 ? 3 : 1, {{0, 1, 0, 0, 0, 1}}, {});
        GDALDriver* driver =
            GetGDALDriverManager()->GetDriverByName(qPrintable(path.right(3).toUpper()));
        GDALClose(driver->CreateCopy(qUtf8Printable(draft), source.get(), FALSE, nullptr, nullptr,
                                     nullptr));
        return gdal.failed() ? failToWrite(path, gdal.cause()) : Result<>();
    });
}

Result<QByteArray> pngOf(const Picture& picture) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failToWrite(QDir::tempPath(), folder.errorString());
    const QString path = folder.filePath("picture.png");
    return writePicture(path, picture).and_then([&] { return readFile(path); });
}

} // namespace terrastage
