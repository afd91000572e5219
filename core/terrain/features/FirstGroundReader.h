#pragma once

#include "core/basics/SharedCache.h"
#include "core/terrain/Bintree.h"
#include "core/terrain/features/FirstGround.h"

namespace terrastage {

/// One thread's way into the first ground. It remembers the samples that it last worked out.
class FirstGroundReader {
public:
    struct Bound {
        float errorM = 0;
        Hash stamp = 0;
        bool isFine = false;   ///< Whether anything there is as narrow as its lattice allows.
        bool isOfBeds = false; ///< The error is only that of beds and pads.
    };

    explicit FirstGroundReader(FirstGroundPointer first)
        : m_first(std::move(first)), m_held(heldSamples) {}

    const FirstGroundPointer& ground() const { return m_first; }

    /// What it adds to the base.
    double riseM(const Vec2& cells, BaseReader& base);
    /// How far that may lie from the plane through a triangle's corners. The triangle lies in one
    /// cell of `cellLevel`.
    Bound bound(const CellTriangle& triangle, int cellLevel, BaseReader& base,
                SharedCache<ErrorTable>& cache);

private:
    static constexpr std::size_t heldSamples = 256;

    struct Held {
        std::int64_t column = std::numeric_limits<std::int64_t>::min();
        std::int64_t row = 0;
        float riseM = 0;
    };

    float sample(std::int64_t column, std::int64_t row, BaseReader& base);
    float sampledErrorM(const CellTriangle& triangle, BaseReader& base);

    FirstGroundPointer m_first;
    FirstGround::Cursor m_cursor;
    std::vector<Held> m_held;
    std::pair<Hash, std::shared_ptr<const ErrorTable>> m_errors;
};

} // namespace terrastage
