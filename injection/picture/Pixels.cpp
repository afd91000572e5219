#include "injection/picture/Pixels.h"

#include <algorithm>

namespace terrastage {

Picture converted(Picture picture, PixelFormat format) {
    if (picture.shape.format == format)
        return picture;
    Picture result({picture.shape.width, picture.shape.height, format});
    const std::size_t count = result.pixels.size() / bytesPerPixel(format);
    const auto channels = static_cast<std::size_t>(channelsOf(format));
    for (std::size_t pixel = 0; pixel < count; ++pixel) {
        const int grey =
            picture.shape.format != PixelFormat::Rgb24
                ? levelOf(picture, pixel)
                : (299 * levelOf(picture, 3 * pixel) + 587 * levelOf(picture, 3 * pixel + 1) +
                   114 * levelOf(picture, 3 * pixel + 2)) /
                      1000;
        for (std::size_t channel = 0; channel < channels; ++channel)
            setLevel(result, channels * pixel + channel, grey);
    }
    return result;
}

Picture placed(const Picture& picture, int width, int height, Placement placement) {
    const PictureShape& shape = picture.shape;
    Picture screen({width, height, shape.format});
    if (picture.pixels.empty())
        return screen;
    const bool isExact =
        placement == Placement::Centre && shape.width <= width && shape.height <= height;
    const int columns =
        isExact ? shape.width : std::min(width, height * shape.width / shape.height);
    const int rows = isExact ? shape.height : std::min(height, width * shape.height / shape.width);
    const auto pixelBytes = static_cast<std::size_t>(bytesPerPixel(shape.format));
    for (int y = 0; y < rows; ++y) {
        const std::uint8_t* row = &picture.pixels[y * shape.height / rows * shape.rowBytes()];
        std::uint8_t* out = &screen.pixels[(y + (height - rows) / 2) * screen.shape.rowBytes() +
                                           (width - columns) / 2 * pixelBytes];
        if (columns == shape.width)
            std::copy_n(row, shape.rowBytes(), out);
        else
            for (int x = 0; x < columns; ++x)
                out = std::copy_n(row + x * shape.width / columns * pixelBytes, pixelBytes, out);
    }
    return screen;
}

} // namespace terrastage
