#include "editor/document/Display.h"

namespace terrastage {

void Display::change(const std::function<void(DisplaySettings&)>& change) {
    change(m_settings);
    m_governor = {};
    Q_EMIT changed();
}

DrawSettings Display::drawing() const {
    DrawSettings drawing = m_settings.drawing;
    int& budget = drawing.mesh.triangleBudget;
    if (const int held = m_governor.budget(); held > 0)
        budget = budget > 0 ? std::min(budget, held) : held;
    return drawing;
}

void Display::record(const FrameRecord& frame) {
    constexpr std::ptrdiff_t keptFrames = 20'000;
    if (std::ssize(m_frames) >= 2 * keptFrames)
        m_frames.erase(m_frames.begin(), m_frames.end() - keptFrames);
    m_frames.push_back(frame);
    if (m_settings.holdsRate)
        m_governor.observe(frame.frameMs, frame.triangles, m_settings.heldFps);
    Q_EMIT framesChanged();
}

void Display::clearFrames() {
    m_frames.clear();
    Q_EMIT framesChanged();
}

} // namespace terrastage
