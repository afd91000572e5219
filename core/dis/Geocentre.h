#pragma once

#include "core/geography/Geoid.h"

namespace terrastage::dis {

/// Between Earth-centred metres, and a scenario's map with heights above the sea. For one thread.
class Geocentre {
public:
    /// Fails for a scenario that is nowhere on Earth, and where PROJ lacks the EGM96 geoid.
    static Result<Geocentre> of(const CoordinateSystem& system);

    std::optional<Vec3> toMap(const Vec3& position) const;
    std::optional<Vec3> toEarth(const Vec3& place) const;
    /// The map's axes at a place, as the columns of a matrix. They hold its scale.
    std::optional<Eigen::Matrix3d> axesAt(const Vec3& place) const;

private:
    CoordinateSystem m_system;
    Geoid m_geoid;
};

/// As a latitude and a longitude.
QString describePlace(const Vec3& position);

/// A body's axes (ahead, right and down) as columns, from its Euler angles; and back.
Eigen::Matrix3d bodyAxesOf(const Vec3& orientation);
Vec3 orientationOf(const Eigen::Matrix3d& bodyAxes);

} // namespace terrastage::dis
