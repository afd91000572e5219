#include "core/terrain/synthetic/Erosion.h"

#include "core/basics/Hash.h"

#include <queue>

namespace terrastage {
namespace {

constexpr std::array<std::array<int, 2>, 8> neighbourSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

void creepDownhill(Grid<float>& heightsM, float outletM, float creep) {
    const Grid<float> before = heightsM;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const float aroundM = (before.clamped(x - 1, y) + before.clamped(x + 1, y) +
                                   before.clamped(x, y - 1) + before.clamped(x, y + 1)) /
                                  4;
            if (before(x, y) > outletM)
                heightsM(x, y) = mix(before(x, y), aroundM, creep);
        }
    }
}

} // namespace

// Priority flood (Barnes et al. 2014): rise from the outlets, always at the lowest shore.
Drainage drain(const Grid<float>& heightsM, float outletM) {
    const std::span<const float> heights = heightsM.values();
    const int width = heightsM.width();
    Drainage drainage{
        std::vector<int>(heights.size(), -1), {}, std::vector<float>(heights.size(), 1)};
    std::vector<float> steepest(heights.size());
    std::vector<bool> flooded(heights.size());
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> shore;
    for (int sample = 0; sample < std::ssize(heights); ++sample) {
        if (heights[sample] <= outletM) {
            drainage.receivers[sample] = sample;
            steepest[sample] = std::numeric_limits<float>::max();
            shore.emplace(heights[sample], sample);
        }
    }
    for (; !shore.empty();) {
        const auto [levelM, sample] = shore.top();
        shore.pop();
        flooded[sample] = true;
        drainage.upstream.push_back(sample);
        for (const auto& [east, north] : neighbourSteps) {
            const int other = sample + north * width + east;
            if (!heightsM.contains(sample % width + east, sample / width + north) || flooded[other])
                continue;
            // A little chance keeps streams from running along the grid.
            const auto chance = static_cast<float>(0.6 + unitRandom(hashOf(sample, other)));
            const float fall =
                (heights[other] - heights[sample]) * (east * north == 0 ? 1 : 0.7071F) * chance;
            const bool isNew = drainage.receivers[other] < 0;
            if (isNew)
                shore.emplace(std::max(levelM + 1e-3F, heights[other]), other);
            if (isNew || fall > steepest[other]) {
                drainage.receivers[other] = sample;
                steepest[other] = fall;
            }
        }
    }
    for (auto sample = drainage.upstream.rbegin(); sample != drainage.upstream.rend(); ++sample)
        if (drainage.receivers[*sample] != *sample)
            drainage.areas[drainage.receivers[*sample]] += drainage.areas[*sample];
    return drainage;
}

void erode(Grid<float>& heightsM, const Grid<float>& upliftM, float outletM, float strength,
           float creep, int steps) {
    for (int step = 0; step < steps; ++step) {
        const Drainage drainage = drain(heightsM, outletM);
        const std::span<float> heights = heightsM.values();
        for (const int sample : drainage.upstream) {
            const int receiver = drainage.receivers[sample];
            if (receiver == sample)
                continue;
            const bool isDiagonal =
                std::abs(receiver - sample) != 1 && std::abs(receiver - sample) != heightsM.width();
            const float power =
                strength * std::sqrt(drainage.areas[sample]) * (isDiagonal ? 0.7071F : 1);
            const float floorM = std::max(heights[receiver], outletM + 0.01F);
            heights[sample] =
                (heights[sample] + upliftM.values()[sample] + power * floorM) / (1 + power);
        }
        creepDownhill(heightsM, outletM, creep);
    }
}

} // namespace terrastage
