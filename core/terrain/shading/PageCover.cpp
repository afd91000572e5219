#include "core/terrain/shading/PageCover.h"

#include "core/terrain/shading/PageFeatures.h"
#include "core/terrain/shading/Patchiness.h"
#include "core/terrain/shading/Sensing.h"
#include "core/terrain/shading/WildGround.h"

namespace terrastage {
namespace {

using Eigen::Array4f;

constexpr std::size_t texelsInPage = square<std::size_t>(PageKey::samples);

float codeOf(Finish finish) {
    switch (finish) {
    case Finish::Water:
        return grainCode::water;
    case Finish::Smooth:
        return grainCode::smooth;
    case Finish::Stony:
        return grainCode::stones;
    case Finish::Plain:
    case Finish::Wild:
        return grainCode::grass;
    case Finish::Trees:
        return grainCode::trees;
    }
    Q_UNREACHABLE();
}

Array4f lookOf(const auto& colour, Finish finish) {
    return Array4f(colour[0], colour[1], colour[2], 255 * codeOf(finish)) / 255;
}

/// Lays one thing over another on a page, from the bottom up.
class CoverPainter {
public:
    CoverPainter(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                 const Lighting& lighting)
        : m_key(key), m_lattice(lattice), m_base(base), m_overview(*lighting.overview),
          m_look(lighting.daylight.look), m_box(lattice.toMap(key.box())),
          m_texelM(lattice.cellM * spacingOf(key.level)) {}

    Field paintAll(const MaterialMap& materials) {
        const Underlay& underlay = materials.underlay();
        auto layers = materials.layersIn(grown(m_box, m_texelM));
        const auto erases = [](const MaterialMap::Layer* layer) { return !layer->material; };
        const bool isCovered = !layers.empty() && std::ranges::none_of(layers, erases) &&
                               !layers.front()->shape.outlineCrosses(grown(m_box, m_texelM));
        if (!isCovered)
            paintUnderlay(materials);
        const Field under = std::ranges::any_of(layers, erases) ? m_cover : Field();
        for (const MaterialMap::Layer* layer : layers)
            paintLayer(*layer, under);
        if (underlay.sea.levelM())
            paintSea(underlay.sea, static_cast<float>(*underlay.sea.levelM()));
        if (materials.first())
            forEachDab(materials, m_box, [this](const Dab& dab) {
                const Array4f look(dab.colour[0], dab.colour[1], dab.colour[2], dab.grain);
                blendWithShore(dab.texel,
                               sensed(look, {dab.material->densityKgM3, dab.material->emissivity}),
                               dab.share);
            });
        return std::move(m_cover);
    }

private:
    static constexpr float beachM = Flood::beachM;

    Vec2 placeOf(std::size_t texel) const {
        return m_box.min() + Vec2(texel % PageKey::samples, texel / PageKey::samples) * m_texelM;
    }

    Array4f sensed(const Array4f& visible, const ThermalTraits& traits) const {
        return m_look == Look::Visible ? visible : coverIn(m_look, visible, traits);
    }

    void blend(std::size_t texel, const Array4f& look, float share) {
        m_cover.values()[texel] = mix(m_cover.values()[texel], look, share);
    }

    /// Land turns smooth toward water, so that the shore lies where the two have equal shares.
    void blendWithShore(std::size_t texel, Array4f look, float share) {
        constexpr float shore = grainCode::smooth / 2;
        float& under = m_cover.values()[texel][3];
        if (share > 0 && share < 1 && (under < shore) != (look[3] < shore)) {
            float& land = under < shore ? look[3] : under;
            land = mix(land, grainCode::smooth,
                       std::min(1.0F, 2 * (under < shore ? 1 - share : share)));
        }
        blend(texel, look, share);
    }

