#include "core/files/tables/PoseStream.h"

#include "core/files/tables/TimeText.h"

#include <QFileInfo>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace terrastage {

namespace {

const KnownColumns& poseColumns() {
    using enum Dimension;
    static const KnownColumns columns{{"time", {"times"}, Duration}, {"x", {"xm"}, Length},
                                      {"y", {"ym"}, Length},         {"z", {"zm"}, Length},
                                      {"yaw", {"yawdeg"}, Angle},    {"pitch", {"pitchdeg"}, Angle},
                                      {"roll", {"rolldeg"}, Angle},  {"fov", {"fovdeg"}, Angle}};
    return columns;
}

Result<CameraKey> poseIn(const NamedRow& row) {
    std::vector<double> values;
    for (const KnownColumn& column : poseColumns()) {
        auto value = row.number(column.name, column.dimension);
        if (!value && column.name == "time")
            value = row.time("time", {}).map(toSeconds);
        RETURN_IF_FAILED(value);
        if (std::abs(*value) > 1e8)
            return row.failIn(column.name, Text::tr("%1 is too large.").arg(*value));
        values.push_back(*value);
    }
    const CameraKey key{fromSeconds(values[0]),
                        {Vec3(&values[1]), values[4], values[5], values[6], values[7]}};
    if (key.time < Time::zero() || key.time > latestTime)
        return row.failIn("time", Text::tr("a time is 0 to 30 days, not %1 s.").arg(values[0]));
    if (const auto sound = key.camera.check(); !sound)
        return row.failIn({}, sound.error().message);
    return key;
}

} // namespace

Result<std::unique_ptr<PoseStream>> PoseStream::open(const QString& path, bool outlastsWriter,
                                                     const TableOptions& options) {
    auto stream = std::make_unique<PoseStream>();
    stream->m_encoding = options.encoding;
    stream->m_name = path == "-" ? Text::tr("standard input") : path;
    if (const QFileInfo file(path);
        path != "-" && (!file.exists() || file.isFile() || file.isDir())) {
        RETURN_IF_FAILED(
            stream->take(readSheet(path, recogniser(poseColumns(), {"yaw"}), options), 0));
        if (stream->hasEnded())
            return fail(Text::tr("%1 has no rows under its header.").arg(path));
        stream->m_table.assign(stream->m_waiting.begin(), stream->m_waiting.end());
        std::ranges::stable_sort(stream->m_table, {}, &CameraKey::time);
        return stream;
    }
    // Without waiting for a writer, so that the feed can still be stopped.
    const int descriptor = path == "-"
                               ? dup(STDIN_FILENO)
                               : ::open(qUtf8Printable(path), (outlastsWriter ? O_RDWR : O_RDONLY) |
                                                                  O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 ||
        !stream->m_pipe.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return failAt(stream->m_name, {qt_error_string()});
    return stream;
}

Result<> PoseStream::take(const Result<Sheet>& sheet, int rowsBefore) {
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, poseColumns());
    for (const KnownColumn& column : poseColumns())
        if (columns.count(column.name) != 1)
            return fail(
                Text::tr(
                    "%1 needs one column %2. The header of poses is: time,x,y,z,yaw,pitch,roll,fov")
                    .arg(m_name, column.name));
    for (SheetRow row : sheet->rows) {
        row.number += rowsBefore;
        RETURN_IF_FAILED(poseIn(NamedRow(*sheet, columns, row)).map([this](const CameraKey& key) {
            m_waiting.push_back(key);
        }));
    }
    return {};
}

Result<> PoseStream::takeLines() {
    const qsizetype whole = m_pipe.isOpen() ? m_unread.lastIndexOf('\n') + 1 : m_unread.size();
    const QByteArray lines = m_unread.left(whole);
    m_unread.remove(0, whole);
    const int rowsBefore = std::exchange(m_rows, m_rows + static_cast<int>(lines.count('\n')));
    if (lines.trimmed().isEmpty())
        return {};
    const QByteArray header = m_header;
    if (m_header.isEmpty())
        m_header = lines.trimmed().split('\n').front() + '\n';
    return take(parseSheet(header + lines, m_name, recogniser(poseColumns()), m_encoding),
                rowsBefore - (header.isEmpty() ? 0 : 1));
}

Result<std::optional<Camera>> PoseStream::poseAt(Time time) {
    if (!m_table.empty())
        return std::prev(std::ranges::upper_bound(m_table.begin() + 1, m_table.end(), time, {},
                                                  &CameraKey::time))
            ->camera;
    auto next = peek(0);
    for (; next && *next && (!m_latest || (*next)->time <= time); next = peek(0)) {
        m_latest = (*next)->camera;
        pop();
    }
    return next.map([this](const CameraKey*) { return m_latest; });
}

Result<const CameraKey*> PoseStream::peek(int patienceMs) {
    for (pollfd watched{m_pipe.handle(), POLLIN, 0};
         m_waiting.empty() && m_pipe.isOpen() && ::poll(&watched, 1, patienceMs) == 1;) {
        std::array<char, 4096> bytes{};
        const ssize_t count = ::read(m_pipe.handle(), bytes.data(), bytes.size());
        if (count > 0)
            m_unread.append(bytes.data(), count);
        else if (count == 0 || errno != EAGAIN)
            m_pipe.close();
        RETURN_IF_FAILED(takeLines());
    }
    return m_waiting.empty() ? nullptr : &m_waiting.front();
}

} // namespace terrastage
