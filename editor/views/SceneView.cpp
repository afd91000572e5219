#include "editor/views/SceneView.h"

#include "core/mesh/Navigation.h"
#include "editor/views/CameraInput.h"
#include "editor/views/Marks.h"
#include "editor/views/ToolInput.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

SceneView::SceneView(Editor& editor) : m_editor(editor) {
    setObjectName("viewport");
    setAccessibleName(Text::tr("Viewport"));
    setMinimumSize(320, 140);
    new ToolInput(
        this, editor, [this](const QPointF& pixel) { return pick(pixel); }, [this] { redraw(); });
    new CameraInput(this, editor.navigator);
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
        hit = ray.at((*sea.levelM() - ray.origin.z()) / ray.direction.z());
    return Pointer{hit->head<2>(), (*hit - ray.origin).norm() / seen.focalPx(), {}, ray};
}

Subject SceneView::subject() {
    Stopwatch watch;
    const Snapshot snapshot = m_editor.snapshot();
    GroundReader& ground = m_editor.navigator.ground();
    const double historyMs = watch.lapMs();
    const View seen = view();
    const Overlays& overlays = m_editor.display.settings().overlays;
    Aids aids{overlays.wireframe, overlays.creases, 0, 0, m_editor.debrief.heatMap(), {}};

    if (overlays.contours || overlays.grid || overlays.going ||
        m_editor.debrief.questions().showsCutAndFill) {
        const Vec3 focus = anchorUnder(seen, Vec2(seen.width / 2.0, 0.6 * seen.height), ground);
        const double distanceM = (focus - seen.camera.eye).norm();
        aids.contourM = overlays.contours ? roundStep(distanceM / 300) : 0;
        aids.gridM = overlays.grid ? std::pow(10, std::ceil(std::log10(distanceM / 30))) : 0;
        const Box2 area = boxAround(focus.head<2>(), 2 * distanceM);
        m_editor.debrief.focusOn(area);
        if (const auto going = m_going.pictureOf(area))
            aids.tint = going;
    }

    DrapingMarker marker(seen, ground, m_editor.scenario().sea());
    markScene(m_editor, marker, false);
    aids.strokes = std::move(marker.strokes);
    for (Stroke& stroke : aids.strokes)
        stroke.widthPx *= static_cast<float>(devicePixelRatio());
    m_pins = std::move(marker.pins);
    m_symbols = std::move(marker.symbols);
    return {snapshot,
            seen.camera,
            m_editor.display.drawing(),
            std::move(aids),
            historyMs,
            m_editor.transport.isPlaying(),
            m_editor.display.settings().adapts,
            m_editor.feed.spareTime()};
}

void SceneView::paintFeedFrame(QPainter& painter) const {
    const auto sensor = m_editor.feed.view();
    if (!sensor || !m_editor.feed.followsViewport())
        return;
    QRectF frame({}, QSizeF(sensor->width, sensor->height) * view().focalPx() / sensor->focalPx());
    frame.moveCenter(QRectF(rect()).center());
    painter.setPen(QPen(theme::accent, 2));
    painter.drawRect(frame.adjusted(1, 1, -1, -1));
}

void SceneView::paintOver(QPaintDevice& device) {
    if (m_pins.isEmpty() && m_symbols.isEmpty() && !m_editor.feed.view())
        return;
    QPainter painter(&device);
    paintFeedFrame(painter);
    m_symbols.paint(painter);
    m_pins.paint(painter, rect());
}

} // namespace terrastage
