#include "editor/views/MapView.h"

#include "editor/framework/Actions.h"
#include "editor/views/Credit.h"
#include "editor/views/MapLegend.h"
#include "editor/views/ToolInput.h"
#include "editor/views/TopographicMap.h"
#include "editor/views/ViewsFeature.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace terrastage {
namespace {

const QColor gridInk(24, 78, 150);

/// The digits that a grid reference has for a line, such as 22 for the kilometre line 722000.
QString gridDigits(double lineM, double stepM) {
    const int digits = std::clamp(5 - static_cast<int>(std::floor(std::log10(stepM))), 2, 5);
    const double inSquareM = lineM - 100'000 * std::floor(lineM / 100'000);
    return QString("%1").arg(std::lround(inSquareM), 5, 10, QChar('0')).left(digits);
}

Hash hashOfNames(const PlaceNames& names) {
    Hash hash = 0;
    for (const auto& [id, name] : names)
        hash = hashOf(hash, qHash(name.name), name.position.x(), name.position.y());
    return hash;
}

} // namespace

MapView::MapView(Editor& editor)
    : m_editor(editor), m_legend(new QToolButton(this)),
      m_refresher(&keepFresh(this, [this] { refresh(); })) {
    setObjectName("map");
    m_worker.setParent(this);
    setAccessibleName(Text::tr("Map"));
    setMinimumSize(160, 100);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_legend->setText(Text::tr("Legend"));
    m_legend->setCheckable(true);
    m_legend->setStyleSheet(QString("QToolButton { background: %1; }").arg(theme::well.name()));
    connect(m_legend, &QToolButton::toggled, this, qOverload<>(&QWidget::update));
    new ToolInput(
        this, editor, m_layers,
        [this](const QPointF& pixel) -> std::optional<Pointer> {
            const Vec2 place = m_frame.placeOf(pixel);
            if (!m_editor.tools.isDragging() && !m_editor.scenario().lattice().contains(place))
                return std::nullopt;
            return Pointer{place, m_frame.metresPerPixel};
        },
        [this] { m_refresher->request(); });
    connect(&editor.navigator, &Navigator::framed, this, &MapView::showBox);
    connect(&editor.document, &Document::replaced, this,
            [this] { showBox(m_editor.scenario().lattice().extent()); });
    connect(&editor.viewMemory, &ViewMemory::remembering, this, [this](QVariantMap& view) {
        if (m_showsAll)
            return;
        view["mapCentre"] = QPointF(m_frame.centre.x(), m_frame.centre.y());
        view["mapScale"] = m_frame.metresPerPixel;
    });
    connect(&editor.viewMemory, &ViewMemory::recalled, this, [this](const QVariantMap& view) {
        if (const double scale = view.value("mapScale").toDouble(); scale > 0) {
            const QPointF centre = view.value("mapCentre").toPointF();
            m_frame.metresPerPixel = scale;
            pinPlace({centre.x(), centre.y()}, m_frame.pixelOf(m_frame.centre));
        }
    });
}

void MapView::showBox(const Box2& box) {
    const Box2 extent = m_editor.scenario().lattice().extent();
    m_showsAll = box.contains(extent);
    m_frame.size = size();
    m_frame.fit(m_showsAll ? extent : grown(box, std::max(40.0, 0.2 * box.sizes().maxCoeff())));
    m_refresher->request();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    m_frame.size = size();
    m_legend->adjustSize();
    m_legend->move(width() - m_legend->width() - 4, 18);
    if (m_showsAll)
        showBox(m_editor.scenario().lattice().extent());
    m_refresher->request();
}

