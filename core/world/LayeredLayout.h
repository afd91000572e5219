#pragma once

#include "core/basics/Maths.h"

#include <vector>

namespace terrastage {

/// A graph drawn from left to right by the method of Sugiyama, Tagawa and Toda: columns, a bend in
/// each column that an edge crosses, and rows ordered by barycentre to avoid crossings.
struct LayeredLayout {
    struct Node {
        Vec2 size;
        bool startsColumn = false;
    };
    using Edge = std::pair<std::size_t, std::size_t>;

    /// Edges leave and meet a node this far below its top.
    static constexpr double portPx = 19;
    static constexpr double rowGapPx = 12;

    /// No node stands to the left of an earlier one. Edges that lead to an earlier node are
    /// ignored.
    LayeredLayout(const std::vector<Node>& nodes, const std::vector<Edge>& edges);

    std::vector<Vec2> corners;            ///< Each node's top left.
    std::vector<std::vector<Vec2>> bends; ///< For each edge. Of very many, long ones have none.
};

} // namespace terrastage
