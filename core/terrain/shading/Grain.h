#pragma once

#include "core/basics/Grid.h"
#include "core/terrain/materials/Material.h"
#include "core/terrain/materials/Rasters.h"

namespace terrastage {

/// What the ground looks like from close by. Each has tiling textures, and its own plants or
/// stones.
enum class Grain : std::uint8_t {
    Grass,
    Litter,
    Earth,
    Plough,
    Stubble,
    Gravel,
    Rock,
    Sand,
    Snow,
    Asphalt,
    Rubble,
    Spoil
};

constexpr int grainCount = static_cast<int>(Grain::Spoil) + 1;

/// A texel of a page's second picture, as terrain.frag reads it.
struct GrainTexel {
    Grain grain = Grain::Grass;
    /// The way that its rows run, in eighths above 128. Whole eighths keep the textures' period.
    std::uint8_t east = 136;
    std::uint8_t north = 128;
    std::uint8_t sun = 255; ///< The share that reaches it.

    static GrainTexel along(Grain grain, const Vec2& direction) {
        const Eigen::Array2d steps = (8 * direction.array()).round() + 128;
        return {grain, static_cast<std::uint8_t>(steps.x()), static_cast<std::uint8_t>(steps.y())};
    }
    bool operator==(const GrainTexel&) const = default;
};

/// By its finish, and then by its colour, hardness and density.
Grain grainOf(const Material& material);

/// For a pixel of an aerial picture, in sRGB from 0 to 1.
Grain grainOfColour(const Eigen::Array3f& colour);

/// A grain's tiling texture: brightness, warmth, and the slope along and across its rows, each
/// about a half.
struct GrainScale {
    double sideM;
    int texels;
};
constexpr GrainScale nearGrain{2, 512};
constexpr GrainScale middleGrain{16, 256};

Grid<Texel> nearGrainTexels(Grain grain);
Grid<Texel> middleGrainTexels(Grain grain);

} // namespace terrastage
