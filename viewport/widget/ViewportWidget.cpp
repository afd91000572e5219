#include "viewport/widget/ViewportWidget.h"

#include "viewport/renderer/sweeps/Settings.h"

#include <QOpenGLContext>

namespace terrastage {

void ViewportWidget::prepareApplication() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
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

ViewportWidget::~ViewportWidget() {
    releaseRenderer();
}

void ViewportWidget::initializeGL() {
    m_renderer = std::make_unique<Renderer>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ViewportWidget::releaseRenderer);
    connect(this, &QOpenGLWidget::frameSwapped, this, &ViewportWidget::finishFrame,
            Qt::UniqueConnection);
}

void ViewportWidget::releaseRenderer() {
    if (!m_renderer)
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void ViewportWidget::paintGL() {
    constexpr double pauseMs = 20;
    const double gapMs = m_watch.lapMs();
    m_gapMs = gapMs < pauseMs || m_wantsNext ? gapMs : 0;

    const Subject shown = subject();
    const QSize pixels = size() * devicePixelRatio();
    const View view{shown.camera, std::max(1, pixels.width()), std::max(1, pixels.height())};
    const auto record =
        m_renderer->draw(shown.snapshot, view, shown.settings,
                         {true, std::max(m_lastFrameMs, 5.0) / 1000, true}, shown.aids);
    m_isAtRest = !record || m_renderer->isAtRest();
    m_wantsNext = !m_isAtRest || shown.isPlaying;
    if (!record) {
        if (std::exchange(m_failure, record.error().message) != record.error().message)
            Q_EMIT failed(m_failure);
        return;
    }
    m_failure.clear();
    m_record = *record;
    m_record->add(Stage::History, shown.historyMs);
    if (const std::tuple now(pixels, shown.settings, shown.snapshot.ground.base->facts().hash);
        std::exchange(m_described, now) != now)
        Q_EMIT described(describeRun({}, *m_renderer, {shown.snapshot, view}, shown.settings));
    m_renderer->copyTo(defaultFramebufferObject(), view.width, view.height);
    paintOver();
}

void ViewportWidget::finishFrame() {
    auto record = std::exchange(m_record, std::nullopt);
    if (!record)
        return; // another widget was repainted
    m_lastFrameMs = m_gapMs + m_watch.lapMs();
    record->add(Stage::Window, m_lastFrameMs - record->frameMs - record->ms(Stage::History));
    record->frameMs = m_lastFrameMs;
    Q_EMIT frameShown(*record);
    if (!m_isAtRest)
        update();
}

} // namespace terrastage
