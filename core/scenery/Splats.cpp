#include "core/scenery/Splats.h"

#include "core/scenery/Rasterising.h"

namespace terrastage {

namespace {

using Eigen::Array2f;
using Eigen::Array4f;
using Eigen::Vector3f;

/// The target, drawn on a grid of its own that moves with it.
struct Portrait {
    static constexpr int cells = 24;

    Portrait(std::span<const LitCorner> triangles, const Projector& projector) {
        std::vector<std::pair<std::array<Vector3f, 3>, Eigen::Array3f>> seen;
        for (std::size_t first = 0; first < triangles.size(); first += 3) {
            const std::span own = triangles.subspan(first, 3);
            projector.project({own[0].place, own[1].place, own[2].place}, [&](const auto& corners) {
                seen.emplace_back(corners, (own[0].light + own[1].light + own[2].light) / 3);
                for (const Vector3f& corner : corners)
                    box.extend(corner);
            });
        }
        cellPx = box.sizes().head<2>().array().max(1e-6F) / cells;
        for (auto& [corners, light] : seen) {
            for (Vector3f& corner : corners)
                corner.head<2>() = (corner - box.min()).head<2>().array() / cellPx;
            const Array4f colour(light[0], light[1], light[2], 1);
            rasterise(corners, nearness, [&](int x, int y) { lights(x, y) = colour; });
        }
    }

    Eigen::AlignedBox3f box;
    Array2f cellPx;
    Grid<float> nearness{cells, cells};
    Grid<Array4f> lights{cells, cells, Array4f::Zero()};
};

/// Light, and then cover, for the pixels from `first` on.
Grid<Array4f> shareOut(const Portrait& portrait, const Eigen::Array2i& first) {
    const Array2f sizePx = portrait.cellPx * Portrait::cells;
    // A point is spread over a pixel's width, or it would jump from one pixel to the next.
    const Array2f spreadPx = portrait.cellPx.max(smoothstep(4.0F, 1.5F, sizePx.maxCoeff()));
    const Eigen::Array2i size = sizePx.cast<int>() + 3;
    Grid<Array4f> sums(size.x(), size.y(), Array4f::Zero());
    for (int y = 0; y < Portrait::cells; ++y) {
        for (int x = 0; x < Portrait::cells; ++x) {
            const Array2f place = portrait.box.min().head<2>().array() - 0.5F -
                                  first.cast<float>() + (Array2f(x, y) + 0.5F) * portrait.cellPx;
            const Eigen::Array2i low = place.cast<int>().min(size - 2);
            const Array2f past =
                (0.5F + (place - low.cast<float>() - 0.5F) / spreadPx).max(0).min(1);
            const Array4f light = portrait.lights(x, y) * portrait.cellPx.prod();
            sums(low.x(), low.y()) += light * (1 - past.x()) * (1 - past.y());
            sums(low.x() + 1, low.y()) += light * past.x() * (1 - past.y());
            sums(low.x(), low.y() + 1) += light * (1 - past.x()) * past.y();
            sums(low.x() + 1, low.y() + 1) += light * past.x() * past.y();
        }
    }
    return sums;
}

} // namespace

void addSplats(std::span<const LitCorner> triangles, const View& view, float seenShare,
               std::vector<Splat>& splats) {
    constexpr float maskedFromShare = 0.15F; // any more, and a thin target's box would flicker
    const Projector projector(view);
    const Portrait portrait(triangles, projector);
    const Eigen::AlignedBox2f picture(Eigen::Vector2f(-1, -1),
                                      Eigen::Vector2f(view.width + 1, view.height + 1));
    if (portrait.box.isEmpty() || portrait.box.sizes().head<2>().maxCoeff() > 100 * splatPx ||
        !picture.intersects({portrait.box.min().head<2>(), portrait.box.max().head<2>()}))
        return;
    const Eigen::Array2i first = (portrait.box.min().head<2>().array() - 0.5F).floor().cast<int>();
    const Grid<Array4f> sums = shareOut(portrait, first);
    const auto pixelAt = [&](int x, int y) -> Eigen::Vector2f {
        return (first + Eigen::Array2i(x, y)).cast<float>() + 0.5F;
    };
    const Eigen::AlignedBox2f frame(Eigen::Vector2f::Zero(),
                                    Eigen::Vector2f(view.width, view.height));
    const Grid<float> covers = makeGrid(sums.width(), sums.height(), [&](int x, int y) {
        return frame.contains(pixelAt(x, y)) ? sums(x, y)[3] : 0.0F;
    });
    const float fullest = std::ranges::max(covers.values());

    const float aheadM = 1 / portrait.box.max().z();
    for (int y = 0; y < sums.height(); ++y) {
        for (int x = 0; x < sums.width(); ++x) {
            const Array4f& sum = sums(x, y);
            const Eigen::Vector2f pixel = pixelAt(x, y);
            if (covers(x, y) <= 1e-3F * fullest)
                continue;
            const Vector3f ray = projector.rayThrough(pixel);
            const auto slack =
                static_cast<float>(2.5 / view.focalPx()) / (std::abs(ray.z()) + 0.01F) + 0.002F;
            splats.push_back({ray * aheadM, sum.head<3>() / sum[3],
                              std::min(sum[3], 1.0F) * seenShare, 1 - std::min(slack, 0.5F),
                              sum[3] >= maskedFromShare * fullest ? 1.0F : 0.0F, pixel});
        }
    }
}

} // namespace terrastage
