#pragma once

#include "editor/framework/Tool.h"

namespace terrastage {

/// Draws a line on the ground: a click for each point and then a double click or Enter, or one drag
/// from end to end. A tool passes its calls on.
class PathGesture {
public:
    /// Gives the place that a pointer snaps to, or none.
    using Snap = std::function<std::optional<Vec2>(const Pointer&)>;

    /// `finish` gets two points or more.
    PathGesture(std::function<void(const std::vector<Vec2>&)> finish, Snap snap = {})
        : m_finish(std::move(finish)), m_snap(std::move(snap)) {}

    Drag press(const Pointer& pointer);
    Drag doubleClick(const Pointer& pointer);
    void confirm();
    bool reset() { return !std::exchange(m_points, {}).empty(); }
    bool takeBack() { return dropLast(m_points); }

    const std::vector<Vec2>& points() const { return m_points; }
    /// With the one that a click would add. `hover` may be null.
    std::vector<Vec2> draft(const Pointer* hover) const;
    /// Its points, what it would snap to, and a label at its end.
    void markPoints(Marker& marker, const Pointer* hover, const QString& label) const;

private:
    std::optional<Vec2> snapped(const Pointer& pointer) const;

    std::function<void(const std::vector<Vec2>&)> m_finish;
    Snap m_snap;
    std::vector<Vec2> m_points;
};

/// A line or an outline whose points can be dragged.
struct EditablePath {
    std::vector<Vec2> points; ///< An outline's first is not repeated.
    bool isClosed = false;
    bool isCurved = false;
    std::function<Edit(const std::vector<Vec2>&)> makeEdit;
    std::function<std::optional<Vec2>(const Vec2& place, double reachM)> snap = {};
};

/// One on each point, which a double click removes, and one on each leg, which adds a point.
void addPathHandles(const Editor& editor, EditablePath path, std::vector<Handle>& handles);

} // namespace terrastage
