#include "core/scenery/models/Coats.h"

#include "core/terrain/shading/TexturePainter.h"

namespace terrastage {

namespace {

using Eigen::Array3f;

/// About 1, for the cell of a pattern.
float varied(float spread, auto... cell) {
    return 1 + spread * static_cast<float>(signedRandom(hashOf(cell...)));
}

float fractionOf(float value) {
    return value - std::floor(value);
}

Array3f tilesAt(float u, float v) {
    const float row = v * 10;
    const float column = u * 14;
    const float roll = 0.88F + 0.24F * smoothstep(0.0F, 0.75F, fractionOf(column)) -
                       0.3F * smoothstep(0.8F, 1.0F, fractionOf(column));
    return Array3f::Constant(1.08F * roll * varied(0.1F, floorToInt(row), floorToInt(column)) *
                             (1 - 0.45F * smoothstep(0.72F, 1.0F, fractionOf(row))));
}

Array3f boardsAt(float u, float /*v*/) {
    return Array3f::Constant(varied(0.14F, floorToInt(u * 14)) *
                             (fractionOf(u * 14) < 0.12F ? 0.55F : 1.05F));
}

Array3f masonryAt(float u, float v) {
    const float row = v * 9;
    const float column = u * 5 + 0.5F * static_cast<float>(floorToInt(row) % 2);
    const bool isJoint = fractionOf(row) < 0.09F || fractionOf(column) < 0.05F;
    return Array3f::Constant(isJoint ? 0.75F
                                     : varied(0.12F, floorToInt(row), floorToInt(column) % 5));
}

/// White frames round four dark panes, with curtains, a shadow under the lintel and a sill.
Array3f windowAt(float u, float v) {
    const float aside = std::abs(u - 0.5F);
    if (v < 0.06F)
        return Array3f::Constant(v < 0.02F ? 0.8F : 1.45F);
    const float shade = v > 0.9F || aside > 0.46F ? 0.62F : 1;
    if (aside > 0.39F || aside < 0.035F || v > 0.88F || v < 0.13F || std::abs(v - 0.64F) < 0.018F)
        return Array3f::Constant(1.75F * shade);
    const bool isCurtain = aside > 0.36F - 0.2F * v;
    return (isCurtain ? Array3f(Array3f(0.8F, 0.8F, 0.78F) * varied(0.12F, floorToInt(u * 50)))
                      : Array3f(Array3f(0.26F, 0.32F, 0.4F) + 0.2F * v)) *
           (v > 0.78F ? 0.7F : 1);
}

Array3f doorAt(float u, float v) {
    const float aside = std::abs(u - 0.5F);
    if (aside > 0.43F || v > 0.955F)
        return Array3f::Constant(0.55F);
    if (aside < 0.24F && v > 0.62F && v < 0.86F)
        return {0.4F, 0.55F, 0.85F};
    return Array3f::Constant(
        std::abs(std::max(aside - 0.26F, std::abs(v - 0.32F) - 0.2F)) < 0.018F ? 0.65F : 1);
}

Array3f patternAt(Coat coat, float u, float v) {
    switch (coat) {
    case Coat::Tiles:
        return tilesAt(u, v);
    case Coat::Boards:
        return boardsAt(u, v);
    case Coat::Masonry:
        return masonryAt(u, v);
    case Coat::Window:
        return windowAt(u, v);
    case Coat::Door:
        return doorAt(u, v);
    case Coat::Slats:
        return Array3f::Constant(fractionOf(v * 8) < 0.4F ? 0.55F : 1.3F);
    case Coat::Canvas: // it sags between its hoops
        return Array3f::Constant(0.9F + 0.2F * square(2 * fractionOf(u * 4) - 1) -
                                 (fractionOf(u * 4) < 0.03F ? 0.25F : 0));
    default:
        return Array3f::Ones();
    }
}

} // namespace

float coatSideM(Coat coat) {
    return std::array{1.0F, 7.0F, 3.2F, 2.8F, 3.0F, 3.6F, 6.0F, 1.0F, 1.0F, 1.0F}.at(
        static_cast<std::size_t>(coat));
}

Grid<Texel> coatTexture(Coat coat) {
    using Channel = TexturePainter::Channel;
    if (coat == Coat::Plain)
        return {coatTexels, coatTexels, {128, 128, 128, 255}};
    // Stains in red, and broad patches in green.
    const Grid<Texel> wear = TexturePainter(hashOf(static_cast<int>(coat)), coatTexels, 1)
                                 .noise(Channel::Tone, 0.25, 6, 0.06F, 0.85F)
                                 .noise(Channel::Warmth, 0.22, 3, 0.3F, 0.4F)
                                 .finish();
    return makeGrid(coatTexels, coatTexels, [&](int x, int y) {
        const float patch = static_cast<float>(wear(x, y)[1]) / 255 - 0.5F;
        const float stain =
            static_cast<float>(wear(x, y)[0] + wear(5 * x % coatTexels, y)[0]) / 255 -
            1; // rain draws it down in streaks
        Array3f colour = patternAt(coat, (static_cast<float>(x) + 0.5F) / coatTexels,
                                   (static_cast<float>(y) + 0.5F) / coatTexels) *
                         (1 + (coat == Coat::Plaster ? 0.42F : 0.6F) * stain);
        if (coat == Coat::Camouflage)
            colour *= mix<Array3f>(
                mix<Array3f>({1, 1.04F, 1}, {1.12F, 0.9F, 0.9F}, smoothstep(0.09F, 0.11F, patch)),
                {0.58F, 0.55F, 0.72F}, smoothstep(-0.13F, -0.15F, patch));
        if (coat == Coat::Tiles)
            colour *= 1 + patch * Array3f(0.28F, 0.12F, 0.14F);
        return Texel{toByte(colour[0] / 2), toByte(colour[1] / 2), toByte(colour[2] / 2), 255};
    });
}

} // namespace terrastage
