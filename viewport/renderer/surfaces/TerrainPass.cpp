#include "viewport/renderer/frame/RenderPass.h"
#include "viewport/renderer/frame/Scene.h"
#include "viewport/renderer/surfaces/GrainTextures.h"
#include "viewport/renderer/surfaces/GroundTiles.h"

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

    void stage(const Frame& frame) override {
        if (const Hash sorting = hashOf(frame.mesher.revision(),
                                        frame.isMeshStatic() ? 0 : frame.pages.wetGround().hash(),
                                        static_cast<int>(frame.quality), frame.nearness,
                                        frame.snapshot.materials->hasWater(),
                                        frame.defersGround() ? frame.drawn.height : 0);
            std::exchange(m_sortedFor, sorting) != sorting)
            sortMesh(frame);
        stageCanopy(frame);
    }

    void prepare(const Frame& frame) override {
        if (std::exchange(m_uploadedMesh, m_sortedFor) != m_sortedFor)
            uploadMesh(frame.isMeshStatic() ? GL_STATIC_DRAW : GL_STREAM_DRAW);
        if (std::exchange(m_uploadedCanopy, m_canopyHash) != m_canopyHash)
            uploadCanopy();
        m_grain.prepare(frame);
        const auto& tint = frame.aids.tint;
        if (const Hash stamp = tint ? tint->hash : 0; std::exchange(m_tintStamp, stamp) != stamp)
            m_tint.allocate(rgba8Format, tint ? tint->values : Grid<Texel>(1, 1));
    }

    void describe(const Frame& frame, TileHashes& tiles) override {
        if (const Hash meshes = hashOf(m_sortedFor, m_canopyHash);
            std::exchange(m_tiledFor, meshes) != meshes) {
            m_tiles.setMesh(frame.view, m_positions, m_sorted);
            m_tiles.addCanopy(frame.view, m_canopy);
        }
        m_tiles.describe(frame, tiles);
        if (frame.defersGround())
            forEachTile(TileProjector(frame.view).all(), [&](int x, int y) {
                tiles.add(x, y, hashOf(m_sorted.strips[y].nearness, m_sorted.strips[y].hasWater));
            });
        tiles.addEverywhere(
            hashOf(m_grain.sunSector(), m_tintStamp, frame.aids.contourM, frame.aids.gridM));
    }

    void draw(const Frame& frame, const Target& target) override {
        if (frame.defersGround()) {
            drawDeferred(frame, target);
            return drawCanopy(frame, target);
        }
        drawCanopy(frame, target);
        if (frame.isLive)
            compileAhead(frame, target.canvas, false);
        for (const GroundBatch& batch : m_sorted.batches) {
            if (batch.count == 0)
                continue;
            useShading(m_forward, frame, macrosOf(frame, batch, false));
            drawMesh(m_forward, frame, target, batch);
        }
    }

