#pragma once

#include "core/files/tables/Columns.h"
#include "core/world/World.h"

#include <QFile>

#include <deque>

namespace terrastage {

struct PoseOptions {
    /// Where the poses are. Without it they need x and y, and may lie anywhere.
    WorldPointer world = {};
    TableOptions table = {};
    bool interpolates = false;
    /// Then a named pipe does not end when its writer leaves, and another may come.
    bool outlastsWriter = false;
};

/// Rows of `time,x,y,z,yaw,pitch,roll,fov` under that header, from a table; or as they arrive, from
/// a pipe or standard input. With `lat,lon,alt_m` in place of `x,y,z`, yaw is from true north.
/// Without the last column, their field of view is 0.
class PoseStream {
public:
    /// `-` is standard input. A table is read whole, so that a bad row is found before it matters.
    static Result<std::unique_ptr<PoseStream>> open(const QString& path,
                                                    const PoseOptions& options = {});

    /// Among the rows that `readPast` or `pop` has taken, which in a table are all: the latest
    /// whose time has come, or else the first; or the way from that row to the next.
    std::optional<Camera> knownPoseAt(Time time) const;
    /// Of the latest of those.
    std::optional<Time> lastKnownTime() const {
        return m_known.empty() ? std::nullopt : std::optional(m_known.back().time);
    }
    /// Takes what has come, until a row lies past that time.
    Result<> readPast(Time time, int patienceMs);
    /// Waits for the end of a pipe, which is then as a table.
    Result<> readAll();

    /// Null if none has come in this time.
    Result<const CameraKey*> peek(int patienceMs);
    void pop();
    /// Whether no more rows can come than it has.
    bool isClosed() const { return m_isTable || hasEnded(); }
    bool hasEnded() const { return m_waiting.empty() && !m_pipe.isOpen(); }

private:
    Result<> take(const Result<Sheet>& sheet, int rowsBefore);
    Result<> takeLines();

    QString m_name;
    PoseOptions m_options;
    QFile m_pipe;
    QByteArray m_header;
    QByteArray m_unread;
    int m_rows = 0;
    bool m_isTable = false;
    std::deque<CameraKey> m_known; ///< In time order: all of a table, or the latest from a pipe.
    std::deque<CameraKey> m_waiting;
};

} // namespace terrastage
