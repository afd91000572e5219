#pragma once

#include "core/terrain/features/AreaIndex.h"
#include "core/terrain/features/Features.h"

namespace terrastage {

/// A building as it stands: with the storeys and roof that its data leaves open, on a level pad.
struct House {
    static constexpr bool addsUp = false;
    static constexpr double storeyM = 2.9;

    /// `under` is the ground before any pad.
    House(FeatureId number, const Building& building, const HeightAt& under);

    FeatureId id;
    Shape shape;
    /// Of the smallest rectangle round it.
    Vec2 centre = Vec2::Zero();
    Vec2 along = Vec2::UnitX(); ///< Its long side, and its ridge.
    Vec2 halfSizeM = Vec2::Zero();
    Box2 bounds; ///< With the banks of its pad.
    AreaSummary summary;
    Hash form; ///< Of all but its height above the sea.
    float areaM2;
    float floorM = 0;
    float eavesM = 0; ///< Above the floor.
    float ridgeM = 0; ///< The same, for a flat roof.
    float bankM = 0;  ///< The width of its pad's banks. 0 on level ground.
    int storeys = 0;

    /// Along and across it, from its centre.
    Vec2 toOwn(const Vec2& place) const {
        const Vec2 offset = place - centre;
        return {offset.dot(along), offset.y() * along.x() - offset.x() * along.y()};
    }
    /// Above the floor, so far from the ridge.
    double roofM(double acrossM) const {
        return mix<double>(ridgeM, eavesM, std::abs(acrossM) / halfSizeM.y());
    }
    /// How large it looks.
    double sizeM() const { return std::max<double>(ridgeM, halfSizeM.sum()); }
    bool isPitched() const { return ridgeM > eavesM; }
    /// sRGB.
    std::array<std::uint8_t, 3> roofColour() const;

    /// How far the ground gives way to its floor: 1 under it, and 0 beyond the banks.
    double padShare(const Vec2& place) const;

    bool touches(const Box2& /*box*/) const { return true; }
    double grainM() const { return 24; }
};

} // namespace terrastage
