#include "core/scenery/models/Coats.h"
#include "viewport/renderer/frame/Scene.h"
#include "viewport/renderer/light/ShadowPainter.h"

namespace terrastage {

namespace {

/// An array's layers are all of one size.
Grid<Texel> stretched(const Grid<Texel>& texels) {
    return makeGrid(textureTexels, textureTexels, [&](int x, int y) {
        return texels(x * texels.width() / textureTexels, y * texels.height() / textureTexels);
    });
}

/// Actors, props, buildings and cloth, and then their marks and shadows on all that has been drawn.
class SceneryPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Snapshot& snapshot = frame.snapshot;
        const DrawSettings& settings = frame.settings;
        m_areThingsDrawn = false;
        const Hash inputs =
            hashOf(hashOfScene(frame), snapshot.time.count(), frame.mesher.revision(),
                   snapshot.ground.summary().stamp, frame.pages.shownHash(), settings.effort,
                   settings.shadows, settings.splatsSmallActors);
        if (const std::pair now(snapshot.scenery, inputs); std::exchange(m_stagedFor, now) == now)
            return;
        m_boxes.clear();
        m_sceneryBatch.ends.clear();
        if (!snapshot.scenery || snapshot.scenery->isEmpty())
            return;

        PageReader pages = frame.pages.reader(snapshot.ground.lattice());
        m_sceneryBatch.stage(*snapshot.scenery, snapshot.ground, frame.lighting,
                             {snapshot.time, frame.view,
                              frame.isMeshStatic() ? nullptr : &frame.mesher.mesh(), &pages, false,
                              frame.quality == Quality::High, settings.splatsSmallActors},
                             settings.effort * (frame.quality == Quality::High ? 8 : 1));
        m_sunlit.upload(m_sceneryBatch.sunlit);
        m_shaded.upload(m_sceneryBatch.shaded);
        m_shadows.prepare(frame, m_sceneryBatch, frame.lighting.daylight);
        glBindVertexArray(m_decalArray.name());
        m_decalBuffer.upload(GL_ARRAY_BUFFER, m_sceneryBatch.decals);
        setAttributes({3, 3, 3, 2});
        glBindVertexArray(m_splatArray.name());
        m_splatBuffer.upload(GL_ARRAY_BUFFER, m_sceneryBatch.splats);
        setAttributes({3, 3, 3, 2});
        prepareTextures();
    }

    void addTruth(DrawnFrame& frame) const override { frame.things = &m_sceneryBatch; }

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
        glDisable(GL_STENCIL_TEST);
        if (isEmpty())
            return;
        if (!m_areThingsDrawn)
            drawThings(frame, target);
        drawDecals(frame, target);
        if (frame.settings.shadows)
            m_shadows.draw(frame, target, m_sceneryBatch, m_shadowBoxes);
        glDisable(GL_STENCIL_TEST);
        drawSplats(frame, target);
    }

    bool isEmpty() const override { return m_sceneryBatch.ends.empty(); }

