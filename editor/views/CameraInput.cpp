#include "editor/views/CameraInput.h"

#include "core/mesh/Navigation.h"
#include "editor/widgets/Theme.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace terrastage {
namespace {

/// Right, ahead and up.
std::optional<Vec3> directionOf(int key) {
    static const std::map<int, Vec3> directions{{Qt::Key_W, {0, 1, 0}},  {Qt::Key_S, {0, -1, 0}},
                                                {Qt::Key_A, {-1, 0, 0}}, {Qt::Key_D, {1, 0, 0}},
                                                {Qt::Key_E, {0, 0, 1}},  {Qt::Key_Q, {0, 0, -1}}};
    const auto found = directions.find(key);
    return found == directions.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

CameraInput::CameraInput(QWidget* view, Navigator& navigator)
    : QObject(view), m_view(view), m_navigator(navigator) {
    view->installEventFilter(this);
    view->setContextMenuPolicy(Qt::PreventContextMenu);
    m_flight.setInterval(16);
    connect(&m_flight, &QTimer::timeout, this, &CameraInput::fly);
}

bool CameraInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        grab(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::MouseMove:
        drag(*static_cast<QMouseEvent*>(event));
        return false;
    case QEvent::Wheel:
        zoom(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return steer(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        m_keysDown.clear();
        return false;
    default:
        return false;
    }
}

void CameraInput::grab(const QMouseEvent& event) {
    m_lastPixel = event.position();
    m_grabbed = anchorUnder(view(), toVector(m_lastPixel), m_navigator.ground());
}

void CameraInput::drag(const QMouseEvent& event) {
    constexpr double degreesPerPixel = 0.25;
    const bool isRight = event.buttons().testFlag(Qt::RightButton);
    if (!isRight && !event.buttons().testFlag(Qt::MiddleButton))
        return;
    const QPointF turn =
        (event.position() - std::exchange(m_lastPixel, event.position())) * degreesPerPixel;
    const Camera camera = m_navigator.camera();
    if (!isRight || event.modifiers().testFlag(Qt::ShiftModifier))
        m_navigator.setCamera(panned(view(), m_grabbed, toVector(event.position())));
    else if (m_flight.isActive() || event.modifiers().testFlag(Qt::ControlModifier))
        m_navigator.setCamera(orbited(camera, camera.eye, turn.x() / 2, -turn.y() / 2));
    else
        m_navigator.setCamera(orbited(camera, m_grabbed, turn.x(), -turn.y()));
}

void CameraInput::zoom(const QWheelEvent& event) {
    const Vec3 point = anchorUnder(view(), toVector(event.position()), m_navigator.ground());
    m_navigator.setCamera(
        zoomed(m_navigator.camera(), point, std::pow(0.8, event.angleDelta().y() / 120.0)));
}

bool CameraInput::steer(const QKeyEvent& event) {
    if (!directionOf(event.key()) || event.isAutoRepeat())
        return false;
    if (event.type() == QEvent::KeyRelease) {
        m_keysDown.erase(event.key());
    } else if (!event.modifiers().testFlag(Qt::ControlModifier)) {
        m_keysDown.insert(event.key());
        m_watch.lapMs();
        m_flight.start();
    }
    return true;
}

// The higher, the faster: so the ground seems to pass at one pace.
void CameraInput::fly() {
    if (m_keysDown.empty()) {
        m_flight.stop();
        return;
    }
    Vec3 direction = Vec3::Zero();
    for (const int key : m_keysDown)
        direction += directionOf(key).value_or(Vec3::Zero());
    Camera camera = m_navigator.camera();
    const double aboveM = camera.eye.z() - m_navigator.ground().heightM(camera.eye.head<2>());
    const double boost = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 4 : 1;
    const double stepM = boost * (8 + 1.2 * aboveM) * std::min(m_watch.lapMs(), 200.0) / 1000;
    camera.eye += Eigen::AngleAxisd(radians(-camera.yaw), Vec3::UnitZ()) * direction * stepM;
    m_navigator.setCamera(camera);
}

} // namespace terrastage
