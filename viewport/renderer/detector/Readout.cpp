#include "viewport/renderer/detector/Readout.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace terrastage {
namespace {

/// Rec. 601, in 16-bit fixed point.
template <class Channel>
std::uint32_t lumaOf(const std::array<Channel, 4>& pixel) {
    return (19'595U * pixel[0] + 38'470U * pixel[1] + 7471U * pixel[2] + 32'768U) >> 16U;
}

/// OpenGL's rows run from the bottom up.
template <class Channel>
void readAndConvert(std::vector<std::array<Channel, 4>>& pixels, GLenum type, Picture& picture,
                    const auto& store) {
    const PictureShape& shape = picture.shape;
    const auto width = static_cast<std::size_t>(shape.width);
    pixels.resize(width * shape.height);
    glReadPixels(0, 0, shape.width, shape.height, GL_RGBA, type, pixels.data());
    for (int y = 0; y < shape.height; ++y) {
        std::uint8_t* row = &picture.pixels[(shape.height - 1 - y) * shape.rowBytes()];
        const auto* source = &pixels[y * width];
        for (std::size_t x = 0; x < width; ++x)
            store(row, x, source[x]);
    }
}

} // namespace

void Readout::read(Picture& picture) {
    switch (picture.shape.format) {
    case PixelFormat::Rgb24:
        return readAndConvert(m_shallowPixels, GL_UNSIGNED_BYTE, picture,
                              [](std::uint8_t* row, std::size_t x, const auto& pixel) {
                                  std::copy_n(pixel.begin(), 3, row + 3 * x);
                              });
    case PixelFormat::Gray8:
        return readAndConvert(m_shallowPixels, GL_UNSIGNED_BYTE, picture,
                              [](std::uint8_t* row, std::size_t x, const auto& pixel) {
                                  row[x] = static_cast<std::uint8_t>(lumaOf(pixel));
                              });
    case PixelFormat::Gray16:
        return readAndConvert(m_deepPixels, GL_UNSIGNED_SHORT, picture,
                              [](std::uint8_t* row, std::size_t x, const auto& pixel) {
                                  const std::uint32_t luma = lumaOf(pixel);
                                  row[2 * x] = static_cast<std::uint8_t>(luma);
                                  row[2 * x + 1] = static_cast<std::uint8_t>(luma >> 8U);
                              });
    }
}

} // namespace terrastage
