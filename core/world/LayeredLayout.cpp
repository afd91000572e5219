#include "core/world/LayeredLayout.h"

#include <algorithm>

namespace terrastage {

namespace {

/// A node, or an edge's way through a column.
struct Cell {
    Vec2 size;
    double portPx;
    std::size_t column;
    std::array<std::vector<std::size_t>, 2> neighbours = {}; ///< To the left, and to the right.
    double rank = 0; ///< From 0 at the top of its column to 1.
    double topPx = 0;
};

using Columns = std::vector<std::vector<std::size_t>>;

std::vector<Cell> cellsOf(const std::vector<LayeredLayout::Node>& nodes,
                          const std::vector<LayeredLayout::Edge>& edges) {
    std::vector<std::size_t> lastCauses(nodes.size()); // each plus one
    for (const auto& [from, to] : edges)
        if (from < to)
            lastCauses[to] = std::max(lastCauses[to], from + 1);

    const auto maxRows = std::max<std::size_t>(4, std::lround(1.3 * std::sqrt(nodes.size())));
    std::vector<Cell> cells;
    for (std::size_t node = 0, column = 0, first = 0; node < nodes.size(); ++node) {
        if (node > 0 &&
            (nodes[node].startsColumn || lastCauses[node] > first || node - first == maxRows)) {
            ++column;
            first = node;
        }
        cells.push_back({nodes[node].size, LayeredLayout::portPx, column});
    }
    return cells;
}

void orderRows(std::vector<Cell>& cells, Columns& columns) {
    const auto number = [&](const std::vector<std::size_t>& column) {
        for (double row = 0.5; const std::size_t cell : column)
            cells[cell].rank = row++ / static_cast<double>(column.size());
    };
    std::ranges::for_each(columns, number);
    for (const std::size_t side : {0, 1, 0, 1, 0}) {
        for (std::size_t step = 0; step < columns.size(); ++step) {
            std::vector<std::size_t>& column =
                columns[side == 0 ? step : columns.size() - 1 - step];
            for (const std::size_t index : column) {
                Cell& cell = cells[index];
                double sum = 0;
                for (const std::size_t other : cell.neighbours.at(side))
                    sum += cells[other].rank;
                if (!cell.neighbours.at(side).empty())
                    cell.rank = sum / static_cast<double>(cell.neighbours.at(side).size());
            }
            std::ranges::stable_sort(column, {},
                                     [&](std::size_t cell) { return cells[cell].rank; });
            number(column);
        }
    }
}

/// Each cell is level with the highest that leads to it, if there is room.
void stackRows(std::vector<Cell>& cells, const Columns& columns) {
    for (const std::vector<std::size_t>& column : columns) {
        for (double freePx = 0; const std::size_t index : column) {
            Cell& cell = cells[index];
            double levelPx = cell.neighbours[0].empty() ? 0 : HUGE_VAL;
            for (const std::size_t other : cell.neighbours[0])
                levelPx = std::min(levelPx, cells[other].topPx + cells[other].portPx - cell.portPx);
            cell.topPx = std::max(freePx, levelPx);
            freePx = cell.topPx + cell.size.y() + LayeredLayout::rowGapPx;
        }
    }
}

} // namespace

LayeredLayout::LayeredLayout(const std::vector<Node>& nodes, const std::vector<Edge>& edges)
    : bends(edges.size()) {
    constexpr double columnGapPx = 62; // room for a delay
    constexpr std::size_t maxWays = 20'000;
    std::vector<Cell> cells = cellsOf(nodes, edges);
    Columns columns(cells.empty() ? 0 : cells.back().column + 1);

    std::vector<std::vector<std::size_t>> ways(edges.size());
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const auto [from, to] = edges[edge];
        const auto link = [&](std::size_t left, std::size_t right) {
            cells[left].neighbours[1].push_back(right);
            cells[right].neighbours[0].push_back(left);
            return right;
        };
        if (from >= to ||
            cells.size() - nodes.size() + cells[to].column - cells[from].column > maxWays)
            continue;
        std::size_t last = from;
        while (cells[last].column + 1 < cells[to].column) {
            cells.push_back({{0, 4}, 2, cells[last].column + 1});
            last = ways[edge].emplace_back(link(last, cells.size() - 1));
        }
        link(last, to);
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        columns[cells[cell].column].push_back(cell);
    orderRows(cells, columns);
    stackRows(cells, columns);

    std::vector<double> lefts{0};
    for (const std::vector<std::size_t>& column : columns)
        lefts.push_back(lefts.back() + columnGapPx +
                        cells[std::ranges::max(column, {}, [&](std::size_t cell) {
                            return cells[cell].size.x();
                        })].size.x());
    for (std::size_t node = 0; node < nodes.size(); ++node)
        corners.emplace_back(lefts[cells[node].column], cells[node].topPx);
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
        for (const std::size_t way : ways[edge])
            for (const double x :
                 {lefts[cells[way].column], lefts[cells[way].column + 1] - columnGapPx})
                bends[edge].emplace_back(x, cells[way].topPx + cells[way].portPx);
}

} // namespace terrastage
