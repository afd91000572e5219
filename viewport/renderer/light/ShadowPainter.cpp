#include "viewport/renderer/light/ShadowPainter.h"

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
    area = grown(area, 4.0 / std::min(view.width, view.height))
               .intersection(boxAround(Vec2::Zero(), 1));
    return {area.min().x(), area.min().y(), area.max().x(), area.max().y()};
}

} // namespace

void forEachRun(const SceneryBatch& sceneryBatch, std::size_t SceneryBatch::End::*list,
                const Target& target, std::span<const TileBox> boxes,
                const std::function<void(std::size_t, std::size_t)>& draw) {
    target.forEachBox([&](const TileBox& box) {
        std::size_t first = 0;
        std::size_t end = 0;
        for (std::size_t thing = 0; thing < sceneryBatch.ends.size(); ++thing) {
            const std::size_t next = sceneryBatch.ends[thing].*list;
            if (next > end && !target.isWhole && !boxes[thing].intersects(box)) {
                if (end > first)
                    draw(first, end - first);
                first = next;
            }
            end = next;
        }
        if (end > first)
            draw(first, end - first);
    });
}

void ShadowPainter::prepare(const Frame& frame, const SceneryBatch& sceneryBatch,
                            const Daylight& light) {
    const ShadowVolumes& volumes = sceneryBatch.shadows;
    const Eigen::Array3f lit =
        light.sky + light.sun * static_cast<float>(std::max(light.toSun.z(), 0.0));
    m_kept = (light.sky / lit).sqrt().cast<double>() * 0.95 + 0.05;
    m_area = pictureAreaOf(volumes.points, frame.view);

    auto triangles = volumes.capped;
    triangles.insert(triangles.end(), volumes.open.begin(), volumes.open.end());
    glBindVertexArray(m_array.name());
    m_indices.upload(GL_ELEMENT_ARRAY_BUFFER, triangles);
    m_points.upload(GL_ARRAY_BUFFER, volumes.points);
    setAttribute(0, 3, sizeof(Eigen::Vector3f), 0);
}

void ShadowPainter::draw(const Frame& frame, const Target& target, const SceneryBatch& sceneryBatch,
                         std::span<const TileBox> boxes) {
    if (sceneryBatch.shadows.points.empty())
        return;
    glDepthMask(GL_FALSE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, 0xff);
    glStencilMask(standsOnGround - 1);
    frame.use(m_volumes);
    glBindVertexArray(m_array.name());

    // Capped ones count on depth failure, which is right wherever the eye is.
    glEnable(GL_DEPTH_CLAMP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_INCR_WRAP, GL_KEEP);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_DECR_WRAP, GL_KEEP);
    forEachRun(sceneryBatch, &SceneryBatch::End::capped, target, boxes, &drawTriangles);
    glDisable(GL_DEPTH_CLAMP);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
    forEachRun(sceneryBatch, &SceneryBatch::End::open, target, boxes,
               [&](std::size_t first, std::size_t count) {
                   drawTriangles(sceneryBatch.shadows.capped.size() + first, count);
               });
    glStencilMask(0xff);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    m_shade.use();
    m_shade.set("kept", m_kept);
    m_shade.set("area", m_area);
    glStencilFunc(GL_LESS, takesShadows, 0xff - standsOnGround);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    target.forEachBox([](const TileBox&) { glDrawArrays(GL_TRIANGLE_STRIP, 0, 4); });
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
}

} // namespace terrastage
