#include "core/terrain/shading/PageLight.h"

#include "core/terrain/shading/Patchiness.h"
#include "core/terrain/shading/Sensing.h"

namespace terrastage {

namespace {

using Eigen::Array4f;

/// Dark topsoil, brown subsoil and pale parent ground, by depth in a crater. At 0 it is what has
/// been thrown out, which is all of them.
Array4f soilAt(float depth) {
    const Array4f thrown(0.365F, 0.31F, 0.245F, grainCode::stones);
    const Array4f topsoil(0.25F, 0.205F, 0.16F, grainCode::stones);
    const Array4f subsoil(0.43F, 0.35F, 0.255F, grainCode::stones);
    const Array4f parent(0.47F, 0.425F, 0.355F, grainCode::stones);
    Array4f soil = mix(thrown, topsoil, smoothstep(0.02F, 0.1F, depth));
    soil = mix(soil, subsoil, smoothstep(0.22F, 0.3F, depth));
    soil = mix(soil, parent, smoothstep(0.48F, 0.55F, depth));
    return mix(soil, thrown, smoothstep(0.68F, 0.85F, depth)); // which falls back to the bottom
}

/// The thin edge of the spoil breaks up into clods. On a road it lies over cracked asphalt.
void addBlast(Array4f& cover, GrainTexel& grain, const Array4f& form, const CraterMark& crater,
              const Vec2& place, Look look) {
    const Array4f soot(0.14F, 0.13F, 0.125F, grainCode::stones);
    const float clods = 0.7F * patchiness(place * 13) + 0.4F * patchiness(place * 2.1);
    const float dug = std::min(form[2], 1.0F);
    const float spoil = std::max(dug, crater.ejecta);
    const bool isPaved = grain.grain == Grain::Asphalt && crater.depth < 0.12F;
    const bool isLoose = grain.grain == Grain::Sand || grain.grain == Grain::Gravel;

    // Where its layers can be seen, the wall is burnt only in streaks.
    const float burnt =
        std::min(form[3], 1.0F) * (1 + 0.9F * clods) *
        (crater.depth > 0 ? 0.3F + 0.4F * smoothstep(0.6F, 0.95F, crater.depth) : 1);
    // Loose earth slumps over the layers in patches.
    const float slumped = std::max(
        0.85F * crater.churn, 0.2F + 0.75F * smoothstep(-0.1F, 0.35F, patchiness(place * 6.1)));
    Array4f fresh = mix(mix(soilAt(crater.depth + 0.09F * clods * std::min(1.0F, 9 * crater.depth)),
                            soilAt(0), slumped),
                        soot, 0.8F * smoothstep(0.0F, 1.0F, burnt));
    fresh.head<3>() *= 1 + 0.14F * clods;
    fresh = coverIn(look, fresh, {});
    if (!isInfrared(look))
        fresh.head<3>() =
            mix<Eigen::Array3f>(fresh.head<3>(), 0.85F * cover.head<3>(), isLoose ? 0.45F : 0.1F);

    float share = smoothstep(grainCode::water, grainCode::smooth, cover[3]) *
                  smoothstep(0.04F, 0.6F, spoil * (1 + 1.3F * clods * (1.1F - spoil)));
    if (const float buried = smoothstep(0.0F, 0.5F, clods + 0.9F * dug - 0.55F);
        isPaved && dug + 0.4F * clods > 0.2F && buried < 0.8F) {
        grain = {Grain::Rubble};
        if (!isInfrared(look)) // the markings are gone
            cover.head<3>() = cover.head<3>().min(0.4F) * (1 - 0.25F * dug);
        share *= 0.25F + 0.75F * buried;
    } else if (share > 0.6F) {
        grain = {Grain::Spoil};
    }
    cover = mix(cover, fresh, share);
}

Field exposureOf(const PageKey& key, const Lighting& lighting) {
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
    return exposure;
}

/// Its beds follow the contours.
GrainTexel rockFaceOn(const Eigen::Array2f& slope) {
    return GrainTexel::along(
        Grain::Rock, std::abs(slope.x()) > std::abs(slope.y()) ? Vec2::UnitY() : Vec2::UnitX());
}

} // namespace

Page lightPage(const PageKey& key, const Lattice& lattice, PageLayers layers,
               const Lighting& lighting) {
    const Field exposure = exposureOf(key, lighting);
    const Eigen::Vector3f toSun = lighting.daylight.toSun.cast<float>();
    const Daylight light = lighting.daylight; // a copy, which stays in registers
    const Array4f damp = 1 - 0.14F * light.wetness * Array4f(1, 1, 1, 0);
    const Array4f splinters = coverIn(light.look, {0.37F, 0.32F, 0.23F, grainCode::stones}, {});
    const Window texels = Window::around(key.box(), key.level, 0);
    // Blades and clods stand up, and catch a low sun that level ground would hardly feel.
    const float raking = light.infrared ? 0 : 0.17F * smoothstep(0.4F, 0.1F, toSun.z());

    Page page{{PageKey::samples, PageKey::samples}, std::move(layers.cover.grains)};
    for (int y = 0; y < PageKey::samples; ++y) {
        for (int x = 0; x < PageKey::samples; ++x) {
            const Array4f& form = layers.form(x, y);
            const Shade shade = layers.shade.width() > 0 ? layers.shade(x, y) : Shade();
            const CraterMark crater =
                layers.craters.width() > 0 ? layers.craters(x, y) : CraterMark();
            Array4f look = layers.cover.looks(x, y);
            GrainTexel& grain = page.grains(x, y);
            if (shade.cleared > 0)
                look = mix(look, splinters, shade.cleared * smoothstep(0.78F, 0.86F, look[3]));
            if (form[2] + crater.ejecta > 0)
                addBlast(look, grain, form, crater, texels.cellsOf(x, y) * lattice.cellM,
                         light.look);

            const Eigen::Array2f slope =
                form.head<2>() * std::min(1.0F, look[3] / grainCode::smooth); // water lies level
            const float upward = 1 / std::sqrt(1 + slope.square().sum());
            if (grain.grain == Grain::Gravel && upward < 0.85F)
                grain = rockFaceOn(slope);
            float facing =
                std::max(0.0F, toSun.z() - slope.x() * toSun.x() - slope.y() * toSun.y()) * upward;
            facing += raking * std::min(1.0F, 14 * facing) * std::max(0.0F, 1 - 2 * facing);
            const float sun = exposure(x, y)[0] * shade.sun * crater.sun;
            grain.sun = toByte(sun * std::min(1.0F, 8 * facing));
            page.texels(x, y) = toTexel(shownIn(
                light, look * damp,
                {facing * sun, (0.4F + 0.6F * upward) * exposure(x, y)[1] * shade.sky * crater.sky},
                layers.heatK.width() > 0 ? layers.heatK(x, y) : 0));
        }
    }
    return page;
}

} // namespace terrastage
