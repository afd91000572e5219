#pragma once

#include "editor/framework/SelectingLists.h"

namespace terrastage {

// What the Outline's lists and the event table have in common.

/// Some of a plan's events, as rows.
struct EventRows {
    PlanTreePointer plan;
    std::vector<PlanTree::Node> nodes = {};
    std::vector<int> rows = {}; ///< For each node; -1 for one that is not listed.

    const Scheduled& operator[](int row) const { return (*plan)[nodes[row]]; }
    int count() const { return static_cast<int>(nodes.size()); }

    void index() {
        rows.assign(plan->entries().size(), -1);
        for (int row = 0; row < count(); ++row)
            rows[nodes[row]] = row;
    }

    /// In order.
    std::vector<int> rowsOf(const EventIds& ids) const {
        std::vector<int> found;
        for (const EventId& id : ids)
            if (const auto node = plan->find(id); node && rows[*node] >= 0)
                found.push_back(rows[*node]);
        std::ranges::sort(found);
        return found;
    }
};

/// When it happens, or a word for why it does not.
inline QString describeTime(const Scheduled& entry, const ClockFace& clock) {
    if (entry.happens())
        return clock.format(entry.time);
    if (entry.status == Status::Held || entry.status == Status::Waiting)
        return entry.status == Status::Held ? Text::tr("held") : Text::tr("waits");
    if (entry.status == Status::Cancelled)
        return Text::tr("cancelled");
    return entry.status == Status::Disabled ? Text::tr("disabled") : Text::tr("never");
}

} // namespace terrastage
