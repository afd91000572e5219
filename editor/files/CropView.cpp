#include "editor/files/CropView.h"

#include "editor/views/TopographicMap.h"
#include "editor/widgets/KeyPointer.h"
#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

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
    new KeyPointer(this);
}

void CropView::setPreview(const ElevationPreview& preview) {
    m_hillshade =
        imageOf(hillshadeOf(preview.heightsM, preview.cellOnGroundM), QImage::Format_RGBX8888);
    if (!std::exchange(m_extent, preview.lattice.extent()).isApprox(preview.lattice.extent()))
        m_crop.reset();
    update();
}

void CropView::setMessage(const QString& message) {
    m_hillshade = {};
    m_message = message;
    update();
}

MapFrame CropView::frame() const {
    MapFrame fitted{.size = size()};
    fitted.fit(m_extent);
    return fitted;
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
    if (!m_crop)
        return;
    const QRect kept = frame().rectOf(*m_crop).toRect();
    painter.setPen(QPen(theme::selected, 2));
    painter.drawRect(kept);
    painter.setClipRegion(QRegion(rect()) - kept.adjusted(-1, -1, 1, 1));
    painter.fillRect(rect(), faded(theme::well, 0.6));
}

void CropView::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
    mouseMoveEvent(event);
}

void CropView::mouseMoveEvent(QMouseEvent* event) {
    if (m_hillshade.isNull() || event->buttons() != Qt::LeftButton)
        return;
    const Box2 box = Box2(frame().placeOf(m_pressed))
                         .extend(frame().placeOf(event->position()))
                         .intersection(m_extent);
    m_crop =
        box.sizes().minCoeff() > 4 * frame().metresPerPixel ? std::optional(box) : std::nullopt;
    update();
}

void CropView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT cropChanged();
}

} // namespace terrastage
