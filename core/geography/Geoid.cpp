#include "core/geography/Geoid.h"

#include "core/geography/Gdal.h"

namespace terrastage {

Result<Geoid> Geoid::open() {
    const GdalScope gdal;
    const auto overSea = parseReference("EPSG:4326+5773");
    const auto overEllipsoid = parseReference("EPSG:4979");
    RETURN_IF_FAILED(overSea);
    RETURN_IF_FAILED(overEllipsoid);
    OGRCoordinateTransformationOptions options;
    options.SetBallparkAllowed(false);
    Geoid geoid;
    geoid.m_toEllipsoid.reset(
        OGRCreateCoordinateTransformation(&*overSea, &*overEllipsoid, options));
    if (!geoid.m_toEllipsoid)
        return fail(Text::tr("Heights above the ellipsoid need the EGM96 geoid, which PROJ cannot "
                             "find. Install the package proj-data."));
    return geoid;
}

double Geoid::heightM(const LatLon& place) const {
    Vec3 point(place.lon, place.lat, 0);
    return m_toEllipsoid->Transform(1, &point.x(), &point.y(), &point.z()) != 0 ? point.z() : 0;
}

} // namespace terrastage
