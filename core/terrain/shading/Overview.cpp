#include "core/terrain/shading/Overview.h"

#include "core/basics/Parallel.h"
#include "core/terrain/base/BaseReader.h"

namespace terrastage {
namespace {

Window overviewWindow(const Lattice& lattice) {
    constexpr std::int64_t maxSamples = 1'700'000;
    constexpr int longestSide = 4096;
    for (int level = 0;; --level) {
        const Window window = Window::around({Vec2::Zero(), lattice.lastSample()}, level, 0);
        if (std::int64_t{window.width} * window.height <= maxSamples &&
            std::max(window.width, window.height) <= longestSide)
            return window;
    }
}

Grid<float> halved(const Grid<float>& fine) {
    return makeGrid(fine.width() / 2 + 1, fine.height() / 2 + 1, [&](int x, int y) {
        const auto along = [&](int row) {
            return fine.clamped(2 * x - 1, row) + 2 * fine.clamped(2 * x, row) +
                   fine.clamped(2 * x + 1, row);
        };
        return (along(2 * y - 1) + 2 * along(2 * y) + along(2 * y + 1)) / 16;
    });
}

/// Sums, over several scales, how steeply the ground lies below its blurred self.
Grid<float> sunkenness(const Grid<float>& heightsM, double cellM, int scales) {
    Grid<float> sum(heightsM.width(), heightsM.height());
    if (scales == 0)
        return sum;
    const Grid<float> coarseM = halved(heightsM);
    const Grid<float> coarseSum = sunkenness(coarseM, 2 * cellM, scales - 1);
    const auto perM = static_cast<float>(1 / cellM);
    parallelFor(0, sum.height(), [&](int y) {
        for (int x = 0; x < sum.width(); ++x)
            sum(x, y) = (coarseM.bilinear(x / 2.0, y / 2.0) - heightsM(x, y)) * perM +
                        coarseSum.bilinear(x / 2.0, y / 2.0);
    });
    return sum;
}

} // namespace

Climate::Climate(double latitude)
    : treelineM(static_cast<float>(3700 - 1750 * smoothstep(28.0, 50.0, std::abs(latitude)) -
                                   1950 * smoothstep(45.0, 74.0, std::abs(latitude)))),
      wetness(static_cast<float>(0.75 * smoothstep(17.0, 6.0, std::abs(latitude)) -
                                 0.3 * smoothstep(14.0, 4.0, std::abs(std::abs(latitude) - 27)))) {}

Overview::Overview(const std::shared_ptr<const BaseGround>& base, double latitude)
    : climate(latitude), window(overviewWindow(base->lattice())),
      cellM(base->lattice().cellM * spacingOf(window.level)),
      heightsM(BaseReader(base).samples(window)), hollowness(sunkenness(heightsM, cellM, 6)) {
    openness = makeGrid(window.width, window.height, [this](int x, int y) {
        return toByte(std::clamp(levelOpenness - 0.55F * hollowness(x, y), 0.35F, 1.0F));
    });

    // Gentle country has its damp hollows too, so measure against this terrain's own spread.
    double power = 0;
    for (const float value : hollowness.values())
        power += square(value);
    const double spread = std::sqrt(power / static_cast<double>(hollowness.values().size()));
    const auto scale = static_cast<float>(0.6 / std::max(spread, 0.02));
    for (float& value : hollowness.values())
        value *= scale;
}

// Sweeps away from the sun, carrying the height of the shadow's top from each line to the next.
Grid<std::uint8_t> castShadows(const Grid<float>& heightsM, double cellM, const Vec3& toSun) {
    Grid<std::uint8_t> lit(heightsM.width(), heightsM.height(), 255);
    const bool byColumns = std::abs(toSun.x()) > std::abs(toSun.y());
    const double along = byColumns ? toSun.x() : toSun.y();
    if (std::abs(along) < 1e-3)
        return lit;
    const double across = (byColumns ? toSun.y() : toSun.x()) / std::abs(along);
    const auto dropM = static_cast<float>(cellM * toSun.z() / std::abs(along));
    const auto softnessPerM = static_cast<float>(2.0 / cellM);
    const int lines = byColumns ? lit.width() : lit.height();
    const int length = byColumns ? lit.height() : lit.width();
    const int side = across > 0 ? 1 : -1;
    const auto share = static_cast<float>(std::abs(across));

    constexpr float noShadowM = -1e5F;
    std::vector<float> topsM(length, noShadowM);
    std::vector<float> nextM(length);
    for (int step = 0; step < lines; ++step) {
        const int line = along > 0 ? lines - 1 - step : step;
        for (int at = 0; at < length; ++at) {
            const auto [x, y] = byColumns ? std::pair(line, at) : std::pair(at, line);
            const float shadowM =
                mix(topsM[at], topsM[std::clamp(at + side, 0, length - 1)], share) - dropM;
            lit(x, y) = toByte(1 + (heightsM(x, y) - shadowM) * softnessPerM);
            nextM[at] = std::max(shadowM, heightsM(x, y));
        }
        std::swap(topsM, nextM);
    }
    return lit;
}

} // namespace terrastage
