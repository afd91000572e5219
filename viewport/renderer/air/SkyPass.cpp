#include "viewport/renderer/frame/RenderPass.h"

namespace terrastage {
namespace {

using SkyCorners = std::vector<Eigen::Vector2f>;

/// Adds the part of a triangle of the picture that looks above the horizon, or below it.
void addPart(SkyCorners& corners, const std::array<Vec2, 3>& triangle, const auto& heightOf) {
    std::array<Eigen::Vector2f, 4> outline;
    std::size_t count = 0;
    const std::array heights{heightOf(triangle[0]), heightOf(triangle[1]), heightOf(triangle[2])};
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec2& a = triangle[corner];
        const Vec2& b = triangle[(corner + 1) % 3];
        const double own = heights[corner];
        const double next = heights[(corner + 1) % 3];
        if (own >= 0)
            outline[count++] = a.cast<float>();
        if (own * next < 0)
            outline[count++] = mix(a, b, own / (own - next)).template cast<float>();
    }
    for (std::size_t last = 2; last < count; ++last)
        corners.insert(corners.end(), {outline[0], outline[last - 1], outline[last]});
}

/// The sky and the open sea, wherever nothing else was drawn. Each has its own triangles, cut along
/// the horizon, so that no pixel pays for both.
class SkyPass : public RenderPass {
public:
    void prepare(const Frame& frame) override {
        const Grid<int> wasOpen = m_isOpen;
        findOpenCells(frame);
        const auto& seaM = frame.snapshot.materials->underlay().sea.levelM();
        const double dip = seesSea(frame.snapshot, frame.view)
                               ? 2 * std::sqrt(earthDropM(1) * (frame.view.camera.eye.z() - *seaM))
                               : 0;
        if (const std::pair now(frame.view, dip);
            std::exchange(m_cutFor, now) == now &&
            std::ranges::equal(wasOpen.values(), m_isOpen.values()))
            return;
        m_corners.clear();
        addSide(frame.view, dip, 1);
        m_cornersAbove = static_cast<GLsizei>(m_corners.size());
        addSide(frame.view, dip, -1);
        glBindVertexArray(m_vertexArray.name());
        m_buffer.upload(GL_ARRAY_BUFFER, m_corners);
        setAttribute(0, 2, sizeof(Eigen::Vector2f), 0);
    }

    void describe(const Frame& /*frame*/, TileHashes& /*tiles*/) override {}

    void draw(const Frame& frame, const Target& target) override {
        glDepthMask(GL_FALSE);
        glBindVertexArray(m_vertexArray.name());
        use(frame, static_cast<int>(frame.quality), false);
        target.forEachBox(
            [this](const TileBox&) { glDrawArrays(GL_TRIANGLES, 0, m_cornersAbove); });
        const bool isSea = seesSea(frame.snapshot, frame.view);
        use(frame, isSea ? static_cast<int>(frame.quality) : 0, isSea);
        target.forEachBox([this](const TileBox&) {
            glDrawArrays(GL_TRIANGLES, m_cornersAbove,
                         static_cast<GLsizei>(m_corners.size()) - m_cornersAbove);
        });
        glDepthMask(GL_TRUE);
    }

private:
    static constexpr int cells = 16;

    /// From above the ground, a ray that sinks below all of it within the terrain has hit some.
    void findOpenCells(const Frame& frame) {
        const View& view = frame.view;
        const Vec3& eye = view.camera.eye;
        const Ground& ground = frame.snapshot.ground;
        const Box2 extent = ground.lattice().extent();
        const double floorM = ground.base->facts().lowestM + ground.summary().lowM - 100;
        const MeshSettings& mesh = frame.settings.mesh;
        const bool keepsError = mesh.triangleBudget == 0 && !mesh.rawLoop &&
                                mesh.deepest == deepestSyntheticDepth && mesh.errorPx < 10;
        const bool isAbove = keepsError && extent.contains(eye.head<2>()) &&
                             eye.z() > GroundReader(ground).heightM(eye.head<2>()) + 1;
        const Eigen::Matrix3d turn = view.camera.axes().transpose();
        const auto hits = makeGrid(cells + 1, cells + 1, [&](int x, int y) -> int {
            const Vec3 ray = turn * Vec3((1.0 * x / cells - 0.5) * view.width,
                                         (1.0 * y / cells - 0.5) * view.height, view.focalPx());
            // The Earth falls away by less than the floor's margin within 30 km.
            return isAbove && ray.z() < 0 &&
                   (floorM - eye.z()) / ray.z() * ray.head<2>().norm() < 30'000 &&
                   extent.contains((eye + ray * (floorM - eye.z()) / ray.z()).head<2>());
        });
        m_isOpen = makeGrid(cells, cells, [&](int x, int y) -> int {
            return hits(x, y) + hits(x + 1, y) + hits(x, y + 1) + hits(x + 1, y + 1) < 4;
        });
    }

    /// The horizon lies below the level by `dip`, as drop over run.
    void addSide(const View& view, double dip, int sign) {
        const Eigen::Matrix3d toRay =
            view.camera.axes().transpose() *
            Vec3(view.width / 2.0, view.height / 2.0, view.focalPx()).asDiagonal();
        const auto heightOf = [&](const Vec2& corner) {
            const Vec3 ray = toRay * corner.homogeneous();
            return sign * (ray.z() + dip * ray.head<2>().norm());
        };
        for (int y = 0; y < cells; ++y) {
            for (int x = 0; x < cells; ++x) {
                if (m_isOpen(x, y) == 0)
                    continue;
                const auto at = [&](int east, int north) -> Vec2 {
                    return Vec2(x + east, y + north) * 2 / cells - Vec2::Ones();
                };
                addPart(m_corners, {at(0, 0), at(1, 0), at(1, 1)}, heightOf);
                addPart(m_corners, {at(0, 0), at(1, 1), at(0, 1)}, heightOf);
            }
        }
    }

    void use(const Frame& frame, int quality, bool isSea) {
        frame.use(m_program, {{"QUALITY", quality},
                              {"IS_SEA", isSea},
                              {"IS_DARK", frame.light.darkness > 0},
                              {"NEARNESS", isSea ? std::min(frame.nearness, 1) : 0}});
        bindWeather(m_program, frame);
    }

    Program m_program{"sky"};
    GlVertexArray m_vertexArray;
    GlBuffer m_buffer;
    Grid<int> m_isOpen;
    std::optional<std::pair<View, double>> m_cutFor;
    SkyCorners m_corners;
    GLsizei m_cornersAbove = 0;
};

} // namespace

std::unique_ptr<RenderPass> makeSkyPass() {
    return std::make_unique<SkyPass>();
}

} // namespace terrastage
