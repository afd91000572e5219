#pragma once

#include "core/mesh/BudgetGovernor.h"
#include "core/statistics/FrameLog.h"
#include "viewport/renderer/DrawSettings.h"

#include <QObject>

namespace terrastage {

struct Overlays {
    bool wireframe = false;
    bool creases = false;
    bool regions = false;
    bool contours = false;
    bool grid = false;
    bool footprints = false;
};

struct DisplaySettings {
    DrawSettings drawing;
    Overlays overlays;
    bool holdsRate = false;
    double heldFps = 30;
};

/// How the viewport draws, and how fast it has been drawing.
class Display : public QObject {
    Q_OBJECT

public:
    const DisplaySettings& settings() const { return m_settings; }
    void change(const std::function<void(DisplaySettings&)>& change);
    /// With the budget that holds the frame rate.
    DrawSettings drawing() const;

    /// The latest few minutes' worth.
    const std::vector<FrameRecord>& frames() const { return m_frames; }
    void record(const FrameRecord& frame);
    void clearFrames();

Q_SIGNALS:
    void changed();
    void framesChanged();

private:
    DisplaySettings m_settings;
    BudgetGovernor m_governor;
    std::vector<FrameRecord> m_frames;
};

} // namespace terrastage
