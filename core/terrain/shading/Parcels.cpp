#include "core/terrain/shading/Parcels.h"

#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

namespace {

/// Where a place lies among strips that are cut into fields.
struct FieldSpot {
    FieldSpot(const Vec2& place, const Vec2& along, double stripM, double lengthM)
        : across((place.y() * along.x() - place.x() * along.y()) / stripM) {
        // Each strip's edge is moved by a part of its width.
        std::int64_t strip = floorToInt(across + 0.5);
        const double fromEdgeM = (across - static_cast<double>(strip) -
                                  0.36 * signedRandom(scramble(static_cast<Hash>(strip)))) *
                                 stripM;
        strip -= fromEdgeM < 0 ? 1 : 0;
        ahead = place.dot(along) / lengthM + unitRandom(hashOf(strip));
        const std::int64_t number = floorToInt(ahead);
        field = hashOf(strip, number);
        gapM = std::min(std::abs(fromEdgeM),
                        (0.5 - std::abs(ahead - static_cast<double>(number) - 0.5)) * lengthM);
    }

    double across;    ///< In strips.
    double ahead = 0; ///< In fields.
    Hash field = 0;
    double gapM = 0; ///< To its edge.
};

} // namespace

Parcels::Parcels(const Material& material, const Shape& shape, double texelM)
    : m_mean(
          Eigen::Array4f(material.colour[0], material.colour[1], material.colour[2], 255 * 0.42F) /
          255),
      m_along(0.94, 0.34), m_texelM(texelM) {
    double longestM = 0;
    shape.forEachEdge([&](const Vec2& from, const Vec2& to) {
        if (const double lengthM = (to - from).norm(); lengthM > longestM) {
            longestM = lengthM;
            m_along = (to - from) / lengthM;
        }
    });
}

Parcels::Crop Parcels::at(const Vec2& place) const {
    // Their colours, as shares of the material's.
    static const std::array<std::pair<Eigen::Array4f, Grain>, 8> crops{
        {{{0.8F, 0.74F, 0.84F, 1}, Grain::Plough},
         {{0.95F, 0.9F, 1.02F, 1}, Grain::Plough},
         {{1.2F, 1.2F, 1.22F, 1}, Grain::Stubble},
         {{1.12F, 1.13F, 1.2F, 1}, Grain::Stubble},
         {{1.16F, 1.1F, 0.98F, 1}, Grain::Stubble},
         {{0.6F, 0.83F, 0.7F, 1}, Grain::Stubble},
         {{0.76F, 0.98F, 0.82F, 1}, Grain::Grass},
         {{0.9F, 1.03F, 0.92F, 1}, Grain::Grass}}};

    const FieldSpot spot(place, m_along, 64, 270);
    const Hash hash = spot.field;

    const auto& [tint, grain] = crops[hash % crops.size()];
    const auto shade =
        static_cast<float>(1 + 0.07 * signedRandom(hash)) + 0.045F * patchiness(place * 0.22) +
        (m_texelM < 4 ? 0.025F * patchiness(Vec2(spot.ahead * 9, spot.across * 190)) : 0);
    Crop crop{m_mean * tint * Eigen::Array4f(shade, shade, shade, 1),
              GrainTexel::along(grain, m_along)};

    // Grass grows on the balks between them.
    const auto balk = static_cast<float>(
        std::clamp((0.7 - spot.gapM) / m_texelM + 0.5, 0.0, std::min(1.0, 1.4 / m_texelM)));
    crop.look = mix(crop.look, Eigen::Array4f(0.36F, 0.42F, 0.24F, grainCode::grass), balk);
    crop.look = mix(crop.look, m_mean, smoothstep(25.0F, 90.0F, static_cast<float>(m_texelM)));
    if (balk > 0.5F)
        crop.grain = {};
    return crop;
}

Eigen::Array4f Parcels::meadowTintAt(const Vec2& place) {
    static const std::array<Eigen::Array4f, 6> tints{{{1, 1, 1, 1},
                                                      {1.34F, 1.16F, 1.26F, 1},
                                                      {0.78F, 0.88F, 0.86F, 1},
                                                      {1.08F, 1.14F, 1, 1},
                                                      {1.2F, 1.02F, 1.1F, 1},
                                                      {0.9F, 0.86F, 0.92F, 1}}};
    static const std::array<Vec2, 4> directions{
        {{0.94, 0.34}, {0.42, 0.91}, {-0.26, 0.97}, {-0.87, 0.5}}};
    // They lie in blocks, each with a direction of its own.
    const Vec2 bent =
        place + 45 * Vec2(patchiness(place / 60), 0.4 * patchiness(place.reverse() / 60));
    const FieldSpot spot(
        bent, directions[FieldSpot(bent, {0.8, -0.6}, 520, 640).field % directions.size()], 78,
        260);
    return tints[spot.field % tints.size()];
}

} // namespace terrastage
