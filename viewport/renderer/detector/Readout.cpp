#include "viewport/renderer/detector/Readout.h"

#include "core/sensor/Detector.h"
#include "viewport/renderer/frame/Scene.h"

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

Grid<float> Readout::readRadiance(const Canvas& canvas, const InfraredLight& light) {
    // Read as they are stored, so that the driver only copies them.
    static const std::vector<float> valueOfHalf = [] {
        std::vector<float> values(1U << 16U);
        for (std::size_t bits = 0; bits < values.size(); ++bits)
            values[bits] = std::fmin(static_cast<float>(Eigen::numext::bit_cast<Eigen::half>(
                                         static_cast<std::uint16_t>(bits))),
                                     65'504.0F);
        return values;
    }();
    const int width = canvas.format().width;
    const int height = canvas.format().height;
    m_deepPixels.resize(static_cast<std::size_t>(width) * height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas.colourFramebuffer());
    glReadPixels(0, 0, width, height, GL_RGBA, GL_HALF_FLOAT, m_deepPixels.data());
    return makeGrid(width, height, [&](int x, int y) {
        return light.airRadiance +
               valueOfHalf[m_deepPixels[static_cast<std::size_t>(height - 1 - y) * width + x][1]];
    });
}

void Readout::showInWindow(const Canvas& canvas, const InfraredLight& light, GLuint framebuffer,
                           int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    m_window.use();
    m_window.set("source", canvas.colour());
    m_window.set("fit", Eigen::Vector4d(planckFitOf(light).cast<double>()));
    m_window.set("window", Vec2(fixedWindowFromK, fixedWindowK));
    m_window.set("targetSize", Vec2(width, height));
    m_window.set("area", Eigen::Vector4d(-1, -1, 1, 1));
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace terrastage
