#include "core/terrain/shading/PageCover.h"

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/PageFeatures.h"
#include "core/terrain/shading/Parcels.h"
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
    case Finish::Crops:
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

/// For what knows only its grain code.
GrainTexel grainOfCode(float code, Grain smooth) {
    if (code < (grainCode::smooth + grainCode::stones) / 2)
        return {code < grainCode::smooth / 2 ? Grain::Sand : smooth};
    return {code < (grainCode::stones + grainCode::grass) / 2 ? Grain::Gravel : Grain::Grass};
}

/// Most pages are baked once, so a cover is kept only when it is asked for a second time. `bake`
/// is told whether this is the first.
PageCover keepIfAskedTwice(SharedCache<PageCover>& kept, Hash stamp, const auto& bake) {
    const auto known = kept.find(stamp);
    if (known && known->looks.width() > 0)
        return *known;
    PageCover cover = bake(!known);
    kept.insert(stamp, known ? cover : PageCover{{}, {}});
    return cover;
}

/// Lays one thing over another on a page, from the bottom up.
class CoverPainter {
public:
    /// `kept` may be null. It holds what no paint changes, by `underStamp`.
    CoverPainter(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                 const Lighting& lighting, SharedCache<PageCover>* kept, Hash underStamp)
        : m_key(key), m_lattice(lattice), m_base(base), m_overview(*lighting.overview),
          m_look(lighting.daylight.look), m_box(lattice.toMap(key.box())),
          m_texelM(lattice.cellM * spacingOf(key.level)), m_kept(kept), m_underStamp(underStamp) {}

    PageCover paintAll(const MaterialMap& materials) {
        m_isSettled = isSettled(materials);
        const Underlay& underlay = materials.underlay();
        auto layers = materials.layersIn(grown(m_box, m_texelM + frayM));
        const auto erases = [](const MaterialMap::Layer* layer) { return !layer->material; };
        const bool isCovered =
            !layers.empty() && std::ranges::none_of(layers, erases) &&
            !layers.front()->shape.outlineCrosses(grown(m_box, m_texelM + frayM));
        if (!isCovered)
            m_cover = obtain(Part::Underlay, [&] {
                paintUnderlay(materials);
                return std::move(m_cover);
            });
        const PageCover under = std::ranges::any_of(layers, erases) ? m_cover : PageCover{{}, {}};
        for (const MaterialMap::Layer* layer : layers)
            paintLayer(*layer, under);
        if (underlay.sea.levelM())
            paintSea(underlay.sea, static_cast<float>(*underlay.sea.levelM()));
        if (materials.first())
            forEachDab(materials, m_box, [this](const Dab& dab) {
                const Array4f look(dab.colour[0], dab.colour[1], dab.colour[2], dab.grain);
                blendWithShore(dab.texel,
                               sensed(look, {dab.material->densityKgM3, dab.material->emissivity}),
                               grainOfCode(dab.grain, Grain::Asphalt), dab.share);
            });
        return std::move(m_cover);
    }

private:
    static constexpr float beachM = Flood::beachM;

    enum class Part { Underlay, Growth };

    PageCover obtain(Part part, const auto& bake) {
        return m_kept ? keepIfAskedTwice(*m_kept, hashOf(m_underStamp, static_cast<int>(part)),
                                         [&](bool) { return bake(); })
                      : bake();
    }

    Vec2 placeOf(std::size_t texel) const {
        return m_box.min() + Vec2(texel % PageKey::samples, texel / PageKey::samples) * m_texelM;
    }

    Array4f sensed(const Array4f& visible, const ThermalTraits& traits) const {
        return m_look == Look::Visible ? visible : coverIn(m_look, visible, traits);
    }

    void blend(std::size_t texel, const Array4f& look, const GrainTexel& grain, float share) {
        m_cover.looks.values()[texel] = mix(m_cover.looks.values()[texel], look, share);
        if (share > 0.5F)
            m_cover.grains.values()[texel] = grain;
    }

