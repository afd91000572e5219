#pragma once

#include "editor/framework/Editor.h"

#include <QWidget>

#include <set>

namespace terrastage {

/// Moves the camera by the viewport's right and middle buttons, wheel and flying keys.
class CameraInput : public QObject {
public:
    /// The view owns it.
    CameraInput(QWidget* view, Navigator& navigator);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    View view() const { return {m_navigator.camera(), m_view->width(), m_view->height()}; }
    void grab(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);
    bool steer(const QKeyEvent& event);
    void fly();

    QWidget* m_view;
    Navigator& m_navigator;
    Vec3 m_grabbed = Vec3::Zero();
    QPointF m_lastPixel;
    std::set<int> m_keysDown;
    QTimer m_flight;
    Stopwatch m_watch;
};

} // namespace terrastage
