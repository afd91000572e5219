#include "core/terrain/Bridges.h"

namespace terrastage {

std::optional<Time> fallOfSpan(const Ground& ground, const Alignment& line, std::uint32_t station) {
    constexpr double radiiInFootprint = 2.5;
    constexpr double smallestRadiusM = 1.5;
    const Footprint deck{line.stations[station].place, line.stations[station + 1].place,
                         line.halfWidthM};
    for (const Change* change :
         ground.relief.changesNear(ground.lattice().toCells(deck.bounds()), ground.cutoff)) {
        const Footprint bowl{change->footprint.from, change->footprint.from,
                             change->footprint.radiusM / radiiInFootprint};
        if (change->isBlast && bowl.radiusM >= std::max(smallestRadiusM, 0.6 * line.halfWidthM) &&
            bowl.gapM(deck) < -0.5 * bowl.radiusM)
            return change->time;
    }
    return std::nullopt;
}

std::optional<LineFoot> spanAt(const FirstGround& first, const Vec2& place) {
    std::optional<LineFoot> top;
    if (!first.bridges().squareAt(place))
        return top;
    forEachLineNear(first.lines(), place, [&](const LineFoot& foot) {
        if (foot.stretch() == Stretch::Bridge && foot.gapM() < deckKerbM && !foot.isPastEnd() &&
            (!top || foot.levelM() > top->levelM()))
            top = foot;
    });
    return top;
}

std::optional<LineFoot> deckAt(const Ground& ground, const Vec2& place) {
    const auto span = ground.first ? spanAt(*ground.first, place) : std::nullopt;
    return span && !fallOfSpan(ground, *span->line, span->station) ? span : std::nullopt;
}

} // namespace terrastage