    /// Land turns smooth toward water, so that the shore lies where the two have equal shares.
    void blendWithShore(std::size_t texel, Array4f look, const GrainTexel& grain, float share) {
        constexpr float shore = grainCode::smooth / 2;
        float& under = m_cover.looks.values()[texel][3];
        if (share > 0 && share < 1 && (under < shore) != (look[3] < shore)) {
            float& land = under < shore ? look[3] : under;
            land = mix(land, grainCode::smooth,
                       std::min(1.0F, 2 * (under < shore ? 1 - share : share)));
        }
        blend(texel, look, grain, share);
    }

    /// `forEachTexel` calls its argument with each texel and its share.
    void paint(const MaterialMap::Layer& layer, const auto& forEachTexel) {
        const Material& material = *layer.material;
        const ThermalTraits traits{material.densityKgM3, material.emissivity};
        const Array4f own = lookOf(material.colour, material.finish);
        const auto paintWith = [&](const auto& cropAt) {
            forEachTexel([&](std::size_t texel, float share) {
                const Parcels::Crop crop = cropAt(texel);
                blendWithShore(texel, sensed(crop.look, traits), crop.grain, share);
            });
        };
        if (material.finish == Finish::Crops) {
            paintWith([&, parcels = Parcels(material, layer.shape, m_texelM)](std::size_t texel) {
                return parcels.at(placeOf(texel));
            });
        } else if (material.finish == Finish::Wild) {
            if (m_growth.values().empty())
                m_growth = obtain(Part::Growth, [this] { return PageCover{growAll(), {}}; }).looks;
            paintWith([&, tint = Array4f(own * Array4f(ownShareOfWild, ownShareOfWild,
                                                       ownShareOfWild, 0))](std::size_t texel) {
                const Array4f& growth = m_growth.values()[texel];
                return Parcels::Crop{growth + tint, grainOfCode(growth[3], Grain::Snow)};
            });
        } else {
            const Parcels::Crop plain = material.finish == Finish::Trees
                                            ? woodOf(own, static_cast<float>(layer.density))
                                            : Parcels::Crop{own, {grainOf(material)}};
            const float mottle =
                material.finish == Finish::Water || material.finish == Finish::Smooth ? 0 : 1;
            paintWith([&](std::size_t texel) {
                return Parcels::Crop{plain.look * (1 + mottle * mottleAt(texel)), plain.grain};
            });
        }
    }

    Field growAll() const {
        constexpr double meadowCellM = 3;
        Field growth = growWild(m_key, m_lattice, m_base, m_overview);
        if (!m_isSettled || m_texelM > 60)
            return growth;
        const Window& base = m_base.window;
        const Window window = Window::around(
            m_key.box(),
            std::min(m_key.level, static_cast<int>(std::log2(m_lattice.cellM / meadowCellM))), 1);
        Field tints = emptyPageField();
        addToPage(tints, m_key, window, [&](int x, int y) {
            return Array4f(Parcels::meadowTintAt(window.cellsOf(x, y) * m_lattice.cellM) - 1);
        });
        Field levelness = emptyPageField();
        addToPage(levelness, m_key, base, [&](int x, int y) {
            const float slope = slopeAt(m_base.heightsM, x, y,
                                        static_cast<float>(m_lattice.cellM * spacingOf(base.level)))
                                    .matrix()
                                    .norm();
            return Array4f(Array4f::Constant(smoothstep(0.22F, 0.1F, slope)));
        });
        for (std::size_t texel = 0; texel < texelsInPage; ++texel)
            growth.values()[texel] *= 1 + tints.values()[texel] * levelness.values()[texel];
        return growth;
    }

    /// From afar a wood is its canopy. On pages fine enough for its trees to be drawn, it is their
    /// floor.
    Parcels::Crop woodOf(const Array4f& canopy, float density) const {
        const Array4f grass(0.37F, 0.43F, 0.255F, grainCode::grass); // between thin trees
        const Array4f floor(0.36F, 0.35F, 0.22F, grainCode::grass);
        const float isNear = smoothstep(1.0F, 0.4F, static_cast<float>(m_texelM));
        return {mix(grass, mix(canopy, floor, isNear), std::sqrt(density)),
                {density > 0.6F ? Grain::Litter : Grain::Grass}};
    }

