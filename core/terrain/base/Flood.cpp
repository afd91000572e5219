#include "core/terrain/base/Flood.h"

#include "core/terrain/base/BaseGround.h"

#include <set>

namespace terrastage {

namespace {

/// Finds the basins of a grid: the joined areas of samples at or below a height. Rows are added
/// from the south, and runs that touch are united.
class Basins {
public:
    struct Basin {
        std::int64_t samples = 0;
        std::int64_t samplesAtSeaLevel = 0;
        bool reachesEdge = false;
        float lowestM = HUGE_VALF;
    };

    Basins(double ceilingM, double seaLevelM) : m_ceilingM(ceilingM), m_seaLevelM(seaLevelM) {}

    void addRow(std::span<const float> heightsM, bool isEdge) {
        const auto columns = static_cast<int>(heightsM.size());
        const std::size_t start = m_runs.size();
        std::size_t below = m_rowStarts.empty() ? start : m_rowStarts.back();
        m_rowStarts.push_back(start);
        for (int x = 0; x < columns; ++x) {
            if (heightsM[x] > m_ceilingM)
                continue;
            const int first = x;
            Basin basin;
            for (; x < columns && heightsM[x] <= m_ceilingM; ++x) {
                basin.samplesAtSeaLevel += heightsM[x] == m_seaLevelM ? 1 : 0;
                basin.lowestM = std::min(basin.lowestM, heightsM[x]);
            }
            basin.samples = x - first;
            basin.reachesEdge = isEdge || first == 0 || x == columns;
            m_runs.push_back({{first, x}, m_runs.size(), basin});

            while (below < start && m_runs[below].span.end <= first)
                ++below;
            for (std::size_t other = below; other < start && m_runs[other].span.first < x; ++other)
                unite(other, m_runs.size() - 1);
        }
    }

    void forEachBasin(const auto& visit) const {
        for (std::size_t run = 0; run < m_runs.size(); ++run)
            if (m_runs[run].parent == run)
                visit(m_runs[run].basin);
    }

    /// Calls `visit(row, span, basin)`, row by row.
    void forEachRun(const auto& visit) {
        for (std::size_t row = 0; row < m_rowStarts.size(); ++row)
            for (std::size_t run = m_rowStarts[row]; run < endOfRow(row); ++run)
                visit(row, m_runs[run].span, m_runs[rootOf(run)].basin);
    }

    SampleSet samplesOf(const auto& isChosen) {
        SampleSet set;
        std::vector<SampleSet::Run> chosen;
        for (std::size_t row = 0; row < m_rowStarts.size(); ++row) {
            chosen.clear();
            for (std::size_t run = m_rowStarts[row]; run < endOfRow(row); ++run)
                if (isChosen(m_runs[rootOf(run)].basin))
                    chosen.push_back(m_runs[run].span);
            set.appendRow(chosen);
        }
        return set;
    }

    /// The basin that holds a sample, which must be in one.
    const Basin& basinAt(int column, std::size_t row) {
        const auto run = std::ranges::partition_point(
            std::span(m_runs).first(endOfRow(row)).subspan(m_rowStarts[row]),
            [&](const Run& one) { return one.span.end <= column; });
        return m_runs[rootOf(run->parent)].basin;
    }

private:
    struct Run {
        SampleSet::Run span;
        std::size_t parent;
        Basin basin; ///< Of all its set, while it is the root.
    };

    std::size_t endOfRow(std::size_t row) const {
        return row + 1 < m_rowStarts.size() ? m_rowStarts[row + 1] : m_runs.size();
    }

    std::size_t rootOf(std::size_t run) {
        while (m_runs[run].parent != run)
            run = m_runs[run].parent = m_runs[m_runs[run].parent].parent;
        return run;
    }

