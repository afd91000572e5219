#include "viewport/renderer/frame/RenderPass.h"
#include "viewport/renderer/frame/Scene.h"
#include "viewport/renderer/surfaces/TreeKit.h"

namespace terrastage {

namespace {

/// Trees and bushes: the near ones as instanced meshes, and the rest as impostors.
class TreePass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Snapshot& snapshot = frame.snapshot;
        if (!snapshot.scenery || !snapshot.scenery->hasTrees()) {
            m_batch = {};
            m_stagedFor = 0;
            return;
        }
        const Scenery& scenery = *snapshot.scenery;
        const Hash inputs = hashOf(hashOfScene(frame), snapshot.ground.summary().stamp,
                                   frame.settings.effort, scenery.standingStampAt(snapshot.time));
        if (std::exchange(m_stagedFor, inputs) == inputs)
            return;

        m_batch.stage(scenery, snapshot.ground, frame.lighting, frame.view, snapshot.time,
                      frame.treeDetail());
        if (!m_kit)
            m_kit.emplace();
        for (int species = 0; species < speciesCount; ++species)
            m_kit->setInstances(static_cast<Species>(species), m_batch.meshes.at(species));
        uploadImpostors();
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        const TileProjector projector(frame.view);
        for (const auto& [box, hash] : m_batch.stands)
            tiles.add(projector.boxOf(box),
                      hashOf(hash, frame.settings.effort, frame.lighting.reshadedStamp));
    }

    void drawOccluders(const Frame& frame, const Target& target) override {
        if (!frame.defersGround())
            drawTrees(frame, target);
    }

    void draw(const Frame& frame, const Target& target) override {
        if (frame.defersGround())
            drawTrees(frame, target);
    }

private:
    void uploadImpostors() {
        glBindVertexArray(m_array.name());
        m_corners.upload(GL_ARRAY_BUFFER, m_batch.impostors);
        setAttributes({3, 3, 3, 3});
        if (m_indexed >= m_batch.impostors.size())
            return;
        m_indexed = 2 * m_batch.impostors.size();
        std::vector<std::array<GLuint, 6>> quads;
        for (GLuint first = 0; first < m_indexed; first += 4)
            quads.push_back({first, first + 1, first + 2, first, first + 2, first + 3});
        m_indices.upload(GL_ELEMENT_ARRAY_BUFFER, quads, GL_STATIC_DRAW);
    }

    void drawTrees(const Frame& frame, const Target& target) {
        if (m_batch.stands.empty())
            return;
        const bool hasSamples = frame.samples > 1;
        const bool isSparse = frame.quality != Quality::High;
        const auto use = [&](Program& program, const GlTexture& pictures, bool hasTop) {
            frame.use(
                program,
                {{"HAS_SAMPLES", hasSamples}, {"HAS_TOP", hasTop}, {"HAS_FOG", frame.hasFog()}});
            program.set("pictures", pictures);
        };
        for (const GLenum setting : {GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE})
            if (hasSamples)
                glEnable(setting);
        // With the stencil in use, a software renderer would shade even the leaves that are hidden.
        glDisable(GL_STENCIL_TEST);

        use(m_meshes, m_kit->foliage(), false);
        m_meshes.set("leafGrowth", isSparse ? TreeModel::sparseGrowth : 1.0);
        target.forEachBox([&](const TileBox&) {
            for (int species = speciesCount; species-- > 0;)
                m_kit->draw(static_cast<Species>(species), isSparse);
        });
        glBindVertexArray(m_array.name());
        const std::size_t count = m_batch.impostors.size() / 4;
        for (const auto& [first, end, hasTop] :
             {std::tuple(std::size_t{0}, m_batch.seenFromAbove, true),
              {m_batch.seenFromAbove, count, false}}) {
            use(m_impostors, m_kit->impostors(), hasTop);
            target.forEachBox([from = first, to = end](const TileBox&) {
                drawTriangles(2 * from, 2 * (to - from));
            });
        }
        for (const GLenum setting : {GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE})
            glDisable(setting);
    }

    TreeBatch m_batch;
    Hash m_stagedFor = 0;
    std::optional<TreeKit> m_kit;
    Program m_meshes{"leaves", "tree"};
    Program m_impostors{"leaves", "impostor"};
    GlVertexArray m_array;
    GlBuffer m_corners;
    GlBuffer m_indices;
    std::size_t m_indexed = 0; ///< Corners.
};

} // namespace

std::unique_ptr<RenderPass> makeTreePass() {
    return std::make_unique<TreePass>();
}

} // namespace terrastage
