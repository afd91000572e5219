#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

/// Relative to the eye, with the linear light that leaves it.
struct LitCorner {
    Eigen::Vector3f place;
    Eigen::Array3f light;
    Eigen::Vector3f
        inTexture; ///< The third is a coat, or from Skin::firstOwn on, one of the batch's textures.
};

} // namespace terrastage
