#include "core/files/tables/PoseStream.h"

#include "core/basics/Spline.h"
#include "core/files/tables/TimeText.h"
#include "core/world/Following.h"

#include <QFileInfo>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace terrastage {

namespace {

const KnownColumns& poseColumns() {
    using enum Dimension;
    static const KnownColumns columns{
        {"time", {"times"}, Duration},
        {"x", {"xm"}, Length},
        {"y", {"ym"}, Length},
        {"z", {"zm"}, Length},
        {"lat", {"latitude", "latdeg", "latitudedeg"}},
        {"lon", {"longitude", "long", "lng", "londeg", "longitudedeg"}},
        {"alt_m", {"alt", "altitude", "altitudem"}, Length},
        {"yaw", {"yawdeg"}, Angle},
        {"pitch", {"pitchdeg"}, Angle},
        {"roll", {"rolldeg"}, Angle},
        {"fov", {"fovdeg"}, Angle}};
    return columns;
}

Result<> checkPlaceOfPose(const NamedRow& row, const CameraKey& key, const World& world) {
    const Vec3& eye = key.camera.eye;
    const Box2 extent = world.scenario().lattice().extent();
    if (!eye.allFinite() || extent.exteriorDistance(eye.head<2>()) > farthestOffTerrainM)
        return row.failIn({}, Text::tr("this is more than 200 km from the terrain. Check the "
                                       "order and the units of its coordinates."));
    if (const auto groundM = groundOver(world, eye, key.time))
        return row.failIn({}, Text::tr("this pose is under the ground, which is %L1 m above the "
                                       "sea there. Heights are above the sea.")
                                  .arg(*groundM, 0, 'f', 1));
    return {};
}

Result<Vec2> placeOfPose(const NamedRow& row, bool isInDegrees, const World* world) {
    if (isInDegrees) {
        const auto place =
            row.position(world->scenario().system, world->scenario().lattice(), {}, true);
        RETURN_IF_FAILED(place);
        if (!*place)
            return row.failIn("lat", Text::tr("it has no position."));
        return **place;
    }
    const auto x = row.number("x", Dimension::Length);
    RETURN_IF_FAILED(x);
    return row.number("y", Dimension::Length).map([&](double y) { return Vec2(*x, y); });
}

Result<CameraKey> poseIn(const NamedRow& row, const ColumnMatch& columns, const World* world) {
    using enum Dimension;
    std::vector<double> values;
    for (const auto& [name, dimension] : {std::pair("time", Duration),
                                          {columns.contains("z") ? "z" : "alt_m", Length},
                                          {"yaw", Angle},
                                          {"pitch", Angle},
                                          {"roll", Angle},
                                          {"fov", Angle}}) {
        auto value = columns.contains(name) ? row.number(name, dimension) : Camera().fov;
        if (!value && dimension == Duration)
            value =
                row.time("time", {.start = world ? world->scenario().settings.start : QDateTime()})
                    .map(toSeconds);
        RETURN_IF_FAILED(value);
        if (std::abs(*value) > 1e8)
            return row.failIn(name, Text::tr("%1 is too large.").arg(*value));
        values.push_back(*value);
    }
    const bool isInDegrees = !columns.contains("x");
    const auto place = placeOfPose(row, isInDegrees, world);
    RETURN_IF_FAILED(place);
    CameraKey key{fromSeconds(values[0]),
                  {withHeight(*place, values[1]), values[2], values[3], values[4], values[5]}};
    if (key.time < Time::zero() || key.time > latestTime)
        return row.failIn("time", Text::tr("a time is 0 to 30 days, not %1 s.").arg(values[0]));
    if (world)
        RETURN_IF_FAILED(checkPlaceOfPose(row, key, *world));
    if (isInDegrees)
        key.camera.yaw += world->scenario().system.bearingOfNorthAt(*place);
    if (const auto sound = key.camera.check(); !sound)
        return row.failIn({}, sound.error().message);
    if (!columns.contains("fov"))
        key.camera.fov = 0;
    return key;
}

/// Each angle turns the short way from one row to the next.
Camera between(const std::vector<CameraKey>& keys, Time time) {
    std::vector<Knot> eyes;
    std::vector<Knot> angles;
    std::vector<Knot> zooms;
    for (const auto& [when, camera, easing] : keys) {
        const Vec3 own(camera.yaw, camera.pitch, camera.roll);
        const Vec3 last = angles.empty() ? own : angles.back().value;
        eyes.push_back({when, camera.eye});
        angles.push_back({when, last + (own - last).unaryExpr([](double turn) {
                              return std::remainder(turn, 360);
                          })});
        zooms.push_back({when, Vec3::Constant(camera.fov)});
    }
    const Vec3 turn = splineAt(angles, time);
    return {splineAt(eyes, time), turn[0], turn[1], turn[2], splineAt(zooms, time)[0]};
}

} // namespace

