#include "editor/views/SceneView.h"

#include "editor/views/CameraInput.h"
#include "editor/views/Credit.h"
#include "editor/views/GroundAids.h"
#include "editor/views/ToolInput.h"
#include "editor/views/WipeHandle.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

SceneView::SceneView(Editor& editor) : m_editor(editor) {
    setObjectName("viewport");
    setAccessibleName(Text::tr("Viewport"));
    setMinimumSize(320, 140);
    new ToolInput(
        this, editor, m_layers, [this](const QPointF& pixel) { return pick(pixel); },
        [this] { redraw(); });
    new CameraInput(this, editor.navigator);
    new WipeHandle(this, m_layers);
    connect(&live(), &LiveView::described, &editor.display, &Display::describe);
    connect(&live(), &LiveView::frameShown, &editor.display, &Display::record);
    connect(&live(), &LiveView::frameShown, &editor.simulations, &Simulations::watch);
    connect(&editor.simulations, &Simulations::progressed, this, [this] {
        if (!live().hasAllEffects())
            redraw();
    });
    connect(&live(), &LiveView::failed, &editor.notices, &Notices::warn, Qt::QueuedConnection);
}

std::optional<Pointer> SceneView::pick(const QPointF& pixel) const {
    const View seen = view();
    const Ray ray = seen.rayThrough(toVector(pixel));
    auto hit = castRay(m_editor.navigator.ground(), ray);
    if (!hit)
        return std::nullopt;
    if (const Sea sea = m_editor.scenario().sea(); sea.covers(hit->head<2>(), hit->z()))
        hit = ray.at((*sea.levelM() - ray.origin.z() -
                      earthDropM((*hit - ray.origin).head<2>().squaredNorm())) /
                     ray.direction.z());
    return Pointer{hit->head<2>(), (*hit - ray.origin).norm() / seen.focalPx(), {}, ray};
}

void SceneView::readCompass(const View& seen) {
    if (!m_editor.display.settings().showsCompass)
        return m_compass.reset();
    const Scenario& scenario = m_editor.scenario();
    const Vec2 foot = scenario.lattice().nearestOnTerrain(seen.camera.eye.head<2>());
    const auto middle = pick(QRectF(rect()).center());
    (m_compass ? *m_compass : m_compass.emplace())
        .show({seen.camera.yaw - m_editor.document.world()->northDegrees(),
               seen.camera.eye.z() -
                   scenario.sea().surfaceM(foot, m_editor.navigator.ground().heightM(foot)),
               middle ? middle->metresPerPixel : 0},
              devicePixelRatio());
}

Subject SceneView::subject() {
    Stopwatch watch;
    const Snapshot snapshot = m_editor.snapshot();
    GroundReader& ground = m_editor.navigator.ground();
    const double historyMs = watch.lapMs();
    const View seen = view();
    const Overlays& overlays = m_editor.display.settings().overlays;
    Aids aids{overlays.wireframe, overlays.creases};

    if (overlays.contours || overlays.grid || m_layers.hasTint()) {
        const GroundAids spaced(overlays, seen, ground);
        aids = spaced.aids;
        if (const auto tints = m_layers.tintsOf(spaced.area, false); !tints.empty())
            aids.tint = tints.front();
    }

    aids.marksEdge = true;
    DrapingMarker marker(seen, ground, m_editor.scenario().sea());
    m_layers.mark(marker, false);
    aids.strokes = std::move(marker.strokes);
    for (Stroke& stroke : aids.strokes)
        stroke.widthPx *= static_cast<float>(devicePixelRatio());
    m_pins = std::move(marker.pins);
    m_symbols = std::move(marker.symbols);
    m_wipe = m_layers.wipe();
    readCompass(seen);
    return {snapshot,
            seen.camera,
            m_editor.display.drawing(),
            std::move(aids),
            historyMs,
            m_editor.transport.isPlaying(),
            m_editor.display.settings().adapts,
            m_layers.timeShare(),
            m_wipe ? std::optional(m_wipe->snapshot) : std::nullopt,
            m_wipe ? m_wipe->share : 0};
}

void SceneView::paintOver(QPaintDevice& device) {
    const std::vector<QSizeF> frames = m_layers.framesIn(view());
    const QString& credit = m_editor.document.world()->credit();
    if (credit.isEmpty() && m_pins.isEmpty() && m_symbols.isEmpty() && frames.empty() && !m_wipe &&
        !m_compass)
        return;
    QPainter painter(&device);
    painter.setPen(QPen(theme::accent, 2));
    for (const QSizeF& size : frames) {
        QRectF frame({}, size);
        frame.moveCenter(QRectF(rect()).center());
        painter.drawRect(frame.adjusted(1, 1, -1, -1));
    }
    if (m_compass)
        m_compass->paint(painter, rect());
    paintCredit(painter, rect(), credit);
    m_symbols.paint(painter);
    m_pins.paint(painter, rect());
    if (m_wipe)
        WipeHandle::paint(painter, rect(), *m_wipe);
}

} // namespace terrastage
