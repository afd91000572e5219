#pragma once

#include "core/history/FootprintIndex.h"
#include "core/history/History.h"
#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage {

/// Writes a history in time order, and digs nothing. It stamps each change with all that it depends
/// on, so an edit keeps the cached patches of all that does not lie downstream of it.
class HistoryWriter {
public:
    /// Uses the caches of `previous`, and those of its changes that are the same.
    explicit HistoryWriter(History previous);

    /// In the order of time, then id.
    const Change& append(Time time, const std::string& id, const Earthwork& earthwork);
    /// Once all up to the time has been appended. Appending is slower while a copy of it is kept.
    Ground groundAt(Time time) const { return m_ground.at({time}); }
    History finish() &&;

private:
    /// Null unless the previous history has one that is the same.
    ChangePointer findPrevious(const Change& change);

    Ground m_ground;
    FootprintIndex m_index;
    History m_previous;
    std::size_t m_nextPrevious = 0;
    std::size_t m_reused = 0;
};

} // namespace terrastage
