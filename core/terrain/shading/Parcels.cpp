#include "core/terrain/shading/Parcels.h"

#include "core/terrain/shading/Patchiness.h"

namespace terrastage {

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
    constexpr double stripM = 64;
    constexpr double lengthM = 270;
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

    // Each strip's edge is moved by a part of its width.
    const double across = (place.y() * m_along.x() - place.x() * m_along.y()) / stripM;
    const auto edgeOf = [](std::int64_t strip) {
        return static_cast<double>(strip) + 0.36 * signedRandom(scramble(static_cast<Hash>(strip)));
    };
    std::int64_t strip = floorToInt(across + 0.5);
    const double fromEdgeM = (across - edgeOf(strip)) * stripM;
    strip -= fromEdgeM < 0 ? 1 : 0;
    const double along = place.dot(m_along) / lengthM + unitRandom(hashOf(strip));
    const std::int64_t field = floorToInt(along);
    const Hash hash = hashOf(strip, field);

    const auto& [tint, grain] = crops[hash % crops.size()];
    const auto shade = static_cast<float>(1 + 0.07 * signedRandom(hash)) +
                       0.045F * patchiness(place * 0.22) +
                       (m_texelM < 4 ? 0.025F * patchiness(Vec2(along * 9, across * 190)) : 0);
    Crop crop{m_mean * tint * Eigen::Array4f(shade, shade, shade, 1),
              GrainTexel::along(grain, m_along)};

    // Grass grows on the balks between them.
    const double gapM = std::min(
        std::abs(fromEdgeM), (0.5 - std::abs(along - static_cast<double>(field) - 0.5)) * lengthM);
    const auto balk = static_cast<float>(
        std::clamp((0.7 - gapM) / m_texelM + 0.5, 0.0, std::min(1.0, 1.4 / m_texelM)));
    crop.look = mix(crop.look, Eigen::Array4f(0.36F, 0.42F, 0.24F, grainCode::grass), balk);
    crop.look = mix(crop.look, m_mean, smoothstep(25.0F, 90.0F, static_cast<float>(m_texelM)));
    if (balk > 0.5F)
        crop.grain = {};
    return crop;
}

} // namespace terrastage
