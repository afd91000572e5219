#include "core/terrain/features/Wings.h"

#include "core/basics/Grid.h"

namespace terrastage {

namespace {

using Cells = Eigen::AlignedBox2i;

/// Where the outline's corners lie along one axis, with those that nearly agree taken as one.
std::vector<double> cutsAlong(const Shape& outline, int axis) {
    constexpr double sameM = 0.8;
    std::vector<double> cuts;
    outline.forEachEdge([&](const Vec2& corner, const Vec2&) { cuts.push_back(corner[axis]); });
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end(),
                           [](double kept, double next) { return next - kept < sameM; }),
               cuts.end());
    return cuts;
}

/// The rectangle of cells, all inside, that has the most area with no roof yet.
std::pair<Cells, double> bestRectangle(const Grid<double>& bareM2) {
    std::pair<Cells, double> best{};
    for (int bottom = 0; bottom < bareM2.height(); ++bottom) {
        std::vector<double> columnsM2(bareM2.width());
        for (int top = bottom; top < bareM2.height(); ++top) {
            int left = 0;
            double sumM2 = 0;
            for (int x = 0; x < bareM2.width(); ++x) {
                sumM2 += columnsM2[x] += bareM2(x, top);
                if (sumM2 < 0) {
                    left = x + 1;
                    sumM2 = 0;
                } else if (sumM2 > best.second) {
                    best = {{Eigen::Vector2i(left, bottom), Eigen::Vector2i(x, top)}, sumM2};
                }
            }
        }
    }
    return best;
}

/// Of the cells between the cuts. Empty if they would leave more than that share of it bare.
std::vector<Box2> wingsOn(const Shape& outline, const std::vector<double>& xs,
                          const std::vector<double>& ys, double maxBareShare) {
    constexpr std::size_t maxWings = 5;
    constexpr double roofedShare = 0.01; // so that a wing runs on into the one that it joins
    const auto boxOf = [&](const Cells& cells) {
        return Box2(Vec2(xs[cells.min().x()], ys[cells.min().y()]),
                    Vec2(xs[cells.max().x() + 1], ys[cells.max().y() + 1]));
    };
    auto bareM2 = makeGrid(
        static_cast<int>(xs.size()) - 1, static_cast<int>(ys.size()) - 1, [&](int x, int y) {
            const Box2 cell = boxOf(Cells(Eigen::Vector2i(x, y)));
            const bool isInside = std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int corner) {
                return outline.distanceM(cell.corner(static_cast<Box2::CornerType>(corner))) < 1;
            });
            return isInside && outline.contains(cell.center()) ? cell.volume() : -HUGE_VAL;
        });

    std::vector<Box2> wings;
    double leftM2 = outline.areaM2();
    while (wings.size() < maxWings) {
        const auto [cells, gainM2] = bestRectangle(bareM2);
        if (gainM2 < 4 + 0.3 * maxBareShare * outline.areaM2())
            break;
        wings.push_back(boxOf(cells));
        leftM2 -= gainM2;
        for (int y = cells.min().y(); y <= cells.max().y(); ++y)
            for (int x = cells.min().x(); x <= cells.max().x(); ++x)
                bareM2(x, y) *= roofedShare;
    }
    return leftM2 < maxBareShare * outline.areaM2() ? wings : std::vector<Box2>();
}

} // namespace

std::vector<Box2> wingsOf(const Shape& outline) {
    constexpr std::size_t maxCuts = 12;
    std::vector<double> xs = cutsAlong(outline, 0);
    std::vector<double> ys = cutsAlong(outline, 1);
    if (std::min(xs.size(), ys.size()) < 2)
        return {};
    if (std::max(xs.size(), ys.size()) <= maxCuts)
        if (auto wings = wingsOn(outline, xs, ys, 0.15); wings.size() > 1)
            return wings;
    const Box2& bounds = outline.bounds();
    if (outline.areaM2() > 0.8 * bounds.volume())
        return {};
    // Its walls are askew or many, so the wings are fitted to an even grid.
    xs.clear();
    ys.clear();
    for (std::size_t cut = 0; cut < maxCuts; ++cut) {
        const Vec2 place =
            mix(bounds.min(), bounds.max(), static_cast<double>(cut) / (maxCuts - 1));
        xs.push_back(place.x());
        ys.push_back(place.y());
    }
    return wingsOn(outline, xs, ys, 0.5);
}

} // namespace terrastage