private:
    struct Batch {
        void upload(const std::vector<LitCorner>& corners) {
            glBindVertexArray(array.name());
            buffer.upload(GL_ARRAY_BUFFER, corners);
            setAttributes({3, 3, 3});
        }

        GlVertexArray array;
        GlBuffer buffer;
    };

    void prepareTextures() {
        if (!std::exchange(m_hasCoats, true)) {
            m_coats.allocateLayers(coatTexels, coatCount,
                                   [](int layer) { return coatTexture(static_cast<Coat>(layer)); });
            m_coats.makeRepeating(false);
        }
        const auto& textures = m_sceneryBatch.textures;
        Hash hash = 0;
        for (const Raster<Texel>* texture : textures)
            hash = hashOf(hash, texture->hash);
        if (textures.empty() || std::exchange(m_ownHash, hash) == hash)
            return;
        m_own.allocateLayers(textureTexels, static_cast<int>(textures.size()),
                             [&](int layer) { return stretched(textures[layer]->values); });
        m_own.makeRepeating(false);
    }

    void drawDecals(const Frame& frame, const Target& target) {
        if (m_sceneryBatch.decals.empty())
            return;
        frame.use(m_decals);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, standsOnGround);
        // A pixel takes one mark, or a convoy's ruts would add up to black.
        glStencilMask(standsOnGround);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INVERT);
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); // twice the product
        glBindVertexArray(m_decalArray.name());
        drawRuns(&SceneryBatch::End::decals, target);
        glStencilMask(0xff);
        glDisable(GL_BLEND);
        glDepthMask(GL_TRUE);
    }

    /// Only those of a target's mask leave their depth, which smoke behind it must not cover.
    void drawSplats(const Frame& frame, const Target& target) {
        if (m_sceneryBatch.splats.empty())
            return;
        frame.use(m_splats);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glBindVertexArray(m_splatArray.name());
        for (const bool isMask : {false, true}) {
            glDepthMask(isMask ? GL_TRUE : GL_FALSE);
            m_splats.set("drawsMask", isMask ? 1.0 : 0.0);
            drawRuns(&SceneryBatch::End::splats, target, GL_POINTS);
        }
        glDisable(GL_BLEND);
    }

    void drawRuns(std::size_t SceneryBatch::End::*list, const Target& target,
                  GLenum shapes = GL_TRIANGLES) const {
        forEachRun(m_sceneryBatch, list, target, m_boxes,
                   [shapes](std::size_t first, std::size_t count) {
                       glDrawArrays(shapes, static_cast<GLint>(first), static_cast<GLsizei>(count));
                   });
    }

    void findTiles(const Frame& frame) {
        const TileProjector projector(frame.view);
        m_shadowBoxes.clear();
        m_hashes.clear();
        std::vector<Eigen::Vector3f> projected;
        for (SceneryBatch::End first; const SceneryBatch::End& end : m_sceneryBatch.ends) {
            const auto partOf = [&](const auto& list, std::size_t SceneryBatch::End::*member) {
                return std::span(list).subspan(first.*member, end.*member - first.*member);
            };
            const auto decals = partOf(m_sceneryBatch.decals, &SceneryBatch::End::decals);
            Hash hash = hashRange(
                decals, hashOf(end.capped - first.capped, end.open - first.open, m_ownHash));
            projected.clear();
            for (const DecalCorner& corner : decals)
                projected.push_back(projector.project(corner.place));
            for (const auto corners : {partOf(m_sceneryBatch.sunlit, &SceneryBatch::End::sunlit),
                                       partOf(m_sceneryBatch.shaded, &SceneryBatch::End::shaded)}) {
                hash = hashRange(corners, hash);
                for (const LitCorner& corner : corners)
                    projected.push_back(projector.project(corner.place));
            }
            const auto splats = partOf(m_sceneryBatch.splats, &SceneryBatch::End::splats);
            hash = hashRange(splats, hash);
            for (const Splat& splat : splats)
                projected.push_back(projector.project(splat.place));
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
            drawRuns(list, target);
        };
        frame.use(m_things,
                  {{"HAS_OWN", !m_sceneryBatch.textures.empty()}, {"HAS_FOG", frame.hasFog()}});
        m_things.set("coats", m_coats);
        if (!m_sceneryBatch.textures.empty())
            m_things.set("ownTextures", m_own);
        glDepthFunc(GL_GREATER); // the ground wins a tie, whichever is drawn first
        markAsGround();
        glStencilFunc(GL_ALWAYS, standsOnGround, 0xff);
        drawBatch(m_shaded, &SceneryBatch::End::shaded);
        glStencilFunc(GL_ALWAYS, takesShadows | standsOnGround, 0xff);
        drawBatch(m_sunlit, &SceneryBatch::End::sunlit);
        glDepthFunc(GL_GEQUAL);
        markAsGround();
    }

    SceneryBatch m_sceneryBatch;
    std::pair<std::shared_ptr<const Scenery>, Hash> m_stagedFor;
    bool m_areThingsDrawn = false;

    // For each thing.
    std::vector<TileBox> m_boxes;
    std::vector<TileBox> m_shadowBoxes;
    std::vector<Hash> m_hashes;

    Program m_things{"thing"};
    Program m_decals{"decal"};
    GlVertexArray m_decalArray;
    GlBuffer m_decalBuffer;
    Program m_splats{"shown", "splat"};
    GlVertexArray m_splatArray;
    GlBuffer m_splatBuffer;
    GlTexture m_coats;
    bool m_hasCoats = false;
    GlTexture m_own;
    Hash m_ownHash = 0;
    Batch m_sunlit;
    Batch m_shaded;
    ShadowPainter m_shadows;
};

} // namespace

std::unique_ptr<RenderPass> makeSceneryPass() {
    return std::make_unique<SceneryPass>();
}

} // namespace terrastage
