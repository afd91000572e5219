#include "core/scenery/GroundClutter.h"
#include "viewport/renderer/frame/RenderPass.h"
#include "viewport/renderer/frame/Scene.h"

namespace terrastage {

namespace {

/// Grass, stones and clods, at the best quality.
class ClutterPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Snapshot& snapshot = frame.snapshot;
        if (frame.quality != Quality::High || frame.nearness == 0 ||
            isInfrared(frame.settings.look)) {
            m_clutter = {};
            m_stagedFor = 0;
            return;
        }
        GroundReader ground(snapshot.ground);
        const std::vector<RutRun> ruts =
            snapshot.scenery ? gatherRuts(*snapshot.scenery, ground, frame.view, snapshot.time)
                             : std::vector<RutRun>();
        Hash inputs =
            hashOf(hashOfScene(frame), frame.pages.shownHash(), snapshot.ground.summary().stamp);
        for (const RutRun& run : ruts)
            inputs = hashOf(inputs, run.steps.back().place.x(), run.steps.back().place.y());
        if (std::exchange(m_stagedFor, inputs) == inputs)
            return;

        m_clutter.stage(ground, frame.pages.reader(ground.lattice()), frame.lighting.daylight,
                        frame.view, ruts);
        glBindVertexArray(m_vertexArray.name());
        m_buffer.upload(GL_ARRAY_BUFFER, m_clutter.corners);
        setAttributes({3, 3});
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        const TileProjector projector(frame.view);
        for (const auto& [box, hash] : m_clutter.squares)
            tiles.add(projector.boxOf(box), hash);
    }

    void draw(const Frame& frame, const Target& target) override {
        if (m_clutter.corners.empty())
            return;
        frame.use(m_program);
        m_program.set("weatherMap", frame.weatherMap);
        glBindVertexArray(m_vertexArray.name());
        target.forEachBox([this](const TileBox&) {
            glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(m_clutter.corners.size()));
        });
    }

private:
    GroundClutter m_clutter;
    Hash m_stagedFor = 0;
    Program m_program{"clutter"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
};

} // namespace

std::unique_ptr<RenderPass> makeClutterPass() {
    return std::make_unique<ClutterPass>();
}

} // namespace terrastage
