#include "core/terrain/shading/PageLight.h"

#include "core/terrain/shading/Patchiness.h"
#include "core/terrain/shading/Sensing.h"

namespace terrastage {
namespace {

using Eigen::Array4f;

/// The thin edge of the spoil breaks up into clods.
Array4f withBlast(const Array4f& cover, float spoil, float scorch, const Vec2& place, Look look) {
    const Array4f earth(0.41F, 0.335F, 0.25F, grainCode::stones);
    const Array4f soot(0.17F, 0.155F, 0.145F, grainCode::stones);
    const float clods = 0.7F * patchiness(place * 11) + 0.4F * patchiness(place * 1.7);
    Array4f fresh = mix(earth, soot, 0.85F * smoothstep(0.0F, 1.0F, scorch * (1 + 0.5F * clods)));
    fresh.head<3>() *= 1 + 0.12F * clods;
    fresh = coverIn(look, fresh, {});
    fresh.head<3>() = mix<Eigen::Array3f>(fresh.head<3>(), cover.head<3>(), 0.14F);
    const float isLand = smoothstep(grainCode::water, grainCode::smooth, cover[3]);
    return mix(cover, fresh,
               isLand * smoothstep(0.04F, 0.6F, spoil * (1 + 1.3F * clods * (1.1F - spoil))));
}

} // namespace

Page lightPage(const PageKey& key, const Lattice& lattice, const Field& form, const Field& cover,
               const Grid<float>& heatK, const Lighting& lighting) {
    const Overview& overview = *lighting.overview;
    const Window window = Window::around(key.box(), std::min(key.level, overview.window.level), 1);
    const int stride = 1 << (overview.window.level - window.level);
    Field exposure = emptyPageField();
    addToPage(exposure, key, window, [&](int x, int y) {
        const int column = static_cast<int>(window.x + x) * stride;
        const int row = static_cast<int>(window.y + y) * stride;
        return Array4f(Array4f(lighting.sunlit.clamped(column, row),
                               overview.openness.clamped(column, row), 0, 0) /
                       255);
    });

    const Eigen::Vector3f toSun = lighting.daylight.toSun.cast<float>();
    const Daylight light = lighting.daylight; // a copy, which stays in registers
    const Window texels = Window::around(key.box(), key.level, 0);
    return {makeGrid(PageKey::samples, PageKey::samples, [&](int x, int y) {
        const Array4f& shape = form(x, y);
        Array4f look = cover(x, y);
        if (shape[2] > 0)
            look = withBlast(look, std::min(shape[2], 1.0F), std::min(shape[3], 1.0F),
                             texels.cellsOf(x, y) * lattice.cellM, light.look);

        const Eigen::Array2f slope =
            shape.head<2>() * std::min(1.0F, look[3] / grainCode::smooth); // water lies level
        const float upward = 1 / std::sqrt(1 + slope.square().sum());
        const float facing =
            std::max(0.0F, toSun.z() - slope.x() * toSun.x() - slope.y() * toSun.y()) * upward;
        return toTexel(shownIn(
            light, look, {facing * exposure(x, y)[0], (0.4F + 0.6F * upward) * exposure(x, y)[1]},
            heatK.width() > 0 ? heatK(x, y) : 0));
    })};
}

} // namespace terrastage
