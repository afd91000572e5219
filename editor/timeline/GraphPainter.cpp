#include "editor/timeline/GraphPainter.h"

#include "core/world/LayeredLayout.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

const QColor criticalColour(232, 96, 72);
constexpr double notePaddingPx = 7;

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const GraphScene& scene, const QRectF& shown, double scale)
        : m_painter(painter), m_scene(scene), m_look(scene.look), m_layout(*scene.layout),
          m_plan(*m_layout.plan), m_shown(shown), m_hasText(scale > 0.4), m_small(m_look.font) {
        m_small.setPixelSize(10);
        painter.setRenderHint(QPainter::Antialiasing, m_hasText);
        if (std::ssize(*m_look.selection) > maxOutlines)
            return;
        for (const EventId& id : *m_look.selection)
            if (const auto box = m_layout.boxOf(id))
                m_holdingSelected.insert(&m_layout.boxes[*box]);
    }

    void paintBoxes(bool thoseOpen) const {
        for (std::size_t index = 0; index < m_layout.boxes.size(); ++index)
            if (m_layout.boxes[index].isOpen == thoseOpen &&
                m_scene.rectOf(index).intersects(m_shown))
                paintBox(m_layout.boxes[index], m_scene.rectOf(index));
    }

    void paintArcs() const {
        int arcsLeft = 600;
        for (const auto& [earlier, later] : m_look.relations->overlaps)
            if (const auto from = m_layout.boxOf(earlier), to = m_layout.boxOf(later);
                from && to && from != to && isInSight(*from, *to))
                paintArc(m_painter, m_scene.portOf(*from) + QPointF(0, 8),
                         inletOf(*to) + QPointF(0, 8), ArcKind::Overlap,
                         m_look.colourOfArc(earlier, later).value_or(m_look.quiet));
        m_painter.setFont(m_small);
        for (const GraphLayout::Arrow& arrow : m_layout.arrows)
            if (isInSight(arrow.from, arrow.to, arrow.bends) && arcsLeft-- > 0)
                paintArrow(arrow);
    }

    void paintNotes() const {
        m_painter.setFont(m_look.font);
        for (const GraphItem& note : m_scene.items) {
            if (!note.node.empty())
                continue;
            const QRectF rect = m_scene.rectOf(note);
            m_painter.fillRect(rect, QColor(250, 232, 160));
            m_painter.setPen(QColor(50, 44, 20));
            m_painter.drawText(rect.adjusted(notePaddingPx, notePaddingPx, -notePaddingPx, 0),
                               Qt::TextWordWrap, note.note);
        }
    }

private:
    QPointF inletOf(std::size_t box) const {
        return m_scene.rectOf(box).topLeft() + QPointF(0, LayeredLayout::portPx);
    }
    bool isInSight(std::size_t from, std::size_t to, const std::vector<Vec2>& bends = {}) const {
        QRectF reach = m_scene.rectOf(from).united(
            m_scene.rectOf(to).adjusted(-70, 0, 0, 0)); // with its delay
        for (const Vec2& bend : bends)
            reach |= QRectF(toPoint(bend) - QPointF(4, 4), QSizeF(8, 8));
        return reach.intersects(m_shown);
    }

    void paintArrow(const GraphLayout::Arrow& arrow) const {
        const Scheduled& cause = m_plan[arrow.trigger.first];
        const Scheduled& follower = m_plan[arrow.trigger.second];
        const bool isCritical =
            m_plan.isCritical(arrow.trigger.first) && m_plan.isCritical(arrow.trigger.second);
        std::vector<QPointF> bends;
        if (!m_scene.dragged)
            std::ranges::transform(arrow.bends, std::back_inserter(bends), &toPoint);
        const QColor colour = m_look.colourOfArc(cause.event->id, follower.event->id)
                                  .value_or(isCritical ? criticalColour : m_look.text);
        const QPointF inlet = inletOf(arrow.to);
        paintArc(m_painter, m_scene.portOf(arrow.from), inlet, ArcKind::Trigger, colour, bends,
                 isCritical ? 2.6 : 1.3);
        if (!m_hasText || follower.isDerived || follower.firedBy || follower.event->delay <= tick)
            return;
        m_painter.setPen(m_look.text);
        m_painter.drawText(QRectF(inlet - QPointF(66, 17), QSizeF(58, 13)),
                           Qt::AlignRight | Qt::TextDontClip,
                           '+' + describeDuration(follower.event->delay));
    }

    QString titleOfBox(const GraphLayout::Box& box) const {
        if (box.kind == GraphLayout::Box::Kind::Event)
            return titleOf(*m_plan[box.node].event);
        return (box.kind == GraphLayout::Box::Kind::ByActors ? Text::tr("%L1 by actors")
                                                             : Text::tr("%L1 with no trigger"))
            .arg(box.members);
    }

    QString detailOf(const GraphLayout::Box& box) const {
        const Scheduled& entry = m_plan[box.node];
        const auto clock = [this](Time time) {
            const QString text = m_look.clock.format(time, 0);
            return m_look.clock.showsTimeOfDay || m_plan.end() >= std::chrono::hours(1)
                       ? text
                       : text.mid(3);
        };
        QStringList parts{clock(entry.time)};
        if (box.kind == GraphLayout::Box::Kind::Event && entry.event->type == EventType::Barrage)
            parts.append(describeDuration(entry.length));
        else if (box.end > entry.time)
            parts.front() += " – " + clock(box.end);
        if (box.kind != GraphLayout::Box::Kind::Event)
            return parts.front();
        if (entry.status == Status::Held || entry.status == Status::Disabled)
            parts =
                QStringList{entry.status == Status::Held ? Text::tr("held") : Text::tr("disabled")};
        const Event& event = *entry.event;
        if (event.type == EventType::Barrage)
            parts.append(event.munition.isEmpty()
                             ? Text::tr("%L1 rounds").arg(event.barrage.rounds)
                             : QString("%L1 × %2").arg(event.barrage.rounds).arg(event.munition));
        else if (event.type != EventType::Phase)
            parts.append(event.munition.isEmpty() ? infoOf(event.type).title : event.munition);
        return parts.join(" · ");
    }

    void paintBox(const GraphLayout::Box& box, const QRectF& rect) const {
        const Scheduled& entry = m_plan[box.node];
        const bool isEvent = box.kind == GraphLayout::Box::Kind::Event;
        const QColor colour =
            isEvent && entry.event->enabled ? colourOf(entry.event->type) : m_look.quiet;
        const auto ring =
            m_holdingSelected.contains(&box) ? theme::selected : m_look.ringOf(box.id);
        const bool isCritical = isEvent && m_plan.isCritical(box.node);
        const QColor fill =
            box.members > 0 ? m_look.tinted(colour, box.isOpen ? 0.1 : 0.28) : m_look.panel;
        if (!m_hasText)
            return m_painter.fillRect(
                rect, box.isOpen ? fill
                                 : ring.value_or(isCritical ? criticalColour
                                                            : m_look.tinted(colour, 0.6)));

        QPen edge(ring.value_or(isCritical ? criticalColour : m_look.tinted(colour, 0.6)),
                  ring || isCritical ? 1.8 : 1);
        edge.setStyle(isEvent && !entry.happens() ? Qt::DashLine : Qt::SolidLine);
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect, 5, 5);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        if (box.members > 0)
            paintDisclosure(m_painter, rect.topLeft() + QPointF(12, 13), box.isOpen, m_look.text);
        else
            m_painter.drawEllipse(rect.topLeft() + QPointF(12, 13), 4, 4);

        const auto write = [&](const QFont& font, const QColor& ink, double topPx,
                               const QString& text) {
            m_painter.setFont(font);
            m_painter.setPen(ink);
            m_painter.drawText(rect.topLeft() + QPointF(22, topPx),
                               m_painter.fontMetrics().elidedText(
                                   text, Qt::ElideRight, static_cast<int>(rect.width()) - 27));
        };
        write(m_look.font, m_look.text, 17, titleOfBox(box));
        write(m_small, m_look.quiet, 31, detailOf(box));
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    const DagLook& m_look;
    const GraphLayout& m_layout;
    const PlanTree& m_plan;
    QRectF m_shown;
    bool m_hasText;
    QFont m_small;
    std::set<const GraphLayout::Box*> m_holdingSelected;
};

} // namespace