    /// Drier and lusher patches, tens of metres wide.
    const Array4f& mottleAt(std::size_t texel) {
        if (m_mottle.values().empty()) {
            const Window window = Window::around(
                m_key.box(),
                std::min(m_key.level, static_cast<int>(std::log2(m_lattice.cellM / 8))), 1);
            m_mottle = emptyPageField();
            addToPage(m_mottle, m_key, window, [&](int x, int y) {
                const Vec2 place = window.cellsOf(x, y) * m_lattice.cellM;
                return Array4f(Array4f(0.11F, 0.06F, 0.06F, 0) *
                               (patchiness(place / 12) + 0.5F * patchiness(place.reverse() / 3)));
            });
        }
        return m_mottle.values()[texel];
    }

    /// As forEachCovered, but each texel looks a little way off, so that no border is ruled.
    void forEachFrayed(const Shape& shape, double widenM, const auto& visit) {
        if (m_texelM > 2 || !shape.outlineCrosses(grown(m_box, m_texelM + frayM)))
            return forEachCovered(shape, texelsOf(m_box), visit);
        const Eigen::AlignedBox2i part =
            samplesUnder(grown(shape.bounds(), frayM), texelsOf(m_box));
        if (part.isEmpty())
            return;
        const double cellM = std::max(m_texelM, frayM / 24);
        const Vec2 first =
            (((texelsOf(m_box).toMap(Vec2(part.min().cast<double>())) - m_lattice.origin).array() -
              frayM) /
             cellM)
                    .floor() *
                cellM +
            m_lattice.origin.array();
        const Eigen::Array2i size =
            ((part.sizes().cast<double>().array() * m_texelM + 2 * frayM) / cellM).cast<int>() + 3;
        const Grid<float> coverage = coverageOf(shape, first, cellM, size.x(), size.y());
        for (int y = part.min().y(); y <= part.max().y(); ++y) {
            for (int x = part.min().x(); x <= part.max().x(); ++x) {
                const std::size_t texel = static_cast<std::size_t>(y) * PageKey::samples + x;
                const Vec2 place =
                    (placeOf(texel) + frayAt(texel) * (1 - widenM / frayM) - first) / cellM;
                float share = coverage.bilinear(place.x(), place.y());
                for (int side = 0; side < 4 && widenM > 0 && share < 1; ++side) {
                    const Vec2 beside =
                        place +
                        Vec2(side % 2 == 0 ? 0.7 : -0.7, side < 2 ? 0.7 : -0.7) * widenM / cellM;
                    share = std::max(share, coverage.bilinear(beside.x(), beside.y()));
                }
                if (share > 1e-3F)
                    visit(texel, std::min(share, 1.0F));
            }
        }
    }

    Vec2 frayAt(std::size_t texel) {
        if (m_fray.empty())
            m_fray.assign(texelsInPage, Eigen::Vector2f::Constant(HUGE_VALF));
        if (m_fray[texel].x() == HUGE_VALF) {
            const Vec2 place = placeOf(texel) - m_lattice.origin;
            const float fine = m_texelM < 0.5 ? 0.55F * patchiness(place * 17) : 0;
            m_fray[texel] = Eigen::Vector2f(0.7F * patchiness(place * 1.6) + fine,
                                            0.7F * patchiness(place.reverse() * 1.6) - 0.6F * fine)
                                .cwiseMax(-1)
                                .cwiseMin(1) *
                            frayM;
        }
        return m_fray[texel].cast<double>();
    }

    void paintAllOver(const Material& material, const auto& shareAt) {
        paint({{}, &material, 1}, [&](const auto& visit) {
            for (std::size_t texel = 0; texel < texelsInPage; ++texel)
                visit(texel, shareAt(texel));
        });
    }

