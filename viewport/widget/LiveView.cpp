#include "viewport/widget/LiveView.h"

#include "viewport/renderer/sweeps/Settings.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLPaintDevice>
#include <QWindow>

namespace terrastage {

namespace {

/// A hand that moves slowly leaves the pointer still for about this long.
constexpr std::chrono::milliseconds handPause(150);

} // namespace

LiveView::LiveView(std::function<Subject()> subject, std::function<void(QPaintDevice&)> paintOver)
    : m_subject(std::move(subject)), m_paintOver(std::move(paintOver)) {
    setTextureFormat(GL_RGB8);        // the renderer's alpha is no opacity
    setUpdateBehavior(PartialUpdate); // every pixel is written, so Qt need not clear them
    connect(this, &QOpenGLWidget::frameSwapped, this, &LiveView::finishFrame);
    m_idling.setSingleShot(true);
    m_idling.setInterval(handPause);
    connect(&m_idling, &QTimer::timeout, this, [this] {
        m_isIdle = true;
        m_movingUntil = {};
        askForFrame();
    });
    m_resting.setSingleShot(true);
    m_resting.setInterval(handPause);
    connect(&m_resting, &QTimer::timeout, this, [this] {
        // A refining frame is slow on a software renderer, and a drag must not have to wait for
        // one.
        m_mayRefine = QGuiApplication::mouseButtons() == Qt::NoButton;
        m_mayRefine ? askForFrame() : m_resting.start();
    });
    m_yielding.setSingleShot(true);
    m_yielding.setTimerType(Qt::PreciseTimer);
    connect(&m_yielding, &QTimer::timeout, this, [this] {
        if (std::exchange(m_isWanted, false))
            startFrame();
    });
    m_passing.setSingleShot(true);
    connect(&m_passing, &QTimer::timeout, this, &LiveView::swapPassingFrame);
}

LiveView::~LiveView() {
    releaseRenderer();
}

void LiveView::initializeGL() {
    m_renderer = std::make_unique<Renderer>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &LiveView::releaseRenderer);
}

void LiveView::releaseRenderer() {
    if (!m_renderer)
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_renderer.reset();
    m_otherRenderer.reset();
    doneCurrent();
}

void LiveView::redraw() {
    m_isIdle = false;
    m_isAtRest = false;
    m_idling.stop();
    m_mayRefine = false;
    m_resting.stop();
    askForFrame();
}

void LiveView::askForFrame() {
    m_isWanted = m_yielding.isActive();
    if (!m_isWanted)
        startFrame();
}

// Qt composes the widget in two passes over its pixels, which on a software renderer take a third
// of a frame. So there, only a picture that may stay goes through it.
void LiveView::startFrame() {
    if (m_isIdle || !m_renderer || !m_renderer->isSoftware() || !isWindow() ||
        QGuiApplication::platformName() != "xcb")
        update();
    else if (!m_passing.isActive())
        m_passing.start();
}

void LiveView::swapPassingFrame() {
    if (!isVisible() || !windowHandle()->isExposed() || !context()->makeCurrent(windowHandle()))
        return update();
    QOpenGLPaintDevice device(size() * devicePixelRatio());
    device.setDevicePixelRatio(devicePixelRatio());
    paintInto(0, device);
    if (!m_record)
        return;
    context()->swapBuffers(windowHandle());
    m_isComposed = false;
    Q_EMIT frameSwapped();
}

FrameOptions LiveView::economyFor(const Subject& shown, const View& view) {
    m_hasMoved = m_lastView && m_lastView != view;
    m_lastView = view;
    m_isMoving = m_hasMoved || !m_movingUntil.hasExpired();
    // Marks alone must not coarsen the effects of a picture at rest.
    if (m_lastTime != shown.snapshot.time || m_hasMoved)
        m_isChanging = true;
    else if (m_isIdle)
        m_isChanging = false;
    m_isScrubbed = !shown.isPlaying && !m_isMoving;
    const double ofEffects = m_isChanging ? effectsScale().scale() : 1;
    if (!shown.adapts)
        return {.keepsLayers = true};
    return {.keepsLayers = true,
            .refines = m_mayRefine && m_isAtRest && m_wantsRefining,
            .bakesAside = shown.isPlaying,
            .scale = m_isMoving ? m_pictureScale.scale() : 1,
            .effectsScale = ofEffects / ScaleGovernor::coarseningAt(ofEffects)};
}

bool LiveView::isEachRenderer(bool (Renderer::*test)() const) const {
    return (!m_renderer || (*m_renderer.*test)()) &&
           (!m_otherRenderer || (*m_otherRenderer.*test)());
}

