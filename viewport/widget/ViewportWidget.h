#pragma once

#include "viewport/renderer/Renderer.h"

#include <QOpenGLWidget>

namespace terrastage {

/// Hosts a live renderer. It draws when it is updated, and then until the picture is at rest.
class ViewportWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Call before making the QApplication.
    static void prepareApplication();
    /// Fails where the display has no OpenGL 3.3.
    static Result<> checkDisplay();

    using QOpenGLWidget::QOpenGLWidget;
    ~ViewportWidget() override;

    bool isAtRest() const { return m_isAtRest; }
    bool hasAllEffects() const { return !m_renderer || m_renderer->hasAllEffects(); }
    QString deviceName() const { return m_renderer ? m_renderer->deviceName() : QString(); }

Q_SIGNALS:
    /// Once the frame is on the screen. A frame that follows a pause counts only its own work.
    void frameShown(const terrastage::FrameRecord& record);
    /// Before the first frame, and whenever its size, settings or terrain differ from the last
    /// one's.
    void described(const terrastage::Run& run);
    void failed(const QString& message);

protected:
    struct Subject {
        Snapshot snapshot;
        Camera camera;
        DrawSettings settings;
        Aids aids;
        double historyMs = 0; ///< That the snapshot took.
        bool isPlaying = false;
    };

    virtual Subject subject() = 0;
    /// For a QPainter, once the picture is there.
    virtual void paintOver() {}

    void initializeGL() override;
    void paintGL() override;
    void hideEvent(QHideEvent* /*event*/) override { m_wantsNext = false; }

private:
    void releaseRenderer();
    void finishFrame();

    std::unique_ptr<Renderer> m_renderer;
    std::optional<FrameRecord> m_record;
    std::tuple<QSize, DrawSettings, Hash> m_described;
    Stopwatch m_watch;
    double m_gapMs = 0;
    double m_lastFrameMs = 0;
    bool m_isAtRest = false;
    bool m_wantsNext = false; ///< Then any wait for the next frame is a stall, and no pause.
    QString m_failure;
};

} // namespace terrastage
