#pragma once

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/Field.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// What a line or a building lays on one texel.
struct Dab {
    std::size_t texel;
    Eigen::Array3f colour; ///< sRGB, from 0 to 1.
    float grain;
    float share;
    const Material* material; ///< For how warm it is.
};

/// Visits them from the bottom up. A line that is narrower than a texel still shows.
void forEachDab(const MaterialMap& materials, const Box2& page,
                const std::function<void(const Dab&)>& visit);

} // namespace terrastage