    /// `forEachTexel` calls its argument with each texel and its share.
    void paint(const Material& material, double density, const auto& forEachTexel) {
        const ThermalTraits traits{material.densityKgM3, material.emissivity};
        Array4f own = lookOf(material.colour, material.finish);
        if (material.finish == Finish::Trees) // grass shows between thin trees
            own = mix(Array4f(0.37F, 0.43F, 0.255F, grainCode::grass), own,
                      static_cast<float>(std::sqrt(density)));
        if (material.finish != Finish::Wild)
            return forEachTexel([this, look = sensed(own, traits)](std::size_t texel, float share) {
                blendWithShore(texel, look, share);
            });
        if (m_growth.values().empty())
            m_growth = growWild(m_key, m_lattice, m_base, m_overview);
        own *= Array4f(ownShareOfWild, ownShareOfWild, ownShareOfWild, 0);
        forEachTexel([&](std::size_t texel, float share) {
            blendWithShore(texel, sensed(m_growth.values()[texel] + own, traits), share);
        });
    }

    void paintAllOver(const Material& material, const auto& shareAt) {
        paint(material, 1, [&](const auto& visit) {
            for (std::size_t texel = 0; texel < texelsInPage; ++texel)
                visit(texel, shareAt(texel));
        });
    }

    void paintUnderlay(const MaterialMap& materials) {
        const Underlay& underlay = materials.underlay();
        paintAllOver(materials.defaultMaterial(), [](std::size_t) { return 1.0F; });
        if (underlay.landCover)
            paintLandCover(*underlay.landCover, materials);
        if (underlay.drape && m_look != Look::Thermal)
            paintDrape(underlay.drape->levelFor(m_texelM));
    }

    void paintLayer(const MaterialMap::Layer& layer, const Field& under) {
        if (layer.material)
            paint(*layer.material, layer.density,
                  [&](const auto& visit) { forEachCovered(layer.shape, m_box, visit); });
        else
            forEachCovered(layer.shape, m_box, [&](std::size_t texel, float share) {
                blend(texel, under.values()[texel], share);
            });
    }

    /// Calls `visit(value, weight)` for the four cells of a raster round a position in it.
    template <class T>
    static void forCellsAround(const Raster<T>& raster, const Vec2& cells, const auto& visit) {
        const auto x = static_cast<int>(floorToInt(cells.x()));
        const auto y = static_cast<int>(floorToInt(cells.y()));
        for (int corner = 0; corner < 4; ++corner) {
            const Eigen::Vector2i at(x + corner % 2, y + corner / 2);
            const Vec2 nearness = Vec2::Ones() - (cells - at.cast<double>()).cwiseAbs();
            if (raster.values.contains(at.x(), at.y()))
                visit(raster.values(at.x(), at.y()), static_cast<float>(nearness.prod()));
        }
    }

    void paintLandCover(const LandCover& landCover, const MaterialMap& materials) {
        std::vector<std::vector<float>> shares(landCover.materials.size() + 1);
        for (std::size_t texel = 0; texel < texelsInPage; ++texel) {
            // Borders wander a little, so that the raster's squares do not show.
            const Vec2 cells = landCover.classes.lattice.toCells(placeOf(texel));
            const Vec2 wander(patchiness(cells * 7), patchiness(cells.reverse() * 7));
            forCellsAround(landCover.classes, cells + 0.3 * wander,
                           [&](std::uint8_t index, float weight) {
                               shares[index].resize(texelsInPage);
                               shares[index][texel] += weight;
                           });
        }
        for (std::vector<float>& ofClass : shares) // sharper than the cells' own blur
            for (float& share : ofClass)
                share *= square(share);
        // Each class takes its share of what has been laid so far.
        std::vector<float> laid = shares[0].empty() ? std::vector<float>(texelsInPage) : shares[0];
        for (std::size_t index = 1; index < shares.size(); ++index) {
            if (shares[index].empty())
                continue;
            paintAllOver(materials.ofLandCoverClass(static_cast<std::uint8_t>(index)),
                         [&](std::size_t texel) {
                             laid[texel] += shares[index][texel];
                             return laid[texel] > 0 ? shares[index][texel] / laid[texel] : 0;
                         });
        }
    }

