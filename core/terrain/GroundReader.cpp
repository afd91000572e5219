#include "core/terrain/GroundReader.h"

#include "core/terrain/Bridges.h"

namespace terrastage {
namespace {

constexpr std::size_t heldBlocks = 128;

ErrorTable errorsOf(const Block& block, const BlockKey& key) {
    Grid<float> heights(BlockKey::samples, BlockKey::samples);
    std::ranges::copy(block.heightsM, heights.values().begin());
    return measureErrors(heights, key.x, key.y);
}

} // namespace

GroundReader::GroundReader(Ground ground)
    : m_ground(std::move(ground)), m_base(m_ground.base), m_held(heldBlocks) {}

void GroundReader::setGround(Ground ground) {
    m_path.clear();
    if (ground.base != m_ground.base)
        *this = GroundReader(std::move(ground));
    else
        m_ground = std::move(ground);
}

GroundReader::Held& GroundReader::hold(const ReliefNode& node, Hash stamp) {
    Held& held = m_held[stamp % heldBlocks];
    if (held.stamp != stamp)
        held = {stamp, m_ground.blockOf(node), nullptr};
    return held;
}

double GroundReader::heightM(const Vec2& place) {
    return heightAtCellsM(lattice().toCells(place).cwiseMax(0.0).cwiseMin(lattice().lastSample()));
}

double GroundReader::heightAtCellsM(const Vec2& cells, int finestLevel) {
    double heightM = FirstGround::baseHeightM(m_base, cells);
    if (m_ground.first)
        heightM += first().riseM(cells, m_base);
    return addResiduals(heightM, cells, finestLevel);
}

FirstGroundReader& GroundReader::first() {
    if (!m_first || m_first->ground() != m_ground.first)
        m_first.emplace(m_ground.first);
    return *m_first;
}

double GroundReader::footingM(const Vec2& place, const Vec2& heading) {
    const double groundM = heightM(place);
    const auto deck = deckAt(m_ground, place);
    // One that goes across a bridge is passing under it.
    return deck && square(deck->direction().dot(heading)) > 0.3
               ? std::max(groundM, deck->levelM() + deckRiseM)
               : groundM;
}

void GroundReader::descend(const BlockKey& key, const ReliefNode* node) {
    Step step{key, key.box(), nullptr, nullptr};
    if (node && node->changedBy(m_ground.cutoff)) {
        step.node = node;
        if (const auto writes = node->writesAt(m_ground.cutoff); !writes.empty())
            step.block = hold(*node, writes.back().stampSoFar).block;
    }
    m_path.push_back(std::move(step));
}

double GroundReader::addResiduals(double heightM, const Vec2& cells, int finestLevel) {
    const Relief& relief = m_ground.relief;
    if (!relief.root() || finestLevel < relief.rootKey().level)
        return heightM;
    // A square has its south and west edges, as in quadrantOf.
    while (!m_path.empty() && !((cells.array() >= m_path.back().cells.min().array()).all() &&
                                (cells.array() < m_path.back().cells.max().array()).all()))
        m_path.pop_back();
    if (m_path.empty()) {
        if (!relief.rootKey().box().contains(cells))
            return heightM;
        descend(relief.rootKey(), relief.root());
    }
    while (m_path.back().node && m_path.back().key.level < finestLevel) {
        const int quadrant = m_path.back().key.quadrantOf(cells);
        descend(m_path.back().key.child(quadrant), m_path.back().node->child(quadrant));
    }
    for (const Step& step : m_path)
        if (step.block && step.key.level <= finestLevel)
            heightM += interpolate((cells - step.cells.min()) * spacingOf(-step.key.level),
                                   [&](std::int64_t x, std::int64_t y) {
                                       return step.block->heightsM[Block::indexOf(x, y)];
                                   });
    return heightM;
}

TriangleBound GroundReader::bound(const CellTriangle& triangle, int depth) {
    // The triangle fills a half or a quarter of one cell of this level.
    const int cellLevel = depth / 2 - lattice().rootExponent();
    TriangleBound bound;
    bound.baseErrorM = m_base.errorM(triangle, cellLevel + 1);
    if (const auto& detail = m_ground.base->facts().detail) {

        bound.baseErrorM += static_cast<float>(detail->boundM(lattice(), depth));
        bound.finestLevel = std::max(0, cellLevel);
    }
    if (m_ground.relief.root())
        boundRelief(triangle, cellLevel, bound);
    if (m_ground.first) {
        const FirstGroundReader::Bound own =
            first().bound(triangle, cellLevel, m_base, m_ground.caches->errors);
        bound.isOfBeds = own.isOfBeds && bound.reliefErrorM == 0;
        bound.reliefErrorM += own.errorM;
        bound.stamp ^= own.stamp;
        if (own.isFine)
            bound.finestLevel = std::max(bound.finestLevel, m_ground.first->level());
    }
    return bound;
}

void GroundReader::boundRelief(const CellTriangle& triangle, int cellLevel, TriangleBound& bound) {
    const Vec2 inner = triangle.innerPoint();
    const int enclosingLevel = cellLevel + std::countr_zero(unsigned{BlockKey::side});
    BlockKey key = m_ground.relief.rootKey();
    for (const ReliefNode* node = m_ground.relief.root(); node;) {
        if (!node->changedBy(m_ground.cutoff))
            return;
        if (key.level == enclosingLevel &&
            node->summaryAt(m_ground.cutoff).finestLevel > key.level) {
            // Finer blocks are smaller than the triangle, which can miss them by all their range.
            ChangeSummary finer;
            for (int quadrant = 0; quadrant < 4; ++quadrant)
                if (const ReliefNode* child = node->child(quadrant);
                    child && child->changedBy(m_ground.cutoff))
                    finer = finer.followedBy(child->summaryAt(m_ground.cutoff));
            bound.reliefErrorM += finer.highM - finer.lowM;
            bound.finestLevel = std::max<int>(bound.finestLevel, finer.finestLevel);
            bound.stamp ^= finer.stamp;
        }
        if (const auto writes = node->writesAt(m_ground.cutoff); !writes.empty()) {
            bound.stamp ^= writes.back().stampSoFar;
            bound.finestLevel = std::max(bound.finestLevel, key.level);
            if (key.level > cellLevel)
                bound.reliefErrorM +=
                    blockErrorM(hold(*node, writes.back().stampSoFar), key, triangle);
        }
        const int quadrant = key.quadrantOf(inner);
        node = key.level < enclosingLevel ? node->child(quadrant) : nullptr;
        key = key.child(quadrant);
    }
}

float GroundReader::blockErrorM(Held& held, const BlockKey& key,
                                const CellTriangle& triangle) const {
    if (!held.errors)
        held.errors = m_ground.caches->errors.findOrMake(
            held.stamp, [&] { return errorsOf(*held.block, key); });
    return held.errors->at(onGrid(triangle, key.corner(), spacingOf(key.level)));
}

} // namespace terrastage
