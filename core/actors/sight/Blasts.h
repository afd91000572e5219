#pragma once

#include "core/actors/Shock.h"
#include "core/terrain/features/House.h"

#include <unordered_map>

namespace terrastage {

/// What blasts have left of a building.
enum class Ruin : std::uint8_t { Whole, Damaged, Gutted, Razed };

/// The overpressure that fells an average tree.
constexpr double treeStrengthKPa = 90;

/// The shocks so far, by place, for what they do to woods and buildings. That follows from them
/// alone, so nothing else is kept.
class Blasts {
public:
    /// Where a blast has felled the trees.
    struct Clearing {
        Vec2 centre;
        double radiusM;

        bool contains(const Vec2& place) const {
            return (place - centre).squaredNorm() < square(radiusM);
        }
    };

    /// In time order.
    void add(const Shock& shock);

    /// In time order, those by then that can harm anything in a box.
    /// They may leave out those that reach less far than `leastReachM`.
    std::vector<const Shock*> near(const Box2& box, Time time, double leastReachM = 0) const;
    std::vector<Clearing> clearingsIn(const Box2& box, Time time, double leastReachM = 0) const;
    Ruin ruinOf(const House& house, Time time) const;

    Hash stampAt(Time time) const;
    /// Whether each shock so far has passed, and what it has thrown down has fallen.
    bool isSettledAt(Time time) const;

private:
    struct Entry {
        Shock shock;
        double reachM;
        Hash stampSoFar;
        Time settledAt; ///< It and all before it.
    };

    std::vector<Entry> m_entries;
    /// A loose grid for each class of reach, by the side of its cells.
    std::map<double, std::unordered_map<Hash, std::vector<std::uint32_t>>> m_grids;
};

/// Above its floor, at a place on the map.
double heightOfRuinM(const House& house, Ruin ruin, const Vec2& place);

} // namespace terrastage
