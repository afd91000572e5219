#pragma once

#include "core/mesh/Camera.h"

namespace terrastage {

/// The whole terrain from the south, filling a picture of this shape.
Camera overviewCamera(const BaseFacts& base, double widthOverHeight, double fov = 45);

/// A fixed low flight round the whole terrain, for benchmarks.
class Tour {
public:
    explicit Tour(const Ground& ground);

    /// For a share of the way from 0 to 1.
    Camera at(double share, double fov = 45) const;

private:
    Vec2 placeAt(double share) const;

    Box2 m_extent;
    std::vector<double> m_altitudesM;
};

} // namespace terrastage
