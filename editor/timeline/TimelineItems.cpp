#include "editor/timeline/TimelinePainter.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

class ItemPainter {
public:
    using Item = TimelineLayout::Item;

    ItemPainter(QPainter& painter, const TimelineScene& scene)
        : m_painter(painter), m_scene(scene), m_look(scene.look), m_layout(*scene.layout),
          m_frame(scene.frame) {}

    /// The room of their members, and a barrage's rounds.
    void paintOpenGroups() const {
        for (const Item* group : m_layout.openGroups()) {
            QRectF area = nearby(m_frame.rectOf(*group));
            area.setBottom(m_frame.topOf(group->row + group->rows) - 1);
            if (!area.intersects(QRect({}, m_scene.size)))
                continue;
            m_painter.fillRect(area, faded(colourOf(group->entry->event->type), 0.13));
            if (group->entry->event->type != EventType::Barrage)
                continue;
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(group->entry->happens() ? colourOf(EventType::Crater)
                                                       : m_look.quiet);
            forEachRound(*group, 3, [&](double x) {
                m_painter.drawEllipse(QPointF(x, m_frame.topOf(group->row + 1) + 8), 3.5, 3.5);
            });
            m_painter.setRenderHint(QPainter::Antialiasing, false);
        }
    }

    void paintArcs() const {
        const PlanTree& plan = m_layout.plan();
        int arcsLeft = 150;
        const auto paint = [&](PlanTree::Node cause, PlanTree::Node follower, ArcKind kind) {
            const Item* from = m_layout.showing(cause);
            const Item* to = m_layout.showing(follower);
            if (!from || !to || from == to)
                return;
            const QRectF start = nearby(m_frame.rectOf(*from));
            const QRectF end = nearby(m_frame.rectOf(*to));
            // Between bars that all but touch, an arrow would only blot them.
            if (!start.united(end).intersects(QRect({}, m_scene.size)) ||
                (from->row == to->row && std::abs(end.left() - start.right()) < 7) ||
                arcsLeft-- <= 0)
                return;
            paintArc(m_painter, {start.right(), start.center().y()}, {end.left(), end.center().y()},
                     kind,
                     m_look.colourOfArc(plan[cause].event->id, plan[follower].event->id)
                         .value_or(kind == ArcKind::Trigger ? m_look.text : m_look.quiet));
        };
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [earlier, later] : m_look.relations->overlaps)
            if (const auto from = plan.find(earlier), to = plan.find(later); from && to)
                paint(*from, *to, ArcKind::Overlap);
        arcsLeft = 150;
        for (auto trigger = plan.triggers().begin();
             trigger != plan.triggers().end() && arcsLeft > 0; ++trigger)
            paint(trigger->first, trigger->second, ArcKind::Trigger);
    }

    void paintRows() const {
        const int last = std::min(m_frame.rowAt(m_scene.strip.topPx()),
                                  static_cast<int>(m_layout.rows().size()) - 1);
        for (int row = std::max(0, m_frame.rowAt(TimelineFrame::rulerPx)); row <= last; ++row)
            paintRow(m_layout.rows()[row]);
        // The selected again, in case others hid them.
        constexpr std::size_t maxRepainted = 200;
        for (const EventId& id :
             m_look.selection->size() <= maxRepainted ? *m_look.selection : EventIds())
            if (const Item* item = m_layout.find(id); item && !item->isBar())
                paintMark(*item, countAt(m_layout.rows()[item->row], item->time));
    }

