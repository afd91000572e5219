#include "editor/docks/FrameChart.h"

#include "editor/docks/Docks.h"
#include "editor/widgets/Theme.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace terrastage {
namespace {

QValueAxis* makeAxis() {
    auto* axis = new QValueAxis;
    axis->setLabelsColor(theme::quiet);
    axis->setTitleBrush(theme::quiet);
    axis->setTitleFont(QFont());
    axis->setLabelsFont(QFont());
    axis->setGridLineColor(theme::line.darker(120));
    axis->setLinePenColor(theme::line);
    axis->setLabelFormat("%.0f");
    axis->setTruncateLabels(false);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(100);
    return axis;
}

} // namespace

FrameChart::FrameChart() : m_frames(makeAxis()), m_values(makeAxis()) {
    auto* chart = new QChart;
    chart->setBackgroundBrush(theme::well);
    chart->setBackgroundRoundness(0);
    chart->setMargins({4, 6, 4, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->setAlignment(Qt::AlignRight);
    chart->legend()->setLabelColor(theme::text);
    chart->addAxis(m_frames, Qt::AlignBottom);
    chart->addAxis(m_values, Qt::AlignLeft);
    const std::array colours{theme::accent, theme::selected, theme::good};
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        QLineSeries* curve = m_curves[index] = new QLineSeries;
        curve->setPen(QPen(colours[index], 1));
        chart->addSeries(curve);
        curve->attachAxis(m_frames);
        curve->attachAxis(m_values);
    }
    m_curves[1]->setName(Text::tr("Drawing"));
    m_curves[2]->setName(Text::tr("Level of detail"));

    auto* view = new QChartView(chart);
    view->setFrameShape(QFrame::NoFrame);
    view->setRenderHint(QPainter::Antialiasing);
    view->setMinimumHeight(90);
    stack(this, {view}, view);
}

void FrameChart::plot(std::span<const FrameRecord> frames, std::size_t firstNumber,
                      bool showsTimes) {
    std::array<QList<QPointF>, 3> points;
    double highest = 10;
    for (auto number = static_cast<double>(firstNumber); const FrameRecord& frame : frames) {
        points[0].emplaceBack(number, showsTimes ? frame.frameMs : 1000 / frame.frameMs);
        points[1].emplaceBack(number, frame.drawMs);
        points[2].emplaceBack(number++, frame.lodMs());
        highest = std::max(highest, points[0].back().y());
    }
    m_curves[0]->setName(showsTimes ? Text::tr("Whole frame") : Text::tr("Frame rate"));
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        m_curves[index]->setVisible(showsTimes || index == 0);
        m_curves[index]->replace(m_curves[index]->isVisible() ? points[index] : QList<QPointF>());
    }
    const double step = roundStep(highest / 4);
    m_frames->setRange(
        static_cast<double>(firstNumber),
        static_cast<double>(firstNumber + std::max<std::size_t>(frames.size(), 200)));
    m_values->setTickInterval(step);
    m_values->setRange(0, step * std::ceil(highest / step));
    m_values->setTitleText(showsTimes ? Text::tr("ms") : Text::tr("fps"));
}

} // namespace terrastage
