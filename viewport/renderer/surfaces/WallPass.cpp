#include "viewport/renderer/frame/RenderPass.h"

namespace terrastage {
namespace {

/// The terrain's cut sides, so that it ends as a solid block and nobody sees under it.
class WallPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const BaseFacts& base = frame.snapshot.ground.base->facts();
        const double footM = frame.snapshot.materials->underlay().sea.levelM().value_or(
            base.lowestM - 0.012 * base.lattice.extent().sizes().maxCoeff());
        const Mesh& mesh = frame.mesher.mesh();
        m_corners.clear();
        for (const auto& [first, second] : mesh.border) {
            const Vec3& a = mesh.vertices[first];
            const Vec3& b = mesh.vertices[second];
            const Vec2 outward = Vec2(b.y() - a.y(), a.x() - b.x()).normalized();
            if (std::max(a.z(), b.z()) <= footM ||
                outward.dot((frame.view.camera.eye - a).head<2>()) < 0)
                continue;
            const auto add = [&](const Vec3& top, double down) {
                const double heightM = mix(std::max(top.z(), footM), footM, down);
                m_corners.push_back({frame.fromEye(withHeight(top.head<2>(), heightM)),
                                     withHeight(outward, down).cast<float>()});
            };
            for (const auto& [top, down] :
                 {std::pair(&a, 0), {&a, 1}, {&b, 1}, {&a, 0}, {&b, 1}, {&b, 0}})
                add(*top, down);
        }
        glBindVertexArray(m_vertexArray.name());
        m_buffer.upload(GL_ARRAY_BUFFER, m_corners);
        setAttribute(0, 3, sizeof(Corner), 0);
        setAttribute(1, 3, sizeof(Corner), sizeof(Corner::position));
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        constexpr std::size_t cornersInQuad = 6;
        const TileProjector projector(frame.view);
        for (std::size_t first = 0; first < m_corners.size(); first += cornersInQuad) {
            const auto quad = std::span(m_corners).subspan(first, cornersInQuad);
            std::array<Eigen::Vector3f, cornersInQuad> projected;
            std::ranges::transform(quad, projected.begin(), [&](const Corner& corner) {
                return projector.project(corner.position);
            });
            tiles.add(projector.boxOf(projected), hashRange(quad));
        }
    }

    void draw(const Frame& frame, const Target& target) override {
        frame.use(m_program);
        glBindVertexArray(m_vertexArray.name());
        target.forEachBox([this](const TileBox&) {
            glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(m_corners.size()));
        });
    }

private:
    struct Corner {
        Eigen::Vector3f position;
        Eigen::Vector3f outwardAndDepth;
    };

    Program m_program{"wall"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    std::vector<Corner> m_corners;
};

} // namespace

std::unique_ptr<RenderPass> makeWallPass() {
    return std::make_unique<WallPass>();
}

} // namespace terrastage
