#include "viewport/renderer/detector/LinePainter.h"

#include "viewport/renderer/frame/Scene.h"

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

} // namespace

void LinePainter::prepare(const Frame& frame) {
    m_view = frame.view;
    m_lines.clear();
    for (const Stroke& stroke : frame.aids.strokes)
        for (std::size_t end = 1; end < stroke.points.size(); ++end)
            m_lines.push_back({frame.fromEye(stroke.points[end - 1]),
                               frame.fromEye(stroke.points[end]), stroke.ink, stroke.widthPx,
                               0.3F});
    addMeshLines(frame);
}

void LinePainter::addMeshLines(const Frame& frame) {
    const Mesh& mesh = frame.mesher.mesh();
    const auto add = [&](VertexIndex a, VertexIndex b, const Ink& ink, float widthPx) {
        m_lines.push_back(
            {frame.fromEye(mesh.vertices[a]), frame.fromEye(mesh.vertices[b]), ink, widthPx, 0});
    };
    // Each inner edge runs upward in exactly one of its two faces.
    for (const Face& face : frame.aids.wireframe ? mesh.faces : std::span<const Face>())
        for (std::size_t corner = 0; corner < 3; ++corner)
            if (face.visible && face.corners[corner] < face.corners[(corner + 1) % 3])
                add(face.corners[corner], face.corners[(corner + 1) % 3], inkOf(face), 0.8F);
    for (const auto& [a, b] : frame.aids.creases ? mesh.creases : std::span<const Edge>())
        add(a, b, {1, 0.2F, 0.2F, 1}, 2);
}

void LinePainter::draw(const GlTexture& depth) {
    glBindVertexArray(m_vertexArray.name());
    m_buffer.upload(GL_ARRAY_BUFFER, m_lines);
    for (std::size_t offset = 0, location = 0; const int floats : {3, 3, 4, 2})
        setAttribute(static_cast<GLuint>(location++), floats, sizeof(Line),
                     std::exchange(offset, offset + floats * sizeof(float)), 1);

    m_program.use();
    m_program.set("clipFromEye", Eigen::Affine3d(projectionOf(m_view, false)));
    m_program.set("pictureSize", Vec2(m_view.width, m_view.height));
    m_program.set("depthMap", depth);
    glViewport(0, 0, m_view.width, m_view.height);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(m_lines.size()));
    glDisable(GL_BLEND);
}

} // namespace terrastage
