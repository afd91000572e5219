#include "viewport/renderer/Grain.h"

#include "core/basics/Noise.h"

#include <tbb/parallel_for.h>

namespace terrastage {
namespace {

constexpr int textureSide = 512;

int wrapTexel(int index) {
    return index & (textureSide - 1);
}

Grid<float> tilingNoise(Hash seed, int cells, int octaves, double gain) {
    Grid<float> values(textureSide, textureSide);
    tbb::parallel_for(0, textureSide, [&](int y) {
        for (int x = 0; x < textureSide; ++x)
            values(x, y) = static_cast<float>(
                fractalNoise(seed, Vec2(x, y) * cells / textureSide, octaves, gain, cells));
    });
    return values;
}

Eigen::Array2f tiltAt(const Grid<float>& heights, int x, int y) {
    return {heights(wrapTexel(x - 1), y) - heights(wrapTexel(x + 1), y),
            heights(x, wrapTexel(y - 1)) - heights(x, wrapTexel(y + 1))};
}

Grid<Texel> makeGrain() {
    const Grid<float> fine = tilingNoise(1, 32, 4, 0.9);
    const Grid<float> bumps = tilingNoise(1, 32, 4, 0.55);
    const Grid<float> broad = tilingNoise(2, 6, 6, 0.62);
    return makeGrid(textureSide, textureSide, [&](int x, int y) {
        const Eigen::Array2f tilt = 0.5F + 0.42F * tiltAt(bumps, x, y);
        return Texel{toByte(0.5F + 0.33F * fine(x, y)), toByte(tilt.x()), toByte(tilt.y()),
                     toByte(0.5F + 0.42F * broad(x, y))};
    });
}

/// Crowns as domes, the taller hiding the lower.
Grid<Texel> makeCanopy() {
    constexpr int trees = 3600;
    const Grid<float> leaves = tilingNoise(3, 128, 2, 0.8);
    const Grid<float> groves = tilingNoise(4, 8, 2, 0.6);
    Grid<float> tops(textureSide, textureSide);
    Grid<Texel> texels(textureSide, textureSide, {20, 128, 128, 235});
    for (int tree = 0; tree < trees; ++tree) {
        const auto random = [&](int which) {
            return static_cast<float>(unitRandom(hashOf(tree, which)));
        };
        const Eigen::Array2i centre =
            (Eigen::Array2f(random(0), random(1)) * textureSide).cast<int>();
        const float radius = 3.5F + 4.5F * square(random(2));
        const float rank =
            0.45F + 0.55F * groves(centre.x(), centre.y()) + 0.4F * (random(3) - 0.5F);
        for (int dy = -9; dy <= 9; ++dy) {
            for (int dx = -9; dx <= 9; ++dx) {
                const int x = wrapTexel(centre.x() + dx);
                const int y = wrapTexel(centre.y() + dy);
                const Eigen::Array2f out =
                    Eigen::Array2i(dx, dy).cast<float>() / (radius * (1 + 0.25F * leaves(x, y)));
                const float dome = std::sqrt(std::max(0.0F, 1 - out.square().sum()));
                const float top = dome * radius + 12 * (1 - rank);
                if (dome == 0 || top < tops(x, y))
                    continue;
                tops(x, y) = top;
                const float brightness =
                    (0.15F + 0.55F * dome) * (0.7F + 0.6F * random(4)) * (1 + 0.4F * leaves(x, y));
                texels(x, y) = {toByte(brightness), toByte(0.5F + 0.5F * out.x()),
                                toByte(0.5F + 0.5F * out.y()),
                                toByte(std::clamp(rank, 0.08F, 0.88F))};
            }
        }
    }
    return texels;
}

} // namespace

const Grid<Texel>& grainTexels() {
    static const Grid<Texel> texels = makeGrain();
    return texels;
}

const Grid<Texel>& canopyTexels() {
    static const Grid<Texel> texels = makeCanopy();
    return texels;
}

} // namespace terrastage
