#include "viewport/renderer/air/EffectPictures.h"

#include "core/basics/Noise.h"
#include "core/effects/particles/Particles.h"

namespace terrastage {

namespace {

constexpr int puffSide = 128;

struct Ball {
    Vec3 centre; ///< In a picture that runs from -1 to 1.
    double radius;
};

Vec2 placeInPuff(int x, int y) {
    return Vec2(x % puffSide + 0.5, y % puffSide + 0.5) * 2 / puffSide - Vec2::Ones();
}

/// Each generation sits on the surface of the one before.
std::vector<Ball> billow(RandomStream& random) {
    std::vector<Ball> balls{{Vec3::Zero(), 0.46}};
    std::size_t parents = 0;
    for (const int count : {9, 70, 330}) {
        const std::size_t first = std::exchange(parents, balls.size());
        for (int child = 0; child < count; ++child) {
            const Ball parent = balls[first + random.below(static_cast<int>(parents - first))];
            const Vec2 heading = random.heading();
            const Vec3 outward =
                (withHeight(heading, random.between(-0.2, 1.2)) + 1.2 * parent.centre).normalized();
            balls.push_back({parent.centre + 0.88 * parent.radius * outward,
                             parent.radius * random.between(0.36, 0.58)});
        }
    }
    return balls;
}

/// A dense heart, and ever smaller grains toward the edge.
std::vector<Ball> scatter(RandomStream& random) {
    std::vector<Ball> balls;
    for (int index = 0; index < 900; ++index) {
        const Vec2 heading = random.heading();
        const double outward = std::pow(random.between(0, 1), 0.75);
        const double ragged =
            0.8 +
            0.3 * noise(3,
                        2 * heading +
                            Vec2::Constant(
                                unitRandom(hashOf(balls.empty() ? 0 : balls.front().radius)) * 40));
        balls.push_back(
            {withHeight(0.88 * outward * ragged * heading, 0.35 * (1 - square(outward))),
             random.between(0.4, 1) * mix(0.15, 0.028, outward)});
    }
    return balls;
}

void paintSoftPuff(Grid<Texel>& atlas, int picture, const std::vector<Ball>& balls) {
    Grid<float> height(puffSide, puffSide, -0.2F);
    Grid<float> thickness(puffSide, puffSide);
    for (const Ball& ball : balls) {
        const Box2 box = boxAround((ball.centre.head<2>() + Vec2::Ones()) * puffSide / 2,
                                   ball.radius * puffSide / 2 + 1)
                             .intersection({Vec2::Zero(), Vec2::Constant(puffSide - 1)});
        for (auto y = static_cast<int>(box.min().y()); y <= box.max().y(); ++y) {
            for (auto x = static_cast<int>(box.min().x()); x <= box.max().x(); ++x) {
                const double inside =
                    1 -
                    (placeInPuff(x, y) - ball.centre.head<2>()).squaredNorm() / square(ball.radius);
                if (inside <= 0)
                    continue;
                height(x, y) =
                    std::max(height(x, y),
                             static_cast<float>(ball.centre.z() + ball.radius * std::sqrt(inside)));
                thickness(x, y) += static_cast<float>(inside * (0.12 + 2.2 * ball.radius));
            }
        }
    }
    for (int y = 0; y < puffSide; ++y) {
        for (int x = 0; x < puffSide; ++x) {
            const auto fallAlong = [&](int east, int north) {
                return height.clamped(x - east, y - north) - height.clamped(x + east, y + north);
            };
            const auto slope = [&](int east, int north) {
                return 0.5F + 0.5F * std::tanh(4 * fallAlong(2 * east, 2 * north) +
                                               1.1F * fallAlong(9 * east, 9 * north));
            };
            const float around = (height.clamped(x - 6, y) + height.clamped(x + 6, y) +
                                  height.clamped(x, y - 6) + height.clamped(x, y + 6)) /
                                 4;
            const auto rim = static_cast<float>(smoothstep(0.98, 0.6, placeInPuff(x, y).norm()));
            atlas(picture % 4 * puffSide + x, picture / 4 * puffSide + y) = {
                toByte(slope(1, 0)), toByte(slope(0, 1)),
                toByte(0.7F + 2 * std::clamp(height(x, y) - around, -0.1F, 0.12F)),
                toByte(rim * (1 - std::exp(-1.5F * thickness(x, y))))};
        }
    }
}

/// Later circles lie in front. Each has a shaded crescent below, and an inked edge where it is the
/// puff's outline.
Texel cartoonTexel(const std::vector<Ball>& circles, const Vec2& place) {
    constexpr double pixel = 2.0 / puffSide;
    double outside = 1;
    double grey = 0.8;
    for (const Ball& circle : circles) {
        const Vec2 offset = place - circle.centre.head<2>();
        const double gap = offset.norm() - circle.radius;
        const double shaded = smoothstep(
            -pixel, pixel, (offset - Vec2(-0.2, 0.34) * circle.radius).norm() - circle.radius);
        grey = mix(grey, 1 - 0.2 * shaded, smoothstep(pixel, -pixel, gap));
        outside = std::min(outside, gap);
    }
    const std::uint8_t level = toByte(
        static_cast<float>(mix(grey, 0.38, smoothstep(-0.05 - pixel, -0.05 + pixel, outside))));
    return {level, level, level, toByte(static_cast<float>(smoothstep(pixel, -pixel, outside)))};
}

Volume<float> heapSpheres(int side, int perSide, Hash seed) {
    Volume<float> heights(Cells::Constant(side), 0);
    const double spacing = 1.0 * side / perSide;
    for (int index = 0; index < perSide * perSide * perSide; ++index) {
        RandomStream random(hashOf(seed, index));
        Eigen::Array3d centre =
            Cells(index % perSide, index / perSide % perSide, index / square(perSide))
                .cast<double>();
        for (double& coordinate : centre)
            coordinate = spacing * (coordinate + random.between(0.1, 0.9));
        const double radius = spacing * random.between(0.75, 1);
        const Cells low = (centre - radius).ceil().cast<int>();
        const Cells high = (centre + radius).floor().cast<int>();
        for (int z = low.z(); z <= high.z(); ++z)
            for (int y = low.y(); y <= high.y(); ++y)
                for (int x = low.x(); x <= high.x(); ++x) {
                    float& height =
                        heights((x + side) % side, (y + side) % side, (z + side) % side);
                    height = std::max(
                        height, static_cast<float>(
                                    1 - (Cells(x, y, z).cast<double>() - centre).square().sum() /
                                            square(radius)));
                }
    }
    return heights;
}

} // namespace

const Grid<Texel>& softPuffTexels() {
    static const Grid<Texel> texels = [] {
        Grid<Texel> atlas = makeGrid(4 * puffSide, 2 * puffSide, [](int x, int y) -> Texel {
            const double outward = std::min(1.0, placeInPuff(x, y).norm());
            return {128, 128, 160,
                    toByte(static_cast<float>(square(1 - outward) /
                                              (1 + 3 * square(outward))))}; // the halo
        });
        for (int picture = 0; picture < Puff::halo; ++picture) {
            RandomStream random(hashOf(picture));
            paintSoftPuff(atlas, picture,
                          picture < Puff::firstRagged ? billow(random) : scatter(random));
        }
        return atlas;
    }();
    return texels;
}

const Grid<Texel>& cartoonPuffTexels() {
    static const Grid<Texel> texels = [] {
        std::array<std::vector<Ball>, 4> pictures;
        for (int picture = 0; picture < 4; ++picture) {
            RandomStream random(hashOf(picture, 1));
            const int lobes = 5 + picture;
            for (int lobe = 0; lobe < lobes; ++lobe) {
                const double angle =
                    2 * std::numbers::pi * (lobe + random.between(0, 0.3)) / lobes + picture;
                const double radius = random.between(0.36, 0.46);
                pictures[picture].push_back(
                    {Vec3(std::cos(angle), 0.85 * std::sin(angle), 0) * (0.93 - radius), radius});
            }
            std::ranges::sort(pictures[picture], {},
                              [](const Ball& ball) { return ball.centre.y(); });
            pictures[picture].push_back({Vec3(-0.05, 0.1, 0), 0.48});
        }
        return makeGrid(2 * puffSide, 2 * puffSide, [&](int x, int y) {
            return cartoonTexel(pictures[x / puffSide + 2 * (y / puffSide)], placeInPuff(x, y));
        });
    }();
    return texels;
}

const Volume<Texel>& billowTexels() {
    static const Volume<Texel> texels = [] {
        constexpr int side = 64;
        Volume<float> heights(Cells::Constant(side), -0.75F);
        for (const auto& [perSide, weight] : {std::pair(4, 1.0F), {9, 0.52F}, {20, 0.26F}}) {
            const Volume<float> octave = heapSpheres(side, perSide, perSide);
            for (int cell = 0; cell < side * side * side; ++cell)
                heights[cell] += weight * octave[cell];
        }
        Volume<Texel> billows(heights.size(), {});
        for (int cell = 0; cell < side * side * side; ++cell) {
            const Cells place(cell % side, cell / side % side, cell / (side * side));
            for (int axis = 0; axis < 3; ++axis) {
                const auto heightAt = [&](int step) {
                    Cells other = place;
                    other[axis] = (other[axis] + step + side) % side;
                    return heights(other.x(), other.y(), other.z());
                };
                billows[cell][axis] = toByte(0.5F + 1.5F * (heightAt(-1) - heightAt(1)));
            }
            billows[cell][3] = toByte(heights[cell]);
        }
        return billows;
    }();
    return texels;
}

const Grid<Texel>& shockRingTexels() {
    static const Grid<Texel> texels = makeGrid(512, 96, [](int x, int y) {
        const double outward = 1.1 * y / 95;
        const Vec2 place(x / 512.0, outward);
        const double streaks = fractalNoise(1, place.cwiseProduct(Vec2(64, 9)), 3, 0.6, 64);
        const double lobes = fractalNoise(2, place.cwiseProduct(Vec2(9, 1)), 4, 0.55, 9);
        Texel texel{};
        for (const std::size_t atSea : {0, 1}) {
            const double radius =
                outward * (1 + (atSea == 1 ? 0.09 : 0.012) * (0.5 + lobes) + 0.012 * streaks);
            const double within = smoothstep(1.0, 0.975, radius);
            texel[2 * atSea] = toByte(static_cast<float>(within * smoothstep(0.9, 0.975, radius) *
                                                         (0.8 + 0.5 * streaks)));
            texel[2 * atSea + 1] = toByte(static_cast<float>(
                within * square(smoothstep(0.25, 0.95, radius)) * (0.6 + 0.8 * streaks)));
        }
        return texel;
    });
    return texels;
}

} // namespace terrastage
