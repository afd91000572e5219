#pragma once

#include "core/actors/passability/PhysicalLayer.h"

#include <functional>

namespace terrastage {

/// A square of cells that are all alike.
struct Parcel {
    CellIndex corner = CellIndex::Zero();
    int side = 0;
    Pace pace = 0;

    Box2 box() const {
        return {corner.cast<double>(), (corner + CellIndex::Constant(side)).cast<double>()};
    }
};

/// The physical layer for one way of moving, as someone knows it: each part as it was when they
/// last learnt of it. It remembers what it has read.
class PassabilityMap {
public:
    using Knowledge = std::function<Time(const Box2& area)>;

    /// With no knowledge given, the ground as it is.
    PassabilityMap(PhysicalLayer& layer, Mobility mobility, Knowledge knownAt = {})
        : m_layer(layer), m_mobility(mobility), m_knownAt(std::move(knownAt)) {}

    PhysicalLayer& layer() const { return m_layer; }
    Mobility mobility() const { return m_mobility; }

    Parcel parcelOf(const CellIndex& cell);
    Parcel parcelAt(const Vec2& place);

    struct Crossing {
        double effortM = 0;  ///< The length of road that would take as long.
        double blockedM = 0; ///< Which counts as crawled over.
    };
    Crossing cross(const Vec2& from, const Vec2& to);

    /// For when the ground has changed. Each tile is checked when it is next read.
    void invalidate();

private:
    struct Held {
        std::shared_ptr<const PassabilityTile> tile;
        Hash stamp = 0;
        std::int64_t checkedGeneration = -1;
    };

    const PassabilityTile& tileOf(const CellIndex& tile);

    PhysicalLayer& m_layer;
    Mobility m_mobility;
    Knowledge m_knownAt;
    std::unordered_map<std::uint64_t, Held> m_tiles;
    std::int64_t m_generation = 0;
    CellIndex m_lastIndex = CellIndex::Zero();
    const PassabilityTile* m_last = nullptr;
};

/// Impassable ground in red and slow ground in amber, as a picture with square texels.
Raster<Texel> paintPassability(PassabilityMap& map, const Box2& area);

} // namespace terrastage
