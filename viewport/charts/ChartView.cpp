#include "viewport/charts/ChartView.h"

#include "core/basics/Maths.h"
#include "core/basics/Result.h"
#include "viewport/charts/Colours.h"
#include "viewport/charts/RoundStep.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLegendMarker>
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
    axis->setTruncateLabels(false);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(1);
    return axis;
}

/// Each change lays the ticks out, so neither may leave the axis with a great many.
void fitAxis(QValueAxis& axis, const Span& span, double step, const QString& title) {
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(span.from, span.to);
    axis.setTickInterval(step);
    if (const QString format =
            QString("%.%1f").arg(std::max<std::int64_t>(0, -floorToInt(std::log10(step) + 1e-9)));
        format != axis.labelFormat())
        axis.setLabelFormat(format);
    axis.setTitleText(title);
}

QPen penOf(const Curve& curve) {
    return {curveColourOf(curve.colour), curve.kind == Curve::Kind::Dotted ? 2.0 : 1.0,
            curve.kind == Curve::Kind::Dashed ? Qt::DashLine : Qt::SolidLine};
}

bool looksLike(const Curve& one, const Curve& other) {
    return one.name == other.name && one.kind == other.kind && one.colour == other.colour;
}

} // namespace

ChartView::ChartView(bool showsTitle)
    : m_showsTitle(showsTitle), m_across(makeAxis()), m_up(makeAxis()) {
    chart()->setBackgroundBrush(theme::well);
    chart()->setBackgroundRoundness(0);
    chart()->setLocalizeNumbers(true);
    chart()->setMargins(showsTitle ? QMargins(8, 8, 20, 0) : QMargins(0, 22, 12, 0));
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setTitleBrush(theme::text);
    chart()->setTitleFont(QFont());
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->setLabelColor(theme::text);
    chart()->legend()->setFont(QFont());
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->setVisible(
        showsTitle); // in a dock it would cost too much room, so paintKey writes one
    chart()->addAxis(m_across, Qt::AlignBottom);
    chart()->addAxis(m_up, Qt::AlignLeft);

    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(200, 80);
    connect(scene(), &QGraphicsScene::changed, this, [this] { m_backdrop = {}; });
}

void ChartView::makeSeries(const std::vector<Curve>& curves) {
    chart()->removeAllSeries();
    m_lines.clear();
    for (QLineSeries* floor = nullptr; const Curve& curve : curves) {
        QLineSeries* line = m_lines.emplace_back(new QLineSeries);
        QAbstractSeries* series = line;
        line->setPen(penOf(curve));
        line->setPointsVisible(curve.kind == Curve::Kind::Dotted);
        line->setMarkerSize(2.5);
        if (curve.kind == Curve::Kind::Band) {
            auto* band = new QAreaSeries(line, std::exchange(floor, line));
            band->setPen(Qt::NoPen);
            band->setBrush(curveColourOf(curve.colour).darker(125));
            line->setParent(band);
            series = band;
        }
        series->setName(curve.name.toHtmlEscaped());
        chart()->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
}

void ChartView::draw(const Plot& plot) {
    if (!std::ranges::equal(plot.curves, m_plot.curves, looksLike))
        makeSeries(plot.curves);
    m_plot = plot;
    double highest = 0;
    for (const Curve& curve : plot.curves)
        for (const QPointF& point : curve.points)
            highest = std::max(highest, point.y());
    highest = highest > 0 ? 1.04 * highest : 1;

    for (QLineSeries* line :
         m_lines) // or each change to an axis would lay the old points out again
        line->replace(QList<QPointF>());
    const double step = roundStep(highest / std::max(2, height() / 45));
    const bool hasRoomForTitles = height() > 170;
    m_up->setTitleVisible(hasRoomForTitles);
    m_across->setTitleVisible(hasRoomForTitles);
    fitAxis(*m_up, {0, step * std::ceil(highest / step)}, step, plot.yTitle);
    fitAxis(*m_across, plot.x, roundStep(plot.x.length() / std::max(2, width() / 80)), plot.xTitle);
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index]->replace(plot.curves[index].points);
    chart()->setTitle(m_showsTitle ? plot.title.toHtmlEscaped() : QString());
    // Smoothing the edges of bands costs more than all else.
    setRenderHint(QPainter::Antialiasing,
                  m_showsTitle ||
                      std::ranges::count(plot.curves, Curve::Kind::Band, &Curve::kind) == 0);
    m_backdrop = {};
    viewport()->update();
}

QPointF ChartView::pointAt(const QPointF& pixel) const {
    const QRectF area = chart()->plotArea();
    return {m_plot.x.from + m_plot.x.length() * (pixel.x() - area.left()) / area.width(),
            m_up->max() * (area.bottom() - pixel.y()) / area.height()};
}

QPointF ChartView::pixelOf(const QPointF& point) const {
    const QRectF area = chart()->plotArea();
    return {area.left() + area.width() * (point.x() - m_plot.x.from) / m_plot.x.length(),
            area.bottom() - area.height() * point.y() / m_up->max()};
}

