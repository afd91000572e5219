#include "editor/timeline/TimelinePainter.h"

#include "core/effects/Effects.h"
#include "editor/widgets/Theme.h"

#include <map>
#include <unordered_set>

namespace terrastage {
namespace {

using Node = TimelineLayout::Node;
constexpr double rulerPx = TimelineLayout::rulerPx;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const TimelineScene& scene, const TimelineLayout& layout)
        : m_painter(painter), m_size(scene.size), m_scene(scene), m_layout(layout),
          m_axis(scene.axis), m_dag(scene.dag.get()) {
        if (m_dag)
            m_relations.emplace(*m_dag, scene.selection);
    }

    void paintLanes() const {
        m_painter.fillRect(QRect({}, m_size), theme::well);
        m_painter.fillRect(QRectF(0, 0, TimeAxis::leftPx, m_size.height()), theme::window);
        m_painter.fillRect(QRectF(0, 0, m_size.width(), rulerPx), theme::window);
        for (const TimelineLayout::Lane& lane : m_layout.lanes()) {
            if (lane.rows == 0)
                continue;
            const double top = TimelineLayout::topOf(lane.firstRow);
            m_painter.setPen(theme::line);
            m_painter.drawLine(QLineF(0, top, m_size.width(), top));
            m_painter.setPen(theme::quiet);
            m_painter.drawText(QRectF(10, top, TimeAxis::leftPx, TimelineLayout::rowPx),
                               Qt::AlignVCenter, lane.title);
        }
    }

    void paintRuler() const {
        const Time step = m_axis.stepOf(100);
        const int decimals =
            static_cast<int>(std::clamp(std::ceil(-std::log10(toSeconds(step)) - 1e-9), 0.0, 3.0));
        for (Time time = std::max(Time::zero(), m_axis.timeAt(TimeAxis::leftPx) / step * step);
             m_axis.xOf(time) < m_size.width(); time += step) {
            const double x = std::round(m_axis.xOf(time));
            m_painter.setPen(faded(theme::line, 0.7));
            m_painter.drawLine(QLineF(x, 6, x, m_size.height()));
            m_painter.setPen(theme::quiet);
            m_painter.drawText(QPointF(x + 5, 16), formatClock(time, decimals));
        }
        m_painter.setPen(Qt::NoPen);
        for (const Time bookmark : m_scene.bookmarks) {
            const QPointF foot(m_axis.xOf(bookmark), rulerPx);
            m_painter.setBrush(theme::good);
            m_painter.drawPolygon(QPolygonF({foot, foot + QPointF(-4, -7), foot + QPointF(5, -7)}));
        }
    }