void MapView::pinPlace(const Vec2& place, const QPointF& pixel) {
    m_showsAll = false;
    m_frame.centre = m_editor.scenario().lattice().nearestOnTerrain(m_frame.centre + place -
                                                                    m_frame.placeOf(pixel));
    m_refresher->request();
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

void MapView::refreshGround() {
    const Snapshot snapshot = m_editor.snapshot();
    const Hash hash = hashOf(m_frame.hash(), devicePixelRatio(), snapshot.ground.base->facts().hash,
                             snapshot.ground.summary().stamp, snapshot.materials->hash(),
                             hashOfNames(m_editor.scenario().placeNames));
    if (std::exchange(m_groundHash, hash) == hash || m_frame.size.isEmpty())
        return;
    m_worker.replaceWaiting([this, snapshot, frame = m_frame, ratio = devicePixelRatio(),
                             names = m_editor.scenario().placeNames,
                             letters = font()](const Progress&) -> Worker::Finish {
        QImage image((frame.size * ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(theme::well);
        QPainter painter(&image);
        painter.setFont(letters);
        paintTopographicMap(painter, frame, snapshot, names);
        painter.end();
        return [this, image, frame] {
            m_ground = image;
            m_groundBox = frame.shown();
            m_refresher->request();
        };
    });
}

bool MapView::refreshBackdrop() {
    refreshGround();
    const auto tints = m_layers.tintsOf(m_frame.shown(), true);
    Hash hash = hashOf(m_frame.hash(), devicePixelRatio(), m_ground.cacheKey());
    for (const auto& tint : tints)
        hash = hashOf(hash, tint->hash);
    if (std::exchange(m_backdropHash, hash) == hash)
        return false;

    m_backdrop = QPixmap(size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(theme::well);
    QPainter painter(&m_backdrop);
    painter.setFont(font());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(m_frame.rectOf(m_groundBox), m_ground);
    for (const auto& tint : tints)
        painter.drawImage(m_frame.rectOf(tint->lattice.extent()),
                          imageOf(tint->values, QImage::Format_RGBA8888));
    paintGrid(painter);
    paintScaleBar(painter);
    paintNorthMark(painter, {width() - 14.0, m_legend->geometry().bottom() + 8.0});
    paintCredit(painter, rect().adjusted(0, 0, 0, -20), m_editor.document.world()->credit());
    return true;
}

void MapView::refresh() {
    MapMarks& marks = m_marks.emplace(m_frame, m_editor.navigator.camera());
    m_layers.mark(marks, true);
    const PaintedAreas before = std::exchange(m_areas, marks.areas(fontMetrics()));
    update(refreshBackdrop() ? rect() : changedRegion(before, m_areas));
}

void MapView::paintEvent(QPaintEvent* event) {
    if (m_backdrop.size() != size() * devicePixelRatio())
        refresh();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    if (m_marks)
        m_marks->paint(painter, event->region());
    if (m_legend->isChecked())
        paintMapLegend(painter, rect().adjusted(4, m_legend->geometry().bottom() + 3, -5, -4),
                       mapKeysOf(m_editor.snapshot(), m_editor.scenario().materials));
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
        paintMapText(painter, QRectF(plate).center(), text, gridInk);
    };
    free -= QRect(0, height() - 36, width(), 36); // the scale's and the credit's
    for (const int axis : {0, 1}) {
        for (auto line = ceilToInt(shown.min()[axis] / stepM);
             line <= floorToInt(shown.max()[axis] / stepM); ++line) {
            const double lineM = static_cast<double>(line) * stepM;
            const QPointF pixel = m_frame.pixelOf({lineM, lineM});
            painter.setPen(faded(gridInk, 0.4));
            painter.drawLine(axis == 0 ? QLineF(pixel.x(), 0, pixel.x(), height())
                                       : QLineF(0, pixel.y(), width(), pixel.y()));
            paintTag(axis == 0 ? QPointF(pixel.x() + 1, 0) : QPointF(0, pixel.y() - 15),
                     gridDigits(lineM, stepM));
        }
        free -= QRect(0, 0, width(), 15); // the eastings' row
    }
}

void MapView::paintScaleBar(QPainter& painter) const {
    constexpr int parts = 4;
    const double lengthM = roundStep(40 * m_frame.metresPerPixel);
    const QRectF bar(6, height() - 13, lengthM / m_frame.metresPerPixel, 5);
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), Qt::black);
    for (int part = 1; part < parts; part += 2)
        painter.fillRect(QRectF(bar.x() + bar.width() * part / parts, bar.y(), bar.width() / parts,
                                bar.height()),
                         Qt::white);
    const QString text = describeLength(lengthM);
    paintMapText(painter,
                 {bar.right() + 6 + fontMetrics().horizontalAdvance(text) / 2.0, bar.center().y()},
                 text, Qt::black);
}

QWidget* makeMapDock(Editor& editor, Actions& /*actions*/) {
    return new MapView(editor);
}

} // namespace terrastage
