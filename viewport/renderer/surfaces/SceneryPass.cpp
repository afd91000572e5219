#include "viewport/renderer/frame/Scene.h"
#include "viewport/renderer/light/ShadowPainter.h"

namespace terrastage {

namespace {

/// Actors, props, trees and cloth, and then their shadows on all that has been drawn.
class SceneryPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Snapshot& snapshot = frame.snapshot;
        const DrawSettings& settings = frame.settings;
        m_areThingsDrawn = false;
        const Hash inputs =
            hashOf(hashOfScene(frame), snapshot.time.count(), frame.mesher.revision(),
                   snapshot.ground.summary().stamp, settings.effort, settings.shadows);
        if (const std::pair now(snapshot.scenery, inputs); std::exchange(m_stagedFor, now) == now)
            return;
        m_boxes.clear();
        m_sceneryBatch.ends.clear();
        if (!snapshot.scenery || snapshot.scenery->isEmpty())
            return;

        const auto lighting = snapshot.lighting(settings.look);
        const double minTreePx =
            std::array{0.0, 18.0, 8.0}.at(static_cast<std::size_t>(frame.quality)) /
            std::sqrt(settings.effort);
        m_sceneryBatch.stage(*snapshot.scenery, snapshot.ground, *lighting,
                             {snapshot.time, frame.view,
                              frame.isMeshStatic() ? nullptr : &frame.mesher.mesh(), minTreePx},
                             settings.effort * (frame.quality == Quality::High ? 8 : 1));
        m_sunlit.upload(m_sceneryBatch.sunlit);
        m_shaded.upload(m_sceneryBatch.shaded);
        m_shadows.prepare(frame, m_sceneryBatch, lighting->daylight);
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        if (m_boxes.empty())
            findTiles(frame);
        for (std::size_t thing = 0; thing < m_boxes.size(); ++thing) {
            tiles.add(m_boxes[thing], m_hashes[thing]);
            if (frame.settings.shadows)
                tiles.add(m_shadowBoxes[thing], scramble(m_hashes[thing]));
        }
    }

    void drawOccluders(const Frame& frame, const Target& target) override {
        m_areThingsDrawn = !isEmpty() && !frame.defersGround();
        if (m_areThingsDrawn)
            drawThings(frame, target);
    }

    void draw(const Frame& frame, const Target& target) override {
        if (isEmpty())
            return;
        if (!m_areThingsDrawn)
            drawThings(frame, target);
        if (frame.settings.shadows)
            m_shadows.draw(frame, target, m_sceneryBatch, m_shadowBoxes);
        glDisable(GL_STENCIL_TEST);
    }

    bool isEmpty() const override { return m_sceneryBatch.ends.empty(); }

private:
    struct Batch {
        void upload(const std::vector<LitCorner>& corners) {
            glBindVertexArray(array.name());
            buffer.upload(GL_ARRAY_BUFFER, corners);
            setAttribute(0, 3, sizeof(LitCorner), 0);
            setAttribute(1, 3, sizeof(LitCorner), sizeof(LitCorner::place));
        }

        GlVertexArray array;
        GlBuffer buffer;
    };

    void findTiles(const Frame& frame) {
        const TileProjector projector(frame.view);
        m_shadowBoxes.clear();
        m_hashes.clear();
        std::vector<Eigen::Vector3f> projected;
        for (SceneryBatch::End first; const SceneryBatch::End& end : m_sceneryBatch.ends) {
            const auto partOf = [&](const auto& list, std::size_t SceneryBatch::End::*member) {
                return std::span(list).subspan(first.*member, end.*member - first.*member);
            };
            Hash hash = hashOf(end.capped - first.capped, end.open - first.open);
            projected.clear();
            for (const auto corners : {partOf(m_sceneryBatch.sunlit, &SceneryBatch::End::sunlit),
                                       partOf(m_sceneryBatch.shaded, &SceneryBatch::End::shaded)}) {
                hash = hashRange(corners, hash);
                for (const LitCorner& corner : corners)
                    projected.push_back(projector.project(corner.place));
            }
            m_boxes.push_back(projector.boxOf(projected));

            const auto points = partOf(m_sceneryBatch.shadows.points, &SceneryBatch::End::points);
            projected.clear();
            for (const Eigen::Vector3f& point : points)
                projected.push_back(projector.project(point));
            m_shadowBoxes.push_back(projector.boxOf(projected));
            m_hashes.push_back(hashRange(points, hash));
            first = end;
        }
    }

    void drawThings(const Frame& frame, const Target& target) {
        const auto drawBatch = [&](const Batch& batch, std::size_t SceneryBatch::End::*list) {
            glBindVertexArray(batch.array.name());
            forEachRun(m_sceneryBatch, list, target, m_boxes,
                       [](std::size_t first, std::size_t count) {
                           glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first),
                                        static_cast<GLsizei>(count));
                       });
        };
        frame.use(m_things);
        glDepthFunc(GL_GREATER); // the ground wins a tie, whichever is drawn first
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        glStencilFunc(GL_ALWAYS, 0, 0xff);
        drawBatch(m_shaded, &SceneryBatch::End::shaded);
        glStencilFunc(GL_ALWAYS, takesShadows, 0xff); // and so it stays for the ground
        drawBatch(m_sunlit, &SceneryBatch::End::sunlit);
        glDepthFunc(GL_GEQUAL);
    }

    SceneryBatch m_sceneryBatch;
    std::pair<std::shared_ptr<const Scenery>, Hash> m_stagedFor;
    bool m_areThingsDrawn = false;

    // For each thing.
    std::vector<TileBox> m_boxes;
    std::vector<TileBox> m_shadowBoxes;
    std::vector<Hash> m_hashes;

    Program m_things{"wall", "thing"};
    Batch m_sunlit;
    Batch m_shaded;
    ShadowPainter m_shadows;
};

} // namespace

std::unique_ptr<RenderPass> makeSceneryPass() {
    return std::make_unique<SceneryPass>();
}

} // namespace terrastage
