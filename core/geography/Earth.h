#pragma once

#include "core/basics/Maths.h"

namespace terrastage {

// Storage is a flat map. Whatever looks across it, a picture or a line of sight, takes the
// Earth's curve from here.

/// 7/6 of the Earth's radius, since the air bends light round it.
constexpr double opticalRadiusM = 6'371'000.0 * 7 / 6;

/// How far level ground lies below the eye's own level, at a distance given as its square.
constexpr double earthDropM(double distanceSquaredM2) {
    return distanceSquaredM2 * (0.5 / opticalRadiusM);
}

/// The straight way from an eye to a point, on the eye's own level axes.
inline Vec3 seenFrom(const Vec3& eye, const Vec3& point) {
    Vec3 offset = point - eye;
    offset.z() -= earthDropM(offset.head<2>().squaredNorm());
    return offset;
}

/// The point that is seen at such an offset.
inline Vec3 pointSeenAt(const Vec3& eye, const Vec3& offset) {
    return eye + offset + Vec3(0, 0, earthDropM(offset.head<2>().squaredNorm()));
}

/// The eye that sees a point at such an offset.
inline Vec3 eyeSeeing(const Vec3& point, const Vec3& offset) {
    return point - pointSeenAt(Vec3::Zero(), offset);
}

/// The eye from which a thing at a point looks the same on a flat Earth.
inline Vec3 eyeFor(const Vec3& eye, const Vec3& point) {
    return point - seenFrom(eye, point);
}

/// Where a line of sight is after a share of its way. Over the map, it sags.
inline Vec3 alongSight(const Vec3& from, const Vec3& to, double share) {
    return pointSeenAt(from, seenFrom(from, to) * share);
}

} // namespace terrastage
