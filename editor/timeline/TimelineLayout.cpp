#include "editor/timeline/TimelineLayout.h"

#include <numeric>

namespace terrastage {

namespace {

using LaneKind = TimelineLayout::Lane::Kind;
using TimelineItem = TimelineLayout::Item;

LaneKind usualLaneOf(const Scheduled& entry) {
    const Event& event = *entry.event;
    if (entry.isDerived)
        return LaneKind::ByActors;
    if (event.held)
        return LaneKind::Held;
    if (event.type == EventType::Phase)
        return LaneKind::Phases;
    return canHaveYield(event.type) || event.type == EventType::Smoke ? LaneKind::Fires
                                                                      : LaneKind::Earthworks;
}

int rowsUsedBy(const std::vector<TimelineItem>& items) {
    int rows = 0;
    for (const TimelineItem& item : items)
        rows = std::max(rows, item.row + item.rows);
    return rows;
}

/// Finds rows for things that come in time order.
class RowPacker {
public:
    /// Labels get rows of their own only up to `rowsForLabels`.
    explicit RowPacker(int rowsForLabels) : m_rowsForLabels(rowsForLabels) {}

    int place(double x, double rightPx, double labelPx, int height, bool isBar) {
        constexpr int maxRowsOfBars = 12;
        int row = firstFree(x, height, &Row::labelsEndPx);
        if (row + height > std::max(m_rowsForLabels, height))
            row = firstFree(x, height, &Row::endPx);
        // Past that they lie over each other, but never over an open one.
        if (height == 1 && row >= std::max<int>(isBar ? maxRowsOfBars : m_rowsForLabels,
                                                static_cast<int>(m_rows.size()))) {
            const auto emptiest = std::ranges::min_element(
                m_rows, {}, [x](const Row& one) { return std::pair(one.boxEndPx > x, one.endPx); });
            row = emptiest->boxEndPx > x ? row : static_cast<int>(emptiest - m_rows.begin());
        }
        m_rows.resize(std::max<std::size_t>(m_rows.size(), row + height));
        for (Row& taken : std::span(m_rows).subspan(row, height))
            taken = {std::max(taken.endPx, rightPx), std::max(taken.labelsEndPx, rightPx + labelPx),
                     height > 1 ? rightPx : taken.boxEndPx};
        return row;
    }

private:
    struct Row {
        double endPx = -HUGE_VAL;
        double labelsEndPx = -HUGE_VAL;
        double boxEndPx = -HUGE_VAL;
    };

    int firstFree(double x, int height, double Row::*end) const {
        int first = 0;
        for (int row = 0; row < std::ssize(m_rows) && row < first + height; ++row)
            if (m_rows[row].*end > x)
                first = row + 1;
        return first;
    }

