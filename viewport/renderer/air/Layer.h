#pragma once

#include "viewport/renderer/frame/RenderPass.h"
#include "viewport/renderer/gl/Program.h"

namespace terrastage {

/// The part of the picture, from -1 to 1, that holds a box's corners. Empty where it is out of
/// view.
Box2 pictureBoxOf(const View& view, const Eigen::Affine3d& worldFromBox,
                  const Eigen::AlignedBox3d& box);

/// Where soft effects are drawn, at a lower resolution than the picture. It is laid over the
/// picture by depth, so that they keep the hills' sharp edges.
class Layer {
public:
    /// Clears it for blending, with each of its pixels standing for `divisor` squared of the
    /// view's.
    /// Only `area` is used.
    void begin(const Frame& frame, Canvas& canvas, double divisor, const Box2& area);
    /// Sets the uniforms of effects.glsl.
    void bindTo(Program& program) const;
    /// For a program whose vertex shader is area.vert.
    void drawArea(const Program& program, const Box2& area) const;
    /// Leaves the picture's framebuffer bound.
    void end(const Frame& frame, Canvas& canvas, double flash);

    /// Of all that it holds so far. The top row is first.
    Grid<float> readOpacity() const;

private:
    void resize(const Eigen::Array2i& size, const Canvas::Format& format);
    void bindDepth(Program& program, const Canvas& canvas) const;

    Program m_reducing{"reduce", "area"};
    Program m_laying{"layer", "area"};
    GlVertexArray m_noVertices;
    GlTexture m_colour;
    GlTexture m_nearness;
    GlFramebuffer m_colourTarget;
    GlFramebuffer m_nearnessTarget;
    Eigen::Array2i m_size = Eigen::Array2i::Zero();
    Canvas::Channels m_channels = Canvas::Channels::Bytes;
    Box2 m_area;
};

} // namespace terrastage