    void unite(std::size_t one, std::size_t other) {
        const std::size_t first = rootOf(one);
        const std::size_t second = rootOf(other);
        if (first == second)
            return;
        Basin& kept = m_runs[std::min(first, second)].basin;
        Run& joined = m_runs[std::max(first, second)];
        joined.parent = std::min(first, second);
        kept = {kept.samples + joined.basin.samples,
                kept.samplesAtSeaLevel + joined.basin.samplesAtSeaLevel,
                kept.reachesEdge || joined.basin.reachesEdge,
                std::min(kept.lowestM, joined.basin.lowestM)};
    }

    double m_ceilingM;
    double m_seaLevelM;
    std::vector<Run> m_runs;
    std::vector<std::size_t> m_rowStarts;
};

/// Tells the sea's basins from dry land below its level.
std::function<bool(const Basins::Basin&)> seaAmong(const Basins& basins, const Lattice& lattice) {
    std::int64_t widestSurface = 0;
    bool anyReachesEdge = false;
    float lowestM = HUGE_VALF;
    basins.forEachBasin([&](const Basins::Basin& basin) {
        widestSurface = std::max(widestSurface, basin.samplesAtSeaLevel);
        anyReachesEdge = anyReachesEdge || basin.reachesEdge;
        lowestM = std::min(lowestM, basin.lowestM);
    });
    const std::int64_t wide = std::int64_t{lattice.columns} * lattice.rows / 100;
    return [=](const Basins::Basin& basin) {
        if (widestSurface > wide)
            return basin.samplesAtSeaLevel > wide || 2 * basin.samplesAtSeaLevel > basin.samples;
        return anyReachesEdge ? basin.reachesEdge : basin.lowestM == lowestM;
    };
}

} // namespace

void SampleSet::appendRow(std::span<const Run> runs) {
    m_runs.insert(m_runs.end(), runs.begin(), runs.end());
    m_rowStarts.push_back(m_runs.size());
}

bool SampleSet::contains(std::int64_t column, std::int64_t row, int columns) const {
    const auto y =
        static_cast<std::size_t>(std::clamp<std::int64_t>(row, 0, std::ssize(m_rowStarts) - 2));
    const std::int64_t x = std::clamp<std::int64_t>(column, 0, columns - 1);
    const auto runs = std::span(m_runs).first(m_rowStarts[y + 1]).subspan(m_rowStarts[y]);
    const auto run =
        std::ranges::partition_point(runs, [x](const Run& one) { return one.end <= x; });
    return run != runs.end() && run->first <= x;
}

Flood::Flood(const std::shared_ptr<const BaseGround>& base, double levelM) {
    const Lattice& lattice = base->lattice();
    Basins low(levelM, levelM);
    Basins nearlyLow(levelM + beachM, levelM);
    std::vector<float> row(lattice.columns);
    std::vector<std::shared_ptr<const Tile>> tiles(tilesAcross(lattice.columns, 0));
    for (int y = 0; y < lattice.rows; ++y) {
        // Tiles repeat their border, so the last row is the top of the tiles before it.
        const int tileY = std::min(y, lattice.rows - 2) / TileKey::side;
        for (int tileX = 0; tileX < std::ssize(tiles); ++tileX) {
            if (y == tileY * TileKey::side)
                tiles[tileX] = base->tile({0, tileX, tileY});
            const int west = tileX * TileKey::side;
            std::copy_n(&tiles[tileX]->heightsM(0, y - tileY * TileKey::side),
                        std::min(TileKey::samples, lattice.columns - west), &row[west]);
        }
        for (Basins* basins : {&low, &nearlyLow})
            basins->addRow(row, y == 0 || y == lattice.rows - 1);
    }

    const auto isSea = seaAmong(low, lattice);
    water = low.samplesOf(isSea);
    std::set<const Basins::Basin*> shores;
    low.forEachRun([&](std::size_t y, const SampleSet::Run& run, const Basins::Basin& basin) {
        if (isSea(basin))
            shores.insert(&nearlyLow.basinAt(run.first, y));
    });
    waterAndBeach =
        nearlyLow.samplesOf([&](const Basins::Basin& basin) { return shores.contains(&basin); });
}

} // namespace terrastage
