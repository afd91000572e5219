#pragma once

#include "core/scenario/Edit.h"
#include "core/sharing/Entry.h"

#include <deque>
#include <set>

namespace terrastage {

/// One station's part in an exercise: the log so far, and its own changes that the log still lacks.
/// A station writes only at the log's head, after merging, so readers just set rows. It knows no
/// network.
class Replica {
public:
    struct Step {
        std::uint64_t sequence;
        Hash hash;
        Hash id;
        Hash station;
        QString author;
        RowChanges changes;
    };

    /// Whatever the scenario has beyond the entry that its membership names is this station's own
    /// work.
    Replica(const Scenario& scenario, Hash station, QString author);

    Hash head() const { return m_steps.empty() ? m_exercise : m_steps.back().hash; }
    const std::vector<Step>& steps() const { return m_steps; }
    /// Until the log has reached the scenario's entry, it gives and proposes nothing.
    bool hasCaughtUp() const { return !m_scenarioRows; }
    /// Rows that the log has yet to take from us.
    std::size_t unsent() const;

    /// The entry must follow the head.
    void accept(std::uint64_t sequence, Hash hash, const Entry& entry);
    /// The server has lost all but this many steps. The others are proposed again, unless another
    /// station is first.
    void rewind(std::size_t kept);
    /// What to write at the head. A new entry gets this id.
    std::optional<Entry> propose(Hash id);

    /// Made in the scenario.
    void change(RowChanges changes) { m_waiting.push_back(std::move(changes)); }
    /// What the scenario lacks since the last time, which may be nothing. None while lost entries
    /// are put back.
    std::optional<Edit> pullIncoming(const Scenario& scenario);
    QStringList takeRemarks() { return std::exchange(m_remarks, {}); }

private:
    Row local(const RowKey& key) const;
    Rows localTable(const std::string& table) const;
    RowLookup confirmedRows() const;
    void confirm(const RowKey& key, const Row& row, bool isOurs = false);
    /// Tells whether the entry is a lost one, put back.
    bool skipRestoredEntry(const Entry& entry);
    void catchUpWithScenario();
    void dropSuperseded(const Entry& entry);
    bool canRebase() const { return hasCaughtUp() && m_lost.empty(); }
    void rebaseDrafts();
    void draft(const RowChanges& ours, const RowChanges& theirs);

    Hash m_exercise;
    Hash m_station;
    QString m_author;
    Hash m_scenarioHead;
    std::optional<Rows> m_scenarioRows;

    std::vector<Step> m_steps;
    std::deque<Step> m_lost;
    Rows m_beforeLost; ///< What the next lost step was made on, where the log may now differ.
    Rows m_confirmed;
    RowChanges m_drafts;
    Rows m_beforeDrafts; ///< What the drafts were made on, where others have written since.
    std::vector<RowChanges> m_waiting; ///< Against what the scenario then had.
    Rows m_seen;               ///< What the scenario has, where that may differ from the local row.
    std::set<RowKey> m_unread; ///< To be read again, even if they are as the scenario has them.
    /// The drafts are those of a saved file, which may be older than entries of ours in the log.
    bool m_hasSavedDrafts = false;
    std::set<Hash> m_versions; ///< Of our rows since our last entry.
    std::vector<RowKey> m_overruled;
    std::set<RowKey> m_ours; ///< That this station wrote last.
    QStringList m_remarks;
};

} // namespace terrastage
