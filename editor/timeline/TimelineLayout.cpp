#include "editor/timeline/TimelineLayout.h"

namespace terrastage {
namespace {

std::size_t laneOf(const Scheduled& entry) {
    const Event& event = *entry.event;
    if (entry.isDerived)
        return 3;
    if (event.held)
        return 2;
    return isBlast(event.type) || event.type == EventType::Smoke ? 0 : 1;
}

} // namespace

void TimelineLayout::shareRows(const std::vector<Scheduled>& schedule, double heightPx) {
    m_lanes = {
        {Text::tr("Fires")}, {Text::tr("Earthworks")}, {Text::tr("Held")}, {Text::tr("By actors")}};
    std::array<int, 4> counts{1, 0, 0, 0};
    for (const Scheduled& entry : schedule)
        ++counts[laneOf(entry)];
    // Each lane that has events gets a row, and each further row goes to the most crowded.
    auto spare = static_cast<int>((heightPx - rulerPx) / rowPx);
    for (std::size_t lane = 0; lane < counts.size(); ++lane)
        spare -= m_lanes[lane].rows = std::min(1, counts[lane]);
    for (; spare > 0; --spare)
        ++m_lanes[std::ranges::max(std::array{0, 1, 2, 3}, {}, [&](int lane) {
              return std::sqrt(counts[lane]) / std::max(1, m_lanes[lane].rows);
          })].rows;
    for (int row = 0; Lane & lane : m_lanes)
        lane.firstRow = std::exchange(row, row + lane.rows);
}

void TimelineLayout::arrange(const std::vector<Scheduled>& schedule, const TimeAxis& axis,
                             double heightPx, bool keepsRows) {
    constexpr double markerPx = 14;
    constexpr double letterPx = 7;
    constexpr double widestLabelPx = 180;
    if (!keepsRows || m_lanes.empty()) {
        shareRows(schedule, heightPx);
        m_places.clear();
    }
    const int rows = m_lanes.back().firstRow + m_lanes.back().rows;
    std::vector<double> freeFrom(rows + 1, -1e18);
    std::vector<Node*> lastInRow(rows + 1);
    std::array<QString, 4> lastLabels;
    m_nodes.clear();
    m_nodes.reserve(schedule.size());
    for (const Scheduled& entry : schedule) {
        const Event& event = *entry.event;
        const Lane& lane = m_lanes[laneOf(entry)];
        const double x = axis.xOf(entry.time);
        const bool repeats = std::exchange(lastLabels[laneOf(entry)], event.label) == event.label &&
                             !event.label.isEmpty();
        const auto letters = event.label.isEmpty() ? std::ssize(event.id) : event.label.size();

        const auto candidates = std::span(freeFrom).subspan(lane.firstRow, std::max(1, lane.rows));
        auto chosen = std::ranges::find_if(candidates, [x](double from) { return from <= x; });
        if (chosen == candidates.end())
            chosen = std::ranges::min_element(candidates);
        Place& place =
            m_places
                .try_emplace(event.id,
                             Place{lane.firstRow + static_cast<int>(chosen - candidates.begin())})
                .first->second;
        place.node = m_nodes.size();
        const int row = place.row;
        freeFrom[row] =
            x + markerPx +
            (repeats ? 0 : std::min(widestLabelPx, letterPx * static_cast<double>(letters) + 8));
        if (Node* last =
                std::exchange(lastInRow[row],
                              &m_nodes.emplace_back(Node{entry, row, repeats ? 0 : widestLabelPx})))
            last->labelPx = std::min(last->labelPx, x - axis.xOf(last->entry.time) - markerPx - 2);
    }
}

const TimelineLayout::Node* TimelineLayout::nodeNear(const QPointF& pixel,
                                                     const TimeAxis& axis) const {
    const Node* nearest = nullptr;
    double nearestPx = 9;
    const auto firstFrom = [&](double x) {
        return std::ranges::lower_bound(m_nodes, axis.timeAt(x), {},
                                        [](const Node& node) { return node.entry.time; });
    };
    for (const Node& node :
         std::span(firstFrom(pixel.x() - nearestPx - 1), firstFrom(pixel.x() + nearestPx + 1))) {
        if (const double gapPx = QLineF(pixel, centreOf(node, axis)).length(); gapPx <= nearestPx) {
            nearest = &node;
            nearestPx = gapPx;
        }
    }
    return pixel.x() < TimeAxis::leftPx ? nullptr : nearest;
}

const TimelineLayout::Node* TimelineLayout::find(const EventId& id) const {
    const auto found = m_places.find(id);
    const Node* node = found != m_places.end() && found->second.node < m_nodes.size()
                           ? &m_nodes[found->second.node]
                           : nullptr;
    return node && node->entry.event->id == id ? node : nullptr;
}

} // namespace terrastage
