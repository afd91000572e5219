#pragma once

#include "core/scenario/tables/Records.h"

#include <unordered_set>

namespace terrastage {

/// A row added or copied in a GIS has no id, or another's. It gets one from its fid.
std::string idOf(const Record& record, const auto& taken, const char* stem) {
    std::string id = record.text("id").simplified().replace(' ', '_').toStdString();
    while (id.empty() || taken.contains(id))
        id += (id.empty() ? stem : "_") + std::to_string(record.fid());
    return id;
}

/// 0 where the column is empty, or holds no uid.
inline Uid uidIn(const Record& record) {
    const double value = record.number(uidColumn).value_or(0);
    return value >= 1 && value < 0x1p53 ? static_cast<Uid>(value) : 0;
}

inline void setUid(Record& record, const std::string& name, Uid stored) {
    record.setNumber(uidColumn, static_cast<double>(uidOf(name, stored)));
}

/// Reads the uids of one table's rows, in order. A row that was copied in a GIS gets its own.
class UidReader {
public:
    /// As it is kept in memory: see `uidOf`.
    Uid next(const Record& record, const std::string& name) {
        Uid uid = uidOf(name, uidIn(record));
        while (!m_seen.insert(uid).second)
            uid = uidFrom(hashOf(uid, record.fid()));
        return uid == uidOf(name) ? 0 : uid;
    }

private:
    std::unordered_set<Uid> m_seen;
};

/// For things whose ids are their fids. `write` takes a record and a thing.
RecordWriters writersByFid(Tables& package, const TableSpec& table, const auto& things,
                           const auto& write) {
    std::unordered_map<std::int64_t, Uid> stored;
    UidReader uids;
    static_cast<void>(package.read(table, [&](const Record& record) -> Result<> {
        stored[record.fid()] = uids.next(record, std::to_string(record.fid()));
        return {};
    }));
    RecordWriters writers;
    for (const auto& entry : things) {
        writers.emplace_hint(writers.end(), entry.first,
                             [&entry, write, old = stored[entry.first]](Record& record) {
                                 const std::string name = std::to_string(entry.first);
                                 if (uidOf(name, old) !=
                                     uidOf(name, entry.second.uid)) // the row was a deleted one's
                                     record.clear();
                                 setUid(record, name, entry.second.uid);
                                 write(record, entry.second);
                             });
    }
    return writers;
}

/// Each thing stays in its row, with whatever columns a GIS has added to it. A new one gets a new
/// row. `write` takes a record and an entry of `things`.
RecordWriters writersByUid(Tables& package, const TableSpec& table, const auto& things,
                           const char* stem, const auto& write) {
    std::unordered_map<Uid, std::int64_t> fids;
    std::unordered_set<std::string> ids;
    UidReader uids;
    std::int64_t lastFid = 0;
    // Writing reports a damaged table.
    static_cast<void>(package.read(table, [&](const Record& record) -> Result<> {
        const std::string& id = *ids.insert(idOf(record, ids, stem)).first;
        fids.emplace(uidOf(id, uids.next(record, id)), record.fid());
        lastFid = std::max(lastFid, record.fid());
        return {};
    }));
    RecordWriters writers;
    for (const auto& entry : things) {
        Uid stored = 0;
        if constexpr (requires { entry.second.uid; })
            stored = entry.second.uid;
        const auto known = fids.extract(uidOf(entry.first, stored));
        writers.emplace(known ? known.mapped() : ++lastFid,
                        [&entry, write](Record& record) { write(record, entry); });
    }
    return writers;
}

} // namespace terrastage
