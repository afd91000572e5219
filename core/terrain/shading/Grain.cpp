#include "core/terrain/shading/Grain.h"

#include "core/terrain/shading/TexturePainter.h"

namespace terrastage {

namespace {

using Channel = TexturePainter::Channel;
using Stones = TexturePainter::Stones;
using Strands = TexturePainter::Strands;

void paintEarth(TexturePainter& near, float roughness) {
    near.noise(Channel::Height, 0.3, 5, 0.014F * roughness, 0.6F)
        .noise(Channel::Tone, 0.3, 6, 0.07F)
        .noise(Channel::Warmth, 0.4, 3, 0.06F);
    near.scatter(
        Stones{static_cast<int>(2600 * roughness), 0.004, 0.035 * roughness, 0.07F, 0.05F, 0.7F});
    near.scatter(Stones{90, 0.004, 0.018, 0.12F, 0.1F, 0.6F, 0.25F});
}

void paintAsphalt(TexturePainter& near) {
    near.noise(Channel::Tone, 0.5, 4, 0.025F)
        .noise(Channel::Tone, 0.012, 2, 0.08F)
        .noise(Channel::Height, 0.012, 2, 0.0005F);
    near.scatter(Stones{5000, 0.003, 0.006, 0.14F, 0.04F, 0.2F, 0.05F});
}

} // namespace

Grain grainOf(const Material& material) {
    switch (material.finish) {
    case Finish::Wild:
        return Grain::Grass;
    case Finish::Plain:
        return material.colour[1] >= material.colour[0] ? Grain::Grass : Grain::Sand;
    case Finish::Stony:
        return material.hardness >= 2 ? Grain::Gravel : Grain::Earth;
    case Finish::Trees:
        return Grain::Litter;
    case Finish::Smooth:
        return material.densityKgM3 < 950 ? Grain::Snow : Grain::Asphalt;
    case Finish::Water:
        return Grain::Sand;
    case Finish::Crops:
        return Grain::Plough;
    }
    Q_UNREACHABLE();
}

Grain grainOfColour(const Eigen::Array3f& colour) {
    const float saturation = 1 - colour.minCoeff() / std::max(colour.maxCoeff(), 0.01F);
    if (colour.minCoeff() > 0.85F)
        return Grain::Snow;
    if (saturation < 0.1F)
        return colour.mean() < 0.5F ? Grain::Asphalt : Grain::Gravel;
    if (colour[1] > 0.96F * colour[0])
        return Grain::Grass;
    return colour.mean() > 0.6F ? Grain::Sand : Grain::Earth;
}

Grid<Texel> nearGrainTexels(Grain grain) {
    TexturePainter near(hashOf(static_cast<int>(grain), 1), nearGrain.texels, nearGrain.sideM);
    switch (grain) {
    case Grain::Grass:
        near.noise(Channel::Tone, 0.25, 3, 0.08F)
            .add(Channel::Tone, -0.2F)
            .add(Channel::Warmth, 0.05F);
        near.scatter(Strands{20'000, 0.05, 0.005, 0.14F, 0.1F})
            .scatter(Strands{400, 0.07, 0.004, 0.08F, 0.05F, 0.15F});
        near.noise(Channel::Tone, 0.22, 2, 0.07F)
            .noise(Channel::Warmth, 0.4, 2, 0.07F)
            .noise(Channel::Height, 0.2, 2, 0.015F);
        break;
    case Grain::Litter:
        near.add(Channel::Tone, -0.2F)
            .scatter(Strands{5000, 0.05, 0.028, 0.17F, 0.2F})
            .scatter(Strands{50, 0.35, 0.01, 0.2F, 0.05F});
        near.noise(Channel::Warmth, 0.5, 3, 0.14F).noise(Channel::Height, 0.4, 3, 0.025F);
        break;
    case Grain::Earth:
        paintEarth(near, 0.7F);
        break;
    case Grain::Plough:
        paintEarth(near, 1.3F);
        break;
    case Grain::Spoil:
        paintEarth(near, 1.7F);
        break;
    case Grain::Stubble:
        paintEarth(near, 0.5F);
        near.add(Channel::Tone, -0.2F)
            .scatter(Strands{5000, 0.11, 0.005, 0.14F, 0.06F, 0.1F})
            .rows(Channel::Tone, 0.2, 0.1F);
        break;
    case Grain::Gravel:
        near.noise(Channel::Tone, 0.02, 2, 0.08F)
            .noise(Channel::Height, 0.4, 4, 0.008F)
            .add(Channel::Warmth, 0.06F);
        near.scatter(Stones{11'000, 0.005, 0.03, 0.17F, 0.09F, 0.6F, 0.05F})
            .noise(Channel::Tone, 0.5, 2, 0.04F);
        break;
    case Grain::Rock:
        near.noise(Channel::Height, 0.6, 7, 0.05F, 0.58F)
            .noise(Channel::Tone, 0.3, 6, 0.09F)
            .noise(Channel::Warmth, 0.25, 5, 0.08F)
            .cracks(0.7, 0.012F, 0.3F);
        break;
    case Grain::Sand:
        near.rows(Channel::Height, 0.125, 0.0035F, 0.1)
            .noise(Channel::Height, 0.5, 3, 0.008F)
            .noise(Channel::Tone, 0.008, 1, 0.06F)
            .noise(Channel::Tone, 0.5, 3, 0.02F);
        near.scatter(Stones{60, 0.003, 0.012, 0.15F, 0.1F, 0.5F});
        break;
    case Grain::Snow:
        near.noise(Channel::Height, 0.6, 7, 0.018F, 0.52F).noise(Channel::Tone, 0.008, 1, 0.02F);
        break;
    case Grain::Asphalt:
        paintAsphalt(near);
        break;
    case Grain::Rubble:
        paintAsphalt(near);
        near.cracks(0.5, 0.02F, 0.45F)
            .cracks(0.25, 0.008F, 0.25F)
            .scatter(Stones{900, 0.005, 0.04, 0.2F, 0.12F, 0.6F, 0.08F});
        break;
    }
    return near.finish();
}

Grid<Texel> middleGrainTexels(Grain grain) {
    TexturePainter middle(hashOf(static_cast<int>(grain), 2), middleGrain.texels,
                          middleGrain.sideM);
    switch (grain) {
    case Grain::Grass:
        middle.noise(Channel::Tone, 2, 5, 0.04F, 1)
            .noise(Channel::Warmth, 2.5, 5, 0.04F, 0.9F)
            .noise(Channel::Height, 0.8, 3, 0.03F, 0.6F);
        middle.scatter(Stones{900, 0.07, 0.3, 0.05F, 0.05F, 0.25F, -0.05F});
        break;
    case Grain::Litter:
        middle.noise(Channel::Tone, 2, 5, 0.07F, 0.95F)
            .noise(Channel::Warmth, 3, 4, 0.22F, 0.7F)
            .noise(Channel::Height, 1.5, 4, 0.08F);
        break;
    case Grain::Earth:
        middle.noise(Channel::Tone, 2.5, 5, 0.04F, 0.9F)
            .noise(Channel::Warmth, 2, 3, 0.04F)
            .noise(Channel::Height, 1.5, 5, 0.05F, 0.62F);
        break;
    case Grain::Plough:
        middle.rows(Channel::Height, 0.8, 0.06F, 0.12)
            .rows(Channel::Tone, 0.8, 0.06F, 0.12)
            .rows(Channel::Tone, 3.2, 0.025F)
            .noise(Channel::Height, 0.4, 3, 0.03F, 0.7F)
            .noise(Channel::Tone, 2, 5, 0.03F, 1);
        break;
    case Grain::Stubble:
        middle.rows(Channel::Tone, 4, 0.05F, 0.2)
            .rows(Channel::Tone, 0.8, 0.035F, 0.05)
            .noise(Channel::Tone, 1.5, 5, 0.035F, 1)
            .noise(Channel::Warmth, 2, 3, 0.04F);
        break;
    case Grain::Gravel:
        middle.noise(Channel::Tone, 2, 5, 0.045F, 0.95F)
            .noise(Channel::Height, 1.5, 4, 0.04F)
            .scatter(Stones{900, 0.05, 0.16, 0.1F, 0.04F, 0.5F});
        break;
    case Grain::Rock:
        middle.noise(Channel::Height, 4, 6, 0.45F, 0.55F)
            .rows(Channel::Height, 1.6, 0.09F, 0.9)
            .rows(Channel::Tone, 2.3, 0.06F, 0.9)
            .noise(Channel::Tone, 3, 5, 0.07F)
            .noise(Channel::Warmth, 4, 4, 0.08F)
            .cracks(3, 0.1F, 0.3F);
        break;
    case Grain::Sand:
        middle.noise(Channel::Height, 3, 4, 0.08F)
            .rows(Channel::Height, 0.9, 0.012F, 0.8)
            .noise(Channel::Tone, 2, 4, 0.02F);
        break;
    case Grain::Snow:
        middle.noise(Channel::Height, 3, 4, 0.1F).rows(Channel::Height, 2, 0.03F, 1.5);
        break;
    case Grain::Asphalt:
        middle.noise(Channel::Tone, 3, 5, 0.018F, 0.9F).cracks(7, 0, 0.09F);
        break;
    case Grain::Rubble:
        middle.noise(Channel::Tone, 1, 4, 0.08F)
            .cracks(1.2, 0.04F, 0.3F)
            .scatter(Stones{1500, 0.06, 0.3, 0.14F, 0.05F, 0.3F});
        break;
    case Grain::Spoil:
        middle.noise(Channel::Tone, 1.5, 5, 0.06F, 0.9F)
            .noise(Channel::Warmth, 1.5, 3, 0.05F)
            .noise(Channel::Height, 1, 4, 0.07F, 0.65F);
        middle.scatter(Stones{3500, 0.05, 0.22, 0.1F, 0.05F, 0.6F});
        break;
    }
    return middle.finish();
}

} // namespace terrastage
