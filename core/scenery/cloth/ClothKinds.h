#pragma once

#include "core/scenery/ShadowVolumes.h"
#include "core/scenery/cloth/Cloth.h"

namespace terrastage {

/// A flag, a net or an awning, in its model's space.
struct ClothKind {
    static constexpr int columns = 13;
    static constexpr int rows = 9;

    std::string name;
    Fabric fabric;
    std::vector<Pole> poles;
    bool turnsWithWind = false; ///< Then its y points downwind.
    /// The facets over every point, every second and every fourth. Their points are those at rest.
    std::vector<Caster> sheets = {};

    static constexpr int strideOf(std::size_t sheet) { return 1 << sheet; }
};

/// Null for a kind with no cloth.
const ClothKind* findClothKind(const std::string& name);

} // namespace terrastage
