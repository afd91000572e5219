#include "core/world/GraphLayout.h"

#include <numeric>

namespace terrastage {
namespace {

/// The nodes of each connected group, in order.
std::vector<std::vector<std::size_t>> groupsOf(const EventGraph& graph, std::size_t nodes) {
    std::vector<std::size_t> leaders(nodes);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t node) {
        while (leaders[node] != node)
            node = leaders[node] = leaders[leaders[node]];
        return node;
    };
    for (const EventGraph::Arc& arc : graph.arcs()) {
        const std::size_t from = leaderOf(arc.from);
        const std::size_t to = leaderOf(arc.to);
        leaders[std::max(from, to)] = std::min(from, to);
    }
    std::vector<std::vector<std::size_t>> groups(nodes);
    for (std::size_t node = 0; node < nodes; ++node)
        groups[leaderOf(node)].push_back(node);
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

} // namespace

std::vector<Eigen::Vector2i> layOutGraph(const EventGraph& graph) {
    const std::vector<int> layers = graph.layers();
    std::vector<std::vector<std::size_t>> causes(layers.size());
    for (const EventGraph::Arc& arc : graph.arcs())
        causes[arc.to].push_back(arc.from);
    const int lineWidth = std::max(12, static_cast<int>(1.5 * std::sqrt(layers.size())));

    std::vector<Eigen::Vector2i> places(layers.size(), {0, 0});
    Eigen::Vector2i corner(0, 0);
    int lineHeight = 0;
    for (const std::vector<std::size_t>& group : groupsOf(graph, layers.size())) {
        // Rows go by the mean row of a node's causes, which untangles most arcs.
        std::map<int, std::vector<std::pair<double, std::size_t>>> columns;
        for (const std::size_t node : group)
            columns[layers[node]].emplace_back(0, node);
        int height = 0;
        for (auto& [layer, column] : columns) {
            for (auto& [meanRow, node] : column)
                for (const std::size_t cause : causes[node])
                    meanRow += places[cause].y() / static_cast<double>(causes[node].size());
            std::ranges::sort(column);
            for (int row = 0; const auto& entry : column)
                places[entry.second] = {layer, row++};
            height = std::max(height, static_cast<int>(column.size()));
        }
        const auto width = static_cast<int>(columns.size());
        if (corner.x() > 0 && corner.x() + width > lineWidth)
            corner = {0, corner.y() + std::exchange(lineHeight, 0)};
        for (const std::size_t node : group)
            places[node] += corner;
        corner.x() += width;
        lineHeight = std::max(lineHeight, height);
    }
    return places;
}

} // namespace terrastage
