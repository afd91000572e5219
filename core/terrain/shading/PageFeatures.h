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

/// The texels of a page that a box touches, as a grid of its own.
Eigen::AlignedBox2i texelsUnder(const Box2& box, const Box2& page);
/// Calls `visit(texel, share)` for each that a shape covers any of.
void forEachCovered(const Shape& shape, const Box2& page, const auto& visit) {
    const Eigen::AlignedBox2i part = texelsUnder(shape.bounds(), page);
    if (part.isEmpty())
        return;
    const double texelM = page.sizes().x() / PageKey::side;
    const Grid<float> coverage = coverageOf(shape, page.min() + part.min().cast<double>() * texelM,
                                            texelM, part.sizes().x() + 1, part.sizes().y() + 1);
    for (int y = 0; y < coverage.height(); ++y)
        for (int x = 0; x < coverage.width(); ++x)
            if (coverage(x, y) > 1e-3F)
                visit(static_cast<std::size_t>(part.min().y() + y) * PageKey::samples +
                          part.min().x() + x,
                      std::min(coverage(x, y), 1.0F));
}

} // namespace terrastage
