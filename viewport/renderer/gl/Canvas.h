#pragma once

#include "core/basics/Picture.h"
#include "viewport/renderer/gl/GlObjects.h"

namespace terrastage {

/// The framebuffer that a frame is drawn into: colour, depth that can be sampled, and stencil.
class Canvas {
public:
    struct Format {
        int width = 0;
        int height = 0;
        bool isDeep = false; ///< 16 bits a channel.
        int samples = 1;

        bool operator==(const Format&) const = default;
    };

    Canvas(const Format& format, bool hasFloatDepth);

    const Format& format() const { return m_format; }
    bool isComplete() const { return m_isComplete; }

    void begin();
    void end();

    /// Makes `depth` hold what has been drawn so far.
    void resolveDepth();
    const GlTexture& depth() const { return m_depth; }
    /// For drawing that reads `depth`, which must then be no part of the framebuffer.
    void beginWithoutDepth();

    /// Stretches the picture over another framebuffer.
    void copyTo(GLuint framebuffer, int width, int height) const;
    void read(Picture& picture);

private:
    using Renderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;

    void resolve(GLbitfield buffer) const;

    Format m_format;
    GlFramebuffer m_resolved;
    GlFramebuffer m_colourAlone;
    GlTexture m_colour;
    GlTexture m_depth;
    GlFramebuffer m_multisampled;
    Renderbuffer m_colourSamples;
    Renderbuffer m_depthSamples;
    bool m_isComplete = true;
    std::vector<std::array<std::uint8_t, 4>> m_shallowPixels;
    std::vector<std::array<std::uint16_t, 4>> m_deepPixels;
};

} // namespace terrastage
