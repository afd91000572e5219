#include "editor/views/MapLegend.h"

namespace terrastage {

void paintMapLegend(QPainter& painter, const QRect& room, const std::vector<MapKey>& keys) {
    constexpr int marginPx = 5;
    constexpr int samplePx = 20;
    const QFontMetrics font = painter.fontMetrics();
    int widthPx = 0;
    for (const MapKey& key : keys)
        widthPx = std::max(widthPx, font.horizontalAdvance(key.title) + samplePx + 2 * marginPx);
    const auto count = static_cast<int>(keys.size());
    const int mayRows = std::max(1, (room.height() - 2 * marginPx) / font.height());
    const int columns = (count + mayRows - 1) / mayRows;
    const int rows = (count + columns - 1) / columns;
    QRect plate(0, 0, columns * widthPx + marginPx, rows * font.height() + 2 * marginPx);
    plate.moveTopRight(room.topRight());

    painter.setPen(Qt::darkGray);
    painter.setBrush(Qt::white);
    painter.drawRect(plate);
    for (int index = 0; const MapKey& key : keys) {
        const QRect cell(plate.left() + marginPx + index / rows * widthPx,
                         plate.top() + marginPx + index % rows * font.height(), widthPx,
                         font.height());
        if (key.fill.isValid())
            painter.fillRect(cell.left(), cell.top() + 2, samplePx, cell.height() - 4, key.fill);
        painter.setPen(key.pen);
        painter.drawLine(cell.left(), cell.center().y(), cell.left() + samplePx, cell.center().y());
        painter.setPen(Qt::black);
        painter.drawText(cell.adjusted(samplePx + marginPx, 0, 0, 0), Qt::AlignVCenter, key.title);
        ++index;
    }
}

void paintNorthMark(QPainter& painter, const QPointF& tip) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::white);
    painter.setBrush(Qt::black);
    painter.drawPolygon(
        QPolygonF({tip, tip + QPointF(5, 15), tip + QPointF(0, 11), tip + QPointF(-5, 15)}));
    paintMapText(painter, tip + QPointF(0, 22), Text::tr("N"), Qt::black);
    painter.restore();
}

} // namespace terrastage
