#include "editor/timeline/TimelinePainter.h"

#include "core/effects/Effects.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

constexpr double rulerPx = TimelineFrame::rulerPx;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const TimelineScene& scene)
        : m_painter(painter), m_size(scene.size), m_scene(scene), m_look(scene.look),
          m_layout(*scene.layout), m_axis(scene.frame) {}

    void paintLanes() const {
        m_painter.fillRect(QRect({}, m_size), m_look.well);
        m_painter.fillRect(QRectF(0, 0, TimeAxis::leftPx, m_size.height()), m_look.panel);
        m_painter.setClipRect(QRectF(0, rulerPx, m_size.width(), m_scene.strip.topPx() - rulerPx));
        for (const TimelineLayout::Lane& lane : m_layout.lanes()) {
            const double top = m_axis.topOf(lane.firstRow);
            const double bottom = m_axis.topOf(lane.firstRow + lane.rows);
            if (bottom < rulerPx || top > m_size.height())
                continue;
            m_painter.setPen(m_look.line);
            m_painter.drawLine(QLineF(0, top, m_size.width(), top));
            m_painter.setPen(lane.kind == TimelineLayout::Lane::Kind::Own ? m_look.text
                                                                          : m_look.quiet);
            const QRectF name(10, std::clamp(rulerPx, top, bottom - TimelineFrame::rowPx),
                              TimeAxis::leftPx - 14, TimelineFrame::rowPx);
            m_painter.drawText(name, Qt::AlignVCenter,
                               m_painter.fontMetrics().elidedText(lane.title, Qt::ElideRight,
                                                                  static_cast<int>(name.width())));
        }
        m_painter.setClipping(false);
        m_painter.fillRect(QRectF(0, 0, m_size.width(), rulerPx), m_look.panel);

        const double shownPx = m_scene.strip.topPx() - rulerPx;
        if (const double allPx = TimelineFrame::rowPx * static_cast<double>(m_layout.rows().size());
            allPx > shownPx + 1)
            m_painter.fillRect(QRectF(TimeAxis::leftPx - 4,
                                      rulerPx + shownPx * m_axis.scrollPx / allPx, 3,
                                      std::max(8.0, shownPx * shownPx / allPx)),
                               m_look.quiet);
    }

    /// The whole plan, with the part that is in view.
    void paintOverview() const {
        const QRectF strip(TimeAxis::leftPx, m_size.height() - TimelineFrame::overviewPx,
                           m_size.width() - TimeAxis::leftPx, TimelineFrame::overviewPx);
        const double perSecondPx =
            strip.width() / toSeconds(overviewLength(m_layout.plan(), m_axis, m_size.width()));
        m_painter.fillRect(strip, m_look.panel);
        const double leftPx = std::max(0.0, m_axis.firstS) * perSecondPx;
        m_painter.fillRect(
            QRectF(strip.left() + leftPx, strip.top(),
                   std::max(4.0, toSeconds(m_axis.timeAt(m_size.width())) * perSecondPx - leftPx),
                   strip.height()),
            m_look.line.lighter(120));
        const std::vector<int>& density = m_layout.density();
        const double partPx =
            toSeconds(m_layout.plan().end()) * perSecondPx / static_cast<double>(density.size());
        const double most = std::max(1, std::ranges::max(density));
        const QColor colour = colourOf(EventType::Crater);
        for (double x = strip.left(); const int count : density) {
            const double heightPx = 2 + (strip.height() - 4) * std::sqrt(count / most);
            if (count > 0)
                m_painter.fillRect(
                    QRectF(x, strip.bottom() - 1 - heightPx, std::max(1.0, partPx), heightPx),
                    colour);
            x += partPx;
        }
    }

    void paintRuler() const {
        if (m_scene.loop) {
            const double leftPx = std::max(0.0, m_axis.xOf(m_scene.loop->first));
            const double widthPx =
                std::min(1.0 * m_size.width(), m_axis.xOf(m_scene.loop->second)) - leftPx;
            m_painter.fillRect(QRectF(leftPx, 0, std::max(0.0, widthPx), rulerPx),
                               faded(theme::accent, 0.35));
        }
        const Time origin = m_look.clock.origin();
        const Time step = m_axis.stepOf(100);
        const int decimals =
            static_cast<int>(std::clamp(std::ceil(-std::log10(toSeconds(step)) - 1e-9), 0.0, 3.0));
        for (Time time =
                 (origin + std::max(Time::zero(), m_axis.timeAt(TimeAxis::leftPx))) / step * step -
                 origin;
             m_axis.xOf(time) < m_size.width(); time += step) {
            const double x = std::round(m_axis.xOf(time));
            m_painter.setPen(faded(m_look.line, 0.7));
            m_painter.drawLine(QLineF(x, 6, x, m_size.height()));
            m_painter.setPen(m_look.quiet);
            m_painter.drawText(QPointF(x + 5, 16),
                               m_look.clock.format(time, decimals).section(' ', -1));
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::text);
        for (const Time key : m_scene.weatherKeys) { // a small cloud
            const QPointF foot(m_axis.xOf(key), rulerPx);
            m_painter.drawRoundedRect(QRectF(foot + QPointF(-6, -5), QSizeF(12, 4)), 2, 2);
            m_painter.drawEllipse(foot + QPointF(0, -5), 3.5, 3.5);
        }
        for (const Time bookmark : m_scene.bookmarks) {
            const QPointF foot(m_axis.xOf(bookmark), rulerPx);
            m_painter.setBrush(theme::good);
            m_painter.drawPolygon(QPolygonF({foot, foot + QPointF(-4, -7), foot + QPointF(5, -7)}));
        }
    }

    /// Where this take parts from its parent, where its branches part from it, and where it ended.
    void paintBranches() const {
        if (!m_layout.plan().take())
            return;
        const auto paintParting = [this](Time time, const QString& label) {
            const double x = std::round(m_axis.xOf(time));
            m_painter.setPen(QPen(theme::downstream, 1.5, Qt::DashLine));
            m_painter.drawLine(QLineF(x, 0, x, m_size.height()));
            const QRectF plate(x + 2, 2, m_painter.fontMetrics().horizontalAdvance(label) + 8, 17);
            m_painter.fillRect(plate, m_look.panel);
            m_painter.drawText(plate, Qt::AlignCenter, label);
        };
        const Take& take = *m_layout.plan().take();
        for (const Take& other : m_layout.plan().scenario().takes)
            if (other.parent == take.name)
                paintParting(other.branchTime, Text::tr("%1 branches").arg(other.name));
        if (take.end)
            paintParting(*take.end, Text::tr("Ended"));
        if (take.parent.isEmpty())
            return;
        m_painter.fillRect(
            QRectF(0, rulerPx, std::max(0.0, m_axis.xOf(take.branchTime)), m_size.height()),
            faded(theme::downstream, 0.07));
        paintParting(take.branchTime, Text::tr("Parts from %1").arg(take.parent));
    }

    /// Bars under the ruler, grey where actors or a cloud are not simulated yet.
    void paintSimulations() const {
        const auto paintBar = [this](Time from, Time to, const QColor& colour) {
            const auto xOf = [this](Time time) {
                return std::clamp(m_axis.xOf(time), 0.0, 1.0 * m_size.width());
            };
            m_painter.fillRect(QRectF(QPointF(xOf(from), rulerPx - 3), QPointF(xOf(to), rulerPx)),
                               colour);
        };
        if (const auto pausedAt = m_scene.world->actors().pausedAt)
            paintBar(*pausedAt, latestTime, theme::line.lighter(130));
        const auto clouds = m_scene.world->effects().readiness();
        for (const Effects::Readiness& cloud : clouds)
            paintBar(cloud.reached, cloud.end, theme::line.lighter(130));
        for (const Effects::Readiness& cloud : clouds)
            paintBar(cloud.start, cloud.reached, colourOf(EventType::Burst).darker(130));
    }

