#include "viewport/renderer/air/RainPainter.h"

#include "core/effects/Effects.h"

namespace terrastage {

void RainPainter::prepare(const Frame& frame) {
    const bool isShown =
        frame.settings.effects != ShownEffects::None && !isInfrared(frame.settings.look);
    m_drops =
        isShown ? static_cast<int>(5000 * std::sqrt(frame.snapshot.sky.air.weather.rainMmH)) : 0;
}

void RainPainter::draw(const Frame& frame) {
    constexpr double boxM = 32; // as in rain.vert
    if (isEmpty())
        return;
    const Vec3 velocityMps = withHeight(0.7 * frame.snapshot.effects->windMps(), -7.5);
    const Vec3 shiftM =
        (velocityMps * toSeconds(frame.snapshot.time) - frame.view.camera.eye)
            .unaryExpr([](double lengthM) { return lengthM - boxM * std::floor(lengthM / boxM); });
    frame.use(m_program);
    m_program.set("shiftM", shiftM);
    m_program.set("streakM", Vec3(velocityMps / 25));
    glDepthMask(GL_FALSE);
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_LINES, 0, 2 * m_drops);
    glDepthMask(GL_TRUE);
}

} // namespace terrastage
