#include "core/terrain/shading/MapSheet.h"

#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/Coverage.h"
#include "core/terrain/shading/Field.h"

namespace terrastage {

namespace {

using Eigen::Array4f;

const Array4f mapPaper(0.975F, 0.965F, 0.925F, 1);
const Array4f mapWater(0.64F, 0.82F, 0.94F, 1);
const Array4f mapDug(0.5F, 0.3F, 0.16F, 1);

Array4f mapTintOf(const Material& material, double density = 1) {
    const Array4f own =
        Array4f(material.colour[0], material.colour[1], material.colour[2], 255) / 255;
    switch (material.finish) {
    case Finish::Wild:
        return mapPaper;
    case Finish::Water:
        return mapWater;
    case Finish::Trees:
        return mix(mapPaper, Array4f(0.66F, 0.83F, 0.58F, 1),
                   static_cast<float>(std::sqrt(density)));
    default:
        return mix<Array4f>(mapPaper, (own * 1.5F).min(1), 0.42F);
    }
}

/// Blended between its cells, and then sharpened, so that their squares do not show.
Array4f landCoverTint(const MaterialMap& materials, const Vec2& place) {
    const LandCover& cover = *materials.underlay().landCover;
    const Vec2 cells = cover.classes.lattice.toCells(place);
    const Vec2 first = cells.array().floor();
    std::array<std::pair<std::uint8_t, double>, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 at = first + Eigen::Vector2i(corner % 2, corner / 2).cast<double>();
        corners.at(corner) = {cover.classAt(cover.classes.lattice.toMap(at)),
                              (Vec2::Ones() - (cells - at).cwiseAbs()).prod()};
    }
    Array4f sum = Array4f::Zero();
    for (const auto& [index, weight] : corners) {
        double share = 0;
        for (const auto& other : corners)
            share += other.first == index ? other.second : 0;
        sum += mapTintOf(materials.ofLandCoverClass(index)) *
               static_cast<float>(weight * square(square(square(share))));
    }
    return sum / sum[3];
}

Field mapTints(const MaterialMap& materials, const Lattice& pixels) {
    const Underlay& underlay = materials.underlay();
    const Raster<Texel>* picture =
        underlay.drape ? &underlay.drape->levelFor(pixels.cellM) : nullptr;
    const Field under = makeGrid(pixels.columns, pixels.rows, [&](int x, int y) -> Array4f {
        const Vec2 place = pixels.toMap(Vec2(x, y));
        Array4f tint = underlay.landCover ? landCoverTint(materials, place)
                                          : mapTintOf(materials.ofLandCoverClass(0));
        if (!picture || !picture->lattice.contains(place))
            return tint;
        const Eigen::Vector2i cell = picture->lattice.toCells(place).array().round().cast<int>();
        const Texel& pixel = picture->values.clamped(cell.x(), cell.y());
        return mix<Array4f>(tint, Array4f(pixel[0], pixel[1], pixel[2], 255) / 255,
                            0.6F * static_cast<float>(pixel[3]) / 255);
    });
    Field tints = under;
    for (const MaterialMap::Layer* layer :
         materials.layersIn(grown(pixels.extent(), pixels.cellM))) {
        const Array4f own =
            layer->material ? mapTintOf(*layer->material, layer->density) : mapPaper;
        forEachCovered(layer->shape, pixels, [&](std::size_t pixel, float share) {
            tints.values()[pixel] =
                mix(tints.values()[pixel], layer->material ? own : under.values()[pixel], share);
        });
    }
    return tints;
}

/// From the changes' footprints, so that nothing has to be dug. One that is under a pixel still
/// shows.
void tintDugGround(const Ground& ground, const Lattice& pixels, Field& tints) {
    constexpr std::size_t maxInBlock = 24;
    const Lattice& lattice = ground.lattice();
    Grid<float> shares(pixels.columns, pixels.rows);
    const auto mark = [&](const Box2& box, const auto& shareAt) {
        const Eigen::AlignedBox2i part = samplesUnder(box, pixels);
        for (int y = part.min().y(); y <= part.max().y(); ++y)
            for (int x = part.min().x(); x <= part.max().x(); ++x)
                shares(x, y) = std::max(shares(x, y), shareAt(pixels.toMap(Vec2(x, y))));
    };
    ground.relief.walk(
        lattice.toCells(pixels.extent()), ground.cutoff,
        [&](const BlockKey& key, const ReliefNode& node) {
            const Box2 box = lattice.toMap(key.box());
            if (box.sizes().x() < 2 * pixels.cellM) {
                mark(Box2(box.center()), [](const Vec2&) { return 0.6F; });
                return false;
            }
            const auto writes = node.writesAt(ground.cutoff);
            for (const ReliefNode::Write& write :
                 writes.last(std::min(writes.size(), maxInBlock))) {
                const Footprint& footprint = write.change->footprint;
                const double radiusM = write.change->isBlast
                                           ? write.change->flattenCells * lattice.cellM
                                           : footprint.radiusM / 2;
                mark(box.intersection(footprint.bounds()), [&](const Vec2& place) {
                    const double insidePx =
                        (radiusM - (footprint.nearestOnLine(place) - place).norm()) / pixels.cellM;
                    return static_cast<float>(
                        std::clamp(insidePx + 0.8, 0.0, 0.9) -
                        0.5 * smoothstep(1.0, 2.0, insidePx)); // a ring, once there is room
                });
            }
            return true;
        });
    for (std::size_t pixel = 0; pixel < shares.values().size(); ++pixel)
        tints.values()[pixel] = mix(tints.values()[pixel], mapDug, shares.values()[pixel]);
}

/// It covers the box, and stays put as the box moves.
Lattice latticeOver(const Box2& box, double cellM) {
    const Vec2 first = (box.min() / cellM).array().floor() - 1;
    const Vec2 size = (box.max() / cellM).array().ceil() + 2 - first.array();
    return {first * cellM, cellM, static_cast<int>(size.x()), static_cast<int>(size.y())};
}

} // namespace

