#pragma once

#include "core/files/tables/Columns.h"
#include "core/scenario/Cameras.h"

#include <QFile>

#include <deque>

namespace terrastage {

/// Rows of `time,x,y,z,yaw,pitch,roll,fov` under that header, from a table; or as they arrive, from
/// a pipe or standard input.
class PoseStream {
public:
    /// `-` is standard input. A table is read whole, so that a bad row is found before it matters.
    /// With `outlastsWriter`, a named pipe does not end when its writer leaves, and another may
    /// come.
    static Result<std::unique_ptr<PoseStream>>
    open(const QString& path, bool outlastsWriter = false, const TableOptions& options = {});

    /// In place of `peek` and `pop`: the latest row whose time has come, or else the first. In a
    /// table, time may go back.
    Result<std::optional<Camera>> poseAt(Time time);

    /// Null if none has come in this time.
    Result<const CameraKey*> peek(int patienceMs);
    void pop() { m_waiting.pop_front(); }
    bool hasEnded() const { return m_waiting.empty() && !m_pipe.isOpen(); }

private:
    Result<> take(const Result<Sheet>& sheet, int rowsBefore);
    Result<> takeLines();

    QString m_name;
    QString m_encoding;
    QFile m_pipe;
    QByteArray m_header;
    QByteArray m_unread;
    int m_rows = 0;
    std::vector<CameraKey> m_table; ///< In time order.
    std::optional<Camera> m_latest;
    std::deque<CameraKey> m_waiting;
};

} // namespace terrastage
