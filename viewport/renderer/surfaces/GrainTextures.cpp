#include "viewport/renderer/surfaces/GrainTextures.h"

#include "viewport/renderer/frame/Frame.h"
#include "viewport/renderer/surfaces/BroadGrain.h"

namespace terrastage {

void GrainTextures::prepare(const Frame& frame) {
    const bool isFine = frame.quality == Quality::High;
    if (const int sector = sunSectorOf(frame.lighting.daylight.toSun);
        std::exchange(m_sunSector, sector) != sector) {
        m_broad.allocate(rgba8Format, grainTexels(sector));
        m_broad.makeRepeating(isFine);
    }
    for (; m_nearness < frame.nearness; ++m_nearness) {
        const bool isNear = m_nearness == 1;
        GlTexture& texture = isNear ? m_near : m_middle;
        texture.allocateLayers(
            (isNear ? nearGrain : middleGrain).texels, grainCount, [isNear](int layer) {
                return (isNear ? nearGrainTexels : middleGrainTexels)(static_cast<Grain>(layer));
            });
        texture.makeRepeating(isFine);
    }
    // Binding one that has no layers yet would make it a plain texture for good.
    const std::array textures{&m_broad, &m_middle, &m_near};
    if (std::exchange(m_isFine, isFine) != isFine)
        for (GlTexture* texture : std::span(textures).first(m_nearness + 1))
            texture->setFiltering(isFine);
}

void GrainTextures::bindTo(Program& program, const Frame& frame) const {
    // How much the screen's brightness changes with a slope, where the sun reaches.
    const Daylight& light = frame.lighting.daylight;
    const double level = light.sky[1] + light.sun[1] * std::max(light.toSun.z(), 0.0);
    const Vec2 perSlope = -light.toSun.head<2>() * std::min(0.5 * light.sun[1] / level, 1.0);
    program.set("grainMap", m_broad);
    if (m_nearness > 0)
        program.set("middleGrains", m_middle);
    if (m_nearness > 1)
        program.set("nearGrains", m_near);
    program.set("lightPerSlope", perSlope);
}

} // namespace terrastage