    /// Where this take parts from its parent, and where its branches part from it.
    void paintBranches() const {
        if (!m_scene.take)
            return;
        const auto paintParting = [this](Time time, const QString& label) {
            const double x = std::round(m_axis.xOf(time));
            m_painter.setPen(QPen(theme::downstream, 1.5, Qt::DashLine));
            m_painter.drawLine(QLineF(x, 0, x, m_size.height()));
            const QRectF plate(x + 2, 2, m_painter.fontMetrics().horizontalAdvance(label) + 8, 17);
            m_painter.fillRect(plate, theme::window);
            m_painter.drawText(plate, Qt::AlignCenter, label);
        };
        const Take& take = *m_scene.take;
        for (const Take& other : m_scene.scenario.takes)
            if (other.parent == take.name)
                paintParting(other.branchTime, Text::tr("%1 branches").arg(other.name));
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

    /// Of very many, the selection's come first, then triggers.
    void paintArcs() const {
        constexpr std::size_t maxArcs = 250;
        if (!m_dag)
            return;
        std::vector<const Node*> nodes(m_dag->world->schedule().size());
        for (const Node& node : m_layout.nodes())
            if (const auto index = m_dag->graph.nodeOf(node.entry.event->id))
                nodes[*index] = &node;
        std::array<std::vector<const EventGraph::Arc*>, 3> ranks;
        for (const EventGraph::Arc& arc : m_dag->graph.arcs())
            if (nodes[arc.from] && nodes[arc.to] && centreOf(*nodes[arc.to]).x() > 0 &&
                centreOf(*nodes[arc.from]).x() < m_size.width())
                ranks[m_relations->colourOf(arc) ? 2
                                                 : static_cast<int>(arc.kind == ArcKind::Trigger)]
                    .push_back(&arc);
        ranks[2].resize(std::min(ranks[2].size(), maxArcs));
        for (const auto& arcs : ranks)
            for (const EventGraph::Arc* arc :
                 arcs.size() <= maxArcs ? arcs : std::vector<const EventGraph::Arc*>())
                paintArc(m_painter, nearby(*nodes[arc->from]) + QPointF(5, 0),
                         nearby(*nodes[arc->to]) - QPointF(6, 0), arc->kind,
                         m_relations->colourOf(*arc));
    }

    void paintNodes() const {
        std::unordered_set<Hash> taken;
        std::map<std::pair<int, Time>, int> simultaneous;
        std::vector<std::pair<const Node*, QColor>> related;
        for (const Node& node : m_layout.nodes()) {
            const QPointF centre = centreOf(node);
            if (centre.x() < -100 || centre.x() > m_size.width() + 10)
                continue;
            ++simultaneous[{node.row, node.entry.time}];
            const auto ring = ringOf(*node.entry.event);
            if (!taken.insert(hashOf(node.row, std::lround(centre.x() / 4), ring ? ring->rgb() : 0))
                     .second)
                continue; // another hides it
            if (ring)
                related.emplace_back(&node, *ring);
            else
                paintNode(node, QPen(theme::well, 1));
        }
        std::stable_partition(related.begin(), related.end(),
                              [](const auto& entry) { return entry.second != theme::selected; });
        for (const auto& [node, ring] : related)
            paintNode(*node, QPen(ring, 2));
        m_painter.setPen(theme::well);
        for (const auto& [place, count] : simultaneous)
            if (count > 1)
                m_painter.drawText(
                    QRectF(m_axis.xOf(place.second) - 6, TimelineLayout::topOf(place.first), 12,
                           TimelineLayout::rowPx),
                    Qt::AlignCenter, count > 9 ? QString("+") : QString::number(count));
    }

private:
    QPointF centreOf(const Node& node) const { return TimelineLayout::centreOf(node, m_axis); }

    /// A dotted line costs by its length, even where it is out of sight.
    QPointF nearby(const Node& node) const {
        return {std::clamp(centreOf(node).x(), -500.0, m_size.width() + 500.0), centreOf(node).y()};
    }

    std::optional<QColor> ringOf(const Event& event) const {
        if (m_scene.selection.contains(event.id))
            return theme::selected;
        const auto index = m_dag ? m_dag->graph.nodeOf(event.id) : std::nullopt;
        return index ? m_relations->colourOf(*index) : std::nullopt;
    }

    /// Solid if it happens, and hollow if not.
    void paintNode(const Node& node, const QPen& edge) const {
        const Event& event = *node.entry.event;
        const QPointF centre = centreOf(node);
        if (node.labelPx > 34) {
            const QString label = m_painter.fontMetrics().elidedText(
                titleOf(event), Qt::ElideRight, static_cast<int>(node.labelPx));
            const QRectF plate(centre + QPointF(9, -7),
                               QSizeF(m_painter.fontMetrics().horizontalAdvance(label) + 2, 14));
            m_painter.fillRect(plate, faded(theme::well, 0.8));
            m_painter.setPen(node.entry.happens() ? theme::text : theme::quiet);
            m_painter.drawText(plate, Qt::AlignVCenter | Qt::TextDontClip, label);
        }
        m_painter.setPen(edge);
        m_painter.setBrush(event.enabled ? colourOf(event.type) : theme::quiet);
        m_painter.drawEllipse(centre, 5.5, 5.5);
        if (node.entry.happens())
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::well);
        m_painter.drawEllipse(centre, 3, 3);
    }

    QPainter& m_painter;
    QSize m_size;
    const TimelineScene& m_scene;
    const TimelineLayout& m_layout;
    const TimeAxis& m_axis;
    const Dag* m_dag;
    std::optional<Relations> m_relations;
};

} // namespace

QImage paintTimeline(const TimelineScene& scene, const TimelineLayout& layout) {
    const QSize size = scene.size;
    QImage image(size * scene.devicePixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(scene.devicePixelRatio);
    QPainter painter(&image);
    const TimelinePainter parts(painter, scene, layout);
    parts.paintLanes();
    painter.setClipRect(QRectF(TimeAxis::leftPx, 0, size.width(), size.height()));
    parts.paintSimulations();
    parts.paintRuler();
    parts.paintBranches();
    painter.setRenderHint(QPainter::Antialiasing);
    parts.paintArcs();
    parts.paintNodes();
    painter.setPen(theme::quiet);
    if (layout.nodes().empty())
        painter.drawText(
            QRectF(0, 0, size.width(), scene.strip.topPx()), Qt::AlignCenter,
            Text::tr(
                "No events yet. Click on the ruler to choose a time, then use the Crater tool."));
    painter.setClipping(false);
    scene.strip.paint(painter, scene.axis, size.width(), scene.selectedActors);
    painter.end();
    return image;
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
