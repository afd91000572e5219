#include "core/mesh/Surround.h"
#include "viewport/renderer/frame/RenderPass.h"
#include "viewport/renderer/frame/Scene.h"

namespace terrastage {

namespace {

/// The land beyond the terrain's edge.
class SurroundPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Ground& ground = frame.snapshot.ground;
        const Sea& sea = frame.snapshot.materials->underlay().sea;
        if (const Hash inputs = hashOf(frame.pages.rootStamp(), frame.lighting.stamp);
            std::exchange(m_madeFor, inputs) != inputs || !m_surround)
            m_surround.emplace(ground, sea, frame.pages.rootReader(ground.lattice()),
                               frame.lighting.daylight);
        m_surround->joinTo(frame.mesher.mesh(), frame.pages.rootReader(ground.lattice()));

        m_corners.clear();
        if (m_surround->triangles.empty())
            return;
        for (const Surround::Corner& corner : m_surround->corners)
            m_corners.push_back({frame.fromEye(corner.place), corner.shown});
        glBindVertexArray(m_vertexArray.name());
        m_indices.upload(GL_ELEMENT_ARRAY_BUFFER, m_surround->triangles);
        m_buffer.upload(GL_ARRAY_BUFFER, m_corners);
        setAttributes({3, 3});
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        if (m_corners.empty())
            return;
        const TileProjector projector(frame.view);
        for (const auto& [a, b, c] : m_surround->triangles) {
            const std::array corners{m_corners[a], m_corners[b], m_corners[c]};
            if (const TileBox box = projector.boxOf(std::array{
                    projector.project(corners[0].place), projector.project(corners[1].place),
                    projector.project(corners[2].place)});
                !box.isEmpty())
                tiles.add(box, hashRange(corners));
        }
        tiles.addEverywhere(frame.aids.marksEdge ? 1 : 0);
    }

    void draw(const Frame& frame, const Target& target) override {
        if (m_corners.empty())
            return;
        const Box2 extent = frame.snapshot.ground.lattice().extent();
        const Vec2 eye = frame.view.camera.eye.head<2>();
        frame.use(m_program,
                  {{"MARKS_EDGE", frame.aids.marksEdge},
                   {"HAS_SEA", frame.snapshot.materials->underlay().sea.levelM().has_value()},
                   {"QUALITY", static_cast<int>(frame.quality)},
                   {"HAS_FOG", frame.hasFog()}});
        m_program.set("weatherMap", frame.weatherMap);
        m_program.set("terrainMiddle", Vec2(extent.center() - eye));
        m_program.set("terrainHalf", Vec2(extent.sizes() / 2));
        m_program.set("woodedness", frame.snapshot.materials->hasWoods() ? 1.0 : 0.3);
        const BaseFacts& base = frame.snapshot.ground.base->facts();
        const Daylight& light = frame.lighting.daylight;
        m_program.set("towardSunM", Vec2(light.toSun.head<2>() *
                                         std::min(0.4 * (base.highestM - base.lowestM), 500.0) *
                                         light.sun.sum() / (light.sun.sum() + light.sky.sum())));
        glEnable(GL_CULL_FACE);
        glBindVertexArray(m_vertexArray.name());
        target.forEachBox(
            [this](const TileBox&) { drawTriangles(0, m_surround->triangles.size()); });
        glDisable(GL_CULL_FACE);
    }

private:
    struct Corner {
        Eigen::Vector3f place;
        Eigen::Array3f shown;
    };

    std::optional<Surround> m_surround;
    Hash m_madeFor = 0;
    std::vector<Corner> m_corners;
    Program m_program{"surround"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    GlBuffer m_indices;
};

} // namespace

std::unique_ptr<RenderPass> makeSurroundPass() {
    return std::make_unique<SurroundPass>();
}

} // namespace terrastage
