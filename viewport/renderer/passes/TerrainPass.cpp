#include "viewport/renderer/Grain.h"
#include "viewport/renderer/passes/RenderPass.h"

namespace terrastage {
namespace {

/// Offset, then scale, from a place relative to the eye to a texture that has a texel on each
/// sample.
Eigen::Vector4d texturePlace(const Lattice& lattice, const Vec3& eye) {
    const Vec2 size(lattice.columns, lattice.rows);
    Eigen::Vector4d place;
    place << (lattice.toCells(Vec2(eye.head<2>())) + Vec2(0.5, 0.5)).cwiseQuotient(size),
        (size * lattice.cellM).cwiseInverse();
    return place;
}

class TerrainPass : public RenderPass {
public:
    TerrainPass() { m_tint.allocate(rgba8Format, Grid<Texel>(1, 1)); }

    void prepare(const Frame& frame) override {
        if (std::exchange(m_meshRevision, frame.mesher.revision()) != frame.mesher.revision())
            uploadMesh(frame);
        if (const std::pair grain(sunSectorOf(frame.snapshot.toSun), frame.quality);
            std::exchange(m_grainKind, grain) != grain) {
            m_grain.allocate(rgba8Format, grainTexels(grain.first));
            m_grain.makeRepeating(frame.quality == Quality::High);
        }
        const auto& tint = frame.aids.tint;
        if (const Hash stamp = tint ? tint->hash : 0; std::exchange(m_tintStamp, stamp) != stamp)
            m_tint.allocate(rgba8Format, tint ? tint->values : Grid<Texel>(1, 1));
    }

    void draw(const Frame& frame, const DepthRange& /*range*/, bool /*isFarthest*/) override {
        const Aids& aids = frame.aids;
        const Vec3& eye = frame.view.camera.eye;
        // A software renderer pays for every branch, so what a scenario lacks is compiled out.
        m_program.use({{"QUALITY", static_cast<int>(frame.quality)},
                       {"HAS_WATER", frame.snapshot.materials->hasWater()},
                       {"NEARNESS", frame.nearness},
                       {"LOOK", static_cast<int>(frame.look)},
                       {"HAS_CHART", aids.contourM > 0 || aids.gridM > 0 || aids.tint}});
        frame.pages.bindTo(m_program);
        m_program.set("originFromEye", Vec3(m_origin - eye));
        m_program.set("grainMap", m_grain);
        bindWeather(m_program, frame);
        setChart(aids, eye);

        glEnable(GL_CULL_FACE);
        glBindVertexArray(m_vertexArray.name());
        glDrawElements(GL_TRIANGLES, m_indexCount, GL_UNSIGNED_INT, nullptr);
        glDisable(GL_CULL_FACE);
    }

private:
    void uploadMesh(const Frame& frame) {
        const Mesh& mesh = frame.mesher.mesh();
        m_origin = frame.isMeshStatic
                       ? withHeight(frame.snapshot.ground.lattice().extent().center(), 0)
                       : frame.view.camera.eye;
        m_positions.resize(mesh.vertices.size());
        std::ranges::transform(mesh.vertices, m_positions.begin(),
                               [this](const Vec3& vertex) -> Eigen::Vector3f {
                                   return (vertex - m_origin).cast<float>();
                               });
        m_triangles.clear();
        for (const Face& face : mesh.faces)
            if (face.visible)
                m_triangles.push_back(face.corners);
        m_indexCount = static_cast<GLsizei>(3 * m_triangles.size());

        const GLenum usage = frame.isMeshStatic ? GL_STATIC_DRAW : GL_STREAM_DRAW;
        glBindVertexArray(m_vertexArray.name());
        m_indexBuffer.upload(GL_ELEMENT_ARRAY_BUFFER, m_triangles, usage);
        m_vertexBuffer.upload(GL_ARRAY_BUFFER, m_positions, usage);
        setAttribute(0, 3, sizeof(Eigen::Vector3f), 0);
    }

    void setChart(const Aids& aids, const Vec3& eye) {
        const double periodM = std::max(10 * aids.gridM, 1.0);
        m_program.set("contourM", aids.contourM);
        m_program.set("gridM", aids.gridM);
        m_program.set("eyeInGrid", Vec2(std::fmod(eye.x(), periodM), std::fmod(eye.y(), periodM)));
        m_program.set("tintMap", m_tint);
        if (aids.tint)
            m_program.set("tintPlace", texturePlace(aids.tint->lattice, eye));
    }

    Program m_program{"terrain"};
    GlVertexArray m_vertexArray;
    GlBuffer m_vertexBuffer;
    GlBuffer m_indexBuffer;
    GlTexture m_grain;
    GlTexture m_tint;
    std::vector<Eigen::Vector3f> m_positions;
    std::vector<std::array<VertexIndex, 3>> m_triangles;
    GLsizei m_indexCount = 0;
    Vec3 m_origin = Vec3::Zero();
    std::uint64_t m_meshRevision = 0;
    std::pair<int, Quality> m_grainKind{-1, Quality::Low};
    Hash m_tintStamp = 0;
};

} // namespace

std::unique_ptr<RenderPass> makeTerrainPass() {
    return std::make_unique<TerrainPass>();
}

} // namespace terrastage
