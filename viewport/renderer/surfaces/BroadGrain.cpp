#include "viewport/renderer/surfaces/BroadGrain.h"

#include "core/basics/Noise.h"
#include "core/basics/Parallel.h"

namespace terrastage {
namespace {

constexpr int sunSectors = 16;
constexpr int grainSide = 512;

int wrapTexel(int index) {
    return index & (grainSide - 1);
}

Grid<float> tilingNoise(Hash seed, int cells, int octaves, double gain) {
    Grid<float> values(grainSide, grainSide);
    parallelFor(0, grainSide, [&](int y) {
        for (int x = 0; x < grainSide; ++x)
            values(x, y) = static_cast<float>(
                fractalNoise(seed, Vec2(x, y) * cells / grainSide, octaves, gain, cells));
    });
    return values;
}

Eigen::Vector2f tiltAt(const Grid<float>& heights, int x, int y) {
    return {heights(wrapTexel(x - 1), y) - heights(wrapTexel(x + 1), y),
            heights(x, wrapTexel(y - 1)) - heights(x, wrapTexel(y + 1))};
}

/// The shapes behind the grain, before any light falls on them.
struct GrainShapes {
    Grid<float> mottle = tilingNoise(1, 12, 5, 0.95);
    Grid<float> bumps = tilingNoise(2, 16, 4, 0.5);
    Grid<float> crowns{grainSide, grainSide};
    Grid<float> tones{grainSide, grainSide, 0.25F};
    Grid<float> ranks{grainSide, grainSide, 0.93F};

    GrainShapes() {
        constexpr int trees = 7000;
        const Grid<float> groves = tilingNoise(4, 10, 2, 0.6);
        for (int tree = 0; tree < trees; ++tree) {
            const auto random = [&](int which) {
                return static_cast<float>(unitRandom(hashOf(tree, which)));
            };
            const Eigen::Array2i centre =
                (Eigen::Array2f(random(0), random(1)) * grainSide).cast<int>();
            const float rank =
                0.45F + 0.6F * groves(centre.x(), centre.y()) + 0.4F * (random(3) - 0.5F);
            plant(centre, 2.6F + 3.4F * square(random(2)), 0.75F + 0.5F * random(4),
                  std::clamp(rank, 0.1F, 0.88F));
        }
    }

    /// A dome, which hides lower ones.
    void plant(const Eigen::Array2i& centre, float radius, float tone, float rank) {
        constexpr int reach = 7;
        for (int north = -reach; north <= reach; ++north) {
            for (int east = -reach; east <= reach; ++east) {
                const int x = wrapTexel(centre.x() + east);
                const int y = wrapTexel(centre.y() + north);
                const float inside = square(radius * (1 + 0.2F * mottle(x, y))) -
                                     static_cast<float>(square(east) + square(north));
                if (inside <= 0)
                    continue;
                ranks(x, y) = std::min(ranks(x, y), rank);
                if (std::sqrt(inside) > crowns(x, y)) {
                    crowns(x, y) = std::sqrt(inside);
                    tones(x, y) = tone;
                }
            }
        }
    }
};

} // namespace

int sunSectorOf(const Vec3& toSun) {
    return static_cast<int>(
               std::lround(degrees(std::atan2(toSun.y(), toSun.x())) / 360 * sunSectors) +
               sunSectors) %
           sunSectors;
}

Grid<Texel> grainTexels(int sunSector) {
    static const GrainShapes shapes;
    const double angle = radians(360.0 * sunSector / sunSectors);
    const Eigen::Vector2f toSun = Vec2(std::cos(angle), std::sin(angle)).cast<float>();
    return makeGrid(grainSide, grainSide, [&](int x, int y) {
        const float relief = tiltAt(shapes.bumps, x, y).dot(toSun);
        const float leaves = shapes.tones(x, y) * (0.3F + 0.05F * shapes.crowns(x, y) +
                                                   0.07F * tiltAt(shapes.crowns, x, y).dot(toSun));
        return Texel{toByte(0.5F + 0.3F * shapes.mottle(x, y) + 0.25F * relief),
                     toByte(0.5F + 0.16F * shapes.mottle(x, y) + 0.12F * shapes.bumps(x, y) +
                            0.75F * relief),
                     toByte(0.12F + leaves), toByte(shapes.ranks(x, y))};
    });
}

const Grid<Texel>& weatherTexels() {
    static const Grid<Texel> texels = [] {
        const Grid<float> waves = tilingNoise(5, 32, 3, 0.55);
        const Grid<float> clouds = tilingNoise(6, 8, 6, 0.56);
        const Grid<float> billows = tilingNoise(7, 16, 4, 0.6);
        return makeGrid(grainSide, grainSide, [&](int x, int y) {
            const Eigen::Array2f tilt = 0.5F + 0.6F * tiltAt(waves, x, y).array();
            return Texel{toByte(tilt.x()), toByte(tilt.y()), toByte(0.5F + 0.42F * clouds(x, y)),
                         toByte(0.5F + 0.42F * billows(x, y))};
        });
    }();
    return texels;
}

} // namespace terrastage
