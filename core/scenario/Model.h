#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"
#include "core/scenario/Event.h"

#include <memory>
#include <vector>

namespace terrastage {

struct Facet {
    std::array<std::uint32_t, 3> corners{}; ///< Counter-clockwise from outside.
    Rgb colour{};
    bool isLivery = false; ///< Takes the colour of its owner's side.
};

/// Flat-coloured triangles in metres: x to the right, y ahead, and z up from the ground.
struct Model {
    std::string name;
    std::vector<Eigen::Vector3f> points = {};
    std::vector<Facet> facets = {};
    bool isTwoSided = false;
    /// So many of the last facets lie close on the others, as windows do, and need cast no shadow.
    std::size_t trimFacets = 0;

    /// Width, length and height.
    Vec3 sizeM() const;
    Hash hash() const;
    std::size_t bytes() const {
        return std::span(points).size_bytes() + std::span(facets).size_bytes();
    }
};

using Models = std::vector<std::shared_ptr<const Model>>;

constexpr std::size_t maxFacets = 20'000;

/// Null where there is none of that name.
std::shared_ptr<const Model> findModel(const Models& models, const std::string& name);

} // namespace terrastage
