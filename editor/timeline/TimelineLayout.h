#pragma once

#include "core/world/PlanTree.h"
#include "editor/timeline/TimeAxis.h"

#include <QRectF>

namespace terrastage {

/// Puts events, camera keys and actors' starts into lanes, and within a lane into rows that keep
/// them apart. It depends on the zoom, and not on where the view is.
class TimelineLayout {
public:
    struct Lane {
        enum class Kind { Own, Phases, Fires, Earthworks, Held, ByActors, Cameras, Starts };

        Kind kind;
        QString title;
        int firstRow = 0;
        int rows = 1;

        bool holdsEvents() const { return kind <= Kind::Held; }
    };

    struct Item {
        Time time{};
        Time end{};
        int row = 0;
        int rows = 1; ///< More for a phase or a barrage that is open.
        /// It is an event, or a key of a camera, or an actor's start.
        const Scheduled* entry = nullptr;
        const NamedCamera* camera = nullptr;
        const Entity* actor = nullptr;
        std::size_t key = 0;
        bool repeatsLabel = false;
        Time latestEnd{}; ///< Of it and those before it in its row.

        bool isBar() const { return entry && isGroup(entry->event->type); }
    };

    struct Options {
        std::map<EventId, bool> isOpen;
        double pixelsPerSecond = 1;
        int visibleRows = 5;
        bool showsCast = true; ///< Camera keys and actors' starts.
    };

    /// With `rowsFrom`, as during a drag, events stay in the rows that they had there.
    TimelineLayout(PlanTreePointer plan, const Options& options,
                   const TimelineLayout* rowsFrom = nullptr);

    TimelineLayout(const TimelineLayout&) = delete; // it points into itself
    TimelineLayout& operator=(const TimelineLayout&) = delete;
    ~TimelineLayout() = default;

    const PlanTree& plan() const { return *m_plan; }
    const std::vector<Lane>& lanes() const { return m_lanes; }
    /// Each in time order.
    const std::vector<std::vector<Item>>& rows() const { return m_rows; }
    const std::vector<const Item*>& openGroups() const { return m_openGroups; }
    /// How many events there are in each equal part of the plan's length.
    const std::vector<int>& density() const { return m_density; }

    /// Null for one that is not laid out.
    const Item* find(const EventId& id) const;
    /// That, or else the closed phase that it is in.
    const Item* showing(PlanTree::Node node) const;
    const Lane* laneOfRow(int row) const;

private:
    void addEventLanes(const Options& options, std::vector<Item>& items);
    void keepRows(const TimelineLayout& other, std::vector<Item>& items);
    void addCastLanes(std::vector<Item>& items);
    void addLane(Lane lane, const std::vector<Item>& own, std::vector<Item>& items);
    void fillRows(const std::vector<Item>& items);
    void measureDensity();

    PlanTreePointer m_plan;
    std::vector<Lane> m_lanes;
    std::vector<std::vector<Item>> m_rows;
    std::vector<const Item*> m_ofNode;
    std::vector<const Item*> m_openGroups;
    std::vector<int> m_density;
};

/// Where a layout lies in the picture.
struct TimelineFrame : TimeAxis {
    static constexpr double rulerPx = 26;
    static constexpr double rowPx = 19;
    static constexpr double overviewPx = 10;
    static constexpr double arrowPx = 15; ///< At the start of a bar, which opens it.

    double scrollPx = 0;

    double topOf(int row) const { return rulerPx + row * rowPx - scrollPx; }
    int rowAt(double y) const { return static_cast<int>(std::floor((y - topOf(0)) / rowPx)); }
    /// Of its bar or its dot, in its own row.
    QRectF rectOf(const TimelineLayout::Item& item) const;
    /// Null for none.
    const TimelineLayout::Item* itemAt(const TimelineLayout& layout, const QPointF& pixel) const;
    /// The first of a row's items that ends at or after a pixel.
    std::span<const TimelineLayout::Item> itemsFrom(const std::vector<TimelineLayout::Item>& row,
                                                    double x) const;
};

} // namespace terrastage
