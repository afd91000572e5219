#include "editor/widgets/PinSheet.h"

#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

constexpr int plateMarginPx = 6;
constexpr int widestPlatePx = 272;

/// By way of an image, since Qt's OpenGL painter does not smooth its edges.
void paintSmoothly(QPainter& painter, const QRect& box, const auto& paintBox) {
    const double scale = painter.device()->devicePixelRatio();
    QImage image(box.size() * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::transparent);
    QPainter imagePainter(&image);
    imagePainter.setRenderHint(QPainter::Antialiasing);
    imagePainter.setFont(painter.font());
    imagePainter.translate(-box.topLeft());
    paintBox(imagePainter);
    imagePainter.end();
    painter.drawImage(box.topLeft(), image);
}

void paintDot(QPainter& painter, const QPoint& pixel, const QColor& colour) {
    paintSmoothly(painter, {pixel - QPoint(6, 6), QSize(12, 12)}, [&](QPainter& smooth) {
        smooth.setPen(QPen(theme::well, 1));
        smooth.setBrush(colour);
        smooth.drawEllipse(QPointF(pixel), 3.5, 3.5);
    });
}

void paintPlate(QPainter& painter, const QRect& plate, const QString& label) {
    paintSmoothly(painter, plate, [&](QPainter& smooth) {
        smooth.setPen(Qt::NoPen);
        smooth.setBrush(faded(theme::well, 0.82));
        smooth.drawRoundedRect(plate, 4, 4);
        smooth.setPen(theme::text);
        smooth.drawText(plate, Qt::AlignCenter,
                        painter.fontMetrics().elidedText(label, Qt::ElideRight,
                                                         widestPlatePx - 2 * plateMarginPx));
    });
}

} // namespace

void PinSheet::add(const QPointF& pixel, const QColor& colour, const QString& label) {
    m_pins.push_back({pixel.toPoint(), colour, label.simplified()});
}

std::vector<QRect> PinSheet::plates(const QFontMetrics& font, const QRect& picture) const {
    std::vector<QRect> placed;
    placed.reserve(m_pins.size());
    const auto plateOf = [&](const Pin& pin) {
        const QSize size(
            std::min(widestPlatePx, font.horizontalAdvance(pin.label) + 2 * plateMarginPx), 20);
        for (const int x : {8, -8 - size.width()})
            for (const int y : {-4 - size.height(), 4})
                if (const QRect plate(pin.pixel + QPoint(x, y), size);
                    picture.contains(plate) &&
                    std::ranges::none_of(
                        placed, [&](const QRect& other) { return other.intersects(plate); }))
                    return plate;
        return QRect();
    };
    for (const Pin& pin : m_pins)
        placed.push_back(pin.label.isEmpty() ? QRect() : plateOf(pin));
    return placed;
}

void PinSheet::addAreas(PaintedAreas& areas, const QFontMetrics& font, const QRect& picture) const {
    for (auto pin = m_pins.begin(); const QRect& plate : plates(font, picture)) {
        areas[hashOf(pin->pixel.x(), pin->pixel.y(), pin->colour.rgba(), qHash(pin->label),
                     plate.x(), plate.y())] =
            plate | QRect(pin->pixel - QPoint(6, 6), QSize(12, 12));
        ++pin;
    }
}

void PinSheet::paint(QPainter& painter, const QRect& picture) const {
    for (const Pin& pin : m_pins)
        paintDot(painter, pin.pixel, pin.colour);
    for (auto pin = m_pins.begin(); const QRect& plate : plates(painter.fontMetrics(), picture)) {
        if (!plate.isNull())
            paintPlate(painter, plate, pin->label);
        ++pin;
    }
}

} // namespace terrastage
