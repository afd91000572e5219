#pragma once

#include "core/basics/Maths.h"

#include <vector>

namespace terrastage {

class BaseGround;

/// A set of the base grid's samples, as runs along its rows.
class SampleSet {
public:
    struct Run {
        int first;
        int end;
    };

    /// From the south, each with its runs from the west.
    void appendRow(std::span<const Run> runs);
    /// Outside the grid, it answers for the nearest sample.
    bool contains(std::int64_t column, std::int64_t row, int columns) const;
    std::size_t bytes() const {
        return m_runs.size() * sizeof(Run) + m_rowStarts.size() * sizeof(std::size_t);
    }

private:
    std::vector<Run> m_runs;
    std::vector<std::size_t> m_rowStarts{0};
};

/// What a sea of some level reaches. docs/methods.md gives the rules.
struct Flood {
    /// Land this little above the sea is beach.
    static constexpr float beachM = 1.6F;

    /// Reads the whole grid.
    Flood(const std::shared_ptr<const BaseGround>& base, double levelM);
    std::size_t bytes() const { return water.bytes() + waterAndBeach.bytes(); }

    SampleSet water;
    SampleSet waterAndBeach;
};

} // namespace terrastage
