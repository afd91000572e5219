#include "core/terrain/base/BaseReader.h"

namespace terrastage {
namespace {

// Held tiles are found by their low bits: 4 x 4 neighbours on each of 8 levels never collide.
constexpr std::size_t heldTiles = 128;

std::size_t slotOf(const TileKey& key) {
    return static_cast<std::size_t>((key.level & 7) << 4 | (key.y & 3) << 2 | (key.x & 3));
}

} // namespace

BaseReader::BaseReader(std::shared_ptr<const BaseGround> base)
    : m_base(std::move(base)), m_rootLevel(TileKey::root(m_base->lattice()).level),
      m_held(heldTiles) {}

const Tile& BaseReader::tile(const TileKey& key) {
    Held& held = m_held[slotOf(key)];
    if (!held.tile || held.key != key)
        held = {key, m_base->tile(key)};
    return *held.tile;
}

float BaseReader::sample(int level, std::int64_t column, std::int64_t row) {
    const int stored = std::max(level, m_rootLevel);
    const auto locate = [&](std::int64_t index, int samples) {
        const int lastCell = (samples - 2) >> -stored;
        const auto inside =
            static_cast<int>(std::clamp<std::int64_t>(index << (stored - level), 0, lastCell + 1));
        const int tileIndex = std::min(inside, lastCell) / TileKey::side;
        return std::pair(tileIndex, inside - tileIndex * TileKey::side);
    };
    const auto [tileX, x] = locate(column, m_base->lattice().columns);
    const auto [tileY, y] = locate(row, m_base->lattice().rows);
    return tile({stored, tileX, tileY}).heightsM(x, y);
}

Grid<float> BaseReader::samples(const Window& window) {
    return makeGrid(window.width, window.height,
                    [&](int x, int y) { return sample(window.level, window.x + x, window.y + y); });
}

void BaseReader::readRow(std::int64_t column, std::int64_t row, std::span<float> heightsM) {
    const Lattice& lattice = m_base->lattice();
    const std::int64_t tileY = std::min<std::int64_t>(row, lattice.rows - 2) / TileKey::side;
    while (!heightsM.empty()) {
        const std::int64_t tileX =
            std::min<std::int64_t>(column, lattice.columns - 2) / TileKey::side;
        const auto rest = tile({0, tileX, tileY})
                              .heightsM.row(static_cast<int>(row - tileY * TileKey::side))
                              .subspan(column - tileX * TileKey::side);
        const std::size_t count = std::min(rest.size(), heightsM.size());
        std::copy_n(rest.begin(), count, heightsM.begin());
        heightsM = heightsM.subspan(count);
        column += static_cast<std::int64_t>(count);
    }
}

double BaseReader::heightM(const Vec2& cells) {
    const std::int64_t column = floorToInt(cells.x());
    const std::int64_t row = floorToInt(cells.y());
    if (cells != Vec2(column, row))
        return interpolate(cells,
                           [this](std::int64_t x, std::int64_t y) { return sample(0, x, y); });
    const int shift =
        std::min(std::countr_zero(static_cast<std::uint64_t>(column | row)), -m_rootLevel);
    return sample(-shift, column >> shift, row >> shift);
}

float BaseReader::errorM(const CellTriangle& triangle, int level) {
    const Vec2 low = triangle.apex.cwiseMin(triangle.left).cwiseMin(triangle.right);
    if (level > 0 || (low.array() >= m_base->lattice().lastSample().array()).any())
        return 0;
    TileKey key{std::max(level, m_rootLevel), 0, 0};
    const Vec2 position = triangle.innerPoint() / key.sideCells();
    key.x = floorToInt(position.x());
    key.y = floorToInt(position.y());
    const GridTriangle local = onGrid(triangle, key.corner(), spacingOf(key.level));
    const Tile& holder = tile(key);
    return level == 0 ? nestedError(holder.heightsM, local) : holder.errorsM.at(local);
}

} // namespace terrastage
