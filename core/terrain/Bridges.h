#pragma once

#include "core/terrain/Ground.h"

namespace terrastage {

// A bridge is a row of spans, one from each station to the next.

/// A deck's surface lies this far above its line's level, clear of any ground there.
constexpr double deckRiseM = 0.06;
/// A deck is wider than its line by this on each side.
constexpr double deckKerbM = 0.6;

/// When a crater wide enough to cut the deck fell on a span, if one has by the ground's time.
std::optional<Time> fallOfSpan(const Ground& ground, const Alignment& line, std::uint32_t station);

/// The span over a place, whether or not it has fallen.
std::optional<LineFoot> spanAt(const FirstGround& first, const Vec2& place);
/// The same, if it still stands.
std::optional<LineFoot> deckAt(const Ground& ground, const Vec2& place);

} // namespace terrastage
