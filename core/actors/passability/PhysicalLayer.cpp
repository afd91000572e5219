#include "core/actors/passability/PhysicalLayer.h"

#include "core/terrain/Bridges.h"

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

Hash hashOfObstacle(const Obstacle& obstacle) {
    return hashOf(obstacle.place.x(), obstacle.place.y(), obstacle.radiusM);
}

} // namespace

PhysicalLayer::PhysicalLayer(const Scenario& scenario, std::shared_ptr<const MaterialMap> materials,
                             std::shared_ptr<PassabilityCaches> caches, const Blasts& blasts)
    : m_materials(std::move(materials)), m_caches(std::move(caches)), m_blasts(&blasts),
      m_ground(scenario.base), m_reader(m_ground), m_origin(scenario.lattice().origin),
      m_cellM(tileSideM(scenario.lattice().cellM) / PassabilityTile::side),
      m_groundHash(hashOf(scenario.base->facts().hash, m_materials->paintHash())),
      m_hash(hashOf(m_groundHash, m_materials->hash())),
      m_materialsInUse(scenario.materialsInUse()) {
    const auto kinds = entityKinds(scenario.models);
    for (const auto& [id, entity] : scenario.entities) {
        if (entity.role != Role::Prop || findFault(entity, scenario.lattice(), kinds))
            continue;
        const auto kind = findKind(kinds, toText(entity.kind));
        if (!kind->isObstacle)
            continue;
        const Obstacle obstacle{entity.position,
                                entity.scale * kind->sizeM.head<2>().maxCoeff() / 2};
        m_props.emplace(id, obstacle);
        m_hash += hashOfObstacle(obstacle);
        forEachTileUnder(obstacle,
                         [&](std::vector<Obstacle>& listed) { listed.push_back(obstacle); });
    }
}

void PhysicalLayer::flatten(const EntityId& prop) {
    const auto found = m_props.extract(prop);
    if (!found)
        return;
    const Hash hash = hashOfObstacle(found.mapped());
    m_hash -= hash;
    forEachTileUnder(found.mapped(), [&](std::vector<Obstacle>& listed) {
        listed.erase(std::ranges::find(listed, hash, hashOfObstacle));
    });
}

Hash PhysicalLayer::surfaceStampOf(const CellIndex& tile) const {
    Hash stamp =
        m_groundHash +
        (m_materials->first() ? m_materials->first()->summaryIn(reachOfTile(tile)).stamp : 0);
    if (const auto found = m_obstacles.find(keyOf(tile.x(), tile.y())); found != m_obstacles.end())
        for (const Obstacle& obstacle : found->second)
            stamp += hashOfObstacle(obstacle);
    return stamp;
}

void PhysicalLayer::forEachTileUnder(const Obstacle& obstacle,
                                     const std::function<void(std::vector<Obstacle>&)>& visit) {
    const auto tileOf = [&](double sign) -> CellIndex {
        const Vec2 place = obstacle.place + Vec2::Constant(sign * (obstacle.radiusM + 2));
        return (toCells(m_ground.lattice().nearestOnTerrain(place)) / PassabilityTile::side)
            .cast<int>();
    };
    for (int y = tileOf(-1).y(); y <= tileOf(1).y(); ++y)
        for (int x = tileOf(-1).x(); x <= tileOf(1).x(); ++x)
            visit(m_obstacles[keyOf(x, y)]);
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
    for (const Blasts::Clearing& clearing : clearingsIn(tile, time))
        stamp += hashOf(clearing.centre.x(), clearing.centre.y(), clearing.radiusM);
    return stamp + stampOfFalls(tile, time);
}

std::vector<Blasts::Clearing> PhysicalLayer::clearingsIn(const CellIndex& tile, Time time) const {
    return m_materials->hasTrees() ? m_blasts->clearingsIn(boxOfTile(tile), time)
                                   : std::vector<Blasts::Clearing>();
}

/// A span may fall to a crater that lies off the tile.
Hash PhysicalLayer::stampOfFalls(const CellIndex& tile, Time time) const {
    Hash stamp = 0;
    if (!m_ground.first || !m_ground.relief.root())
        return stamp;
    for (const std::uint32_t member : m_ground.first->bridges().near(boxOfTile(tile))) {
        const Alignment::Run& run = m_ground.first->bridges()[member];
        for (std::uint32_t index = run.first; index < run.last; ++index)
            if (run.line->stations[index].stretch == Stretch::Bridge &&
                fallOfSpan(m_ground.at({time}), *run.line, index))
                stamp += hashOf(run.summary.stamp, index);
    }
    return stamp;
}

std::shared_ptr<const PassabilityTile> PhysicalLayer::tileAt(const CellIndex& tile,
                                                             Mobility mobility, Time time) {
    const Hash stamp = stampOf(tile, time);
    std::span<const Obstacle> obstacles;
    if (const auto found = m_obstacles.find(keyOf(tile.x(), tile.y())); found != m_obstacles.end())
        obstacles = found->second;
    const Hash key =
        hashOf(surfaceStampOf(tile), tile.x(), tile.y(), static_cast<int>(mobility), stamp);
    return m_caches->tiles.findOrMake(key, [&] {
        m_reader.setGround(m_ground.at({time}));
        return makePassabilityTile(
            {boxOfTile(tile), mobility, stamp != 0, obstacles, clearingsIn(tile, time)}, m_reader,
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
    if (const House* house = m_materials->first() ? m_materials->first()->houseAt(place) : nullptr)
        radiusM = std::max(radiusM, house->halfSizeM.norm());
    return radiusM;
}

double PhysicalLayer::bestGoing(Mobility mobility) const {
    if (m_materials->first() && m_materials->first()->has(LineKind::Road))
        return 1;
    double best = 1.0 / fullPace;
    for (const Material& material : m_materialsInUse)
        best = std::max(best, goingOf(material, mobility));
    return best;
}

} // namespace terrastage
