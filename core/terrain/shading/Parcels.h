#pragma once

#include "core/geography/Shape.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// Divides farmland into fields, each with its own crop. They follow from the place, and from the
/// way that the farmland's longest edge runs.
class Parcels {
public:
    struct Crop {
        Eigen::Array4f look; ///< As in a page's cover.
        GrainTexel grain;
    };

    /// The shape may be empty. The material's colour is about the mean of all crops.
    Parcels(const Material& material, const Shape& shape, double texelM);

    Crop at(const Vec2& place) const;

    /// What grass is multiplied by in settled country, where meadows are mown and grazed at
    /// different times.
    static Eigen::Array4f meadowTintAt(const Vec2& place);

private:
    Eigen::Array4f m_mean;
    Vec2 m_along;
    double m_texelM;
};

} // namespace terrastage
