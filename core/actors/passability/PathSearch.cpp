#include "core/actors/passability/PathSearch.h"

#include <queue>

namespace terrastage {

namespace {

double octile(const Vec2& offset) {
    const Vec2 sides = offset.cwiseAbs();
    return sides.maxCoeff() + (std::numbers::sqrt2 - 1) * sides.minCoeff();
}

class PathSearch {
public:
    enum class Outcome { Found, Enclosed, GaveUp };

    PathSearch(PassabilityMap& map, const Vec2& from, const Vec2& to)
        : m_map(map), m_from(from), m_to(to), m_goal(map.parcelAt(to)),
          m_goalCells(map.layer().toCells(to)) {}

    /// `haste` weights the estimate of what is left; above 1 it searches less.
    Outcome run(double haste, int maxExpansions) {
        m_weight = haste / m_map.layer().bestGoing(m_map.mobility());
        reach(m_map.parcelAt(m_from), -1, 0);
        while (!m_open.empty()) {
            const int index = m_open.top().second;
            m_open.pop();
            if (std::exchange(m_nodes[index].isClosed, true))
                continue;
            if (m_nodes[index].parcel.corner == m_goal.corner && m_goal.pace > 0) {
                m_end = index;
                return Outcome::Found;
            }
            if (gapOf(m_nodes[index].parcel) < gapOf(m_nodes[m_end].parcel))
                m_end = index;
            if (--maxExpansions < 0)
                return Outcome::GaveUp;
            expand(index);
        }
        return Outcome::Enclosed;
    }

    /// Through each parcel's middle and the middle of each border, so that it grazes nothing.
    Path path(bool isWhole) const {
        const PhysicalLayer& layer = m_map.layer();
        std::vector<Vec2> points;
        for (int index = m_end; m_nodes[index].parent >= 0; index = m_nodes[index].parent) {
            const Box2 box = m_nodes[index].parcel.box();
            if (index != m_end || !isWhole)
                points.push_back(layer.toMap(box.center()));
            points.push_back(layer.toMap(
                box.intersection(m_nodes[m_nodes[index].parent].parcel.box()).center()));
        }
        points.push_back(m_from);
        std::ranges::reverse(points);
        if (isWhole)
            points.push_back(m_to);
        points = smoothed(m_map, std::move(points));
        return {{points.begin() + 1, points.end()}, isWhole};
    }

private:
    struct Node {
        Parcel parcel;
        int parent;
        double effort;
        bool isClosed = false;
    };

    double gapOf(const Parcel& parcel) const { return octile(parcel.box().center() - m_goalCells); }

    void reach(const Parcel& parcel, int parent, double effort) {
        const auto [entry, isNew] = m_indices.try_emplace(
            keyOf(parcel.corner.x(), parcel.corner.y()), static_cast<int>(m_nodes.size()));
        if (isNew)
            m_nodes.push_back({parcel, parent, effort});
        else if (Node& node = m_nodes[entry->second]; !node.isClosed && effort < node.effort)
            node = {parcel, parent, effort};
        else
            return;
        m_open.emplace(effort + m_weight * gapOf(parcel), entry->second);
    }

    void step(int index, const Parcel& next) {
        constexpr double longestCrawlM = 5;
        const Parcel here = m_nodes[index].parcel;
        if (next.pace == 0 &&
            (here.pace > 0 || next.side > 4 ||
             (m_map.layer().toMap(next.box().center()) - m_from).norm() > longestCrawlM))
            return;
        const auto slowness = [](const Parcel& parcel) {
            return 1.0 * parcel.side * fullPace / std::max<int>(parcel.pace, 1);
        };
        reach(next, index,
              m_nodes[index].effort + octile(next.box().center() - here.box().center()) *
                                          (slowness(here) + slowness(next)) /
                                          (here.side + next.side));
    }

    void expand(int index) {
        const Parcel here = m_nodes[index].parcel;
        // Whether the ground beside each corner is open: by axis, by side, and by end.
        std::array<std::array<std::array<bool, 2>, 2>, 2> isOpen{};
        for (const int axis : {0, 1}) {
            for (const int far : {0, 1}) {
                CellIndex cell = here.corner;
                cell[axis] += far == 1 ? here.side : -1;
                for (const int along = 1 - axis; cell[along] < here.corner[along] + here.side;) {
                    const Parcel next = m_map.parcelOf(cell);
                    isOpen[axis][far][0] |= cell[along] == here.corner[along] && next.pace > 0;
                    isOpen[axis][far][1] = next.pace > 0;
                    step(index, next);
                    cell[along] = next.corner[along] + next.side;
                }
            }
        }
        for (int corner = 0; corner < 4; ++corner) {
            const int east = corner % 2;
            const int north = corner / 2;
            if (isOpen[0][east][north] && isOpen[1][north][east])
                step(index, m_map.parcelOf(here.corner + CellIndex(east, north) * (here.side + 1) -
                                           CellIndex::Ones()));
        }
    }

    using Opening = std::pair<double, int>;

    PassabilityMap& m_map;
    Vec2 m_from;
    Vec2 m_to;
    Parcel m_goal;
    Vec2 m_goalCells;
    double m_weight = 1;
    std::vector<Node> m_nodes;
    std::unordered_map<std::uint64_t, int> m_indices;
    std::priority_queue<Opening, std::vector<Opening>, std::greater<>> m_open;
    int m_end = 0; ///< The goal, or the nearest to it so far.
};

} // namespace

std::optional<Path> findDetour(PassabilityMap& map, const Vec2& from, const Vec2& to) {
    PathSearch search(map, from, to);
    return search.run(1.5, 6000) == PathSearch::Outcome::Found ? std::optional(search.path(true))
                                                               : std::nullopt;
}

Path findPath(PassabilityMap& map, const Vec2& from, const Vec2& to) {
    using Outcome = PathSearch::Outcome;
    // A goal that is walled in shows at once from its own side, and only after a long search from
    // the other.
    const bool isCutOff =
        map.parcelAt(to).pace == 0 || (map.parcelAt(from).pace > 0 &&
                                       PathSearch(map, to, from).run(4, 2000) == Outcome::Enclosed);
    if (!isCutOff) {
        PathSearch careful(map, from, to);
        if (const Outcome outcome = careful.run(1, 12'000); outcome != Outcome::GaveUp)
            return careful.path(outcome == Outcome::Found);
    }
    PathSearch hasty(map, from, to);
    return hasty.path(hasty.run(2.5, isCutOff ? 12'000 : 300'000) == Outcome::Found);
}

} // namespace terrastage
