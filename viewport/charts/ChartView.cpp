#include "viewport/charts/ChartView.h"

#include "core/basics/Maths.h"
#include "core/basics/Result.h"
#include "viewport/charts/ChartHeading.h"
#include "viewport/charts/RoundStep.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace terrastage {

namespace {

QValueAxis* makeAxis(const ChartColours& colours) {
    auto* axis = new QValueAxis;
    axis->setLabelsColor(colours.quiet);
    axis->setTitleBrush(colours.quiet);
    axis->setTitleFont(QFont());
    axis->setLabelsFont(QFont());
    axis->setGridLineColor(colours.grid);
    axis->setLinePenColor(colours.axis);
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

QPen penOf(const Curve& curve, const ChartColours& colours) {
    return {colours.ofCurve(curve.colour), curve.kind == Curve::Kind::Dotted ? 2.0 : 1.0,
            curve.kind == Curve::Kind::Dashed ? Qt::DashLine : Qt::SolidLine};
}

bool looksLike(const Curve& one, const Curve& other) {
    return one.name == other.name && one.kind == other.kind && one.colour == other.colour;
}

} // namespace

ChartView::ChartView(bool isPage, const ChartColours& colours)
    : m_isPage(isPage), m_colours(colours), m_across(makeAxis(colours)), m_up(makeAxis(colours)) {
    chart()->setBackgroundBrush(colours.back);
    chart()->setBackgroundRoundness(0);
    chart()->setLocalizeNumbers(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide(); // it has no marks, and cuts names short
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
        line->setPen(penOf(curve, m_colours));
        line->setPointsVisible(curve.kind == Curve::Kind::Dotted);
        line->setMarkerSize(2.5);
        if (curve.kind == Curve::Kind::Band) {
            auto* band = new QAreaSeries(line, std::exchange(floor, line));
            band->setPen(Qt::NoPen);
            band->setBrush(colourOfBand(curve));
            line->setParent(band);
            series = band;
        }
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
    for (const Curve& curve : plot.curves)
        for (const QLineF& spread : curve.spreads)
            highest = std::max(highest, spread.y2());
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
    const int top = ChartHeading(plot, m_colours, width(), m_isPage).heightPx();
    if (const QMargins margins(m_isPage ? 8 : 0, top, m_isPage ? 20 : 12, 0);
        margins != chart()->margins())
        chart()->setMargins(margins);
    // Smoothing the edges of bands costs more than all else.
    setRenderHint(QPainter::Antialiasing,
                  m_isPage ||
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
    ChartHeading(m_plot, m_colours, width(), m_isPage).paint(*painter);
    paintSpreads(*painter);
    paintMarks(*painter);
    if (m_isPage && m_plot.selection)
        paintSpan(*painter, *m_plot.selection);
    painter->restore();
}

void ChartView::paintSpreads(QPainter& painter) const {
    constexpr QPointF cap(3, 0);
    for (const Curve& curve : m_plot.curves) {
        painter.setPen(QPen(m_colours.ofCurve(curve.colour), 1));
        for (const QLineF& spread : curve.spreads) {
            const QLineF bar(pixelOf(spread.p1()), pixelOf(spread.p2()));
            if (bar.length() > 0)
                painter.drawLines(
                    {bar, {bar.p1() - cap, bar.p1() + cap}, {bar.p2() - cap, bar.p2() + cap}});
        }
    }
}

void ChartView::paintMarks(QPainter& painter) const {
    constexpr std::size_t maxRuledEvents = 40;
    const QRectF area = chart()->plotArea();
    const auto xOf = [this](double x) { return std::round(pixelOf({x, 0}).x()); };
    // The lower the scale, the taller its bar.
    for (const QPointF& frame : m_plot.scaled) {
        const double barPx = 8 * (1 - frame.y());
        painter.fillRect(QRectF(xOf(frame.x()), area.bottom() - barPx, 1, barPx) & area,
                         m_colours.ink(theme::downstream));
    }
    for (const Mark& event : m_plot.events) {
        painter.fillRect(QRectF(xOf(event.x), area.top(), 1, 7), m_colours.ink(theme::selected));
        if (m_plot.events.size() <= maxRuledEvents)
            painter.fillRect(QRectF(xOf(event.x), area.top(), 1, area.height()),
                             faded(m_colours.ink(theme::selected), m_colours.isLight ? 0.35 : 0.2));
    }
    for (const double drop : m_plot.drops)
        painter.fillRect(QRectF(xOf(drop) - 1, area.bottom() - 9, 2, 9), m_colours.ink(theme::bad));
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
