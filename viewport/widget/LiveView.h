#pragma once

#include "core/mesh/ScaleGovernor.h"
#include "viewport/renderer/Renderer.h"

#include <QDeadlineTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace terrastage {

/// What a live view is to show.
struct Subject {
    Snapshot snapshot;
    Camera camera;
    DrawSettings settings;
    Aids aids;
    double historyMs = 0; ///< That the snapshot took.
    bool isPlaying = false;
    bool adapts = true;   ///< Coarser while the camera moves, and finer at rest.
    double timeShare = 1; ///< That it may spend drawing, where a feed needs the rest.
    /// For a wipe: another world through the same camera, to the right of this share of the width.
    std::optional<Snapshot> other = {};
    double wipeShare = 0.5;
};

/// Hosts a live renderer. It draws when asked, then until the picture is at rest, then until that
/// is refined, and then sleeps.
class LiveView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// `paintOver` is for a QPainter, once the picture is there.
    LiveView(std::function<Subject()> subject, std::function<void(QPaintDevice&)> paintOver);
    ~LiveView() override;

    void redraw();

    bool isAtRest() const { return m_isAtRest; }
    bool isRefined() const { return m_isAtRest && !m_wantsRefining; }
    bool hasAllEffects() const { return isEachRenderer(&Renderer::hasAllEffects); }
    QString deviceName() const { return m_renderer ? m_renderer->deviceName() : QString(); }

Q_SIGNALS:
    /// Once the frame is on the screen. A frame that follows a pause counts only its own work, and
    /// one that only refines does not count.
    void frameShown(const terrastage::FrameRecord& record);

    /// Before the first frame, and whenever its size, settings or terrain differ from the last
    /// one's.
    void described(const terrastage::Run& run);
    void failed(const QString& message);

protected:
    void initializeGL() override;
    void paintGL() override;
    void hideEvent(QHideEvent* /*event*/) override { m_wantsNext = false; }

private:
    void releaseRenderer();
    Result<FrameRecord> draw(const Subject& shown, const View& view, const FrameOptions& economy);
    void present(const Subject& shown, const View& view, unsigned framebuffer);
    void paintInto(unsigned framebuffer, QPaintDevice& device);
    void startFrame();
    void swapPassingFrame();
    bool isEachRenderer(bool (Renderer::*test)() const) const;
    FrameOptions economyFor(const Subject& shown, const View& view);
    ScaleGovernor& effectsScale() { return m_isScrubbed ? m_scrubbedEffectsScale : m_effectsScale; }
    void finishFrame();
    void steerScales(const FrameRecord& record);
    void askForFrame();

    std::function<Subject()> m_subject;
    std::function<void(QPaintDevice&)> m_paintOver;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<Renderer> m_otherRenderer; ///< Only during a wipe.
    std::tuple<QSize, DrawSettings, Hash> m_described;
    QString m_failure;

    std::optional<FrameRecord> m_record;
    Stopwatch m_watch;
    double m_gapMs = 0;
    double m_lastFrameMs = 0;
    bool m_isAtRest = false;
    bool m_wantsNext = false; ///< Then any wait for the next frame is a stall, and no pause.

    std::optional<View> m_lastView;
    bool m_hasMoved = false; ///< Since the frame before.
    bool m_isMoving = false; ///< Then, or only a moment earlier.
    QDeadlineTimer m_movingUntil;
    Time m_lastTime{};
    bool m_isChanging = false; ///< The camera or the time has, since the view was last idle.
    ScaleGovernor m_pictureScale;
    ScaleGovernor m_effectsScale;
    /// A hand on the playhead is looking for something, so sharp smoke is worth a later frame.
    ScaleGovernor m_scrubbedEffectsScale{1.5};
    bool m_isScrubbed = false;

    QTimer m_idling;
    bool m_isIdle = false; ///< Nobody has asked for a frame for a moment.
    QTimer m_resting;
    bool m_mayRefine = false; ///< It has been idle for a moment more, with no button held.
    bool m_isRefining = false;
    bool m_wantsRefining = false;

    double m_timeShare = 1;
    QTimer m_yielding;
    bool m_isWanted = false; ///< Once it has yielded.

    QTimer m_passing;
    bool m_isComposed = true; ///< The widget's own framebuffer holds what the screen shows.
};

} // namespace terrastage
