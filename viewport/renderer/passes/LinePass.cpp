#include "viewport/renderer/passes/RenderPass.h"

namespace terrastage {
namespace {

/// A hue for each depth, repeating every six; Loop's triangles are paler for each level.
Ink inkOf(const Face& face) {
    constexpr std::array<Ink, 6> hues{{{0.1F, 0.45F, 1, 1},
                                       {0, 0.85F, 0.9F, 1},
                                       {0.2F, 0.9F, 0.2F, 1},
                                       {1, 0.85F, 0, 1},
                                       {1, 0.3F, 0.1F, 1},
                                       {0.85F, 0.2F, 0.9F, 1}}};
    Ink ink = hues[face.depth % hues.size()];
    for (float& channel : ink)
        channel = mix(1.0F, channel, static_cast<float>(powerOfTwo(-2 * face.loopLevel)));
    ink[3] = 0.8F;
    return ink;
}

/// The wireframe, the creases and the editor's strokes. Strokes show faintly through hills.
class LinePass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        m_lines.clear();
        for (const Stroke& stroke : frame.aids.strokes)
            for (std::size_t end = 1; end < stroke.points.size(); ++end)
                m_lines.push_back({frame.fromEye(stroke.points[end - 1]),
                                   frame.fromEye(stroke.points[end]), stroke.ink, stroke.widthPx});
        m_strokeLines = static_cast<GLsizei>(m_lines.size());
        addMeshLines(frame);

        glBindVertexArray(m_vertexArray.name());
        m_buffer.upload(GL_ARRAY_BUFFER, m_lines);
        setAttribute(0, 3, sizeof(Line), 0, 1);
        setAttribute(1, 3, sizeof(Line), 3 * sizeof(float), 1);
        setAttribute(2, 4, sizeof(Line), 6 * sizeof(float), 1);
        setAttribute(3, 1, sizeof(Line), 10 * sizeof(float), 1);
    }

    void draw(const Frame& /*frame*/, const DepthRange& /*range*/, bool /*isFarthest*/) override {
        if (m_lines.empty())
            return;
        m_program.use();
        glBindVertexArray(m_vertexArray.name());
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glDepthMask(GL_FALSE);

        glDepthFunc(GL_LESS);
        m_program.set("opacity", 0.3);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, m_strokeLines);
        glDepthFunc(GL_GEQUAL);
        m_program.set("opacity", 1.0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(m_lines.size()));

        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

private:
    struct Line {
        Eigen::Vector3f from;
        Eigen::Vector3f to;
        Ink ink;
        float widthPx;
    };

    void addMeshLines(const Frame& frame) {
        const Mesh& mesh = frame.mesher.mesh();
        const auto add = [&](VertexIndex a, VertexIndex b, const Ink& ink, float widthPx) {
            m_lines.push_back(
                {frame.fromEye(mesh.vertices[a]), frame.fromEye(mesh.vertices[b]), ink, widthPx});
        };
        // Each inner edge runs upward in exactly one of its two faces.
        for (const Face& face : frame.aids.wireframe ? mesh.faces : std::span<const Face>())
            for (std::size_t corner = 0; corner < 3; ++corner)
                if (face.visible && face.corners[corner] < face.corners[(corner + 1) % 3])
                    add(face.corners[corner], face.corners[(corner + 1) % 3], inkOf(face), 0.8F);
        for (const auto& [a, b] : frame.aids.creases ? mesh.creases : std::span<const Edge>())
            add(a, b, {1, 0.2F, 0.2F, 1}, 2);
    }

    Program m_program{"line"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    std::vector<Line> m_lines;
    GLsizei m_strokeLines = 0;
};

} // namespace

std::unique_ptr<RenderPass> makeLinePass() {
    return std::make_unique<LinePass>();
}

} // namespace terrastage
