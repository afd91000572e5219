#include "core/scenery/ShadePainter.h"

#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

ShadePainter::ShadePainter(const Lattice& texels, const Vec2& runPerMetre)
    : m_texels(texels), m_run(runPerMetre), m_shade(texels.columns, texels.rows),
      m_housesShare(texels.columns, texels.rows) {}

void ShadePainter::forEachTexel(const Box2& box, const auto& visit) {
    const Eigen::AlignedBox2i part = samplesUnder(box, m_texels);
    for (int y = part.min().y(); y <= part.max().y(); ++y)
        for (int x = part.min().x(); x <= part.max().x(); ++x)
            visit(m_shade(x, y), m_texels.toMap(Vec2(x, y)));
}

void ShadePainter::addWoods(const MaterialMap& materials,
                            std::span<const Blasts::Clearing> clearings) {
    const Vec2 toSun = -m_run * canopyM / m_texels.cellM; // in texels, at the end of a shadow
    const Eigen::Array2i before = (-toSun.array()).max(0).ceil().cast<int>() + 1;
    const Eigen::Array2i size = Eigen::Array2i(m_texels.columns, m_texels.rows) +
                                toSun.array().abs().ceil().cast<int>() + 2;
    const Lattice grid{m_texels.toMap(Vec2(-before.cast<double>())), m_texels.cellM, size.x(),
                       size.y()};
    Grid<float> woods = woodsOn(materials, grid);
    for (const Blasts::Clearing& clearing : clearings) {
        const Eigen::AlignedBox2i part =
            samplesUnder(boxAround(clearing.centre, clearing.radiusM), grid);
        for (int y = part.min().y(); y <= part.max().y(); ++y)
            for (int x = part.min().x(); x <= part.max().x(); ++x)
                woods(x, y) *= clearing.contains(grid.toMap(Vec2(x, y))) ? 0.0F : 1.0F;
    }

    const int steps = std::clamp(static_cast<int>(toSun.norm() / 2), 1, 4);
    const float strength = 0.85F * static_cast<float>(std::min(1.0, toSun.norm()));
    const Vec2 reach = toSun.norm() < 1 ? toSun.normalized() : toSun;
    for (int y = 0; y < m_texels.rows; ++y) {
        for (int x = 0; x < m_texels.columns; ++x) {
            const Eigen::Array2i own = before + Eigen::Array2i(x, y);
            const float open = 1 - woods(own.x(), own.y());
            const Eigen::Array2i end = own + reach.array().round().cast<int>();
            const Eigen::Array2i middle = (own + end) / 2;
            if (open == 0 ||
                woods(end.x(), end.y()) + woods(middle.x(), middle.y()) + 1 - open == 0)
                continue;
            // Trees differ in height, so the shadow's edge is ragged.
            const double length =
                0.75 +
                0.25 * std::clamp(1.6F * patchiness(m_texels.toMap(Vec2(x, y)) * 1.2), -1.0F, 1.0F);
            float shaded = 0;
            for (int step = 1; step <= steps; ++step) {
                const Vec2 place = own.cast<double>().matrix() + reach * length * step / steps;
                shaded = std::max(shaded, woods.bilinear(place.x(), place.y()));
            }
            m_shade(x, y).sun = 1 - strength * shaded * open;
        }
    }
}

void ShadePainter::addClearing(const Blasts::Clearing& clearing) {
    forEachTexel(boxAround(clearing.centre, 1.1 * clearing.radiusM), [&](Shade& shade,
                                                                         const Vec2& place) {
        shade.cleared = std::max(
            shade.cleared, static_cast<float>(smoothstep(
                               1.1, 0.85, (place - clearing.centre).norm() / clearing.radiusM)));
    });
}

