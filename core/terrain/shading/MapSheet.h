#pragma once

#include "core/terrain/Ground.h"
#include "core/terrain/materials/MaterialMap.h"

#include <functional>

namespace terrastage {

/// What a topographic map shows of the ground itself, in a box and at one scale.
class MapSheet {
public:
    static constexpr int contoursPerIndex = 5;

    static Texel tintOf(const Material& material);
    static Texel dugTint();

    MapSheet(const Ground& ground, const MaterialMap& materials, const Box2& box, double pixelM);

    /// Calls `visit(heightM, from, to)` for each short piece of the contours on dry land. They are
    /// those of the ground before any event.
    void forEachContour(double intervalM,
                        const std::function<void(double, const Vec2&, const Vec2&)>& visit) const;

    Lattice pixels;
    Grid<Texel> tints; ///< Pale colours of the materials, with dug ground in brown, shaded from the
                       ///< north-west.
    double meanSlope = 0;

private:
    Lattice m_samples;
    Grid<float> m_heightsM; ///< On the sea's surface, where it covers the ground.
};

} // namespace terrastage
