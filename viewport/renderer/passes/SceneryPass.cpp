#include "core/scenery/Tableau.h"
#include "viewport/renderer/passes/RenderPass.h"

namespace terrastage {

namespace {

/// Left, bottom, right and top of all that lies between these points, which are from the eye.
Eigen::Vector4d pictureAreaOf(std::span<const Eigen::Vector3f> points, const View& view) {
    const Eigen::Matrix3d axes = view.camera.axes();
    const Vec2 lens = 2 * view.focalPx() * Vec2(view.width, view.height).cwiseInverse();
    Box2 area;
    for (const Eigen::Vector3f& point : points) {
        const Vec3 seen = axes * point.cast<double>();
        if (seen.z() < Frustum::nearM)
            return {-1, -1, 1, 1};
        area.extend(seen.hnormalized().cwiseProduct(lens));
    }
    area = grown(area, 2.0 / std::min(view.width, view.height))
               .intersection(boxAround(Vec2::Zero(), 1));
    return {area.min().x(), area.min().y(), area.max().x(), area.max().y()};
}

/// Actors, props, trees and cloth, and then their shadows on all that has been drawn. The stencil's
/// top bit says that a shadow can darken a pixel, and the others count the volumes round it.
class SceneryPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Snapshot& snapshot = frame.snapshot;
        m_isEmpty = !snapshot.scenery || snapshot.scenery->isEmpty();
        if (m_isEmpty)
            return;

        const auto lighting = snapshot.shading->lighting(snapshot.toSun, frame.look);
        const double leastTreePx =
            std::array{0.0, 18.0, 8.0}.at(static_cast<std::size_t>(frame.quality)) /
            std::sqrt(frame.effort);
        m_tableau.stage(*snapshot.scenery, snapshot.ground, *lighting,
                        {snapshot.time, frame.view,
                         frame.isMeshStatic ? nullptr : &frame.mesher.mesh(), leastTreePx,
                         frame.hasTwoRanges},
                        frame.effort * (frame.quality == Quality::High ? 8 : 1));
        m_isEmpty = m_tableau.sunlit.empty() && m_tableau.shaded.empty();
        if (!frame.hasShadows)
            m_tableau.shadows.clear();

        const Daylight& light = lighting->daylight;
        const Eigen::Array3f lit =
            light.sky + light.sun * static_cast<float>(std::max(light.toSun.z(), 0.0));
        m_keptInShadow = (light.sky / lit).sqrt().cast<double>() * 0.9 + 0.1;

        m_sunlit.upload(m_tableau.sunlit);
        m_shaded.upload(m_tableau.shaded);
        m_shadowedArea = pictureAreaOf(m_tableau.shadows.points, frame.view);
        m_triangles = m_tableau.shadows.capped;
        m_triangles.insert(m_triangles.end(), m_tableau.shadows.open.begin(),
                           m_tableau.shadows.open.end());
        glBindVertexArray(m_volumeArray.name());
        m_volumeIndices.upload(GL_ELEMENT_ARRAY_BUFFER, m_triangles);
        m_volumePoints.upload(GL_ARRAY_BUFFER, m_tableau.shadows.points);
        setAttribute(0, 3, sizeof(Eigen::Vector3f), 0);
    }

    void drawOccluders(const Frame& frame, const DepthRange& range) override {
        if (!m_isEmpty && !frame.defersGround(range))
            drawThings(frame);
    }

    void draw(const Frame& frame, const DepthRange& range, bool /*isFarthest*/) override {
        if (m_isEmpty)
            return;
        if (frame.defersGround(range))
            drawThings(frame);
        if (!m_triangles.empty()) {
            glDepthMask(GL_FALSE);
            countVolumes();
            darken();
            glDepthMask(GL_TRUE);
        }
        glDisable(GL_STENCIL_TEST);
    }

private:
    class Batch {
    public:
        void upload(const std::vector<LitCorner>& corners) {
            m_count = static_cast<GLsizei>(corners.size());
            glBindVertexArray(m_array.name());
            m_buffer.upload(GL_ARRAY_BUFFER, corners);
            setAttribute(0, 3, sizeof(LitCorner), 0);
            setAttribute(1, 3, sizeof(LitCorner), sizeof(LitCorner::place));
        }
        void draw() const {
            glBindVertexArray(m_array.name());
            glDrawArrays(GL_TRIANGLES, 0, m_count);
        }

    private:
        GlVertexArray m_array;
        GlBuffer m_buffer;
        GLsizei m_count = 0;
    };

    void drawThings(const Frame& frame) {
        m_things.use({{"LOOK", static_cast<int>(frame.look)}});
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        glStencilFunc(GL_ALWAYS, 0, 0xff);
        m_shaded.draw();
        glStencilFunc(GL_ALWAYS, takesShadows, 0xff); // and so it stays for the ground
        m_sunlit.draw();
    }

    /// Capped ones on depth failure, which is right wherever the eye is.
    void countVolumes() {
        m_volumes.use();
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        glStencilMask(takesShadows - 1);
        glBindVertexArray(m_volumeArray.name());
        const auto drawTriangles = [](std::size_t first, std::size_t count) {
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * count), GL_UNSIGNED_INT,
                           bufferOffset(3 * sizeof(GLuint) * first));
        };
        const ShadowVolumes& volumes = m_tableau.shadows;

        glEnable(GL_DEPTH_CLAMP);
        glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
        glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
        drawTriangles(0, volumes.capped.size());
        glDisable(GL_DEPTH_CLAMP);

        glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
        glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
        drawTriangles(volumes.capped.size(), volumes.open.size());
        glStencilMask(0xff);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }

    void darken() {
        m_shade.use();
        m_shade.set("kept", m_keptInShadow);
        m_shade.set("area", m_shadowedArea);
        glStencilFunc(GL_LESS, takesShadows, 0xff);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
    }

    Tableau m_tableau;
    /// Of the capped volumes, then of the open.
    std::vector<std::array<std::uint32_t, 3>> m_triangles;
    bool m_isEmpty = true;
    Eigen::Vector4d m_shadowedArea = Eigen::Vector4d::Zero();
    Vec3 m_keptInShadow = Vec3::Ones();
    Program m_things{"wall", "thing"};
    Program m_volumes{"plain", "volume"};
    Program m_shade{"shade", "area"};
    Batch m_sunlit;
    Batch m_shaded;
    GlVertexArray m_volumeArray;
    GlBuffer m_volumePoints;
    GlBuffer m_volumeIndices;
};

} // namespace

std::unique_ptr<RenderPass> makeSceneryPass() {
    return std::make_unique<SceneryPass>();
}

} // namespace terrastage
