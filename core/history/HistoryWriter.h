#pragma once

#include "core/history/FootprintIndex.h"
#include "core/history/History.h"
#include "core/scenario/earthworks/Earthwork.h"
#include <deque>

namespace terrastage {

/// Writes a history in time order, and digs nothing. It stamps each change with all that it depends
/// on, so an edit keeps the cached patches of all that does not lie downstream of it.
class HistoryWriter {
public:
    /// Uses the caches of `previous`, and those of its changes that are the same.
    explicit HistoryWriter(History previous, FirstGroundPointer first = nullptr);

    /// In the order of time, then id.
    const Change& append(Time time, const std::string& id, Earthwork earthwork);
    /// Once all up to the time has been appended. Appending is slower while a copy of it is kept.
    Ground groundAt(Time time) const { return m_ground.at({time}); }
    History finish() &&;

private:
    /// What a change is, given the earlier ones that it meets.
    struct Survey;

    Survey survey(const Earthwork& earthwork);
    void addToIndex(PastChange own, std::size_t order);
    /// While the changes are the previous ones in their order, whatever their times, each meets
    /// what it met before and needs no survey. Null once they are not.
    ChangePointer followPrevious(Time time, const std::string& id, const Earthwork& earthwork);
    void indexFollowed();
    /// Null unless the previous history has one that is the same.
    ChangePointer findPrevious(const Change& change);

    Ground m_ground;
    FootprintIndex m_index;
    History m_previous;
    std::size_t m_nextPrevious = 0;
    std::size_t m_reused = 0;
    bool m_isFollowing = true;
    bool m_hasRetimed = false;
    std::deque<Earthwork> m_followed; ///< Not in the index yet.
};

} // namespace terrastage