void ChartView::showNote(const QPointF& pixel, const QStringList& lines) {
    const QRegion before = noteRegion();
    m_notePixel = pixel;
    m_note = lines;
    viewport()->update(before + noteRegion());
}

void ChartView::showDragged(const std::optional<Span>& span) {
    m_dragged = span;
    viewport()->update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    const QSize size = viewport()->size();
    if (m_backdrop.size() != size * devicePixelRatio()) {
        m_backdrop = QPixmap(size * devicePixelRatio());
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
        m_backdrop.fill(theme::well);
        QPainter painter(&m_backdrop);
        painter.setRenderHints(renderHints());
        render(&painter, QRect({}, size), QRect({}, size));
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_backdrop);
    if (const auto span = m_dragged ? m_dragged : m_plot.selection)
        paintSpan(painter, *span);
    if (!m_note.isEmpty())
        paintNote(painter);
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    painter->setFont(QFont());
    if (!m_showsTitle)
        paintKey(*painter);
    paintMarks(*painter);
    if (m_showsTitle && m_plot.selection)
        paintSpan(*painter, *m_plot.selection);
    painter->restore();
}

void ChartView::paintKey(QPainter& painter) const {
    const QRectF area = chart()->plotArea();
    double x = area.left();
    const auto addEntry = [&](const QColor& colour, const QString& name) {
        const QString shown = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, 180);
        painter.fillRect(QRectF(x, 9, 8, 8), colour);
        painter.drawText(QPointF(x + 12, 17), shown);
        x += painter.fontMetrics().horizontalAdvance(shown) + 24;
    };
    painter.setPen(theme::text);
    for (const Curve& curve : m_plot.curves)
        addEntry(curveColourOf(curve.colour), curve.name);
    if (!m_plot.events.empty())
        addEntry(theme::selected, Text::tr("Events"));
    if (!m_plot.scaled.empty())
        addEntry(theme::downstream, Text::tr("Lower resolution"));
    if (!m_plot.drops.empty())
        addEntry(theme::bad, Text::tr("Card drops"));
}

void ChartView::paintMarks(QPainter& painter) const {
    constexpr std::size_t maxRuledEvents = 40;
    const QRectF area = chart()->plotArea();
    const auto xOf = [this](double x) { return std::round(pixelOf({x, 0}).x()); };
    // The lower the scale, the taller its bar.
    for (const QPointF& frame : m_plot.scaled) {
        const double barPx = 8 * (1 - frame.y());
        painter.fillRect(QRectF(xOf(frame.x()), area.bottom() - barPx, 1, barPx) & area,
                         theme::downstream);
    }
    for (const Mark& event : m_plot.events) {
        painter.fillRect(QRectF(xOf(event.x), area.top(), 1, 7), theme::selected);
        if (m_plot.events.size() <= maxRuledEvents)
            painter.fillRect(QRectF(xOf(event.x), area.top(), 1, area.height()),
                             faded(theme::selected, 0.2));
    }
    for (const double drop : m_plot.drops)
        painter.fillRect(QRectF(xOf(drop) - 1, area.bottom() - 9, 2, 9), theme::bad);
}

void ChartView::paintSpan(QPainter& painter, const Span& span) const {
    const QRectF area = chart()->plotArea();
    const auto xOf = [this](double x) { return std::round(pixelOf({x, 0}).x()); };
    painter.fillRect(
        QRectF(QPointF(xOf(span.from), area.top()), QPointF(xOf(span.to), area.bottom())) & area,
        faded(theme::accent, 0.2));
}

QRectF ChartView::noteBox() const {
    QRectF box = QFontMetricsF(font()).boundingRect(QRectF(0, 0, 330, 400), Qt::TextWordWrap,
                                                    m_note.join('\n'));
    const bool fitsRight = m_notePixel.x() + box.width() + 24 < width();
    box.moveTopLeft({fitsRight ? m_notePixel.x() + 16 : m_notePixel.x() - 16 - box.width(),
                     std::max(6.0, std::min(m_notePixel.y() + 12, height() - box.height() - 8))});
    return box;
}

QRegion ChartView::noteRegion() const {
    if (m_note.isEmpty())
        return {};
    return QRegion(noteBox().toAlignedRect().adjusted(-8, -6, 8, 6)) +
           QRectF(m_notePixel.x() - 1, 0, 3, height()).toAlignedRect();
}

void ChartView::paintNote(QPainter& painter) const {
    const QRectF area = chart()->plotArea();
    const QRectF box = noteBox();
    painter.fillRect(QRectF(m_notePixel.x(), area.top(), 1, area.height()), theme::quiet);
    painter.setPen(theme::line);
    painter.setBrush(theme::window);
    painter.drawRoundedRect(box.adjusted(-6, -4, 6, 4), 3, 3);
    painter.setPen(theme::text);
    painter.drawText(box, Qt::TextWordWrap, m_note.join('\n'));
}

} // namespace terrastage