void ShadePainter::addTree(const Tree& tree) {
    const TreeShape& shape = shapeOf(tree.species);
    const Vec2 foot = tree.foot.head<2>();
    const float radiusM = tree.species == Species::Snag ? 0 : 0.92F * tree.scale * shape.radiusM;
    const float hidden = tree.species == Species::Bush ? 0.4F : 0.3F;
    forEachTexel(boxAround(foot, 1.3 * radiusM), [&](Shade& shade, const Vec2& place) {
        shade.sky *= 1 - hidden * smoothstep(square(1.3F * radiusM) + 0.01F, 0.0F,
                                             static_cast<float>((place - foot).squaredNorm()));
    });
    if (m_run.isZero())
        return;

    const auto run = static_cast<float>(m_run.norm());
    const Eigen::Vector2f away = m_run.normalized().cast<float>();
    const float baseM = run * tree.scale * std::max(shape.crownBaseM, 0.0F);
    const float topM = run * tree.scale * shape.heightM;
    const float halfLengthM = std::hypot(radiusM, (topM - baseM) / 2);
    const auto texelM = static_cast<float>(m_texels.cellM);
    const float trunkM = tree.scale * shape.trunkRadiusM;
    const float dapple = smoothstep(0.7F, 0.15F, texelM);
    forEachTexel(
        grown(Box2(foot).extend(foot + m_run * tree.scale * shape.heightM), 1.3 * radiusM + trunkM),
        [&](Shade& shade, const Vec2& place) {
            const Eigen::Vector2f offset = (place - foot).cast<float>();
            const float alongM = offset.dot(away);
            const float acrossM = std::abs(offset.x() * away.y() - offset.y() * away.x());
            if (alongM > 0 && alongM < (radiusM > 0 ? baseM + radiusM : 0.8F * topM))
                shade.sun *= 1 - std::clamp((trunkM - acrossM) / texelM + 0.5F, 0.0F,
                                            std::min(0.9F, 2 * trunkM / texelM));
            if (acrossM >= 1.3F * radiusM)
                return;
            // In radii of the crown's shadow.
            float outward =
                std::hypot((alongM - (baseM + topM) / 2) / halfLengthM, acrossM / radiusM);
            if (shape.isCone())
                outward = alongM < baseM ? std::hypot(alongM - baseM, acrossM) / radiusM
                                         : acrossM / radiusM +
                                               (alongM - baseM) / std::max(topM - baseM, radiusM);
            if (outward < 1.3F && shade.sun > 0.02F) {
                const float gaps =
                    0.3F * patchiness(place * 5.3) + 0.5F * dapple * patchiness(place * 23);
                shade.sun *=
                    1 - 0.93F * smoothstep(
                                    1.05F, 0.8F,
                                    outward + gaps * (0.45F + 1.2F * smoothstep(0.3F, 0.6F, gaps)));
            }
        });
}

void ShadePainter::addOutline(std::span<const Vec2> outline) {
    const double softM = std::max(m_texels.cellM, 0.16);
    Box2 box;
    double twiceAreaM2 = 0;
    std::vector<Eigen::Hyperplane<double, 2>> sides;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2 from = outline[corner] - outline[0];
        const Vec2 to = outline[(corner + 1) % outline.size()] - outline[0];
        box.extend(outline[corner]);
        twiceAreaM2 += from.x() * to.y() - from.y() * to.x();
        if ((to - from).norm() > 1e-3)
            sides.emplace_back(Vec2(from.y() - to.y(), to.x() - from.x()).normalized(),
                               outline[corner]);
    }
    if (std::abs(twiceAreaM2) < 0.01)
        return;
    const Eigen::AlignedBox2i part = samplesUnder(grown(box, softM), m_texels);
    for (int y = part.min().y(); y <= part.max().y(); ++y) {
        for (int x = part.min().x(); x <= part.max().x(); ++x) {
            double share = 1;
            for (const auto& side : sides)
                share *= std::clamp(0.5 + side.signedDistance(m_texels.toMap(Vec2(x, y))) /
                                              std::copysign(softM, twiceAreaM2),
                                    0.0, 1.0);
            m_housesShare(x, y) += static_cast<float>(share);
        }
    }
}

void ShadePainter::addHouse(const House& house, Ruin ruin, double tallestM) {
    constexpr double skyReachM = 2.4;
    const auto shadowOf = [&](const Vec2& place) -> Vec2 {
        return place + m_run * std::min(heightOfRuinM(house, ruin, place), tallestM);
    };
    // Each wall's shadow, with its gable. Together they leave no gap but under the roof, where the
    // ridges' fill it.
    house.shape.forEachEdge([&](const Vec2& a, const Vec2& b) {
        std::optional<double> gable;
        for (const House::Wing& wing : house.wings)
            if (!gable)
                gable =
                    crossingOf(a, b, house.toMap(wing.at(-1.1, 0)), house.toMap(wing.at(1.1, 0)));
        addOutline(
            std::array{a, b, shadowOf(b), shadowOf(mix(a, b, gable.value_or(0.5))), shadowOf(a)});
    });
    for (const House::Wing& wing : house.wings) {
        const auto cast = [&](double along, double across) {
            return shadowOf(house.toMap(wing.at(along, across)));
        };
        for (const double side : {-1, 1})
            if (house.areaM2 > 0.75 * wing.box.volume())
                addOutline(std::array{cast(-1, 0), cast(1, 0), cast(1, side), cast(-1, side)});
    }
    if (m_texels.cellM < 1.5 && ruin != Ruin::Razed)
        forEachTexel(grown(house.shape.bounds(), skyReachM), [&](Shade& shade, const Vec2& place) {
            if ((house.toOwn(place).cwiseAbs() - house.halfSizeM).maxCoeff() < skyReachM)
                shade.sky *= static_cast<float>(
                    1 - 0.5 * square(std::max(0.0, 1 - house.shape.distanceM(place) / skyReachM)));
        });
}

Grid<Shade> ShadePainter::finish() && {
    for (std::size_t texel = 0; texel < m_shade.values().size(); ++texel) {
        Shade& shade = m_shade.values()[texel];
        shade.sun *= std::max(0.0F, 1 - m_housesShare.values()[texel]);
        shade.sky = std::max(shade.sky, 0.4F); // leaves let some through
    }
    return std::move(m_shade);
}

} // namespace terrastage
