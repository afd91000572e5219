#include "editor/files/CropView.h"

#include "core/basics/Numbers.h"
#include "editor/views/TopographicMap.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace terrastage {
namespace {

/// Lit from the north-west and tinted by height, with voids in magenta.
Grid<Texel> hillshadeOf(const Grid<float>& heightsM, double cellM) {
    float lowM = std::numeric_limits<float>::max();
    float highM = -lowM;
    for (const float heightM : heightsM.values()) {
        lowM = std::fmin(lowM, heightM);
        highM = std::fmax(highM, heightM);
    }
    // Gentle ground is steepened, so that it shows its form too.
    const double gain =
        std::clamp(0.1 * heightsM.width() * cellM / std::max(highM - lowM, 0.01F), 1.0, 20.0) /
        (2 * cellM);
    return makeGrid(heightsM.width(), heightsM.height(), [&](int x, int y) -> Texel {
        if (std::isnan(heightsM(x, y)))
            return {150, 50, 150, 255};
        const Vec3 normal(gain * (heightsM.clamped(x - 1, y) - heightsM.clamped(x + 1, y)),
                          gain * (heightsM.clamped(x, y - 1) - heightsM.clamped(x, y + 1)), 1);
        const double lit =
            normal.hasNaN() ? 0.7 : std::max(0.0, normal.normalized().dot(Vec3(-0.5, 0.5, 0.7)));
        const Eigen::Vector3f tint =
            mix(Eigen::Vector3f(0.55F, 0.68F, 0.48F), Eigen::Vector3f(1, 0.93F, 0.82F),
                (heightsM(x, y) - lowM) / std::max(highM - lowM, 0.01F));
        const Eigen::Vector3f colour = tint * static_cast<float>(0.25 + 0.85 * lit);
        return {toByte(colour.x()), toByte(colour.y()), toByte(colour.z()), 255};
    });
}

} // namespace

CropView::CropView() : m_message(Text::tr("Reading…")) {
    setObjectName("preview");
    setAccessibleName(Text::tr("Preview"));
    setMinimumSize(360, 300);
    setCursor(Qt::CrossCursor);
    setMouseTracking(true);
    new KeyPointer(this);
}

void CropView::setPreview(const ElevationPreview& preview) {
    m_hillshade =
        imageOf(hillshadeOf(preview.heightsM, preview.cellOnGroundM), QImage::Format_RGBX8888);
    if (!std::exchange(m_extent, preview.lattice.extent()).isApprox(preview.lattice.extent())) {
        m_crop.reset();
        m_shown = m_extent;
    }
    update();
}

void CropView::setMessage(const QString& message) {
    m_hillshade = {};
    m_message = message;
    update();
}

MapFrame CropView::frame() const {
    MapFrame fitted{.size = size()};
    fitted.fit(m_shown);
    return fitted;
}

QString CropView::describe(const Vec2& place) const {
    const int decimals = static_cast<int>(
        std::clamp(std::ceil(-std::log10(m_extent.sizes().maxCoeff() / 7000)), 0.0, 8.0));
    return formatFixed(place.x(), decimals) + ", " + formatFixed(place.y(), decimals);
}

QString CropView::cropText() const {
    return m_crop ? describe(m_crop->min()) + ", " + describe(m_crop->max()) : QString();
}

Result<> CropView::setCropText(const QString& text) {
    std::vector<double> edges;
    for (const QString& part : text.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts))
        edges.push_back(parseNumber(part).value_or(qQNaN()));
    if (edges.empty())
        m_crop.reset();
    else if (edges.size() == 4 && edges[0] < edges[2] && edges[1] < edges[3])
        m_crop = Box2(Vec2(edges[0], edges[1]), Vec2(edges[2], edges[3]));
    else
        return fail(Text::tr("A crop is four numbers: west, south, east and north."));
    update();
    return {};
}

void CropView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (m_hillshade.isNull()) {
        painter.setPen(theme::quiet);
        painter.drawText(rect(), Qt::AlignCenter, m_message);
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame().rectOf(m_extent), m_hillshade);
    if (m_crop) {
        const QRect kept = frame().rectOf(m_crop->intersection(m_extent)).toRect();
        painter.setPen(QPen(theme::selected, 2));
        painter.drawRect(kept);
        painter.setClipRegion(QRegion(rect()) - kept.adjusted(-1, -1, 1, 1));
        painter.fillRect(rect(), faded(theme::well, 0.6));
        painter.setClipping(false);
    }
    if (m_pointer) {
        const QString place = describe(frame().placeOf(*m_pointer));
        const QRect plate({4, 4}, fontMetrics().size(0, place) + QSize(12, 6));
        painter.fillRect(plate, theme::well);
        painter.setPen(theme::text);
        painter.drawText(plate, Qt::AlignCenter, place);
    }
}

void CropView::wheelEvent(QWheelEvent* event) {
    if (m_hillshade.isNull())
        return;
    const double share = m_shown.sizes().x() / m_extent.sizes().x();
    const double factor =
        std::clamp(share * std::pow(0.75, event->angleDelta().y() / 120.0), 0.04, 1.0) / share;
    const Vec2 pivot = frame().placeOf(event->position());
    const Vec2 sizes = m_shown.sizes() * factor;
    const Vec2 corner = (pivot + (m_shown.min() - pivot) * factor)
                            .cwiseMin(m_extent.max() - sizes)
                            .cwiseMax(m_extent.min());
    m_shown = {corner, corner + sizes};
    update();
}

void CropView::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    update();
}

void CropView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    mouseMoveEvent(event);
}

void CropView::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    update();
    if (m_hillshade.isNull() || event->buttons() != Qt::LeftButton)
        return;
    const Box2 box = Box2(frame().placeOf(m_pressed))
                         .extend(frame().placeOf(event->position()))
                         .intersection(m_extent);
    m_crop =
        box.sizes().minCoeff() > 4 * frame().metresPerPixel ? std::optional(box) : std::nullopt;
}

void CropView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT cropChanged();
}

} // namespace terrastage
