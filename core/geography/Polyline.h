#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"

#include <QSharedData>

#include <span>
#include <vector>

namespace terrastage {

/// How far along the line from `a` to `b` a place lies: 0 at `a`, and 1 at `b`.
inline double shareAlong(const Vec2& a, const Vec2& b, const Vec2& place) {
    const double lengthSquared = (b - a).squaredNorm();
    return lengthSquared > 0 ? (place - a).dot(b - a) / lengthSquared : 0;
}

inline Vec2 nearestOnSegment(const Vec2& a, const Vec2& b, const Vec2& place) {
    return a + (b - a) * std::clamp(shareAlong(a, b, place), 0.0, 1.0);
}

/// The share of the way from `a` to `b` at which that segment crosses the one from `c` to `d`.
std::optional<double> crossingOf(const Vec2& a, const Vec2& b, const Vec2& c, const Vec2& d);

/// Whether a segment may come within reach of a box. It errs toward yes at the box's corners.
bool segmentIsNear(const Vec2& a, const Vec2& b, const Box2& box, double reachM);

double lengthOf(std::span<const Vec2> points);
Box2 boundsOf(std::span<const Vec2> points);
Hash hashOfPoints(std::span<const Vec2> points);

/// A line through some points, in steps of at most `stepM`. A curved one passes through each
/// without a corner. It uses only arithmetic that every processor rounds alike.
std::vector<Vec2> lineThrough(std::span<const Vec2> points, bool isCurved, double stepM);

/// Without the points that move it by less than the tolerance (Douglas and Peucker).
std::vector<Vec2> thinned(std::span<const Vec2> points, double toleranceM);

/// The parts of a line that lie in a box.
std::vector<std::vector<Vec2>> clippedTo(const Box2& box, std::span<const Vec2> points);

/// An immutable line of one segment or more, with a tree of boxes for questions of nearness.
class Polyline : public QSharedData {
public:
    struct Foot {
        Vec2 place = Vec2::Zero();
        double distanceM = HUGE_VAL;
        double alongM = 0;
    };

    /// One point makes a segment of no length.
    explicit Polyline(std::vector<Vec2> points);

    const std::vector<Vec2>& points() const { return m_points; }
    const Box2& bounds() const { return m_boxes[1]; }
    double lengthM() const { return m_alongM.back(); }

    Foot nearest(const Vec2& place) const;
    Vec2 at(double alongM) const;
    /// As `segmentIsNear`.
    bool isNear(const Box2& box, double reachM) const { return isNearFrom(1, box, reachM); }

private:
    static constexpr std::size_t segmentsInLeaf = 4;

    std::size_t firstLeaf() const { return m_boxes.size() / 2; }
    /// The ends of a leaf's segments, as indices of their second points.
    std::pair<std::size_t, std::size_t> endsIn(std::size_t leaf) const;
    void searchFrom(std::size_t node, const Vec2& place, Foot& best) const;
    bool isNearFrom(std::size_t node, const Box2& box, double reachM) const;

    std::vector<Vec2> m_points;
    std::vector<double> m_alongM;
    std::vector<Box2> m_boxes; ///< Node n has the children 2n and 2n + 1.
};

/// Half the size of a shared_ptr, for types of which there are millions.
using PolylinePointer = QExplicitlySharedDataPointer<const Polyline>;

} // namespace terrastage