Texel MapSheet::tintOf(const Material& material) {
    return toTexel(mapTintOf(material));
}

Texel MapSheet::dugTint() {
    return toTexel(mapDug);
}

MapSheet::MapSheet(const Ground& ground, const MaterialMap& materials, const Box2& box,
                   double pixelM)
    : pixels(latticeOver(box, pixelM)), m_samples(latticeOver(box, 3 * pixelM)) {
    const Lattice& lattice = ground.lattice();
    const Sea& sea = materials.underlay().sea;
    GroundReader first(ground.atStart());
    // From afar, a level of the pyramid spares reading every tile.
    const int level = std::clamp(static_cast<int>(std::ceil(std::log2(lattice.cellM / pixelM))),
                                 7 - lattice.rootExponent(), 0);
    Grid<float> wet(m_samples.columns, m_samples.rows);
    m_heightsM = makeGrid(m_samples.columns, m_samples.rows, [&](int x, int y) {
        const Vec2 place = lattice.nearestOnTerrain(m_samples.toMap(Vec2(x, y)));
        const Vec2 sample = (lattice.toCells(place) * powerOfTwo(level)).array().round();
        const double heightM =
            level < 0 ? first.base().sample(level, floorToInt(sample.x()), floorToInt(sample.y()))
                      : first.heightM(place);
        wet(x, y) = sea.covers(place, heightM) ? 1 : 0;
        return static_cast<float>(sea.surfaceM(place, heightM));
    });

    Grid<float> light(m_samples.columns, m_samples.rows, 1);
    for (int y = 1; y + 1 < light.height(); ++y) {
        for (int x = 1; x + 1 < light.width(); ++x) {
            const Eigen::Array2f slope =
                slopeAt(m_heightsM, x, y, static_cast<float>(m_samples.cellM));
            meanSlope += slope.matrix().norm() / static_cast<double>(light.values().size());
            const float away = slope.y() - slope.x();
            light(x, y) = 0.97F - 0.3F * away / (0.5F + std::abs(away)) * (away > 0 ? 1 : 0.2F);
        }
    }

    Field colours = mapTints(materials, pixels);
    tintDugGround(ground, pixels, colours);
    tints = makeGrid(pixels.columns, pixels.rows, [&](int x, int y) {
        const Vec2 at = m_samples.toCells(pixels.toMap(Vec2(x, y)));
        const float shade = light.bilinear(at.x(), at.y());
        return toTexel(mix<Array4f>(colours(x, y) * Array4f(shade, shade, 0.15F + 0.85F * shade, 1),
                                    mapWater,
                                    smoothstep(0.3F, 0.7F, wet.bilinear(at.x(), at.y()))));
    });
}

// Marching squares, on the two triangles of each cell.
void MapSheet::forEachContour(
    double intervalM, const std::function<void(double, const Vec2&, const Vec2&)>& visit) const {
    constexpr std::int64_t maxInCell = 2; // a cliff would be a solid band
    for (int cell = 0; cell < 2 * (m_samples.columns - 1) * (m_samples.rows - 1); ++cell) {
        const int x = cell / 2 % (m_samples.columns - 1);
        const int y = cell / 2 / (m_samples.columns - 1);
        const auto at = [&](int east, int north) {
            return withHeight(m_samples.toMap(Vec2(x + east, y + north)),
                              m_heightsM(x + east, y + north));
        };
        std::array corners{at(0, 0), at(1, 1), at(cell % 2, 1 - cell % 2)};
        std::ranges::sort(corners, {}, [](const Vec3& corner) { return corner.z(); });
        const auto& [low, middle, high] = corners;
        // Where they would run together, only the index contours are kept.
        const int stride = high.z() - low.z() > 1.5 * intervalM ? contoursPerIndex : 1;
        const std::int64_t first = stride * (floorToInt(low.z() / intervalM / stride) + 1);
        for (std::int64_t step = first;
             static_cast<double>(step) * intervalM < high.z() && step < first + maxInCell * stride;
             step += stride) {
            const double heightM = static_cast<double>(step) * intervalM;
            const auto crossing = [heightM](const Vec3& from, const Vec3& to) -> Vec2 {
                return mix(from, to, (heightM - from.z()) / (to.z() - from.z())).head<2>();
            };
            visit(heightM, crossing(low, high),
                  heightM < middle.z() ? crossing(low, middle) : crossing(middle, high));
        }
    }
}

} // namespace terrastage
