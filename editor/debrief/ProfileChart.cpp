#include "editor/debrief/ProfileChart.h"

#include "core/geography/Earth.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace terrastage {

ProfileChart::ProfileChart(const Debrief& debrief) : m_debrief(debrief) {
    setAccessibleName(Text::tr("Profile", "of the ground"));
    setFixedHeight(130);
}

void ProfileChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (m_debrief.sections().empty())
        return;
    const Section& before = m_debrief.sections().front();
    const Section& now = m_debrief.sections().back();
    const double lengthM = (now.target - now.eye).head<2>().norm();
    // The ground bulges over the straight line between its ends.
    const auto profileOf = [lengthM](const Section& section, bool hasCover) {
        std::vector<double> heightsM = section.heightsM;
        for (std::size_t step = 0; step < heightsM.size(); ++step) {
            const double share =
                static_cast<double>(step) / static_cast<double>(heightsM.size() - 1);
            heightsM[step] += earthDropM(square(lengthM)) * share * (1 - share) +
                              (hasCover ? section.coverM[step] : 0);
        }
        return heightsM;
    };
    const std::vector<double> beforeM = profileOf(before, false);
    const std::vector<double> nowM = profileOf(now, false);
    const std::vector<double> coverM = profileOf(now, true);
    const double lowM = std::min(std::ranges::min(beforeM), std::ranges::min(nowM));
    const double highM = std::max({std::ranges::max(beforeM), std::ranges::max(coverM), now.eye.z(),
                                   now.target.z(), lowM + 1});
    const QRectF plot = QRectF(rect()).adjusted(6, 20, -6, -20);
    const auto pixelOf = [&](double share, double heightM) {
        return QPointF(plot.left() + share * plot.width(),
                       plot.bottom() - (heightM - lowM) / (highM - lowM) * plot.height());
    };
    const auto curveOf = [&](const std::vector<double>& heightsM) {
        QPolygonF curve;
        for (double step = 0; const double heightM : heightsM)
            curve.append(pixelOf(step++ / static_cast<double>(heightsM.size() - 1), heightM));
        return curve;
    };
    const auto inAir = [&](const Vec3& point) {
        const double share = (point - now.eye).head<2>().norm() / lengthM;
        return pixelOf(share, mix(now.eye.z(), now.target.z(), share));
    };

    painter.setRenderHint(QPainter::Antialiasing);
    const QColor earth = colourOf(EventType::Crater);
    painter.setPen(Qt::NoPen);
    QPolygonF cover = curveOf(nowM);
    std::reverse(cover.begin(), cover.end());
    painter.setBrush(faded(theme::quiet, 0.45));
    painter.drawPolygon(cover + curveOf(coverM));
    painter.setBrush(faded(earth, 0.18));
    painter.drawPolygon(curveOf(nowM)
                        << QPointF(plot.right(), height()) << QPointF(plot.left(), height()));
    painter.setPen(QPen(theme::quiet, 1, Qt::DashLine));
    painter.drawPolyline(curveOf(beforeM));
    painter.setPen(QPen(earth, 1.4));
    painter.drawPolyline(curveOf(nowM));
    painter.setPen(theme::bad);
    painter.drawLine(inAir(now.obstacle.value_or(now.target)), inAir(now.target));
    painter.setPen(theme::good);
    painter.drawLine(inAir(now.eye), inAir(now.obstacle.value_or(now.target)));

    const QRect captions = rect().adjusted(6, 2, -6, -2);
    painter.setPen(theme::quiet);
    painter.drawText(captions, Qt::AlignTop, Text::tr("%L1 m").arg(highM, 0, 'f', 1));
    painter.drawText(captions, Qt::AlignBottom, Text::tr("%L1 m").arg(lowM, 0, 'f', 1));
    painter.drawText(captions, Qt::AlignTop | Qt::AlignRight, Text::tr("dashed: before"));
    painter.drawText(captions, Qt::AlignBottom | Qt::AlignRight,
                     Text::tr("%1 long").arg(describeLength(lengthM)));
}

} // namespace terrastage
