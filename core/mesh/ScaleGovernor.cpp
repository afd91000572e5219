#include "core/mesh/ScaleGovernor.h"

#include "core/basics/Maths.h"

namespace terrastage {

void ScaleGovernor::observe(double frameMs, double scaledMs) {
    constexpr int framesToFall = 3;
    constexpr int framesToRise = 30;
    // The least of the first few, and then a slow mean: one stall is no reason to blur.
    const auto follow = [this](double mean, double latest) {
        if (m_frames < framesToFall)
            return m_frames == 0 ? latest : std::min(mean, latest);
        return mix(mean, std::min(latest, 2 * m_periodMs), 0.1);
    };
    m_frameMs = follow(m_frameMs, frameMs);
    m_scaledMs = follow(m_scaledMs, scaledMs);
    ++m_frames;

    const auto scaledAt = [this](std::size_t step) {
        return m_scaledMs * square(scales.at(step) / scale());
    };
    const auto frameAt = [&](std::size_t step) { return m_frameMs - m_scaledMs + scaledAt(step); };
    // A frame may be long only because it waits for the screen, which fewer pixels would not help.
    std::size_t step = m_step;
    while (step + 1 < scales.size() && frameAt(step) > 1.04 * m_periodMs &&
           scaledAt(step) > 0.25 * m_periodMs)
        ++step;
    if (step != m_step && m_frames >= framesToFall)
        moveTo(step);
    else if (m_step > 0 && m_frames >= framesToRise &&
             (frameAt(m_step - 1) < 0.85 * m_periodMs || scaledAt(m_step - 1) < 0.2 * m_periodMs))
        moveTo(m_step - 1);
}

void ScaleGovernor::moveTo(std::size_t step) {
    m_step = step;
    m_frames = 0;
}

} // namespace terrastage