private:
    void stageCanopy(const Frame& frame) {
        const auto& scenery = frame.snapshot.scenery;
        const Hash inputs =
            scenery ? hashOf(hashOfScene(frame), scenery->materials().hash(),
                             scenery->blasts().stampAt(frame.snapshot.time), frame.settings.effort)
                    : 0;
        if (std::exchange(m_canopyFor, inputs) == inputs)
            return;
        m_canopy = {};
        if (scenery)
            m_canopy.stage(*scenery, frame.view, frame.snapshot.time, frame.lighting.daylight.toSun,
                           frame.treeDetail().reachM(frame.view),
                           frame.treeDetail().leastPx * (frame.quality == Quality::High ? 1 : 1.6));
        m_canopyHash = hashRange(m_canopy.corners, hashRange(m_canopy.triangles));
    }

    void uploadCanopy() {
        glBindVertexArray(m_canopyArray.name());
        m_canopyIndices.upload(GL_ELEMENT_ARRAY_BUFFER, m_canopy.triangles);
        m_canopyCorners.upload(GL_ARRAY_BUFFER, m_canopy.corners);
        setAttributes({3, 2, 1});
    }

    /// It is painted as the ground under it is.
    void drawCanopy(const Frame& frame, const Target& target) {
        if (m_canopy.triangles.empty())
            return;
        Program::Macros macros = macrosOf(frame, {}, false);
        macros["IS_CANOPY"] = 1;
        useShading(m_forward, frame, macros);
        m_forward.set("originFromEye", Vec3(0, 0, 0));
        m_forward.set("dropToAdd", 0.0);
        glEnable(GL_CULL_FACE);
        glBindVertexArray(m_canopyArray.name());
        target.forEachBox([this](const TileBox&) { drawTriangles(0, m_canopy.triangles.size()); });
        glDisable(GL_CULL_FACE);
    }

    /// A software renderer shades 16 pixels for the least triangle, and a small picture has few
    /// pixels for each. So there the mesh gives only its depth, and each pixel is shaded once.
    void drawDeferred(const Frame& frame, const Target& target) {
        frame.use(m_depthOnly, {{"IS_DEFERRED", true}, {"IS_CANOPY", false}, {"HAS_FOG", false}});
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        drawMesh(m_depthOnly, frame, target, {.count = m_sorted.triangles.size()});
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

        target.canvas.beginWithoutDepth();
        if (frame.isLive)
            compileAhead(frame, target.canvas, true);
        const std::vector<GroundStrip>& strips = m_sorted.strips;
        for (auto first = strips.begin(), end = first; first != strips.end(); first = end) {
            end = std::find_if(first, strips.end(),
                               [&](const GroundStrip& strip) { return strip != *first; });
            if (first->nearness >= 0)
                shadeRows(frame, target, {first->nearness, first->hasWater},
                          static_cast<int>(first - strips.begin()),
                          static_cast<int>(end - strips.begin()));
        }
        target.canvas.begin();
    }

    /// The rectangle is always the whole picture, so that a pixel's ray is rounded alike however
    /// the rows are cut.
    void shadeRows(const Frame& frame, Target target, const GroundBatch& batch, int first,
                   int end) {
        for (TileBox& box : target.region) {
            box.min().y() = std::max(box.min().y(), first);
            box.max().y() = std::min(box.max().y(), end - 1);
        }
        std::erase_if(target.region, [](const TileBox& box) { return box.isEmpty(); });
        useShading(m_deferred, frame, macrosOf(frame, batch, true));
        m_deferred.set("depthMap", target.canvas.depth());
        m_deferred.set("area", Eigen::Vector4d(-1, -1, 1, 1));
        target.forEachBox([](const TileBox&) { glDrawArrays(GL_TRIANGLE_STRIP, 0, 4); });
    }

    static Program::Macros macrosOf(const Frame& frame, const GroundBatch& batch, bool isDeferred) {
        const Aids& aids = frame.aids;
        // A software renderer pays for every branch, so what a batch lacks is compiled out.
        return frame.withMacros({{"QUALITY", static_cast<int>(frame.quality)},
                                 {"HAS_WATER", batch.hasWater},
                                 {"NEARNESS", batch.nearness},
                                 {"IS_DEFERRED", isDeferred},
                                 {"IS_CANOPY", false},
                                 {"HAS_FOG", frame.hasFog()},
                                 {"HAS_CHART", aids.contourM > 0 || aids.gridM > 0 || aids.tint}});
    }

    /// So that a feed does not stall when water comes into view. A driver compiles at the first
    /// draw, which here touches no pixel.
    void compileAhead(const Frame& frame, Canvas& canvas, bool isDeferred) {
        const Target nowhere{canvas, {TileBox(Eigen::Vector2i(-1, -1))}};
        for (const GroundBatch& batch : m_sorted.batches) {
            if (m_sorted.triangles.empty() ||
                (isDeferred ? m_deferred : m_forward).has(macrosOf(frame, batch, isDeferred)))
                continue;
            if (isDeferred) {
                shadeRows(frame, nowhere, batch, -1, 0);
            } else {
                useShading(m_forward, frame, macrosOf(frame, batch, false));
                drawMesh(m_forward, frame, nowhere, {.count = 1});
            }
        }
    }

    void useShading(Program& program, const Frame& frame, const Program::Macros& macros) const {
        program.use(macros);
        frame.pages.bindTo(program);
        m_grain.bindTo(program, frame);
        bindWeather(program, frame);
        setChart(program, frame.aids, frame.view.camera.eye);
    }

    void drawMesh(const Program& program, const Frame& frame, const Target& target,
                  const GroundBatch& batch) {
        program.set("originFromEye", Vec3(m_origin - frame.view.camera.eye));
        program.set("dropToAdd", frame.isMeshStatic() ? 1.0 : 0.0);
        glEnable(GL_CULL_FACE);
        glBindVertexArray(m_vertexArray.name());
        target.forEachBox([&](const TileBox& box) {
            if (target.isWhole) {
                glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indexBuffer.name());
                return drawTriangles(batch.first, batch.count);
            }
            m_part.clear();
            for (std::size_t index = batch.first; index < batch.first + batch.count; ++index)
                if (m_tiles.boxOf(index).intersects(box))
                    m_part.push_back(m_sorted.triangles[index]);
            m_partBuffer.upload(GL_ELEMENT_ARRAY_BUFFER, m_part);
            drawTriangles(0, m_part.size());
        });
        glDisable(GL_CULL_FACE);
    }

    void sortMesh(const Frame& frame) {
        const Mesh& mesh = frame.mesher.mesh();
        m_origin = frame.isMeshStatic()
                       ? withHeight(frame.snapshot.ground.lattice().extent().center(), 0)
                       : frame.view.camera.eye;
        m_positions.resize(mesh.vertices.size());
        std::ranges::transform(mesh.vertices, m_positions.begin(),
                               [&](const Vec3& vertex) -> Eigen::Vector3f {
                                   return frame.isMeshStatic() ? (vertex - m_origin).cast<float>()
                                                               : frame.fromEye(vertex);
                               });
        m_sorted.sort(frame, m_positions);
    }

    void uploadMesh(GLenum usage) {
        glBindVertexArray(m_vertexArray.name());
        m_indexBuffer.upload(GL_ELEMENT_ARRAY_BUFFER, m_sorted.triangles, usage);
        m_vertexBuffer.upload(GL_ARRAY_BUFFER, m_positions, usage);
        setAttribute(0, 3, sizeof(Eigen::Vector3f), 0);
    }

    void setChart(Program& program, const Aids& aids, const Vec3& eye) const {
        const double periodM = std::max(10 * aids.gridM, 1.0);
        program.set("contourM", aids.contourM);
        program.set("gridM", aids.gridM);
        program.set("eyeInGrid", Vec2(std::fmod(eye.x(), periodM), std::fmod(eye.y(), periodM)));
        program.set("tintMap", m_tint);
        if (aids.tint)
            program.set("tintPlace", texturePlace(aids.tint->lattice, eye));
    }

    Program m_forward{"terrain"};
    Program m_depthOnly{"plain", "terrain"};
    Program m_deferred{"terrain", "area"};
    GlVertexArray m_vertexArray;
    GlBuffer m_vertexBuffer;
    GlBuffer m_indexBuffer;
    GlBuffer m_partBuffer;
    GrainTextures m_grain;
    GlTexture m_tint;
    std::vector<Eigen::Vector3f> m_positions;
    GroundBatches m_sorted;
    GroundTiles m_tiles;
    std::vector<std::array<VertexIndex, 3>> m_part; ///< The triangles of one box.
    Vec3 m_origin = Vec3::Zero();
    Hash m_sortedFor = 0;
    Hash m_uploadedMesh = 0;
    Hash m_tiledFor = 0;
    Hash m_tintStamp = 0;

    CanopyMesh m_canopy;
    GlVertexArray m_canopyArray;
    GlBuffer m_canopyCorners;
    GlBuffer m_canopyIndices;
    Hash m_canopyFor = 0;
    Hash m_canopyHash = 0;
    Hash m_uploadedCanopy = 0;
};

} // namespace

std::unique_ptr<RenderPass> makeTerrainPass() {
    return std::make_unique<TerrainPass>();
}

} // namespace terrastage
