#pragma once

#include "viewport/renderer/gl/Canvas.h"
#include "viewport/renderer/gl/Program.h"

namespace terrastage {

/// Antialiases a picture at rest: the mean of several, each shifted by a part of a pixel.
class Refinement {
public:
    void reset() { m_count = 0; }
    bool isDone() const { return m_count == jitters.size(); }

    /// Of the coming sample.
    Vec2 jitterPx() const { return Vec2(jitters.at(m_count)[0], jitters.at(m_count)[1]) / 12; }

    void add(const Canvas& sample);

    /// Replaces a canvas's finished picture with the mean.
    void copyTo(Canvas& canvas) const { canvas.replaceColour(m_target.name()); }

private:
    /// In twelfths of a pixel: one in each row and column, and in opposite pairs, so that the
    /// picture does not wander.
    static constexpr std::array<std::array<int, 2>, 6> jitters{
        {{1, 3}, {-1, -3}, {5, -1}, {-5, 1}, {-3, 5}, {3, -5}}};

    Program m_program{"copy", "area"};
    GlVertexArray m_noVertices;
    GlTexture m_mean;
    GlFramebuffer m_target;
    Canvas::Format m_format;
    std::size_t m_count = 0;
};

} // namespace terrastage
