#include "editor/framework/PathGesture.h"

#include "editor/framework/Editor.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// Ctrl switches snapping off.
bool maySnap(const Pointer& pointer) {
    return !(pointer.modifiers & Qt::ControlModifier);
}

/// Of very many, those round the pointer.
std::pair<std::size_t, std::size_t> pointsToShow(const std::vector<Vec2>& points,
                                                 const Pointer* hover) {
    constexpr std::size_t maxShown = 50;
    if (points.size() <= maxShown)
        return {0, points.size()};
    const auto nearest = static_cast<std::size_t>(
        std::ranges::min_element(
            points, {},
            [&](const Vec2& point) { return hover ? (point - hover->place).squaredNorm() : 0; }) -
        points.begin());
    const std::size_t first =
        std::min(nearest - std::min(nearest, maxShown / 2), points.size() - maxShown);
    return {first, first + maxShown};
}

} // namespace

std::optional<Vec2> PathGesture::snapped(const Pointer& pointer) const {
    return m_snap && maySnap(pointer) ? m_snap(pointer) : std::nullopt;
}

Drag PathGesture::press(const Pointer& pointer) {
    const bool isFirst = m_points.empty();
    if (isFirst || !pointer.isNear(m_points.back()))
        m_points.push_back(snapped(pointer).value_or(pointer.place));
    if (!isFirst)
        return {};
    const auto last = std::make_shared<Pointer>(pointer);
    return {[last](const Pointer& next) { *last = next; },
            [this, last, start = pointer.place] {
                if ((last->place - start).norm() < 2 * last->reachM())
                    return;
                m_points = draft(last.get());
                confirm();
            }};
}

Drag PathGesture::doubleClick(const Pointer& pointer) {
    // Two quick clicks in different places are two points.
    if (m_points.empty() || (pointer.place - m_points.back()).norm() > 2 * pointer.reachM())
        return press(pointer);
    confirm();
    return {};
}

void PathGesture::confirm() {
    if (m_points.size() > 1)
        m_finish(std::exchange(m_points, {}));
}

std::vector<Vec2> PathGesture::draft(const Pointer* hover) const {
    std::vector<Vec2> all = m_points;
    if (hover && (all.empty() || !hover->isNear(all.back())))
        all.push_back(snapped(*hover).value_or(hover->place));
    return all;
}

void PathGesture::markPoints(Marker& marker, const Pointer* hover, const QString& label) const {
    const std::vector<Vec2> all = draft(hover);
    for (const Vec2& point : all) {
        const bool isLast = &point == &all.back();
        marker.pin(point, isLast && hover && snapped(*hover) ? theme::good : QColor(Qt::white),
                   isLast && all.size() > 1 ? label : QString());
    }
}

void addPathHandles(const Editor& editor, EditablePath path, std::vector<Handle>& handles) {
    const auto shared = std::make_shared<const EditablePath>(std::move(path));
    const std::vector<Vec2>& points = shared->points;
    const auto settled = [&editor, shared](const Vec2& place) {
        const Pointer* hover = editor.tools.hover();
        return shared->snap && hover && maySnap(*hover)
                   ? shared->snap(place, hover->reachM()).value_or(place)
                   : place;
    };
    const auto changed = [shared](std::size_t index, const auto& change) {
        std::vector<Vec2> all = shared->points;
        change(all, all.begin() + static_cast<std::ptrdiff_t>(index));
        return shared->makeEdit(all);
    };
    const std::optional<Polyline> curve =
        shared->isCurved ? std::optional<Polyline>(
                               std::in_place, lineThrough(points, true, lengthOf(points) / 200))
                         : std::nullopt;
    for (auto [index, end] = pointsToShow(points, editor.tools.hover()); index < end; ++index) {
        Handle& own = handles.emplace_back(
            Handle{points[index], Text::tr("Move point"), [=, at = index](const Vec2& place) {
                       return changed(at, [&](auto&, auto point) { *point = settled(place); });
                   }});
        if (points.size() > (shared->isClosed ? 3 : 2))
            own.remove = [=, at = index] {
                return changed(at, [](auto& all, auto point) { all.erase(point); });
            };
        if (index + 1 == points.size() && !shared->isClosed)
            continue;
        const Vec2 middle = (points[index] + points[(index + 1) % points.size()]) / 2;
        handles.push_back({.place = curve ? curve->nearest(middle).place : middle,
                           .title = Text::tr("Add point"),
                           .move =
                               [=, at = index](const Vec2& place) {
                                   return changed(at, [&](auto& all, auto point) {
                                       all.insert(point + 1, settled(place));
                                   });
                               },
                           .legM = 2 * (middle - points[index]).norm()});
    }
}

} // namespace terrastage
