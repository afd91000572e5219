#include "core/actors/passability/PhysicalLayer.h"

namespace terrastage {

namespace {

/// A power of two times the base grid's spacing, so that no cell straddles a fold of the ground.
double tileSideM(double cellM) {
    constexpr double minM = 24;
    while (cellM >= 2 * minM)
        cellM /= 2;
    while (cellM < minM)
        cellM *= 2;
    return cellM;
}

} // namespace

PhysicalLayer::PhysicalLayer(const Scenario& scenario, std::shared_ptr<const MaterialMap> materials,
                             std::shared_ptr<PassabilityCaches> caches)
    : m_materials(std::move(materials)), m_caches(std::move(caches)), m_ground(scenario.base),
      m_reader(m_ground), m_origin(scenario.lattice().origin),
      m_cellM(tileSideM(scenario.lattice().cellM) / PassabilityTile::side),
      m_groundHash(hashOf(scenario.base->facts().hash, m_materials->hash())), m_hash(m_groundHash),
      m_materialsInUse(scenario.materialsInUse()) {
    const auto kinds = entityKinds(scenario.models);
    for (const auto& [id, entity] : scenario.entities) {
        if (entity.role != Role::Prop || findFault(entity, scenario.lattice(), kinds))
            continue;
        if (const auto kind = findKind(kinds, toText(entity.kind)); kind->isObstacle)
            addObstacle({entity.position, entity.scale * kind->sizeM.head<2>().maxCoeff() / 2});
    }
}

void PhysicalLayer::addObstacle(const Obstacle& obstacle) {
    m_hash = hashOf(m_hash, obstacle.place.x(), obstacle.place.y(), obstacle.radiusM);
    const auto tileOf = [&](double sign) -> CellIndex {
        const Vec2 place = obstacle.place + Vec2::Constant(sign * (obstacle.radiusM + 2));
        return (toCells(m_ground.lattice().nearestOnTerrain(place)) / PassabilityTile::side)
            .cast<int>();
    };
    for (int y = tileOf(-1).y(); y <= tileOf(1).y(); ++y)
        for (int x = tileOf(-1).x(); x <= tileOf(1).x(); ++x)
            m_obstacles[keyOf(x, y)].push_back(obstacle);
}

void PhysicalLayer::setGround(Ground ground) {
    m_reader.setGround(ground);
    m_ground = std::move(ground);
}

Box2 PhysicalLayer::boxOfTile(const CellIndex& tile) const {
    const Vec2 corner = tile.cast<double>() * PassabilityTile::side;
    return {toMap(corner), toMap(corner + Vec2::Constant(PassabilityTile::side))};
}

Box2 PhysicalLayer::reachOfTile(const CellIndex& tile) const {
    return grown(boxOfTile(tile), PassabilityTile::margin * m_cellM);
}

Hash PhysicalLayer::stampOf(const CellIndex& tile, Time time) const {
    Hash stamp = 0;
    m_ground.relief.walk(m_ground.lattice().toCells(reachOfTile(tile)), {time},
                         [&](const BlockKey&, const ReliefNode& node) {
                             if (const auto writes = node.writesAt({time}); !writes.empty())
                                 stamp = hashOf(stamp, writes.back().stampSoFar);
                             return true;
                         });
    return stamp;
}

std::shared_ptr<const PassabilityTile> PhysicalLayer::tileAt(const CellIndex& tile,
                                                             Mobility mobility, Time time) {
    const Hash stamp = stampOf(tile, time);
    std::span<const Obstacle> obstacles;
    if (const auto found = m_obstacles.find(keyOf(tile.x(), tile.y())); found != m_obstacles.end())
        obstacles = found->second;
    const Hash key = hashOf(obstacles.empty() ? m_groundHash : m_hash, tile.x(), tile.y(),
                            static_cast<int>(mobility), stamp);
    return m_caches->tiles.findOrMake(key, [&] {
        m_reader.setGround(m_ground.at({time}));
        return makePassabilityTile({boxOfTile(tile), mobility, stamp != 0, obstacles}, m_reader,
                                   *m_materials);
    });
}

double PhysicalLayer::obstacleRadiusAt(const Vec2& place) const {
    const CellIndex tile = (toCells(place) / PassabilityTile::side).cast<int>();
    double radiusM = 0;
    if (const auto found = m_obstacles.find(keyOf(tile.x(), tile.y())); found != m_obstacles.end())
        for (const Obstacle& obstacle : found->second)
            if ((obstacle.place - place).norm() < obstacle.radiusM)
                radiusM = std::max(radiusM, obstacle.radiusM);
    return radiusM;
}

double PhysicalLayer::bestGoing(Mobility mobility) const {
    double best = 1.0 / fullPace;
    for (const Material& material : m_materialsInUse)
        best = std::max(best, goingOf(material, mobility));
    return best;
}

} // namespace terrastage
