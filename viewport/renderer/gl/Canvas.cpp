#include "viewport/renderer/gl/Canvas.h"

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

Canvas::Canvas(const Format& format, bool hasFloatDepth) : m_format(format) {
    const TexelFormat colour = format.isDeep ? rgba16Format : rgba8Format;
    const TexelFormat depth =
        hasFloatDepth
            ? TexelFormat{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV}
            : TexelFormat{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
    m_colour.allocate(colour, format.width, format.height, nullptr);
    m_depth.allocate(depth, format.width, format.height, nullptr, GL_NEAREST);
    for (const GlFramebuffer* target : {&m_colourAlone, &m_resolved}) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->name());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_colour.name(),
                               0);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D,
                           m_depth.name(), 0);
    m_isComplete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (format.samples == 1)
        return;

    const auto attach = [&](const Renderbuffer& buffer, const TexelFormat& texels,
                            GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples, texels.stored,
                                         format.width, format.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, m_multisampled.name());
    attach(m_colourSamples, colour, GL_COLOR_ATTACHMENT0);
    attach(m_depthSamples, depth, GL_DEPTH_STENCIL_ATTACHMENT);
    m_isComplete =
        m_isComplete && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Canvas::begin() {
    glBindFramebuffer(GL_FRAMEBUFFER, (m_format.samples > 1 ? m_multisampled : m_resolved).name());
    glViewport(0, 0, m_format.width, m_format.height);
}

void Canvas::beginWithoutDepth() {
    begin();
    if (m_format.samples == 1)
        glBindFramebuffer(GL_FRAMEBUFFER, m_colourAlone.name());
}

void Canvas::resolve(GLbitfield buffer) const {
    if (m_format.samples == 1)
        return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved.name());
    glBlitFramebuffer(0, 0, m_format.width, m_format.height, 0, 0, m_format.width, m_format.height,
                      buffer, GL_NEAREST);
}

void Canvas::resolveDepth() {
    resolve(GL_DEPTH_BUFFER_BIT);
}

void Canvas::end() {
    resolve(GL_COLOR_BUFFER_BIT);
}

void Canvas::copyTo(GLuint framebuffer, int width, int height) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_resolved.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const bool isSameSize = width == m_format.width && height == m_format.height;
    glBlitFramebuffer(0, 0, m_format.width, m_format.height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, isSameSize ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void Canvas::read(Picture& picture) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_resolved.name());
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
