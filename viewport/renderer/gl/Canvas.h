#pragma once

#include "viewport/renderer/gl/GlObjects.h"

namespace terrastage {

/// The framebuffer that a frame is drawn into: colour, depth that can be sampled, and stencil.
class Canvas {
public:
    enum class Channels { Bytes, Words, Radiance };

    struct Format {
        int width = 0;
        int height = 0;
        Channels channels = Channels::Bytes;
        int samples = 1;

        TexelFormat texels() const {
            return std::array{rgba8Format, rgba16Format, rgbaHalfFormat}.at(
                static_cast<std::size_t>(channels));
        }
        bool operator==(const Format&) const = default;
    };

    explicit Canvas(const Format& format);

    const Format& format() const { return m_format; }
    bool isComplete() const { return m_isComplete; }

    void begin();
    /// Makes `colour` hold what has been drawn.
    void end();
    const GlTexture& colour() const { return m_colour; }

    /// Makes `depth` hold what has been drawn so far.
    void resolveDepth();
    const GlTexture& depth() const { return m_depth; }
    /// One over the distance ahead, of what has been drawn so far. The top row is first.
    Grid<float> readNearness();
    /// For drawing that reads `depth`, which must then be no part of the framebuffer.
    void beginWithoutDepth();

    /// Colour, depth and stencil between two corners, from a canvas of the same format.
    void copyFrom(const Canvas& other, const Eigen::Vector2i& low, const Eigen::Vector2i& high);

    /// Takes `colour` from a framebuffer of the same size.
    void replaceColour(GLuint framebuffer);

    /// Stretches `colour` over another framebuffer, and leaves that bound.
    void copyTo(GLuint framebuffer, int width, int height) const;

    GLuint colourFramebuffer() const { return m_colourAlone.name(); }

private:
    using Renderbuffer = GlObject<glGenRenderbuffers, glDeleteRenderbuffers>;

    GLuint drawnFramebuffer() const {
        return (m_format.samples > 1 ? m_multisampled : m_resolved).name();
    }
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
};

} // namespace terrastage
