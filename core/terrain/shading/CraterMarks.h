#pragma once

#include "core/terrain/shading/Field.h"

namespace terrastage {

/// What a crater that is several texels wide does to a texel, beyond what its samples say.
struct CraterMark {
    float sun = 1; ///< That gets past its lip.
    float sky = 1;
    float depth =
        0; ///< Below the old surface, as a share of the bowl's. The soil's layers follow it.
    float ejecta = 0; ///< In rays, which reach well past the ground that it has moved.
    float churn = 0;  ///< How far an earlier crater had already mixed the layers.
};

/// In order: the craters that mark a page, and whatever has since been dug over them.
std::vector<const Change*> changesMarking(const PageKey& key, const Ground& ground);

/// Empty where there are no such changes.
Grid<CraterMark> markCraters(const PageKey& key, const Ground& ground, const Vec3& toSun);

} // namespace terrastage
