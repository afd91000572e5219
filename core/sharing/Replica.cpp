#include "core/sharing/Replica.h"

#include "core/scenario/tables/RowTables.h"
#include "core/scenario/tables/ScenarioRows.h"
#include "core/sharing/Rebasing.h"

namespace terrastage {

namespace {

Hash versionOf(const RowKey& key, const Row& row) {
    return hashRange(row, hashRange(key.name, hashRange(key.table)));
}

/// False where they have only added other rows, as DIS does all the time, and we have deleted or
/// renamed nothing that those could refer to.
bool mayInterfere(const RowChanges& ours, const RowChanges& theirs) {
    const auto doesMoreThanAdd = [&](const auto& entry) {
        return !entry.second.before.isEmpty() || ours.contains(entry.first);
    };
    const auto mayRename = [](const auto& entry) {
        return !entry.second.before.isEmpty() && identityOf(entry.first.table) != Identity::None;
    };
    return !theirs.empty() &&
           (std::ranges::any_of(theirs, doesMoreThanAdd) || std::ranges::any_of(ours, mayRename));
}

} // namespace

Replica::Replica(const Scenario& scenario, Hash station, QString author)
    : m_exercise(scenario.membership.exercise), m_station(station), m_author(std::move(author)),
      m_scenarioHead(scenario.membership.head) {
    if (m_scenarioHead != 0)
        m_scenarioRows = rowsOf(scenario);
    catchUpWithScenario();
}

void Replica::catchUpWithScenario() {
    if (!m_scenarioRows || head() != m_scenarioHead)
        return;
    m_drafts = differencesOf(m_confirmed, *m_scenarioRows);
    m_scenarioRows.reset();
    m_hasSavedDrafts = true;
    m_seen.clear();
    m_beforeDrafts.clear();
    m_remarks.clear();
}

std::size_t Replica::unsent() const {
    std::size_t count = m_drafts.size() + m_lost.size();
    for (const RowChanges& changes : m_waiting)
        count += changes.size();
    return count;
}

Row Replica::local(const RowKey& key) const {
    const auto draft = m_drafts.find(key);
    return draft != m_drafts.end() ? draft->second.after : findRow(m_confirmed, key);
}

Rows Replica::localTable(const std::string& table) const {
    Rows rows;
    const auto addKeysOf = [&](const auto& entries) {
        for (auto entry = entries.lower_bound({table, {}});
             entry != entries.end() && entry->first.table == table; ++entry)
            rows[entry->first] = local(entry->first);
    };
    addKeysOf(m_confirmed);
    addKeysOf(m_drafts);
    return rows;
}

RowLookup Replica::confirmedRows() const {
    return [this](const RowKey& key) { return findRow(m_confirmed, key); };
}

bool Replica::skipRestoredEntry(const Entry& entry) {
    if (m_lost.empty())
        return false;
    for (const auto& [key, row] : entry.rows)
        m_beforeLost.try_emplace(key, findRow(m_confirmed, key));
    const auto lost = std::ranges::find(m_lost, entry.id, &Step::id);
    if (lost == m_lost.end())
        return false;
    for (const auto& [key, change] : lost->changes)
        m_beforeLost[key] = change.after;
    m_lost.erase(lost);
    return true;
}

void Replica::confirm(const RowKey& key, const Row& row, bool isOurs) {
    if (!isOurs && !m_drafts.empty())
        m_beforeDrafts.try_emplace(key, findRow(m_confirmed, key));
    m_seen.try_emplace(key, local(key));
    if (row.isEmpty())
        m_confirmed.erase(key);
    else
        m_confirmed[key] = row;
}

void Replica::dropSuperseded(const Entry& entry) {
    for (const Hash version : entry.supersedes)
        m_versions.erase(version);
    for (const auto& [key, row] : entry.rows)
        m_versions.erase(versionOf(key, row));
    if (!m_hasSavedDrafts || entry.supersedes.empty())
        return;
    const std::set<Hash> versions(entry.supersedes.begin(), entry.supersedes.end());
    std::erase_if(m_drafts, [&](const auto& draft) {
        const bool isSuperseded = versions.contains(versionOf(draft.first, draft.second.after));
        if (isSuperseded)
            m_seen.try_emplace(draft.first, draft.second.after);
        return isSuperseded;
    });
}

void Replica::accept(std::uint64_t sequence, Hash hash, const Entry& entry) {
    const bool wasLost = skipRestoredEntry(entry);
    const bool isOurs = entry.station == m_station;
    for (const RowKey& key : entry.overruled)
        if (!isOurs && m_ours.contains(key))
            m_remarks.append(
                Text::tr("%1 changed %2 at the same time. Their change replaced yours.")
                    .arg(entry.author, titleOf(key)));

    if (isOurs)
        dropSuperseded(entry);

    Step& step =
        m_steps.emplace_back(Step{sequence, hash, entry.id, entry.station, entry.author, {}});
    for (const auto& [key, row] : entry.rows) {
        step.changes[key] = {findRow(m_confirmed, key), row};
        confirm(key, row, isOurs && !wasLost);
        if (isOurs)
            m_ours.insert(key);
        else
            m_ours.erase(key);

        const auto draft = wasLost ? m_drafts.end() : m_drafts.find(key);
        // Another's equal row may be half of a different rename, which rebasing must see.
        if (draft != m_drafts.end() && draft->second.after == row &&
            (isOurs || identityOf(key.table) == Identity::None))
            m_drafts.erase(draft);
        else if (draft != m_drafts.end() && isOurs)
            draft->second.before = row; // we have changed it again since
    }
    if (isOurs)
        m_overruled.clear();
    catchUpWithScenario();
}

void Replica::rewind(std::size_t kept) {
    m_beforeLost.clear();
    for (; m_steps.size() > kept; m_steps.pop_back()) {
        for (const auto& [key, change] : m_steps.back().changes)
            confirm(key, change.before);
        m_lost.push_front(std::move(m_steps.back()));
    }
}

void Replica::draft(const RowChanges& ours, const RowChanges& theirs) {
    const Rebased rebased = rebase(ours, theirs, [this](const RowKey& key) { return local(key); });
    for (const auto& [key, change] : ours)
        m_versions.insert(versionOf(key, change.after));
    for (const auto& [key, row] : rebased.rows) {
        m_seen.try_emplace(key, local(key));
        // A new take may meet rows that one of its name left behind, so it is read again.
        if (key.table == "takes")
            m_unread.insert(key);
        // Even one that changes nothing is kept, since an entry of ours may be on its way.
        m_drafts[key] = {findRow(m_confirmed, key), row};
    }
    m_overruled.insert(m_overruled.end(), rebased.overruled.begin(), rebased.overruled.end());
    m_remarks += rebased.remarks;
}

void Replica::rebaseDrafts() {
    m_hasSavedDrafts = false;
    if (const RowChanges theirs = changesSince(std::exchange(m_beforeDrafts, {}), confirmedRows());
        mayInterfere(m_drafts, theirs)) {
        RowChanges overtaken;
        for (auto entry = m_drafts.begin(); entry != m_drafts.end();) {
            const auto current = entry++;
            if (current->second.before == current->second.after && !theirs.contains(current->first))
                continue;
            m_seen.try_emplace(current->first, current->second.after);
            overtaken.insert(m_drafts.extract(current));
        }
        draft(overtaken, theirs);
    }
    for (const RowChanges& changes : std::exchange(m_waiting, {})) {
        draft(changes, changesSince(m_seen, [this](const RowKey& key) { return local(key); }));
        for (const auto& [key, change] : changes)
            m_seen[key] = change.after;
    }
}

std::optional<Entry> Replica::propose(Hash id) {
    if (!m_lost.empty()) {
        const Step& step = m_lost.front();
        const RowChanges theirs = changesSince(m_beforeLost, confirmedRows());
        return Entry{step.id, head(), step.station, step.author,
                     rebase(step.changes, theirs, confirmedRows()).rows};
    }
    if (!canRebase())
        return std::nullopt;
    rebaseDrafts();
    std::erase_if(m_drafts,
                  [](const auto& entry) { return entry.second.before == entry.second.after; });
    if (m_drafts.empty())
        return std::nullopt;
    Entry entry{id, head(), m_station, m_author, {}, m_overruled};
    std::set<Hash> superseded = m_versions;
    for (const auto& [key, change] : m_drafts)
        superseded.erase(versionOf(key, entry.rows[key] = change.after));
    std::copy_n(superseded.begin(), std::min<std::size_t>(superseded.size(), 50'000),
                std::back_inserter(entry.supersedes));
    return entry;
}

std::optional<Edit> Replica::pullIncoming(const Scenario& scenario) {
    if (!canRebase())
        return std::nullopt;
    rebaseDrafts();
    Rows changed;
    for (const auto& [key, seen] : std::exchange(m_seen, {}))
        if (Row row = local(key); row != seen)
            changed[key] = std::move(row);
    for (const RowKey& key : std::exchange(m_unread, {}))
        changed[key] = local(key);
    if (changed.empty())
        return Edit();
    return editOf(
        changed, [this](const std::string& table) { return localTable(table); }, scenario);
}

} // namespace terrastage
