#include "viewport/widget/ViewportWidget.h"

#include <QBackingStore>
#include <QGuiApplication>
#include <QHideEvent>
#include <QOpenGLContext>
#include <QPaintEngine>
#include <QPainter>
#include <QWindow>

namespace terrastage {

namespace {

/// There Qt 6.4 never exposes an embedded window that was shown before its parent was ready. On X11
/// it is the one shown later that stays black.
bool isWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

} // namespace

void ViewportWidget::prepareApplication() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // on Wayland, Qt would choose OpenGL ES
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setStencilBufferSize(
        8); // for a QPainter's paths, in a frame that goes straight to the window
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

Result<> ViewportWidget::checkDisplay() {
    QOpenGLContext context;
    if (!context.create() || context.format().version() < std::pair(3, 3))
        return fail(
            Text::tr("The editor needs OpenGL 3.3, which this display does not offer. Install a "
                     "graphics driver, or Mesa's software one (libgl1-mesa-dri)."));
    return {};
}

ViewportWidget::ViewportWidget()
    : m_live(std::make_unique<LiveView>([this] { return subject(); },
                                        [this](QPaintDevice& device) {
                                            paintOver(device);
                                            paintChildren(device);
                                        })) {
    m_live->setWindowFlags(Qt::FramelessWindowHint | Qt::WindowTransparentForInput |
                           Qt::WindowDoesNotAcceptFocus);
    m_live->setAttribute(Qt::WA_QuitOnClose, false);
    m_live->setAttribute(Qt::WA_ShowWithoutActivating);
    m_live->winId();
    m_container = createWindowContainer(m_live->windowHandle(), this);
    m_container->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_container->setAcceptDrops(false);
    m_container->setFocusPolicy(Qt::NoFocus);
    if (isWayland())
        m_container->hide();

    m_copying.setSingleShot(true);
    connect(&m_copying, &QTimer::timeout, this, &ViewportWidget::copyChildren);
}

// The widget owns its window, which the container would otherwise delete first.
ViewportWidget::~ViewportWidget() {
    m_live.reset();
}

void ViewportWidget::resizeEvent(QResizeEvent* /*event*/) {
    m_container->resize(size());
}

void ViewportWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (painter.paintEngine()->paintDevice() != backingStore()->paintDevice()) {
        painter.drawImage(rect(), m_live->grabFramebuffer()); // for QWidget::grab
        return;
    }
    if (!isWayland())
        m_live->show();
    m_copying.start();
}

void ViewportWidget::showLiveView() {
    if (m_container->isVisible())
        return;
    m_container->show();
    m_live->show();
    // Wayland ignores WindowTransparentForInput, but there a mask limits nothing but input.
    m_live->windowHandle()->setMask(QRect(-1, -1, 1, 1));
}

void ViewportWidget::hideEvent(QHideEvent* event) {
    if (isWayland() && !event->spontaneous())
        m_container->hide();
}

void ViewportWidget::copyChildren() {
    if (!isVisible())
        return;
    showLiveView();
    m_children.clear();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child == m_container || !child->isVisible() || child->isWindow())
            continue;
        QImage image(child->size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(devicePixelRatio());
        image.fill(Qt::transparent);
        child->render(&image, {}, {}, DrawChildren);
        m_children.emplace_back(child->pos(), image);
    }
    redraw();
}

void ViewportWidget::paintChildren(QPaintDevice& device) const {
    if (m_children.empty())
        return;
    QPainter painter(&device);
    for (const auto& [corner, image] : m_children)
        painter.drawImage(corner, image);
}

} // namespace terrastage