    int m_rowsForLabels;
    std::vector<Row> m_rows;
};

constexpr double dotPx = 12;

/// Roughly: wide letters count twice.
double labelPxOf(const QString& label) {
    double widthPx = 10;
    for (const QChar letter : label.left(26))
        widthPx += letter.unicode() > 0x2e7f ? 12 : 6.5;
    return widthPx;
}

/// With rows that count from 0, and with the members of those that are open.
std::vector<TimelineItem> packEvents(const PlanTree& plan, const std::vector<PlanTree::Node>& nodes,
                                     int rowsForLabels, const TimelineLayout::Options& options) {
    std::vector<TimelineItem> items;
    RowPacker packer(rowsForLabels);
    const QString* lastLabel = nullptr;
    for (const PlanTree::Node node : nodes) {
        const Scheduled& entry = plan[node];
        const QString& label = entry.event->label;
        TimelineItem item{.time = entry.time, .end = entry.end(), .entry = &entry};
        item.repeatsLabel = !item.isBar() && !label.isEmpty() && lastLabel && *lastLabel == label;
        lastLabel = &label;

        std::vector<TimelineItem> members;
        if (plan.isOpen(node, options.isOpen)) {
            members = packEvents(plan, plan.membersOf(node), std::max(2, rowsForLabels), options);
            item.rows = 1 + std::max(1, rowsUsedBy(members));
        }
        Time reach = item.end; // a held member may lie past its phase's end
        for (const TimelineItem& member : members)
            reach = std::max(reach, member.end);
        const double x = toSeconds(item.time) * options.pixelsPerSecond;
        const double widthPx =
            item.isBar() ? toSeconds(reach - item.time) * options.pixelsPerSecond : dotPx;
        const double labelPx = item.repeatsLabel ? 0 : labelPxOf(titleOf(*entry.event));
        item.row = packer.place(x, x + widthPx, item.isBar() && widthPx > labelPx / 2 ? 0 : labelPx,
                                item.rows, item.isBar());
        items.push_back(item);
        for (TimelineItem& member : members) {
            member.row += item.row + 1;
            items.push_back(member);
        }
    }
    return items;
}

} // namespace

TimelineLayout::TimelineLayout(PlanTreePointer plan, const Options& options,
                               const TimelineLayout* rowsFrom)
    : m_plan(std::move(plan)) {
    std::vector<Item> items;
    if (rowsFrom)
        keepRows(*rowsFrom, items);
    else
        addEventLanes(options, items);
    if (options.showsCast)
        addCastLanes(items);
    fillRows(items);
    measureDensity();
}

void TimelineLayout::addLane(Lane lane, const std::vector<Item>& own, std::vector<Item>& items) {
    lane.firstRow = m_lanes.empty() ? 0 : m_lanes.back().firstRow + m_lanes.back().rows;
    lane.rows = std::max(1, rowsUsedBy(own));
    m_lanes.push_back(lane);
    for (const Item& item : own)
        items.emplace_back(item).row += lane.firstRow;
}

void TimelineLayout::addEventLanes(const Options& options, std::vector<Item>& items) {
    std::map<QString, std::vector<PlanTree::Node>> own;
    std::map<LaneKind, std::vector<PlanTree::Node>> usual;
    for (const PlanTree::Node node : m_plan->membersOf(PlanTree::root)) {
        const Scheduled& entry = (*m_plan)[node];
        (entry.event->lane.isEmpty() ? usual[usualLaneOf(entry)] : own[entry.event->lane])
            .push_back(node);
    }
    const auto count =
        static_cast<int>(std::max<std::size_t>(1, m_plan->lanes().size() + usual.size()));
    const int rowsForLabels = std::clamp(options.visibleRows / count, 1, 8);
    for (const QString& name : m_plan->lanes())
        addLane({LaneKind::Own, name}, packEvents(*m_plan, own[name], rowsForLabels, options),
                items);
    const std::array titles{QString(),         Text::tr("Phases"),
                            Text::tr("Fires"), Text::tr("Earthworks"),
                            Text::tr("Held"),  Text::tr("By actors")};
    for (const auto& [kind, nodes] : usual)
        addLane({kind, titles.at(static_cast<std::size_t>(kind))},
                packEvents(*m_plan, nodes, rowsForLabels, options), items);
}

void TimelineLayout::keepRows(const TimelineLayout& other, std::vector<Item>& items) {
    std::ranges::copy_if(other.m_lanes, std::back_inserter(m_lanes),
                         [](const Lane& lane) { return lane.kind < LaneKind::Cameras; });
    for (const Scheduled& entry : m_plan->entries())
        if (const Item* old = other.find(entry.event->id))
            items.push_back({.time = entry.time,
                             .end = entry.end(),
                             .row = old->row,
                             .rows = old->rows,
                             .entry = &entry,
                             .repeatsLabel = old->repeatsLabel});
}

void TimelineLayout::addCastLanes(std::vector<Item>& items) {
    std::vector<Item> keys;
    for (const NamedCamera& camera : m_plan->scenario().cameras) {
        const int row = keys.empty() ? 0 : keys.back().row + 1;
        for (std::size_t key = 0; key < camera.keys.size() && camera.keys.size() > 1; ++key)
            keys.push_back({.time = camera.keys[key].time,
                            .end = camera.keys[key].time,
                            .row = row,
                            .camera = &camera,
                            .key = key,
                            .repeatsLabel = key > 0});
    }
    if (!keys.empty())
        addLane({LaneKind::Cameras, Text::tr("Cameras")}, keys, items);

    std::vector<Item> starts;
    for (const auto& [id, entity] : m_plan->scenario().entities)
        if (entity.role == Role::Actor &&
            (!entity.route.empty() || !entity.track.empty() || entity.start > Time::zero()))
            starts.push_back({.time = entity.start, .end = entity.start, .actor = &entity});
    if (!starts.empty())
        addLane({LaneKind::Starts, Text::tr("Starts")}, starts, items);
}

void TimelineLayout::fillRows(const std::vector<Item>& items) {
    m_rows.resize(m_lanes.empty() ? 0 : m_lanes.back().firstRow + m_lanes.back().rows);
    for (const Item& item : items)
        m_rows.at(item.row).push_back(item);
    m_ofNode.resize(m_plan->entries().size());
    for (std::vector<Item>& row : m_rows) {
        std::ranges::stable_sort(row, {}, &Item::time);
        for (Time latest{}; Item & item : row) {
            item.latestEnd = latest = std::max(latest, item.end);
            if (item.entry)
                m_ofNode[item.entry - m_plan->entries().data()] = &item;
            if (item.rows > 1)
                m_openGroups.push_back(&item);
        }
    }
}

void TimelineLayout::measureDensity() {
    constexpr std::int64_t parts = 300;
    std::vector<int> changes(parts + 1);
    const auto partOf = [this](Time time) {
        return time.count() * parts / (m_plan->end().count() + 1);
    };
    for (const Scheduled& entry : m_plan->entries()) {
        if (entry.event->type == EventType::Phase)
            continue;
        ++changes[partOf(entry.time)];
        --changes[partOf(entry.end()) + 1];
    }
    std::partial_sum(changes.begin(), changes.end() - 1, std::back_inserter(m_density));
}

const TimelineItem* TimelineLayout::find(const EventId& id) const {
    const auto node = m_plan->find(id);
    return node ? m_ofNode[*node] : nullptr;
}

const TimelineItem* TimelineLayout::showing(PlanTree::Node node) const {
    while (node != PlanTree::root && !m_ofNode[node])
        node = m_plan->parentOf(node);
    return node == PlanTree::root ? nullptr : m_ofNode[node];
}

const TimelineLayout::Lane* TimelineLayout::laneOfRow(int row) const {
    const auto next = std::ranges::upper_bound(m_lanes, row, {}, &Lane::firstRow);
    return next != m_lanes.begin() && row < std::ssize(m_rows) ? &*std::prev(next) : nullptr;
}

QRectF TimelineFrame::rectOf(const TimelineItem& item) const {
    const double x = xOf(item.time);
    const double top = topOf(item.row);
    if (!item.isBar())
        return {x - dotPx / 2, top + (rowPx - dotPx) / 2, dotPx, dotPx};
    return {x, top + 2, std::max(xOf(item.end) - x, 4.0), rowPx - 4};
}

std::span<const TimelineItem> TimelineFrame::itemsFrom(const std::vector<TimelineItem>& row,
                                                       double x) const {
    return {std::ranges::lower_bound(row, timeAt(x), {}, &TimelineItem::latestEnd), row.end()};
}

const TimelineItem* TimelineFrame::itemAt(const TimelineLayout& layout,
                                          const QPointF& pixel) const {
    constexpr double reachPx = 4;
    const int row = rowAt(pixel.y());
    if (pixel.x() < leftPx || row < 0 || row >= std::ssize(layout.rows()))
        return nullptr;
    const TimelineItem* nearest = nullptr;
    std::pair nearestPx{reachPx, HUGE_VAL};
    for (const TimelineItem& item : itemsFrom(layout.rows()[row], pixel.x() - dotPx)) {
        const QRectF rect = rectOf(item);
        if (rect.left() > pixel.x() + dotPx)
            break;
        const std::pair gapPx{std::max({0.0, rect.left() - pixel.x(), pixel.x() - rect.right()}),
                              std::abs(rect.center().x() - pixel.x())};
        if (gapPx <= nearestPx) {
            nearest = &item;
            nearestPx = gapPx;
        }
    }
    for (const TimelineItem* group : layout.openGroups()) // its rounds stand for a barrage
        if (!nearest && group->row + 1 == row && group->entry->event->type == EventType::Barrage &&
            pixel.x() > rectOf(*group).left() - reachPx &&
            pixel.x() < rectOf(*group).right() + reachPx)
            return group;
    return nearest;
}

} // namespace terrastage
