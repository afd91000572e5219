#pragma once

#include "core/basics/Hash.h"
#include "core/basics/Maths.h"

namespace terrastage {

/// The same numbers, in the same order, for the same seed.
class RandomStream {
public:
    explicit RandomStream(Hash seed) : m_state(seed) {}

    double between(double low, double high) {
        return mix(low, high, unitRandom(m_state = scramble(m_state + 0x9e3779b97f4a7c15ULL)));
    }
    int below(int count) { return static_cast<int>(between(0, count)); }

    Vec2 heading() {
        const double angle = between(0, 2 * std::numbers::pi);
        return {std::cos(angle), std::sin(angle)};
    }

private:
    Hash m_state;
};

} // namespace terrastage
