#include "injection/card/Dvi.h"

#include <algorithm>

namespace terrastage {

std::uint32_t dviModeFor(const PictureShape& shape) {
    const auto holds = [&](const DviMode& mode) {
        return mode.width >= shape.width && mode.height >= shape.height;
    };
    return static_cast<std::uint32_t>(std::find_if(dviModes.begin(), dviModes.end() - 1, holds) -
                                      dviModes.begin());
}

Picture showOnDvi(const Picture& picture, const DviMode& mode) {
    const PictureShape& shape = picture.shape;
    Picture screen({mode.width, mode.height, PixelFormat::Rgb24});
    if (picture.pixels.empty())
        return screen;
    const int width = std::min(mode.width, mode.height * shape.width / shape.height);
    const int height = std::min(mode.height, mode.width * shape.height / shape.width);
    const auto pixelBytes = static_cast<std::size_t>(bytesPerPixel(shape.format));
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &picture.pixels[y * shape.height / height * shape.rowBytes()];
        std::uint8_t* out =
            &screen.pixels[(y + (mode.height - height) / 2) * screen.shape.rowBytes() +
                           (mode.width - width) / 2 * std::size_t{3}];
        for (int x = 0; x < width; ++x, out += 3) {
            const std::uint8_t* pixel = row + x * shape.width / width * pixelBytes;
            if (shape.format == PixelFormat::Rgb24)
                std::copy_n(pixel, 3, out);
            else
                std::fill_n(out, 3, pixel[pixelBytes - 1]);
        }
    }
    return screen;
}

} // namespace terrastage
