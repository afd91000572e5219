#pragma once

#include "core/terrain/GroundReader.h"
#include "core/terrain/materials/MaterialMap.h"

namespace terrastage {

/// Which ground takes paint.
struct GroundFilter {
    struct Range {
        bool isOn = false;
        double least = 0;
        double most = 0;
    };

    Range slopeDegrees{false, 0, 20};
    Range heightM{false, 0, 1000};
};

/// The part of a shape that lies on the terrain and passes the filter.
Shape filterShape(const Shape& shape, const Ground& ground, const GroundFilter& filter);

/// The connected ground around a place that has its material and passes the filter, within reach.
Shape floodFill(const Vec2& place, double reachM, const Ground& ground,
                const MaterialMap& materials, const GroundFilter& filter);

} // namespace terrastage
