#pragma once

#include "core/scenario/Kinds.h"
#include "core/terrain/materials/MaterialMap.h"
#include "core/terrain/shading/Grain.h"

namespace terrastage {

/// What a vehicle does to the ground at a place. It is only drawn.
struct Soil {
    static Soil at(const MaterialMap& materials, const Vec2& place);

    /// Bekker's, from his pressure-sinkage law. 0 on a hard surface.
    double sinkageM(Mobility mobility) const;
    /// From 0 to 1, in dry weather.
    double dustiness() const;

    const Material* material;
    Grain grain;
};

} // namespace terrastage
