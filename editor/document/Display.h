#pragma once

#include "core/mesh/BudgetGovernor.h"
#include "core/statistics/Run.h"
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
    bool passability = false;
    bool symbols = false;

    bool operator==(const Overlays&) const = default;
};

/// In the remembered view, and in a run's settings.
constexpr std::array<std::pair<const char*, bool Overlays::*>, 8> overlayNames{
    {{"wireframe", &Overlays::wireframe},
     {"creases", &Overlays::creases},
     {"regions", &Overlays::regions},
     {"contours", &Overlays::contours},
     {"grid", &Overlays::grid},
     {"footprints", &Overlays::footprints},
     {"passability", &Overlays::passability},
     {"symbols", &Overlays::symbols}}};

struct DisplaySettings {
    DrawSettings drawing;
    Overlays overlays;
    bool adapts = true; ///< Coarser while the camera moves, and finer at rest.
    bool holdsRate = false;
    double heldFps = 30;
    /// Whether the timeline has lanes for the actors. By default it has them for the instructor.
    std::optional<bool> showsLanes = {};
    bool showsTimeOfDay = false;
    bool showsOverlaps = false; ///< All such arcs, and not only the selection's.
    bool showsCompass = true;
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
    const Run& liveRun() const { return m_live; }
    const std::vector<FrameRecord>& frames() const { return m_live.frames; }
    /// Says how the coming frames are made. Another terrain clears the earlier ones.
    void describe(const Run& run);
    void record(FrameRecord frame);
    /// They go with the next frame.
    void noteCardDrops(int count) { m_cardDrops += count; }
    void clearFrames();

Q_SIGNALS:
    void changed();
    void framesChanged();
    void frameShown(const terrastage::FrameRecord& frame);

private:
    DisplaySettings m_settings;
    BudgetGovernor m_governor;
    Run m_drawn; ///< As the renderer last described it.
    Run m_live{Text::tr("Viewport")};
    int m_cardDrops = 0;
};

} // namespace terrastage