    void paintDrape(const Raster<Texel>& picture) {
        for (std::size_t texel = 0; texel < texelsInPage; ++texel) {
            Array4f sum = Array4f::Zero();
            float share = 0;
            forCellsAround(picture, picture.lattice.toCells(placeOf(texel)),
                           [&](const Texel& pixel, float weight) {
                               const float opaque = weight * static_cast<float>(pixel[3]) / 255;
                               sum += lookOf(pixel, Finish::Smooth) * opaque;
                               share += opaque;
                           });
            if (share > 0)
                blend(texel, sensed(sum / share, {}), share);
        }
    }

    /// How deep the water looks, and how much of it or its beach there is.
    static Eigen::Array2f waterOfDepth(float depthM) {
        return {0.5F + 0.5F * depthM / (std::abs(depthM) + 4), smoothstep(-beachM, -0.6F, depthM)};
    }

    /// Shaped ground may rise from the sea, or sink into it. `depths` has the base's own third.
    void followShaping(const Sea& sea, float seaLevelM, Field& depths) const {
        Field rises = emptyPageField();
        addToPage(rises, m_key, m_base.riseWindow,
                  [&](int x, int y) { return Array4f(m_base.risesM(x, y), 0, 0, 0); });
        for (std::size_t texel = 0; texel < texelsInPage; ++texel) {
            const float riseM = rises.values()[texel][0];
            Array4f& depth = depths.values()[texel];
            const float depthM = depth[2] - riseM;
            if (riseM == 0 ||
                (riseM < 0 && depth[1] == 0 && !sea.covers(placeOf(texel), seaLevelM - depthM)))
                continue;
            depth.head<2>() = mix<Eigen::Array2f>(depth.head<2>(), waterOfDepth(depthM),
                                                  std::min(1.0F, 3 * std::abs(riseM)));
        }
    }

    void paintSea(const Sea& sea, float seaLevelM) {
        const bool isShaped = m_base.risesM.width() > 0;
        if (std::ranges::min(m_base.heightsM.values()) +
                (isShaped ? std::ranges::min(m_base.risesM.values()) : 0) >=
            seaLevelM + beachM)
            return;
        // Surveys give the sea's surface, not its bed: take ground at exactly sea level to be deep.
        constexpr float unsoundedM = 40;
        Field depths = emptyPageField();
        addToPage(depths, m_key, m_base.window, [&](int x, int y) {
            const float heightM = m_base.heightsM(x, y);
            float depthM = heightM == seaLevelM ? unsoundedM : seaLevelM - heightM;
            if (sea.isShelteredSample(m_base.window.cellsOf(x, y), heightM))
                depthM = -beachM;
            const Eigen::Array2f water = waterOfDepth(depthM);
            return Array4f(water[0], water[1], seaLevelM - heightM, 0);
        });
        if (isShaped)
            followShaping(sea, seaLevelM, depths);
        const Array4f sand(0.76F, 0.70F, 0.55F, codeOf(Finish::Smooth));
        const Array4f shallows(0.25F, 0.50F, 0.48F, codeOf(Finish::Water));
        const Array4f deep = lookOf(openSeaColour, Finish::Water);
        for (std::size_t texel = 0; texel < texelsInPage; ++texel) {
            const Array4f& depth = depths.values()[texel];
            Array4f bed = mix(mix(sand, shallows, smoothstep(0.48F, 0.64F, depth[0])), deep,
                              smoothstep(0.56F, 0.88F, depth[0]));
            bed[3] = mix(grainCode::smooth, grainCode::water, depth[0]);
            blend(texel, sensed(bed, depth[0] > 0.5F ? waterTraits : ThermalTraits()), depth[1]);
        }
    }

    const PageKey& m_key;
    const Lattice& m_lattice;
    const BaseSamples& m_base;
    const Overview& m_overview;
    Look m_look;
    Box2 m_box;
    double m_texelM;
    Field m_growth;
    Field m_cover = emptyPageField();
};

} // namespace

Field bakeCover(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                const MaterialMap& materials, const Lighting& lighting) {
    return CoverPainter(key, lattice, base, lighting).paintAll(materials);
}

} // namespace terrastage
