#include "core/files/elevation/Voids.h"

#include <cmath>
#include <queue>

namespace terrastage {
namespace {

constexpr std::array<std::array<int, 2>, 4> besideSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool isVoid(float heightM) {
    return std::isnan(heightM);
}

Grid<float> meansOfFour(const Grid<float>& fine) {
    return makeGrid((fine.width() + 1) / 2, (fine.height() + 1) / 2, [&](int x, int y) {
        float sum = 0;
        float count = 0;
        for (int corner = 0; corner < 4; ++corner) {
            if (const float heightM = fine.clamped(2 * x + corner % 2, 2 * y + corner / 2);
                !isVoid(heightM)) {
                sum += heightM;
                ++count;
            }
        }
        return count > 0 ? sum / count : std::numeric_limits<float>::quiet_NaN();
    });
}

} // namespace

VoidCount countVoids(const Grid<float>& heightsM) {
    VoidCount count{std::ranges::count_if(heightsM.values(), isVoid), 0};
    if (count.inside == 0)
        return count;
    Grid<std::uint8_t> reached(heightsM.width(), heightsM.height());
    std::queue<std::array<int, 2>> open;
    const auto reach = [&](int x, int y) {
        if (heightsM.contains(x, y) && isVoid(heightsM(x, y)) &&
            std::exchange(reached(x, y), 1) == 0)
            open.push({x, y});
    };
    for (int along = 0; along < std::max(heightsM.width(), heightsM.height()); ++along) {
        reach(along, 0);
        reach(along, heightsM.height() - 1);
        reach(0, along);
        reach(heightsM.width() - 1, along);
    }
    for (; !open.empty(); open.pop(), --count.inside, ++count.outside)
        for (const auto& [east, north] : besideSteps)
            reach(open.front()[0] + east, open.front()[1] + north);
    return count;
}

// Multigrid: a coarser fill is the first guess, and a few relaxations remove its seams.
void fillVoids(Grid<float>& heightsM) {
    constexpr int relaxations = 12;
    std::vector<std::array<int, 2>> voids;
    for (int y = 0; y < heightsM.height(); ++y)
        for (int x = 0; x < heightsM.width(); ++x)
            if (isVoid(heightsM(x, y)))
                voids.push_back({x, y});
    if (voids.empty() || voids.size() == heightsM.values().size())
        return;

    Grid<float> coarse = meansOfFour(heightsM);
    fillVoids(coarse);
    for (const auto& [x, y] : voids)
        heightsM(x, y) = coarse.bilinear(x / 2.0 - 0.25, y / 2.0 - 0.25);
    for (int pass = 0; pass < relaxations; ++pass)
        for (const auto& [x, y] : voids)
            heightsM(x, y) = (heightsM.clamped(x - 1, y) + heightsM.clamped(x + 1, y) +
                              heightsM.clamped(x, y - 1) + heightsM.clamped(x, y + 1)) /
                             4;
}

} // namespace terrastage
