#pragma once

#include "core/sharing/Replica.h"

#include <QFile>

namespace terrastage {

/// A station's own copy of the log, in a file that only grows.
class Journal {
public:
    /// One of another exercise, or a damaged one, is started afresh, for a new station of this id.
    static Result<std::unique_ptr<Journal>> open(const QString& path, Hash exercise,
                                                 Hash newStation);
    static bool holds(const QString& path, Hash exercise);

    /// A copy of the file in another place is another station's.
    Hash station() const { return m_station; }
    /// Call it first. It drops the end of a record that a crash cut short.
    void replayInto(Replica& replica);
    void append(std::uint64_t sequence, const EncodedEntry& encoded);
    Result<> flush();
    /// To the disk itself, which is slow.
    void sync();

private:
    QFile m_file;
    Hash m_station = 0;
    qint64 m_synced = 0;
};

} // namespace terrastage
