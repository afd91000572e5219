#pragma once

#include "core/basics/Progress.h"
#include "core/basics/SharedCache.h"
#include "core/terrain/base/Flood.h"
#include "core/terrain/base/Tile.h"
#include "core/terrain/synthetic/Detail.h"

#include <optional>

namespace terrastage {

/// What is known of the base ground without reading a tile.
struct BaseFacts {
    Lattice lattice;
    float lowestM = 0;
    float highestM = 0;
    Hash hash = 0; ///< Of the lattice, the heights and the detail.
    std::optional<Detail> detail = {};
};

/// The ground before any event: immutable tiles behind a capped cache.
class BaseGround {
public:
    BaseGround(BaseFacts facts, std::unique_ptr<TileSource> source);

    /// Builds the pyramid and its error bounds. Needs finite heights, at least 2 x 2.
    static Result<std::shared_ptr<const BaseGround>>
    fromHeights(Grid<float> heightsM, const Vec2& origin, double cellM,
                const Progress& progress = {}, const std::optional<Detail>& detail = {});

    const BaseFacts& facts() const { return m_facts; }
    const Lattice& lattice() const { return m_facts.lattice; }
    const TileSource& source() const { return *m_source; }

    /// A tile that cannot be read comes back flat, and `checkReads` tells why.
    std::shared_ptr<const Tile> tile(const TileKey& key) const;
    Result<> checkReads() const;

    /// By their levels: see Sea.
    SharedCache<Flood>& floods() const { return m_floods; }

private:
    BaseFacts m_facts;
    std::unique_ptr<TileSource> m_source;
    mutable SharedCache<Tile> m_tiles{256 * mebibyte};
    mutable SharedCache<Flood> m_floods{128 * mebibyte};
    mutable std::mutex m_faultMutex;
    mutable Result<> m_fault;
};

} // namespace terrastage
