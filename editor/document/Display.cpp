#include "editor/document/Display.h"

namespace terrastage {

void Display::change(const std::function<void(DisplaySettings&)>& change) {
    change(m_settings);
    m_governor = {};
    describe(m_drawn);
    Q_EMIT changed();
}

DrawSettings Display::drawing() const {
    DrawSettings drawing = m_settings.drawing;
    int& budget = drawing.mesh.triangleBudget;
    if (const int held = m_governor.budget(); held > 0)
        budget = budget > 0 ? std::min(budget, held) : held;
    return drawing;
}

void Display::describe(const Run& run) {
    if (run.ground != m_live.ground)
        clearFrames();
    m_drawn = run;
    m_live.describeAs(run);
    m_live.noteSetting("adaptive", m_settings.adapts ? "yes" : "no");
    if (m_settings.holdsRate)
        m_live.noteSetting("held-fps", QString::number(m_settings.heldFps));
    for (const auto& [name, isOn] : overlayNames)
        if (m_settings.overlays.*isOn)
            m_live.noteSetting(name, "yes");
}

void Display::record(FrameRecord frame) {
    frame.cardDrops = std::exchange(m_cardDrops, 0);
    m_live.keepLatest(liveFrames);
    m_live.append(frame);
    Q_EMIT frameShown(frame);
    if (m_settings.holdsRate)
        m_governor.observe(frame.frameMs, frame.triangles, m_settings.heldFps);
    Q_EMIT framesChanged();
}

void Display::clearFrames() {
    m_live = m_live.withoutFrames();
    m_cardDrops = 0;
    Q_EMIT framesChanged();
}

} // namespace terrastage
