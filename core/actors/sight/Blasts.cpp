#include "core/actors/sight/Blasts.h"

namespace terrastage {

namespace {

/// A small charge's push is short, so it takes a higher pressure to do the same harm.
double wallStrengthKPa(const Shock& shock) {
    return 40 + 300 / shock.scaleM;
}

} // namespace

void Blasts::add(const Shock& shock) {
    const double reachM =
        shock.reachM(std::min(0.25 * wallStrengthKPa(shock), 0.7 * treeStrengthKPa));
    double sideM = 64;
    while (sideM < reachM)
        sideM *= 4;
    const Vec2 cell = shock.place / sideM;
    m_grids[sideM][hashOf(floorToInt(cell.x()), floorToInt(cell.y()))].push_back(
        static_cast<std::uint32_t>(m_entries.size()));
    m_entries.push_back({shock, reachM,
                         hashOf(stampAt(Time::max()), shock.place.x(), shock.place.y(),
                                shock.heightM, shock.yieldKg),
                         std::max(shock.time + fromSeconds(1.5 + reachM / 300),
                                  m_entries.empty() ? shock.time : m_entries.back().settledAt)});
}

Hash Blasts::stampAt(Time time) const {
    const auto next = std::ranges::upper_bound(m_entries, time, {},
                                               [](const Entry& entry) { return entry.shock.time; });
    return next == m_entries.begin() ? 0 : std::prev(next)->stampSoFar;
}

bool Blasts::isSettledAt(Time time) const {
    const auto next = std::ranges::upper_bound(m_entries, time, {},
                                               [](const Entry& entry) { return entry.shock.time; });
    return next == m_entries.begin() || std::prev(next)->settledAt <= time;
}

std::vector<const Shock*> Blasts::near(const Box2& box, Time time, double leastReachM) const {
    std::vector<const Shock*> found;
    const auto search = [&](const std::vector<std::uint32_t>& cell) {
        for (const std::uint32_t index : cell) {
            const Entry& entry = m_entries[index];
            if (entry.shock.time > time)
                break;
            if (box.squaredExteriorDistance(entry.shock.place) < square(entry.reachM))
                found.push_back(&entry.shock);
        }
    };
    for (const auto& [sideM, cells] : m_grids) {
        if (sideM < leastReachM)
            continue;
        if (grown(box, sideM).volume() > square(sideM) * static_cast<double>(cells.size())) {
            for (const auto& [key, cell] : cells)
                search(cell);
            continue;
        }
        for (auto y = floorToInt(box.min().y() / sideM) - 1;
             y <= floorToInt(box.max().y() / sideM) + 1; ++y)
            for (auto x = floorToInt(box.min().x() / sideM) - 1;
                 x <= floorToInt(box.max().x() / sideM) + 1; ++x)
                if (const auto cell = cells.find(hashOf(x, y)); cell != cells.end())
                    search(cell->second);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<Blasts::Clearing> Blasts::clearingsIn(const Box2& box, Time time,
                                                  double leastReachM) const {
    constexpr double reachInScales = 3.6; // where the overpressure is `treeStrengthKPa`
    std::vector<Clearing> clearings;
    for (const Shock* shock : near(box, time, leastReachM))
        if (const double squared = square(reachInScales * shock->scaleM) - square(shock->heightM);
            box.squaredExteriorDistance(shock->place) < squared)
            clearings.push_back({shock->place, std::sqrt(squared)});
    return clearings;
}

Ruin Blasts::ruinOf(const House& house, Time time) const {
    constexpr double soundMps = 340;
    double damage = 0;
    for (const Shock* shock : near(house.shape.bounds(), time)) {
        // Most of a large building lies well behind its nearest wall.
        const double gapM = house.shape.distanceM(shock->place);
        const Vec2 felt = shock->place + Vec2(gapM + std::sqrt(house.areaM2) / 2, 0);
        if (toSeconds(time - shock->time) >= gapM / soundMps)
            damage += damageOfLoad(shock->overpressureKPa(felt) / wallStrengthKPa(*shock));
        if (damage >= 1)
            return Ruin::Razed;
    }
    if (damage >= 0.55)
        return Ruin::Gutted;
    return damage >= 0.1 ? Ruin::Damaged : Ruin::Whole;
}

double heightOfRuinM(const House& house, Ruin ruin, const Vec2& place) {
    if (ruin == Ruin::Razed)
        return std::min(0.2 * house.eavesM + 0.2, 6.0);
    return ruin == Ruin::Gutted ? 0.8 * house.eavesM : house.roofM(place);
}

} // namespace terrastage
