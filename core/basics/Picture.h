#pragma once

#include <cstdint>
#include <vector>

namespace terrastage {

enum class PixelFormat { Rgb24, Gray8, Gray16 };

constexpr int bytesPerPixel(PixelFormat format) {
    if (format == PixelFormat::Rgb24)
        return 3;
    return format == PixelFormat::Gray16 ? 2 : 1;
}

struct PictureShape {
    int width = 0;
    int height = 0;
    PixelFormat format = PixelFormat::Rgb24;

    std::size_t rowBytes() const { return static_cast<std::size_t>(width) * bytesPerPixel(format); }
    std::size_t bytes() const { return rowBytes() * height; }
    bool operator==(const PictureShape&) const = default;
};

/// The top row first, with no padding. 16-bit values are little-endian.
struct Picture {
    Picture() = default;
    explicit Picture(const PictureShape& size) : shape(size), pixels(size.bytes()) {}

    PictureShape shape;
    std::vector<std::uint8_t> pixels;

    bool operator==(const Picture&) const = default;
};

} // namespace terrastage
