#pragma once

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

/// Writes a map's credit in the bottom left corner of a picture, unless it is empty.
inline void paintCredit(QPainter& painter, const QRect& picture, const QString& credit) {
    if (credit.isEmpty())
        return;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(10, picture.height() / 64));
    painter.setFont(font);
    QRect plate(0, 0, painter.fontMetrics().horizontalAdvance(credit) + 8,
                painter.fontMetrics().height() + 2);
    plate.moveBottomLeft(picture.bottomLeft());
    painter.fillRect(plate, faded(theme::well, 0.7));
    painter.setPen(theme::text);
    painter.drawText(plate, Qt::AlignCenter, credit);
    painter.restore();
}

} // namespace terrastage
