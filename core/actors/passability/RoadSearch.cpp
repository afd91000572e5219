#include "core/actors/passability/RoadSearch.h"

#include <queue>
#include <unordered_set>

namespace terrastage {

namespace {

/// A station of a way. The network is never built: ways meet wherever they touch at one level.
struct RoadStop {
    const Alignment* line;
    std::uint32_t index;

    const Alignment::Station& station() const { return line->stations[index]; }
    Hash key() const { return hashOf(line->id, index); }
};

/// A way along the network, from where it is joined to where it is left.
struct RoadRoute {
    std::vector<Vec2> points;
    std::vector<Hash> stops; ///< For each point.
    double cost = 0;
};

class RoadSearch {
public:
    RoadSearch(PassabilityMap& map, const Vec2& from, const Vec2& to)
        : m_map(map), m_first(*map.layer().ground().first), m_from(from), m_to(to),
          m_entries(accessesOf(from)) {
        for (const auto& [stop, cost] : accessesOf(to))
            m_exits[stop.key()] = cost;
    }

    /// What a metre's effort off the road counts as.
    double reluctance() const { return m_map.mobility() == Mobility::Feet ? 1.1 : 1.7; }

    double costAcross(const Vec2& from, const Vec2& to) const {
        const PassabilityMap::Crossing crossing = m_map.cross(from, to);
        return reluctance() * crossing.effortM;
    }

    void close(Hash stop) { m_closed.insert(stop); }

    /// By A*, with the ways taken to be as they were built.
    std::optional<RoadRoute> search(double maxCost) {
        m_nodes.clear();
        m_open = {};
        for (const auto& [stop, cost] : m_exits.empty() ? Accesses() : m_entries)
            reach(stop, cost, nullptr, {});
        const Node* last = nullptr;
        while (!m_open.empty() && m_open.top().first < maxCost) {
            Node& node = m_nodes.at(m_open.top().second);
            m_open.pop();
            if (std::exchange(node.isDone, true))
                continue;
            if (const auto exit = m_exits.find(node.stop.key());
                exit != m_exits.end() && node.cost + exit->second < maxCost) {
                maxCost = node.cost + exit->second;
                last = &node;
            }
            expand(node);
        }
        if (!last)
            return std::nullopt;
        RoadRoute route{{}, {}, maxCost};
        for (; last; last = last->parent) {
            route.points.push_back(last->stop.station().place);
            if (last->via)
                route.points.push_back(*last->via);
            route.stops.resize(route.points.size(), last->stop.key());
        }
        std::ranges::reverse(route.points);
        std::ranges::reverse(route.stops);
        return route;
    }

private:
    using Accesses = std::vector<std::pair<RoadStop, double>>;

    struct Node {
        RoadStop stop;
        double cost;
        const Node* parent;
        std::optional<Vec2> via; ///< Where it comes onto this way from another.
        bool isDone = false;
    };

    double goingOn(const Alignment& line) const {
        return line.kind == LineKind::Railway ? 0 : goingOf(line.kind, m_map.mobility());
    }

    /// The nearest stations, with what it costs to get to each across country.
    Accesses accessesOf(const Vec2& place) const {
        constexpr std::size_t maxAccesses = 32;
        constexpr double alongsideM = 20;
        const double farthestM = std::clamp((m_to - m_from).norm(), 200.0, 3200.0);
        Accesses found;
        for (int reachM = 100; found.size() < maxAccesses / 4 && reachM <= 2 * farthestM;
             reachM *= 2) {
            found.clear();
            for (const std::uint32_t member : m_first.lines().near(boxAround(place, reachM))) {
                const Alignment::Run& run = m_first.lines()[member];
                for (std::uint32_t index = run.first; goingOn(*run.line) > 0 && index <= run.last;
                     ++index)
                    if (const double gapM = (run.line->stations[index].place - place).norm();
                        gapM < reachM && (gapM < alongsideM || (index - run.first) % 4 == 0))
                        found.emplace_back(RoadStop{run.line, index}, gapM);
            }
        }
        std::ranges::stable_sort(found, {}, &Accesses::value_type::second);
        found.resize(std::min(found.size(), maxAccesses));
        for (auto& [stop, cost] : found)
            cost = costAcross(place, stop.station().place);
        return found;
    }

    void reach(const RoadStop& stop, double cost, const Node* parent,
               const std::optional<Vec2>& via) {
        const Vec2& place = stop.station().place;
        if (m_closed.contains(stop.key()) || !m_first.lattice().contains(place))
            return;
        const auto [entry, isNew] = m_nodes.try_emplace(stop.key(), Node{stop, cost, parent, via});
        if (!isNew && (entry->second.isDone || entry->second.cost <= cost))
            return;
        entry->second = {stop, cost, parent, via};
        m_open.emplace(cost + (m_to - place).norm(), stop.key());
    }

