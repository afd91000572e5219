#pragma once

#include "core/scenario/tables/Records.h"

#include <ogr_geometry.h>

namespace terrastage {

/// Not a number for what is no point.
inline Vec2 positionOf(const OGRGeometry* geometry) {
    if (!geometry || geometry->IsEmpty() || wkbFlatten(geometry->getGeometryType()) != wkbPoint)
        return Vec2::Constant(std::numeric_limits<double>::quiet_NaN());
    return {geometry->toPoint()->getX(), geometry->toPoint()->getY()};
}

inline void setPosition(Record& record, const Vec2& position) {
    if (position.allFinite() && position != positionOf(record.geometry()))
        record.setGeometry(std::make_unique<OGRPoint>(position.x(), position.y()));
}

} // namespace terrastage