private:
    /// A dotted line costs by its length, even where it is out of sight.
    QRectF nearby(const QRectF& rect) const {
        const auto clamped = [this](double x) {
            return std::clamp(x, -500.0, m_scene.size.width() + 500.0);
        };
        return {QPointF(clamped(rect.left()), rect.top()),
                QPointF(clamped(rect.right()), rect.bottom())};
    }

    static std::ptrdiff_t countAt(const std::vector<Item>& row, Time time) {
        return std::ranges::upper_bound(row, time, {}, &Item::time) -
               std::ranges::lower_bound(row, time, {}, &Item::time);
    }

    /// Of those in sight, no more than one to so many pixels.
    void forEachRound(const Item& barrage, double gapPx,
                      const std::function<void(double x)>& visit) const {
        const Event& event = *barrage.entry->event;
        const QRectF bar = m_frame.rectOf(barrage);
        const auto rounds = static_cast<double>(weightOf(event));
        // Its bar is shorter where a take has stopped it.
        const double wholePx =
            std::max(bar.width(), toSeconds(event.barrage.duration) * m_frame.pixelsPerSecond);
        const double perRoundPx = wholePx / std::max(1.0, rounds - 1);
        const auto numberAt = [&](double x) {
            return static_cast<int>(std::clamp(1 + (x - bar.left()) / perRoundPx, 1.0, rounds));
        };
        const auto stride = static_cast<int>(std::ceil(gapPx / perRoundPx));
        for (int number = std::max(1, numberAt(0) - 1) / stride * stride + (stride > 1 ? 1 : 0);
             number <= numberAt(m_scene.size.width() + perRoundPx); number += stride)
            if (const Time time =
                    barrage.time +
                    offsetOfRound(event, number, m_layout.plan().scenario().settings.seed);
                time <= barrage.end)
                visit(m_frame.xOf(time));
    }

    void paintRow(const std::vector<Item>& row) const {
        constexpr double hiddenWithinPx = 4;
        constexpr double widestLabelPx = 180;
        if (!row.empty() && row.front().camera) {
            const QRectF span =
                nearby(m_frame.rectOf(row.front()).united(m_frame.rectOf(row.back())));
            m_painter.fillRect(
                QRectF(span.left() + 6, span.center().y() - 0.5, span.width() - 12, 1),
                m_look.quiet);
        }
        const std::span items = m_frame.itemsFrom(row, -100);
        for (auto item = items.begin();
             item != items.end() && m_frame.xOf(item->time) < m_scene.size.width() + 10;) {
            const QRectF rect = m_frame.rectOf(*item);
            const auto next = item->isBar() && rect.width() > hiddenWithinPx
                                  ? item + 1
                                  : std::ranges::upper_bound(
                                        item + 1, items.end(),
                                        m_frame.timeAt(m_frame.xOf(item->time) + hiddenWithinPx),
                                        {}, &Item::time);
            const double roomPx =
                std::min(widestLabelPx, next == items.end()
                                            ? widestLabelPx
                                            : m_frame.rectOf(*next).left() - rect.right() - 6);
            if (item->isBar()) {
                paintBar(*item, roomPx);
            } else {
                if (!item->repeatsLabel)
                    paintLabel(*item, rect.right() + 3, roomPx, true);
                paintMark(*item, countAt(row, item->time));
            }
            item = next;
        }
    }

    void paintLabel(const Item& item, double x, double roomPx, bool hasPlate) const {
        if (roomPx < 30)
            return;
        QString title = item.camera ? item.camera->name : QString();
        if (item.entry || item.actor)
            title = item.entry ? titleOf(*item.entry->event) : titleOf(*item.actor);
        const QString label =
            m_painter.fontMetrics().elidedText(title, Qt::ElideRight, static_cast<int>(roomPx));
        const QRectF plate(x, m_frame.topOf(item.row) + 2,
                           m_painter.fontMetrics().horizontalAdvance(label) + 2,
                           TimelineFrame::rowPx - 5);
        if (hasPlate)
            m_painter.fillRect(plate, faded(m_look.well, 0.88));
        m_painter.setPen(!item.entry || item.entry->happens() ? m_look.text : m_look.quiet);
        m_painter.drawText(plate, Qt::AlignVCenter | Qt::TextDontClip, label);
    }

    /// Filled if it happens, and hollow if not.
    void paintBar(const Item& item, double roomPx) const {
        const Event& event = *item.entry->event;
        const QRectF bar = nearby(m_frame.rectOf(item));
        const QColor colour = event.enabled ? colourOf(event.type) : m_look.quiet;
        const auto ring = m_look.ringOf(event.id);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(bar, ring.value_or(colour));
        const double edgePx = ring ? 2 : 1;
        if (bar.width() > 2 * edgePx + 1)
            m_painter.fillRect(bar.adjusted(edgePx, edgePx, -edgePx, -edgePx),
                               m_look.tinted(colour, item.entry->happens() ? 0.42 : 0.05));
        if (event.type == EventType::Barrage && item.rows == 1 && bar.width() > 30)
            forEachRound(item, 5, [&](double x) {
                m_painter.fillRect(QRectF(x, bar.bottom() - 3, 1, 3), colour);
            });

        const bool hasArrow = bar.width() >= 2 * TimelineFrame::arrowPx;
        if (hasArrow)
            paintDisclosure(m_painter, {bar.left() + 8, bar.center().y()}, item.rows > 1,
                            m_look.text);
        const double insideX =
            std::max(bar.left() + TimelineFrame::arrowPx + 1, TimeAxis::leftPx + 4);
        if (const double insidePx = bar.right() - insideX - 3; insidePx >= std::min(44.0, roomPx))
            paintLabel(item, insideX, insidePx, false);
        else
            paintLabel(item, bar.right() + (ring == theme::selected ? 19 : 4), roomPx,
                       true); // past the chain's ring
    }

    /// A dot for an event, hollow if it does not happen; a diamond for a key; an arrow for a start.
    void paintMark(const Item& item, std::ptrdiff_t count) const {
        const QPointF centre = m_frame.rectOf(item).center();
        const bool isSelected =
            item.actor
                ? m_scene.selectedActors.contains(item.actor->id)
                : item.camera && m_scene.selectedKey == Selection::Key{item.camera->name, item.key};
        std::optional<QColor> ring =
            item.entry ? m_look.ringOf(item.entry->event->id) : std::nullopt;
        if (isSelected)
            ring = theme::selected;
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(ring ? QPen(*ring, 2) : QPen(m_look.well, 1));
        if (item.camera) {
            m_painter.setBrush(theme::accent.lighter(125));
            m_painter.drawPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}).translated(centre));
        } else if (item.actor) {
            m_painter.setBrush(colourOf(colourOfSide(item.actor->side)).lighter(125));
            m_painter.drawPolygon(QPolygonF({{-5, -6.5}, {7, 0}, {-5, 6.5}}).translated(centre));
        } else {
            m_painter.setBrush(item.entry->event->enabled ? colourOf(item.entry->event->type)
                                                          : m_look.quiet);
            m_painter.drawEllipse(centre, 5.5, 5.5);
        }
        if (count > 1) {
            m_painter.setPen(theme::well);
            m_painter.drawText(m_frame.rectOf(item), Qt::AlignCenter | Qt::TextDontClip,
                               count > 9 ? QString("+") : QString::number(count));
        } else if (item.entry && !item.entry->happens()) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_look.well);
            m_painter.drawEllipse(centre, 3, 3);
        }
    }

    QPainter& m_painter;
    const TimelineScene& m_scene;
    const DagLook& m_look;
    const TimelineLayout& m_layout;
    const TimelineFrame& m_frame;
};

} // namespace

void paintTimelineItems(QPainter& painter, const TimelineScene& scene) {
    const ItemPainter items(painter, scene);
    items.paintOpenGroups();
    items.paintArcs();
    items.paintRows();
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace terrastage