Result<std::unique_ptr<PoseStream>> PoseStream::open(const QString& path,
                                                     const PoseOptions& options) {
    auto stream = std::make_unique<PoseStream>();
    stream->m_options = options;
    stream->m_name = path == "-" ? Text::tr("standard input") : path;
    if (const QFileInfo file(path);
        path != "-" && (!file.exists() || file.isFile() || file.isDir())) {
        RETURN_IF_FAILED(
            stream->take(readSheet(path, recogniser(poseColumns(), {"yaw"}), options.table), 0));
        RETURN_IF_FAILED(stream->readAll());
        return stream;
    }
    // Without waiting for a writer, so that the feed can still be stopped.
    const int descriptor =
        path == "-" ? dup(STDIN_FILENO)
                    : ::open(qUtf8Printable(path),
                             (options.outlastsWriter ? O_RDWR : O_RDONLY) | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 ||
        !stream->m_pipe.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return failAt(stream->m_name, {qt_error_string()});
    return stream;
}

Result<> PoseStream::take(const Result<Sheet>& sheet, int rowsBefore) {
    RETURN_IF_FAILED(sheet);
    const ColumnMatch columns = matchColumns(*sheet, poseColumns());
    const bool isInDegrees = m_options.world && !columns.contains("x") && columns.contains("lat");
    // Where a column is not known, that may be it under another name.
    const bool lacksFov = !columns.contains("fov") && !columns.contains(QString());
    for (const char* column :
         {"time", isInDegrees ? "lat" : "x", isInDegrees ? "lon" : "y",
          columns.contains("z") || (!isInDegrees && !columns.contains("alt_m")) ? "z" : "alt_m",
          "yaw", "pitch", "roll", "fov"})
        if (columns.count(column) != 1 && !(lacksFov && std::string_view(column) == "fov"))
            return fail(Text::tr("%1 needs one column %2. The header of poses is "
                                 "time,x,y,z,yaw,pitch,roll,fov, or has lat,lon,alt_m for x,y,z.")
                            .arg(m_name, column));
    for (SheetRow row : sheet->rows) {
        row.number += rowsBefore;
        RETURN_IF_FAILED(poseIn(NamedRow(*sheet, columns, row), columns, m_options.world.get())
                             .map([this](const CameraKey& key) { m_waiting.push_back(key); }));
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
    return take(
        parseSheet(header + lines, m_name, recogniser(poseColumns()), m_options.table.encoding),
        rowsBefore - (header.isEmpty() ? 0 : 1));
}

Result<> PoseStream::readAll() {
    if (m_isTable)
        return {};
    std::deque<CameraKey> rows;
    while (!hasEnded()) {
        RETURN_IF_FAILED(peek(-1));
        std::ranges::move(std::exchange(m_waiting, {}), std::back_inserter(rows));
    }
    if (rows.empty())
        return fail(Text::tr("%1 has no rows under its header.").arg(m_name));
    m_isTable = true;
    m_known = m_waiting = rows;
    std::ranges::stable_sort(m_known, {}, &CameraKey::time);
    return {};
}

void PoseStream::pop() {
    constexpr std::size_t remembered = 256; // for a sensor's exposure and lag
    if (!m_isTable) {
        while (!m_known.empty() && m_known.back().time >= m_waiting.front().time)
            m_known.pop_back();
        m_known.push_back(m_waiting.front());
        if (m_known.size() > remembered)
            m_known.pop_front();
    }
    m_waiting.pop_front();
}

Result<> PoseStream::readPast(Time time, int patienceMs) {
    while (!m_isTable && (m_known.empty() || m_known.back().time <= time)) {
        const auto next = peek(patienceMs);
        RETURN_IF_FAILED(next);
        if (!*next)
            break;
        pop();
    }
    return {};
}

std::optional<Camera> PoseStream::knownPoseAt(Time time) const {
    if (m_known.empty())
        return std::nullopt;
    const auto next =
        std::ranges::upper_bound(m_known.begin() + 1, m_known.end(), time, {}, &CameraKey::time);
    if (!m_options.interpolates || next == m_known.end() || time <= std::prev(next)->time)
        return std::prev(next)->camera;
    std::vector<CameraKey> near;
    for (auto key = next - std::min<std::ptrdiff_t>(2, next - m_known.begin());
         key != m_known.end() && key - next < 2; ++key)
        if (near.empty() || key->time > near.back().time)
            near.push_back(*key);
    return between(near, time);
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
