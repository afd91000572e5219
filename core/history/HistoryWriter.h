#pragma once

#include "core/history/History.h"
#include "core/scenario/earthworks/Earthwork.h"

#include <unordered_set>

namespace terrastage {

/// Writes a history in time order. Given an earlier version of it, it digs again only what differs
/// and what lies downstream of that.
class HistoryWriter {
public:
    explicit HistoryWriter(const History& previous);

    /// In the order of time, then id.
    const Change& append(Time time, const std::string& id, const Earthwork& earthwork);
    /// Once all up to the time has been appended. Appending is slower while a copy of it is kept.
    Ground groundAt(Time time);

    History finish() &&;

private:
    bool hasPrevious() const { return m_next < m_previous.size(); }
    void retireNext();
    void markDownstream(const Change& change);
    ChangePointer makeChange(Time time, const std::string& id, const Earthwork& earthwork) const;

    Ground m_ground;
    std::span<const ChangePointer> m_previous;
    std::size_t m_next = 0;
    std::unordered_set<const Change*> m_stale;
    int m_repairs = 0;
    std::vector<ChangePointer> m_changes;
};

} // namespace terrastage
