#include "viewport/renderer/gl/Canvas.h"

#include "core/mesh/Frustum.h"

namespace terrastage {

Canvas::Canvas(const Format& format) : m_format(format) {
    const TexelFormat colour = format.texels();
    constexpr TexelFormat depth{GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL,
                                GL_FLOAT_32_UNSIGNED_INT_24_8_REV};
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
    glBindFramebuffer(GL_FRAMEBUFFER, drawnFramebuffer());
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
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_multisampled.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved.name());
    glBlitFramebuffer(0, 0, m_format.width, m_format.height, 0, 0, m_format.width, m_format.height,
                      buffer, GL_NEAREST);
}

void Canvas::resolveDepth() {
    resolve(GL_DEPTH_BUFFER_BIT);
}

Grid<float> Canvas::readNearness() {
    resolveDepth();
    // Asked for as it is stored, so that the driver only copies it.
    struct Stored {
        float depth;
        std::uint32_t stencil;
    };
    Grid<Stored> stored(m_format.width, m_format.height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_resolved.name());
    glReadPixels(0, 0, m_format.width, m_format.height, GL_DEPTH_STENCIL,
                 GL_FLOAT_32_UNSIGNED_INT_24_8_REV, stored.values().data());
    return makeGrid(m_format.width, m_format.height, [&](int x, int y) {
        return stored(x, m_format.height - 1 - y).depth * static_cast<float>(1 / Frustum::nearM);
    });
}

void Canvas::end() {
    resolve(GL_COLOR_BUFFER_BIT);
}

void Canvas::copyFrom(const Canvas& other, const Eigen::Vector2i& low,
                      const Eigen::Vector2i& high) {
    const Eigen::Vector2i end = high.cwiseMin(Eigen::Vector2i(m_format.width, m_format.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, other.drawnFramebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawnFramebuffer());
    glBlitFramebuffer(low.x(), low.y(), end.x(), end.y(), low.x(), low.y(), end.x(), end.y(),
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT,
                      GL_NEAREST);
}

void Canvas::replaceColour(GLuint framebuffer) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_colourAlone.name());
    glBlitFramebuffer(0, 0, m_format.width, m_format.height, 0, 0, m_format.width, m_format.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Canvas::copyTo(GLuint framebuffer, int width, int height) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_resolved.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const bool isSameSize = width == m_format.width && height == m_format.height;
    glBlitFramebuffer(0, 0, m_format.width, m_format.height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, isSameSize ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace terrastage
