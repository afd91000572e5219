#pragma once

#include "core/actors/passability/PassabilityTile.h"
#include "core/scenario/Scenario.h"

#include <unordered_map>

namespace terrastage {

/// Counts the finest cells, or tiles, from the terrain's south-west corner.
using CellIndex = Eigen::Vector2i;

constexpr std::uint64_t keyOf(int x, int y) {
    return std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
}

struct Path {
    std::vector<Vec2> points; ///< After its start.
    bool isWhole = false;     ///< Otherwise it ends as near to its goal as could be found.

    std::size_t bytes() const { return 128 + std::span(points).size_bytes(); }
};

/// What is costly to work out, by content. Worlds pass it on.
struct PassabilityCaches {
    SharedCache<PassabilityTile> tiles{128 * mebibyte};
    SharedCache<Path> paths{32 * mebibyte};
};

/// What is passable and how fast, at any time. Tiles are made as they are asked for, so that its
/// cost follows where actors go and not the terrain's size. For one thread.
class PhysicalLayer {
public:
    /// It refers to the blasts.
    PhysicalLayer(const Scenario& scenario, std::shared_ptr<const MaterialMap> materials,
                  std::shared_ptr<PassabilityCaches> caches, const Blasts& blasts);

    /// It can then answer for times up to the ground's own.
    void setGround(Ground ground);
    const Ground& ground() const { return m_ground; }

    const Blasts& blasts() const { return *m_blasts; }
    double cellM() const { return m_cellM; }
    Vec2 toCells(const Vec2& place) const { return (place - m_origin) / m_cellM; }
    Vec2 toMap(const Vec2& cells) const { return m_origin + cells * m_cellM; }
    /// With the ground beside it that bears on it.
    Box2 reachOfTile(const CellIndex& tile) const;

    /// Of the changes that bear on a tile; 0 for none.
    Hash stampOf(const CellIndex& tile, Time time) const;
    std::shared_ptr<const PassabilityTile> tileAt(const CellIndex& tile, Mobility mobility,
                                                  Time time);

    /// Takes a prop out of the way. A map must then be invalidated.
    void flatten(const EntityId& prop);
    /// Of all but the ground's changes that bears on a tile.
    Hash surfaceStampOf(const CellIndex& tile) const;
    /// Of the widest prop that stands on a place; 0 for none.
    double obstacleRadiusAt(const Vec2& place) const;
    /// The best that any of the scenario's ground offers.
    double bestGoing(Mobility mobility) const;
    /// Of all but the ground's changes.
    Hash hash() const { return m_hash; }
    PassabilityCaches& caches() const { return *m_caches; }

private:
    void forEachTileUnder(const Obstacle& obstacle,
                          const std::function<void(std::vector<Obstacle>&)>& visit);
    Box2 boxOfTile(const CellIndex& tile) const;
    std::vector<Blasts::Clearing> clearingsIn(const CellIndex& tile, Time time) const;
    Hash stampOfFalls(const CellIndex& tile, Time time) const;

    std::shared_ptr<const MaterialMap> m_materials;
    std::shared_ptr<PassabilityCaches> m_caches;
    const Blasts* m_blasts;
    Ground m_ground;
    GroundReader m_reader;
    Vec2 m_origin;
    double m_cellM;
    Hash m_groundHash;
    Hash m_hash;
    std::vector<Material> m_materialsInUse;
    std::map<EntityId, Obstacle> m_props;
    std::unordered_map<std::uint64_t, std::vector<Obstacle>> m_obstacles; ///< By tile.
};

} // namespace terrastage
