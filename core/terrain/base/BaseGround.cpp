#include "core/terrain/base/BaseGround.h"

#include "core/terrain/base/Pyramid.h"

namespace terrastage {

BaseGround::BaseGround(BaseFacts facts, std::unique_ptr<TileSource> source)
    : m_facts(std::move(facts)), m_source(std::move(source)) {}

Result<std::shared_ptr<const BaseGround>>
BaseGround::fromHeights(Grid<float> heightsM, const Vec2& origin, double cellM,
                        const Progress& progress, const std::optional<Detail>& detail) {
    const Lattice lattice{origin, cellM, heightsM.width(), heightsM.height()};
    const auto [lowestM, highestM] = std::ranges::minmax(heightsM.values());
    const Hash frame =
        hashOf(origin.x(), origin.y(), cellM, lattice.columns, detail ? detail->hash() : 0);
    const BaseFacts facts{lattice, lowestM, highestM, hashRange(heightsM.values(), frame), detail};
    auto pyramid = buildPyramid(std::move(heightsM), lattice, progress);
    RETURN_IF_FAILED(pyramid);
    return std::make_shared<const BaseGround>(facts, std::move(*pyramid));
}

std::shared_ptr<const Tile> BaseGround::tile(const TileKey& key) const {
    return m_tiles.findOrMake(hashOfSquare(key), [&] {
        Result<Tile> tile = m_source->read(key);
        if (tile)
            return std::move(*tile);
        const std::scoped_lock lock(m_faultMutex);
        m_fault = tl::unexpected(tile.error());
        return Tile{{TileKey::samples, TileKey::samples, m_facts.lowestM},
                    ErrorTable(TileKey::samples)};
    });
}

Result<> BaseGround::checkReads() const {
    const std::scoped_lock lock(m_faultMutex);
    return m_fault;
}

} // namespace terrastage
