#include "editor/views/MapView.h"

#include "editor/actions/Actions.h"
#include "editor/views/Marks.h"
#include "editor/views/ToolInput.h"
#include "editor/widgets/PinSheet.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace terrastage {
namespace {

class MapMarker : public Marker {
public:
    MapMarker(QPainter& painter, const MapFrame& frame) : m_painter(painter), m_frame(frame) {}

    double pixelsPerMetre(const Box2& box) const override {
        return box.intersects(m_frame.shown()) ? 1 / m_frame.metresPerPixel : 0;
    }

    void path(std::span<const Vec2> places, const Pen& pen) override {
        QPolygonF pixels;
        for (const Vec2& place : places)
            pixels.append(m_frame.pixelOf(place));
        m_painter.setPen(QPen(pen.colour, pen.widthPx));
        m_painter.drawPolyline(pixels);
    }

    void beam(const Vec3& from, const Vec3& to, const Pen& pen) override {
        path(std::array<Vec2, 2>{from.head<2>(), to.head<2>()}, pen);
    }

    void pin(const Vec2& place, const QColor& colour, const QString& label) override {
        if (m_frame.shown().contains(place))
            pins.add(m_frame.pixelOf(place), colour, label);
    }

    void symbol(const Vec2& place, double /*radiusM*/, const QImage& image,
                bool isSelected) override {
        if (m_frame.shown().contains(place))
            symbols.add(m_frame.pixelOf(place), image, isSelected);
    }

    PinSheet pins;
    SymbolSheet symbols;

private:
    QPainter& m_painter;
    const MapFrame& m_frame;
};

/// The digits that a grid reference has for a line, such as 22 for the kilometre line 722000.
QString gridDigits(double lineM, double stepM) {
    const int digits = std::clamp(5 - static_cast<int>(std::floor(std::log10(stepM))), 2, 5);
    const double inSquareM = lineM - 100'000 * std::floor(lineM / 100'000);
    return QString("%1").arg(std::lround(inSquareM), 5, 10, QChar('0')).left(digits);
}

} // namespace

MapView::MapView(Editor& editor) : m_editor(editor) {
    setObjectName("map");
    setAccessibleName(Text::tr("Map"));
    setMinimumSize(160, 100);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    new ToolInput(this, editor, [this](const QPointF& pixel) -> std::optional<Pointer> {
        const Vec2 place = m_frame.placeOf(pixel);
        if (!m_editor.tools.isDragging() && !m_editor.scenario().lattice().contains(place))
            return std::nullopt;
        return Pointer{place, m_frame.metresPerPixel};
    });
    connect(&editor.navigator, &Navigator::framed, this, &MapView::showBox);
    connect(&editor.document, &Document::replaced, this,
            [this] { showBox(m_editor.scenario().lattice().extent()); });
}

void MapView::showBox(const Box2& box) {
    const Box2 extent = m_editor.scenario().lattice().extent();
    m_showsAll = box.contains(extent);
    m_frame.size = size();
    m_frame.fit(m_showsAll ? extent : grown(box, std::max(40.0, 0.2 * box.sizes().maxCoeff())));
    update();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    m_frame.size = size();
    if (m_showsAll)
        showBox(m_editor.scenario().lattice().extent());
}

void MapView::pinPlace(const Vec2& place, const QPointF& pixel) {
    m_showsAll = false;
    m_frame.centre = m_editor.scenario().lattice().nearestOnTerrain(m_frame.centre + place -
                                                                    m_frame.placeOf(pixel));
    update();
}

void MapView::wheelEvent(QWheelEvent* event) {
    const Vec2 place = m_frame.placeOf(event->position());
    const double widestM = m_editor.scenario().lattice().extent().diagonal().norm() / 100;
    m_frame.metresPerPixel =
        std::clamp(m_frame.metresPerPixel * std::pow(0.75, event->angleDelta().y() / 120.0), 0.01,
                   std::max(widestM, 0.01));
    pinPlace(place, event->position());
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_grabbed = m_frame.placeOf(event->position());
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() != Qt::LeftButton)
        m_editor.navigator.lookAt(boxAround(m_grabbed, 40 * m_frame.metresPerPixel));
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & (Qt::RightButton | Qt::MiddleButton))
        pinPlace(m_grabbed, event->position());
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!m_tiles.paint(painter, m_frame, m_editor.snapshot()))
        QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
    for (const auto& tint : {m_going.pictureOf(m_frame.shown()), m_editor.debrief.heatMap()})
        if (tint)
            painter.drawImage(m_frame.rectOf(tint->lattice.extent()),
                              imageOf(tint->values, QImage::Format_RGBA8888));
    paintGrid(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCamera(painter);
    MapMarker marker(painter, m_frame);
    marker.pin(m_editor.navigator.camera().eye.head<2>(), theme::accent, {});
    markScene(m_editor, marker, true);
    marker.symbols.paint(painter);
    marker.pins.paint(painter, rect());
}

void MapView::paintGrid(QPainter& painter) const {
    const double stepM = std::max(1.0, roundStep(60 * m_frame.metresPerPixel));
    const Box2 shown = m_frame.shown();
    QRegion free(rect());
    const auto paintTag = [&](const QPointF& topLeft, const QString& text) {
        const QRect plate(topLeft.toPoint(), QSize(fontMetrics().horizontalAdvance(text) + 6, 15));
        if (free.intersected(plate) != plate)
            return;
        free -= plate;
        painter.fillRect(plate, faded(theme::well, 0.7));
        painter.setPen(theme::text);
        painter.drawText(plate, Qt::AlignCenter, text);
    };
    const QString scale = Text::tr("Grid %1").arg(describeLength(stepM));
    paintTag(QPointF(width() - fontMetrics().horizontalAdvance(scale) - 6, height() - 15), scale);
    for (const int axis : {0, 1}) {
        for (auto line = ceilToInt(shown.min()[axis] / stepM);
             line <= floorToInt(shown.max()[axis] / stepM); ++line) {
            const double lineM = static_cast<double>(line) * stepM;
            const QPointF pixel = m_frame.pixelOf({lineM, lineM});
            painter.setPen(QColor(10, 20, 40, 70));
            painter.drawLine(axis == 0 ? QLineF(pixel.x(), 0, pixel.x(), height())
                                       : QLineF(0, pixel.y(), width(), pixel.y()));
            paintTag(axis == 0 ? QPointF(pixel.x() + 1, 0) : QPointF(0, pixel.y() - 15),
                     gridDigits(lineM, stepM));
        }
    }
}

void MapView::paintCamera(QPainter& painter) const {
    constexpr double reachPx = 34;
    constexpr double spread = 64;
    const Camera camera = m_editor.navigator.camera();
    const QPointF eye = m_frame.pixelOf(camera.eye.head<2>());
    QRadialGradient glow(eye, reachPx);
    glow.setStops({{0, faded(Qt::white, 0.85)}, {1, faded(Qt::white, 0.05)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPie(QRectF(eye - QPointF(reachPx, reachPx), QSizeF(2 * reachPx, 2 * reachPx)),
                    static_cast<int>(16 * (90 - camera.yaw - spread / 2)),
                    static_cast<int>(16 * spread));
}

QWidget* makeMapDock(Editor& editor, Actions& /*actions*/) {
    return new MapView(editor);
}

} // namespace terrastage
