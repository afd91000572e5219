#pragma once

#include "core/terrain/features/AreaIndex.h"
#include "core/terrain/features/Features.h"

namespace terrastage {

/// A building as it stands: with the storeys and roof that its data leaves open, on a level pad.
struct House {
    static constexpr bool addsUp = false;
    static constexpr double storeyM = 2.9;

    /// A rectangle under one pitched roof, on the house's own axes.
    struct Wing {
        Box2 box;
        int axis; ///< Along which its ridge runs.
        double riseM;

        double halfSpanM() const { return box.sizes()[1 - axis] / 2; }
        /// Above the eaves. It goes on falling beyond them.
        double riseAtM(const Vec2& own) const {
            return riseM * (1 - std::abs(own[1 - axis] - box.center()[1 - axis]) / halfSpanM());
        }
        /// -1 to 1 along its ridge, and likewise to the left of it.
        Vec2 at(double along, double across) const {
            return box.center() + (axis == 0 ? Vec2(along, across) : Vec2(-across, along))
                                      .cwiseProduct(box.sizes() / 2);
        }
    };

    /// `under` is the ground before any pad.
    House(FeatureId number, const Building& building, const HeightAt& under);

    FeatureId id;
    Shape shape;
    /// Of the smallest rectangle round it.
    Vec2 centre = Vec2::Zero();
    Vec2 along = Vec2::UnitX(); ///< Its long side.
    Vec2 halfSizeM = Vec2::Zero();
    /// None for a flat roof. A single one is that rectangle, cut to the outline.
    std::vector<Wing> wings;
    Box2 bounds; ///< With the banks of its pad.
    AreaSummary summary;
    Hash form; ///< Of all but its height above the sea.
    float areaM2;
    float floorM = 0;
    float eavesM = 0; ///< Above the floor.
    float ridgeM = 0; ///< The highest. That of the eaves, for a flat roof.
    float bankM = 0;  ///< The width of its pad's banks. 0 on level ground.
    int storeys = 0;

    /// Along and across it, from its centre.
    Vec2 toOwn(const Vec2& place) const {
        const Vec2 offset = place - centre;
        return {offset.dot(along), offset.y() * along.x() - offset.x() * along.y()};
    }
    Vec2 toMap(const Vec2& own) const {
        return centre + along * own.x() + Vec2(-along.y(), along.x()) * own.y();
    }
    /// Above the floor, at a place on the map.
    double roofM(const Vec2& place) const;
    /// On the map.
    std::array<Vec2, 2> ridgeOf(const Wing& wing) const {
        return {toMap(wing.at(-1, 0)), toMap(wing.at(1, 0))};
    }
    /// How large it looks.
    double sizeM() const { return std::max<double>(ridgeM, halfSizeM.sum()); }
    bool isPitched() const { return !wings.empty(); }
    /// sRGB.
    std::array<std::uint8_t, 3> roofColour() const;

    /// How far the ground gives way to its floor: 1 under it, and 0 beyond the banks.
    double padShare(const Vec2& place) const;

    bool touches(const Box2& /*box*/) const { return true; }
    double grainM() const { return 24; }
};

} // namespace terrastage