private:
    QPainter& m_painter;
    QSize m_size;
    const TimelineScene& m_scene;
    const DagLook& m_look;
    const TimelineLayout& m_layout;
    const TimelineFrame& m_axis;
};

} // namespace

void paintTimeline(QPainter& painter, const TimelineScene& scene) {
    const QSize size = scene.size;
    const TimelinePainter parts(painter, scene);
    painter.setFont(scene.look.font);
    parts.paintLanes();
    painter.setClipRect(QRectF(TimeAxis::leftPx, 0, size.width(), size.height()));
    if (scene.world)
        parts.paintSimulations();
    parts.paintRuler();
    parts.paintBranches();
    if (scene.world)
        parts.paintOverview();

    const QRectF lanes(TimeAxis::leftPx, rulerPx, size.width() - TimeAxis::leftPx,
                       scene.strip.topPx() - rulerPx);
    painter.setClipRect(lanes);
    paintTimelineItems(painter, scene);
    painter.setPen(scene.look.quiet);
    if (scene.layout->rows().empty())
        painter.drawText(
            lanes, Qt::AlignCenter,
            Text::tr(
                "No events yet. Click on the ruler to choose a time, then use the Crater tool."));
    painter.setClipping(false);
    scene.strip.paint(painter, scene.frame, size.width(), scene.selectedActors);
}

void paintPlayhead(QPainter& painter, const QSize& size, double x) {
    const double future = std::clamp(x, TimeAxis::leftPx, 1.0 * size.width());
    painter.fillRect(QRectF(future, rulerPx + 1, size.width(), size.height()),
                     faded(theme::well, 0.3));
    if (x != future)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.5));
    painter.setBrush(theme::accent);
    painter.drawLine(QLineF(x, 0, x, size.height()));
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x + 5, 4}, {x, 9}, {x - 5, 4}}));
}

} // namespace terrastage
