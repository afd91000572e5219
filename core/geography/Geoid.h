#pragma once

#include "core/geography/CoordinateSystem.h"

class OGRCoordinateTransformation;

namespace terrastage {

/// EGM96, which stands for sea level. For one thread.
class Geoid {
public:
    /// Fails where PROJ lacks its grid.
    static Result<Geoid> open();

    /// Above the WGS 84 ellipsoid.
    double heightM(const LatLon& place) const;

private:
    std::shared_ptr<OGRCoordinateTransformation> m_toEllipsoid;
};

} // namespace terrastage
