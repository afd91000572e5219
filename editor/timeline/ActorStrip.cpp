#include "editor/timeline/ActorStrip.h"

#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

using State = ActorLane::State;

auto stateAt(const ActorLane& lane, Time time) {
    return std::prev(std::ranges::upper_bound(lane.states.begin() + 1, lane.states.end(), time, {},
                                              &std::pair<Time, State>::first));
}

/// A bar while it moves, a thinner one while it is held up, and a line otherwise.
void paintStates(QPainter& painter, const ActorLane& lane, const TimeAxis& axis,
                 const QRectF& row) {
    const QColor side = colourOf(colourOfSide(lane.side)).lighter(115);
    for (auto state = stateAt(lane, axis.timeAt(row.left()));
         state != lane.states.end() && axis.xOf(state->first) < row.right(); ++state) {
        const auto [colour, thickPx] = std::array<std::pair<QColor, double>, 5>{
            {{Qt::transparent, 0},
             {theme::bad.darker(170), 3},
             {theme::line, 1},
             {theme::selected.darker(125), 3},
             {side, 7}}}.at(static_cast<std::size_t>(state->second));
        const double left = std::max(row.left(), axis.xOf(state->first));
        const double right = std::next(state) == lane.states.end()
                                 ? row.right()
                                 : std::min(row.right(), axis.xOf(std::next(state)->first));
        painter.fillRect(
            QRectF(left, std::round(row.center().y() - thickPx / 2), right - left, thickPx),
            colour);
    }
}

/// A sighting is a triangle, a radio call a ring, and a hit a cross.
void paintMarks(QPainter& painter, const ActorLane& lane, const TimeAxis& axis, const QRectF& row) {
    std::map<Note::Topic, double> lastX;
    for (auto note = std::ranges::lower_bound(lane.marks, axis.timeAt(row.left()), {}, &Note::time);
         note != lane.marks.end() && axis.xOf(note->time) < row.right(); ++note) {
        const QPointF centre(axis.xOf(note->time), row.center().y());
        if (centre.x() - lastX[note->topic] < 3)
            continue;
        lastX[note->topic] = centre.x();
        painter.setBrush(Qt::NoBrush);
        if (note->topic == Note::Topic::SightsEnemy) {
            painter.setPen(theme::well);
            painter.setBrush(theme::upstream);
            painter.drawPolygon(QPolygonF(
                {centre + QPointF(0, -6), centre + QPointF(5, 4), centre + QPointF(-5, 4)}));
        } else if (note->topic == Note::Topic::Radios) {
            painter.setPen(QPen(Qt::white, 1.6));
            painter.drawEllipse(centre, 4, 4);
        } else {
            for (const QPen& pen : {QPen(theme::well, 4), QPen(theme::bad, 2)}) {
                painter.setPen(pen);
                painter.drawLine(centre + QPointF(-4, -4), centre + QPointF(4, 4));
                painter.drawLine(centre + QPointF(-4, 4), centre + QPointF(4, -4));
            }
        }
    }
}

} // namespace

void ActorStrip::arrange(std::shared_ptr<const Dag> dag, double heightPx, double eventsPx) {
    m_dag = std::move(dag);
    m_rows.clear();
    for (const ActorLane& lane : m_dag ? std::span(m_dag->lanes) : std::span<const ActorLane>()) {
        m_rows.push_back({&lane, false});
        if (m_opened.contains({lane.side, lane.title}))
            for (const ActorLane& member : lane.members)
                m_rows.push_back({&member, true});
    }
    m_shown = std::min(m_rows.size(),
                       static_cast<std::size_t>(std::max(0.0, (heightPx - eventsPx) / rowPx)));
    m_topPx = heightPx - rowPx * static_cast<double>(m_shown);
    scroll(0);
}

void ActorStrip::scroll(int rows) {
    m_first = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_first) + rows, 0,
                                         static_cast<std::ptrdiff_t>(m_rows.size() - m_shown));
}

void ActorStrip::toggle(const ActorLane& group) {
    if (m_opened.erase({group.side, group.title}) == 0)
        m_opened.emplace(group.side, group.title);
}

const ActorLane* ActorStrip::laneAt(const QPointF& pixel) const {
    const double row = (pixel.y() - m_topPx) / rowPx;
    return row >= 0 && row < static_cast<double>(m_shown)
               ? shownRows()[static_cast<std::size_t>(row)].lane
               : nullptr;
}

const Note* ActorStrip::markAt(const QPointF& pixel, const TimeAxis& axis) const {
    const ActorLane* lane = laneAt(pixel);
    if (!lane || lane->marks.empty() || pixel.x() < TimeAxis::leftPx)
        return nullptr;
    const auto gapPx = [&](const Note& note) { return std::abs(axis.xOf(note.time) - pixel.x()); };
    const Note& nearest = *std::ranges::min_element(lane->marks, {}, gapPx);
    return gapPx(nearest) < 6 ? &nearest : nullptr;
}

QString ActorStrip::describe(const QPointF& pixel, const TimeAxis& axis) const {
    const ActorLane* lane = laneAt(pixel);
    if (!lane)
        return {};
    QStringList lines{lane->title};
    if (const Note* note = markAt(pixel, axis)) {
        lines.append(Text::tr("%1: %2").arg(formatClock(note->time), note->text));
    } else if (pixel.x() > TimeAxis::leftPx) {
        const auto state = stateAt(*lane, axis.timeAt(pixel.x()));
        lines.append(
            Text::tr("%1, since %2").arg(titleOf(state->second), formatClock(state->first)));
    } else if (!lane->members.empty()) {
        lines.append(Text::tr("Click to show or hide its members"));
    }
    return Qt::convertFromPlainText(lines.join('\n'));
}

void ActorStrip::paint(QPainter& painter, const TimeAxis& axis, double widthPx,
                       const std::set<EntityId>& selected) const {
    if (m_shown == 0)
        return;
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    painter.fillRect(QRectF(0, m_topPx - 1, widthPx, 1), theme::line.lighter(130));
    for (double top = m_topPx; const auto& [lane, isMember] : shownRows()) {
        const QRectF row(TimeAxis::leftPx, std::exchange(top, top + rowPx),
                         widthPx - TimeAxis::leftPx, rowPx);
        const bool isSelected = std::ranges::any_of(
            lane->actors, [&](const EntityId& id) { return selected.contains(id); });
        const QRectF name(isMember ? 20 : 12, row.top(), TimeAxis::leftPx - (isMember ? 22 : 14),
                          rowPx);
        painter.setPen(isSelected ? theme::selected : theme::quiet);
        painter.drawText(name, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(lane->title, Qt::ElideRight,
                                                          static_cast<int>(name.width())));
        if (!lane->members.empty())
            painter.drawText(QRectF(2, row.top(), 10, rowPx), Qt::AlignVCenter,
                             m_opened.contains({lane->side, lane->title}) ? "−" : "+");
        paintStates(painter, *lane, axis, row);
        paintMarks(painter, *lane, axis, row);
    }
    if (m_shown < m_rows.size()) { // the wheel scrolls them
        const double perRowPx =
            rowPx * static_cast<double>(m_shown) / static_cast<double>(m_rows.size());
        painter.fillRect(QRectF(TimeAxis::leftPx - 3,
                                m_topPx + perRowPx * static_cast<double>(m_first), 3,
                                std::max(6.0, perRowPx * static_cast<double>(m_shown))),
                         theme::quiet);
    }
}

} // namespace terrastage
