#pragma once

#include "core/basics/Picture.h"

namespace terrastage {

constexpr int channelsOf(PixelFormat format) {
    return format == PixelFormat::Rgb24 ? 3 : 1;
}

/// One channel of one pixel, from 0 to 65,535, counted through the whole picture.
inline int levelOf(const Picture& picture, std::size_t sample) {
    return picture.shape.format == PixelFormat::Gray16
               ? picture.pixels[2 * sample] + 256 * picture.pixels[2 * sample + 1]
               : 257 * picture.pixels[sample];
}

inline void setLevel(Picture& picture, std::size_t sample, int level) {
    if (picture.shape.format == PixelFormat::Gray16) {
        picture.pixels[2 * sample] = static_cast<std::uint8_t>(level);
        picture.pixels[2 * sample + 1] = static_cast<std::uint8_t>(level >> 8);
    } else {
        picture.pixels[sample] = static_cast<std::uint8_t>((level + 128) / 257);
    }
}

Picture converted(Picture picture, PixelFormat format);

enum class Placement {
    Fit,    ///< As large as goes in, by repeating or dropping whole pixels.
    Centre, ///< Pixel for pixel; one that is too large is fitted.
};

/// In the middle of a black picture of another size.
Picture placed(const Picture& picture, int width, int height, Placement placement);

} // namespace terrastage