QRectF GraphScene::rectOf(std::size_t box) const {
    const Box2& area = layout->boxes[box].area;
    const bool moves = dragged && (box == dragged->first ||
                                   (box > dragged->first && layout->boxes[dragged->first].isOpen &&
                                    layout->boxes[dragged->first].area.contains(area)));
    return QRectF(toPoint(area.min()), toPoint(area.max()))
        .translated(moves ? dragged->second : QPointF());
}

QRectF GraphScene::rectOf(const GraphItem& note) const {
    const QRectF text = QFontMetricsF(look.font).boundingRect(
        QRectF(0, 0, GraphLayout::boxWidthPx - 2 * notePaddingPx, 1000), Qt::TextWordWrap,
        note.note);
    return {toPoint(note.place),
            QSizeF(GraphLayout::boxWidthPx, text.height() + 2 * notePaddingPx)};
}

QRectF GraphScene::bounds() const {
    QRectF all = layout->bounds.isEmpty()
                     ? QRectF()
                     : QRectF(toPoint(layout->bounds.min()), toPoint(layout->bounds.max()));
    for (const GraphItem& note : items)
        if (note.node.empty())
            all |= rectOf(note);
    return all;
}

QPointF GraphScene::portOf(std::size_t box) const {
    return rectOf(box).topRight() + QPointF(0, LayeredLayout::portPx);
}

void paintGraph(QPainter& painter, const GraphScene& scene, const QRectF& shown, double scale) {
    const GraphPainter parts(painter, scene, shown, scale);
    parts.paintBoxes(true);
    parts.paintArcs();
    parts.paintBoxes(false);
    parts.paintNotes();
}

void paintGraphLegend(QPainter& painter, const DagLook& look, QPointF pen, double widthPx) {
    std::vector<std::tuple<QString, ArcKind, QColor>> keys{
        {Text::tr("triggers"), ArcKind::Trigger, look.text},
        {Text::tr("sets the end time"), ArcKind::Trigger, criticalColour}};
    if (!look.relations->overlaps.empty())
        keys.emplace_back(Text::tr("is dug into by"), ArcKind::Overlap, look.text);
    if (!look.relations->colours.empty())
        keys.insert(keys.end(),
                    {{Text::tr("the selection depends on"), ArcKind::Trigger, theme::upstream},
                     {Text::tr("depends on the selection"), ArcKind::Trigger, theme::downstream}});
    painter.setFont(look.font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double endPx = pen.x() + widthPx; const auto& [title, kind, colour] : keys) {
        const double nextPx = pen.x() + 46 + painter.fontMetrics().horizontalAdvance(title);
        if (nextPx > endPx)
            break;
        paintArc(painter, pen, pen + QPointF(22, 0), kind, colour, {},
                 colour == criticalColour ? 2.6 : 1.3);
        painter.setPen(look.quiet);
        painter.drawText(pen + QPointF(28, 4), title);
        pen.setX(nextPx);
    }
}

} // namespace terrastage