    void paintUnderlay(const MaterialMap& materials) {
        const Underlay& underlay = materials.underlay();
        paintAllOver(materials.defaultMaterial(), [](std::size_t) { return 1.0F; });
        if (underlay.landCover)
            paintLandCover(*underlay.landCover, materials);
        if (underlay.drape && !isInfrared(m_look))
            paintDrape(underlay.drape->levelFor(m_texelM));
    }

    void paintLayer(const MaterialMap::Layer& layer, const PageCover& under) {
        constexpr double bankM = 1;
        if (!layer.material)
            return forEachFrayed(layer.shape, 0, [&](std::size_t texel, float share) {
                blend(texel, under.looks.values()[texel], under.grains.values()[texel], share);
            });
        if (layer.material->finish == Finish::Water)
            forEachFrayed(layer.shape, bankM,
                          [&, mud = sensed({0.36F, 0.33F, 0.24F, grainCode::stones}, {})](
                              std::size_t texel, float share) {
                              if (m_cover.looks.values()[texel][3] > grainCode::smooth / 2)
                                  blend(texel, mud, {Grain::Earth}, 0.85F * share);
                          });
        paint(layer, [&](const auto& visit) {
            if (const Grain grain = grainOf(*layer.material);
                grain == Grain::Asphalt || layer.material->finish == Finish::Water)
                forEachCovered(layer.shape, texelsOf(m_box), visit);
            else
                forEachFrayed(layer.shape, 0, visit);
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
                blend(texel, sensed(sum / share, {}), {grainOfColour(sum.head<3>() / share)},
                      share);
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
        const Array4f dry(0.70F, 0.65F, 0.53F, codeOf(Finish::Smooth));
        const Array4f wet(0.56F, 0.51F, 0.41F, codeOf(Finish::Smooth));
        const Array4f shallows(0.25F, 0.50F, 0.48F, codeOf(Finish::Water));
        const Array4f deep = lookOf(openSeaColour, Finish::Water);
        for (std::size_t texel = 0; texel < texelsInPage; ++texel) {
            const Array4f& depth = depths.values()[texel];
            const Array4f sand = mix(dry, wet, smoothstep(0.38F, 0.47F, depth[0]));
            float share = depth[1];
            if (share > 0 && share < 1) { // grass gives way in tufts and dunes
                const Vec2 place = placeOf(texel) - m_lattice.origin;
                const float fine = m_texelM < 2 ? 0.3F * patchiness(place * 2) : 0;
                share = smoothstep(0.38F, 0.62F,
                                   share + 3 * share * (1 - share) *
                                               (0.45F * patchiness(place / 3) + fine));
            }
            Array4f bed = mix(mix(sand, shallows, smoothstep(0.48F, 0.64F, depth[0])), deep,
                              smoothstep(0.56F, 0.88F, depth[0]));
            bed[3] = mix(grainCode::smooth, grainCode::water, depth[0]);
            blend(texel, sensed(bed, depth[0] > 0.5F ? waterTraits : ThermalTraits()),
                  {Grain::Sand}, share);
        }
    }

    const PageKey& m_key;
    const Lattice& m_lattice;
    const BaseSamples& m_base;
    const Overview& m_overview;
    Look m_look;
    Box2 m_box;
    double m_texelM;
    SharedCache<PageCover>* m_kept;
    Hash m_underStamp;
    Field m_growth;
    bool m_isSettled = false;
    Field m_mottle;
    std::vector<Eigen::Vector2f> m_fray; ///< Infinite until it is needed.
    PageCover m_cover;
};

} // namespace

PageCover obtainCover(const PageKey& key, const Lattice& lattice, const BaseSamples& base,
                      const MaterialMap& materials, const Lighting& lighting, Hash paint,
                      SharedCache<PageCover>& kept) {
    const Hash under = hashOf(hashOfSquare(key), materials.underHash(), isSettled(materials),
                              static_cast<int>(lighting.daylight.look));
    return keepIfAskedTwice(kept, hashOf(under, paint, 0), [&](bool isNewPaint) {
        return CoverPainter(key, lattice, base, lighting, isNewPaint ? &kept : nullptr, under)
            .paintAll(materials);
    });
}

} // namespace terrastage
