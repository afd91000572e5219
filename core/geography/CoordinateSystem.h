#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Result.h"

#include <memory>
#include <optional>

namespace terrastage {

/// WGS 84 degrees.
struct LatLon {
    double lat = 0;
    double lon = 0;
};

/// A scenario's map coordinates: a projected system in metres, or local metres that are nowhere on
/// Earth. Cheap to copy, and safe on any thread.
class CoordinateSystem {
public:
    /// Local metres.
    CoordinateSystem() = default;

    /// From WKT or a code; empty text means local metres.
    static Result<CoordinateSystem> parse(const QString& definition);

    bool isLocal() const { return !m_projection; }
    QString wkt() const;
    QString name() const;

    std::optional<LatLon> toLatLon(const Vec2& place) const;
    std::optional<Vec2> fromLatLon(const LatLon& place) const;
    /// Degrees clockwise from grid north to true north: the grid convergence, negated. 0 in local
    /// metres.
    double bearingOfNorthAt(const Vec2& place) const;
    /// Its number, negative in the south; 0 for a system that is no UTM zone.
    int utmZone() const;

    /// For people: a grid reference, or x and y where there is none.
    QString describe(const Vec2& place) const;

private:
    struct Projection;
    std::shared_ptr<Projection> m_projection;
};

/// Decimal degrees, or degrees, minutes and seconds: `46°54'00"N`, `114 04 48 W`, `465400N`.
Result<double> parseDegrees(const QString& text, bool isLatitude);

/// Along the ellipsoid.
double distanceM(const LatLon& from, const LatLon& to);

/// The UTM zone of a place, or UPS near the poles, as a code such as EPSG:32611.
QString standardZoneCode(const LatLon& place);

/// None outside the zone's range. `zone` is negative in the south.
std::optional<LatLon> fromUtm(int zone, const Vec2& place);

/// To the metre, with spaces: `11T QM 22402 98191`.
QString formatMgrs(const LatLon& place);

/// The centre of the reference's square. Ignores case and spaces.
Result<LatLon> parseMgrs(const QString& reference);

} // namespace terrastage
