#pragma once

#include "viewport/renderer/frame/Frame.h"

namespace terrastage {

/// The wireframe, the creases and the editor's strokes. They go over the finished picture, at the
/// screen's resolution, so they stay sharp and redraw nothing. Strokes show faintly through hills.
class LinePainter {
public:
    void prepare(const Frame& frame);
    bool isEmpty() const { return m_lines.empty(); }

    /// Into the bound framebuffer. `depth` is the picture's, and may have fewer pixels.
    void draw(const GlTexture& depth);

private:
    struct Line {
        Eigen::Vector3f from;
        Eigen::Vector3f to;
        Ink ink;
        float widthPx;
        float hiddenOpacity;
    };

    void addMeshLines(const Frame& frame);

    Program m_program{"line"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    std::vector<Line> m_lines;
    View m_view;
};

} // namespace terrastage
