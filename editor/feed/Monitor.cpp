#include "editor/feed/Monitor.h"

#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

namespace {

void paintTruth(QPainter& painter, const QRectF& screen, const Truth& truth) {
    QImage masks(truth.numbers.width(), truth.numbers.height(), QImage::Format_ARGB32);
    masks.fill(Qt::transparent);
    const double scale = screen.width() / masks.width();
    for (const SeenTarget& target : truth.targets)
        for (int y = target.box.min().y(); y <= target.box.max().y(); ++y)
            for (int x = target.box.min().x(); x <= target.box.max().x(); ++x)
                if (truth.numbers(x, y) == target.number)
                    masks.setPixelColor(x, y, faded(theme::good, 0.3));
    painter.drawImage(screen, masks);

    QRegion labelled;
    for (const SeenTarget& target : truth.targets) {
        if (target.box.isEmpty())
            continue;
        const QRectF box =
            QRectF(screen.topLeft() + scale * QPointF(target.box.min().x(), target.box.min().y()),
                   scale * QSizeF(target.box.sizes().x() + 1, target.box.sizes().y() + 1))
                .adjusted(-2, -2, 1, 1);
        painter.setPen(QPen(theme::good, 1, target.visible < 0.5 ? Qt::DotLine : Qt::SolidLine));
        painter.drawRect(box);
        const QString label = toText(target.id);
        QRect plate = painter.fontMetrics().boundingRect(label).adjusted(-2, 0, 2, 0);
        plate.moveBottomLeft(box.topLeft().toPoint() - QPoint(0, 1));
        if (labelled.intersects(plate))
            continue;
        labelled += plate;
        painter.fillRect(plate, faded(Qt::black, 0.55));
        painter.drawText(plate, Qt::AlignCenter, label);
    }
}

} // namespace

Monitor::Monitor(const LiveFeed& feed) : m_feed(feed) {
    setObjectName("monitor");
    setAccessibleName(Text::tr("What goes out"));
    setToolTip(accessibleName());
    setMinimumHeight(90);
    setMaximumHeight(260);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Monitor::paintEvent(QPaintEvent* /*event*/) {
    const Picture& picture = m_feed.monitor();
    const QImage image(picture.pixels.data(), picture.shape.width, picture.shape.height,
                       static_cast<qsizetype>(picture.shape.rowBytes()), QImage::Format_RGB888);
    QRect screen({}, image.size().scaled(size(), Qt::KeepAspectRatio));
    screen.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(screen, image);
    if (const Truth* truth = m_feed.monitoredTruth()) {
        QFont small = font();
        small.setPixelSize(10);
        painter.setFont(small);
        paintTruth(painter, screen, *truth);
    }
}

} // namespace terrastage