Result<FrameRecord> LiveView::draw(const Subject& shown, const View& view,
                                   const FrameOptions& economy) {
    // Under a still camera only history changes the mesh, which then keeps up with it.
    const Time passed = shown.snapshot.time - std::exchange(m_lastTime, shown.snapshot.time);
    const Liveness liveness{true, std::max({m_lastFrameMs / 1000, 0.005,
                                            m_hasMoved ? 0 : std::abs(toSeconds(passed))})};
    DrawSettings settings = shown.settings;
    settings.mesh.errorPx *= ScaleGovernor::coarseningAt(economy.scale);
    auto record = m_renderer->draw(shown.snapshot, view, settings, liveness, shown.aids, economy);
    if (!shown.other || !record) {
        m_otherRenderer.reset();
        return record;
    }
    if (!m_otherRenderer)
        m_otherRenderer = std::make_unique<Renderer>();
    return m_otherRenderer->draw(*shown.other, view, settings, liveness, shown.aids, economy)
        .map([&](const FrameRecord& other) {
            record->add(Stage::Drawing, other.frameMs);
            record->frameMs += other.frameMs;
            return *record;
        });
}

void LiveView::present(const Subject& shown, const View& view, unsigned framebuffer) {
    m_renderer->present(framebuffer);
    if (!m_otherRenderer)
        return;
    QOpenGLFunctions& gl = *context()->functions();
    const auto leftPx = static_cast<int>(shown.wipeShare * view.width);
    gl.glEnable(GL_SCISSOR_TEST);
    gl.glScissor(leftPx, 0, view.width - leftPx, view.height);
    m_otherRenderer->present(framebuffer);
    gl.glDisable(GL_SCISSOR_TEST);
}

void LiveView::paintGL() {
    if (!isVisible()) // Qt paints on the first resize, before the size or the camera is settled
        return;
    paintInto(defaultFramebufferObject(), *this);
    m_isComposed = true;
}

void LiveView::paintInto(unsigned framebuffer, QPaintDevice& device) {
    constexpr double pauseMs = 20;
    const double gapMs = m_watch.lapMs();
    m_gapMs = gapMs < pauseMs || m_wantsNext ? gapMs : 0;

    const Subject shown = m_subject();
    const QSize pixels = size() * devicePixelRatio();
    const View view{shown.camera, std::max(1, pixels.width()), std::max(1, pixels.height())};
    const FrameOptions economy = economyFor(shown, view);
    const auto record = draw(shown, view, economy);
    m_wantsNext = record && (!isEachRenderer(&Renderer::isAtRest) || shown.isPlaying);
    m_isAtRest = !record || (isEachRenderer(&Renderer::isAtRest) && economy.scale == 1 &&
                             economy.effectsScale == 1);
    m_wantsRefining =
        record && shown.adapts &&
        (m_renderer->canRefine() || (m_otherRenderer && m_otherRenderer->canRefine()));
    m_isRefining = economy.refines;
    m_timeShare = shown.timeShare;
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
    present(shown, view, framebuffer);
    m_paintOver(device);
}

void LiveView::steerScales(const FrameRecord& record) {
    const double workMs = record.frameMs - m_gapMs;
    if (m_hasMoved)
        m_pictureScale.observe(workMs, record.ms(Stage::Drawing) + record.lodMs());
    if (record.ms(Stage::Effects) > 0 && m_isChanging)
        effectsScale().observe(workMs, record.ms(Stage::Effects));
}

void LiveView::finishFrame() {
    auto record = std::exchange(m_record, std::nullopt);
    if (!record)
        return;
    const double drawingMs = record->frameMs;
    m_lastFrameMs = m_gapMs + m_watch.lapMs();
    record->add(Stage::Window, m_lastFrameMs - record->frameMs - record->ms(Stage::History));
    record->frameMs = m_lastFrameMs;
    if (m_hasMoved)
        m_movingUntil.setRemainingTime(handPause);
    if (m_timeShare < 1)
        m_yielding.start(static_cast<int>(drawingMs * (1 / m_timeShare - 1)));
    if (!m_isRefining) {
        steerScales(*record);
        Q_EMIT frameShown(*record);
    }

    if (!isEachRenderer(&Renderer::isAtRest) || (m_mayRefine && m_wantsRefining))
        askForFrame();
    else if (m_isIdle && !m_isMoving && m_wantsRefining)
        m_resting.start();
    else if (!isRefined() || !m_isComposed)
        m_idling.start();
}

} // namespace terrastage
