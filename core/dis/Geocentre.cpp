#include "core/dis/Geocentre.h"

#include <GeographicLib/Geocentric.hpp>

namespace terrastage::dis {

namespace {

Vec3 positionOf(const LatLon& place, double heightM) {
    Vec3 position;
    GeographicLib::Geocentric::WGS84().Forward(place.lat, place.lon, heightM, position.x(),
                                               position.y(), position.z());
    return position;
}

} // namespace

Result<Geocentre> Geocentre::of(const CoordinateSystem& system) {
    if (system.isLocal())
        return fail(Text::tr("DIS needs a scenario with a coordinate system, and this one is "
                             "nowhere on Earth. Make one from elevation data."));
    return Geoid::open().map([&](const Geoid& geoid) {
        Geocentre geocentre;
        geocentre.m_system = system;
        geocentre.m_geoid = geoid;
        return geocentre;
    });
}

std::optional<Vec3> Geocentre::toMap(const Vec3& position) const {
    constexpr double maxHeightM = 100'000;
    LatLon onEarth;
    double heightM = 0;
    GeographicLib::Geocentric::WGS84().Reverse(position.x(), position.y(), position.z(),
                                               onEarth.lat, onEarth.lon, heightM);
    const auto place = std::abs(heightM) < maxHeightM ? m_system.fromLatLon(onEarth) : std::nullopt;
    return place ? std::optional(withHeight(*place, heightM - m_geoid.heightM(onEarth)))
                 : std::nullopt;
}

std::optional<Vec3> Geocentre::toEarth(const Vec3& place) const {
    const auto onEarth = m_system.toLatLon(place.head<2>());
    return onEarth ? std::optional(positionOf(*onEarth, place.z() + m_geoid.heightM(*onEarth)))
                   : std::nullopt;
}

std::optional<Eigen::Matrix3d> Geocentre::axesAt(const Vec3& place) const {
    const auto here = m_system.toLatLon(place.head<2>());
    const auto east = m_system.toLatLon(place.head<2>() + Vec2::UnitX());
    const auto north = m_system.toLatLon(place.head<2>() + Vec2::UnitY());
    if (!here || !east || !north)
        return std::nullopt;
    Eigen::Matrix3d axes;
    axes << positionOf(*east, place.z()), positionOf(*north, place.z()),
        positionOf(*here, place.z() + 1);
    return axes.colwise() - positionOf(*here, place.z());
}

QString describePlace(const Vec3& position) {
    Vec3 place;
    GeographicLib::Geocentric::WGS84().Reverse(position.x(), position.y(), position.z(), place.x(),
                                               place.y(), place.z());
    return QString("%1, %2").arg(place.x(), 0, 'f', 3).arg(place.y(), 0, 'f', 3);
}

Eigen::Matrix3d bodyAxesOf(const Vec3& orientation) {
    return (Eigen::AngleAxisd(orientation[0], Vec3::UnitZ()) *
            Eigen::AngleAxisd(orientation[1], Vec3::UnitY()) *
            Eigen::AngleAxisd(orientation[2], Vec3::UnitX()))
        .toRotationMatrix();
}

Vec3 orientationOf(const Eigen::Matrix3d& bodyAxes) {
    return {std::atan2(bodyAxes(1, 0), bodyAxes(0, 0)),
            -std::asin(std::clamp(bodyAxes(2, 0), -1.0, 1.0)),
            std::atan2(bodyAxes(2, 1), bodyAxes(2, 2))};
}

} // namespace terrastage::dis
