#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"
#include "core/scenario/Event.h"
#include "core/terrain/materials/Rasters.h"

#include <memory>
#include <vector>

namespace terrastage {

struct Facet {
    std::array<std::uint32_t, 3> corners{}; ///< Counter-clockwise from outside.
    Rgb colour{};
    bool isLivery = false; ///< Takes the colour of its owner's side.
};

/// The built-in textures, which vary a facet's colour about its own.
enum class Coat : std::uint8_t {
    Plain,
    Plaster,
    Tiles,
    Boards,
    Masonry,
    Canvas,
    Camouflage,
    Window,
    Door,
    Slats
};
constexpr int coatCount = static_cast<int>(Coat::Slats) + 1;

/// A facet's texture and normals, by its corners.
struct Skin {
    /// A model's own textures are numbered from here, and coats from 0.
    static constexpr int firstOwn = 32;

    std::array<Eigen::Vector2f, 3> uvs{{{0, 0}, {0, 0}, {0, 0}}};
    std::array<Eigen::Vector3f, 3> normals{
        {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}}; ///< Zero for the facet's own.
    Rgb tint{}; ///< Of a texture of the model's own. The facet's colour stands for the two
                ///< together.
    std::uint8_t texture = 0;

    bool isOwn() const { return texture >= firstOwn; }
};

/// Points that turn about a level axis across a model, as it travels. A rotor turns about an
/// upright one, all the time.
struct Joint {
    std::uint32_t firstPoint = 0;
    std::uint32_t endPoint = 0;
    Eigen::Vector2f pivot; ///< Ahead and up; for a rotor, right and ahead.
    float radiansPerM = 0; ///< Of a wheel, or of a limb's cycle.
    float swing = 0;       ///< How far a limb goes either way, in radians. 0 for a wheel.
    float phase = 0;
    float bend = 0;        ///< The middle of its swing.
    float radiansPerS = 0; ///< Of a rotor.
};

/// Triangles in metres: x to the right, y ahead, and z up from the ground.
struct Model {
    std::string name;
    std::vector<Eigen::Vector3f> points = {};
    std::vector<Facet> facets = {};
    bool isTwoSided = false;
    /// So many of the last facets lie close on the others, as windows do, and need cast no shadow.
    std::size_t trimFacets = 0;
    std::vector<Skin> skins = {}; ///< One for each facet, or none.
    std::vector<Raster<Texel>> textures =
        {}; ///< sRGB, from the bottom row up. They repeat, and what is transparent is left out.
    std::vector<Joint> joints = {}; ///< The outer ones of a limb first.

    /// Width, length and height.
    Vec3 sizeM() const;
    Hash hash() const;
    std::size_t bytes() const;
};

using Models = std::vector<std::shared_ptr<const Model>>;

constexpr std::size_t maxFacets = 20'000;
constexpr std::size_t maxTextures = 16;
constexpr int textureTexels = 512; ///< Along the longest side that is kept.

/// Null where there is none of that name.
std::shared_ptr<const Model> findModel(const Models& models, const std::string& name);

} // namespace terrastage