    void expand(const Node& node) {
        constexpr double halfStepM = 3.2;
        constexpr double highestKerbM = 2.5;
        constexpr double turnCost = 4; // or it would weave between two carriageways
        const auto [line, index] = node.stop;
        const Alignment::Station& here = node.stop.station();
        for (const std::uint32_t next : {index - 1, index + 1})
            if (next < line->stations.size())
                reach({line, next},
                      node.cost + (line->stations[next].place - here.place).norm() / goingOn(*line),
                      &node, {});
        forEachLineNear(m_first.lines(), here.place, [&, own = line](const LineFoot& foot) {
            if (foot.line == own || goingOn(*foot.line) == 0 || foot.gapM() > halfStepM ||
                std::abs(foot.levelM() - here.levelM) > highestKerbM)
                return;
            const Vec2 via = nearestOnSegment(foot.from().place, foot.to().place, here.place);
            for (const std::uint32_t next : {foot.station, foot.station + 1})
                reach({foot.line, next},
                      node.cost + turnCost + 2 * foot.distanceM +
                          (foot.line->stations[next].place - via).norm(),
                      &node, via);
        });
    }

    using Opening = std::pair<double, Hash>;

    PassabilityMap& m_map;
    const FirstGround& m_first;
    Vec2 m_from;
    Vec2 m_to;
    Accesses m_entries;
    std::unordered_map<Hash, double> m_exits;
    std::unordered_set<Hash> m_closed;
    std::unordered_map<Hash, Node> m_nodes;
    std::priority_queue<Opening, std::vector<Opening>, std::greater<>> m_open;
};

/// The route's points, with detours round what blocks it. None if there is no way round, and then
/// the road is closed there.
std::optional<std::vector<Vec2>> withDetours(PassabilityMap& map, const RoadRoute& route,
                                             RoadSearch& search) {
    constexpr std::size_t runUp = 3; // in points
    const std::vector<Vec2>& points = route.points;
    const auto isBlocked = [&](std::size_t leg) {
        return leg + 1 < points.size() && map.cross(points[leg], points[leg + 1]).blockedM > 0;
    };
    std::vector<Vec2> way;
    std::size_t done = 0; // the points that the way has, or goes round
    for (std::size_t leg = 0; leg + 1 < points.size(); ++leg) {
        if (!isBlocked(leg))
            continue;
        std::size_t rejoin = leg + 1;
        for (std::size_t next = rejoin; next < std::min(rejoin + runUp, points.size()); ++next)
            rejoin = isBlocked(next) ? next + 1 : rejoin;
        const std::size_t leave = std::max(done, leg - std::min(leg, runUp));
        const std::size_t end = std::min(rejoin + runUp - 1, points.size() - 1);
        const auto detour = findDetour(map, points[leave], points[end]);
        if (!detour) {
            for (std::size_t point = leg + 1; point <= std::max(leg + 1, rejoin - 1); ++point)
                search.close(route.stops[point]);
            return std::nullopt;
        }
        way.insert(way.end(), &points[done], &points[leave] + 1);
        way.insert(way.end(), detour->points.begin(), detour->points.end() - 1);
        done = end;
        leg = end - 1;
    }
    way.insert(way.end(), &points[done], &points.back() + 1);
    return way;
}

/// Adds the legs across country to the road and from it. None if either is cut off.
std::optional<Path> joined(PassabilityMap& map, const Vec2& from, std::span<const Vec2> road,
                           const Vec2& to) {
    constexpr double toleranceM = 0.15;
    // One that is on the road already does not turn back for a station.
    constexpr double nearM = 7;
    const auto isAtHand = [&](const Vec2& place, const Vec2& station, const Vec2& next) {
        return (place - station).norm() < nearM && map.cross(place, next).blockedM == 0;
    };
    if (road.size() > 1 && isAtHand(from, road.front(), road[1]))
        road = road.subspan(1);
    if (road.size() > 1 && isAtHand(to, road.back(), road[road.size() - 2]))
        road = road.first(road.size() - 1);

    Path path = findPath(map, from, road.front());
    if (!path.isWhole)
        return std::nullopt;
    const std::vector<Vec2> along = thinned(road, toleranceM);
    path.points.insert(path.points.end(), along.begin() + 1, along.end());
    const Path last = findPath(map, road.back(), to);
    if (!last.isWhole && map.parcelAt(to).pace > 0)
        return std::nullopt;
    path.points.insert(path.points.end(), last.points.begin(), last.points.end());
    path.isWhole = last.isWhole;
    return path;
}

} // namespace

Path findWay(PassabilityMap& map, const Vec2& from, const Vec2& to) {
    constexpr int maxClosures = 24;
    const FirstGroundPointer& first = map.layer().ground().first;
    if (!first || first->lines().items().empty())
        return findPath(map, from, to);

    RoadSearch search(map, from, to);
    const double straightCost = search.costAcross(from, to);
    for (int closures = 0; closures < maxClosures; ++closures) {
        const auto route = search.search(straightCost);
        if (!route)
            break;
        const auto road = withDetours(map, *route, search);
        if (!road)
            continue;
        const auto byRoad = joined(map, from, *road, to);
        if (!byRoad)
            break;
        // Not even the best open ground would be quicker.
        if (route->cost < 1.3 * search.reluctance() * (to - from).norm())
            return *byRoad;
        const Path across = findPath(map, from, to);
        double cost = across.isWhole ? 0 : HUGE_VAL;
        for (Vec2 last = from; const Vec2& point : across.points)
            cost += search.costAcross(std::exchange(last, point), point);
        return cost < route->cost ? across : *byRoad;
    }
    return findPath(map, from, to);
}

} // namespace terrastage
