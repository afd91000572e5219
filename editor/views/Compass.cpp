#include "editor/views/Compass.h"

#include "editor/widgets/Theme.h"

#include <QGuiApplication>
#include <QPainter>

namespace terrastage {

namespace {

void paintNeedle(QPainter& painter, const QPointF& centre, double headingDegrees) {
    painter.setPen(QPen(theme::quiet, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 15, 15);
    const QTransform turn =
        QTransform::fromTranslate(centre.x(), centre.y()).rotate(-headingDegrees);
    painter.setPen(Qt::NoPen);
    for (const auto& [tipPx, colour] : {std::pair(-14.0, theme::bad), {14.0, theme::text}}) {
        painter.setBrush(colour);
        painter.drawPolygon(turn.map(QPolygonF({{0, tipPx}, {4, 0}, {-4, 0}})));
    }
}

} // namespace

void Compass::show(const Reading& reading, double devicePixelRatio) {
    constexpr QSize size(218, 40);
    const long heading = (std::lround(reading.headingDegrees) % 360 + 360) % 360;
    const double barM = reading.metresPerPixel > 0 ? roundStep(32 * reading.metresPerPixel) : 0;
    const long barPx = barM > 0 ? std::lround(barM / reading.metresPerPixel) : 0;
    const QString height = describeLength(QString::number(reading.heightM, 'g', 3).toDouble());
    const QString bar = barM > 0 ? Text::tr("%1 at centre").arg(describeLength(barM)) : QString();
    if (const std::tuple shown(heading, height, bar, barPx, devicePixelRatio);
        std::exchange(m_shown, shown) == shown)
        return;

    m_image = QImage(size * devicePixelRatio, QImage::Format_ARGB32_Premultiplied);
    m_image.setDevicePixelRatio(devicePixelRatio);
    m_image.fill(Qt::transparent);
    QPainter painter(&m_image);
    QFont font = QGuiApplication::font();
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme::well, 0.7));
    painter.drawRoundedRect(QRect({}, size), 5, 5);
    paintNeedle(painter, {20, 20}, static_cast<double>(heading));

    painter.setPen(theme::text);
    painter.drawText(QPointF(42, 15),
                     Text::tr("%1°  ·  eye %2 up").arg(heading, 3, 10, QChar('0')).arg(height));
    if (barPx == 0)
        return;
    const auto right = static_cast<double>(42 + barPx);
    painter.drawPolyline(
        QPolygonF({{42.5, 26}, {42.5, 31.5}, {right + 0.5, 31.5}, {right + 0.5, 26}}));
    painter.drawText(QPointF(right + 5, 32), bar);
}

void Compass::paint(QPainter& painter, const QRect& view) const {
    const QSizeF size = m_image.deviceIndependentSize();
    painter.drawImage(QPointF(view.width() - size.width() - 6, view.height() - size.height() - 6),
                      m_image);
}

} // namespace terrastage
