#pragma once

#include "core/geography/Shape.h"

#include <bitset>

namespace terrastage {

/// Roughly where the ground in view can show as water. Its cells grow with their distance from the
/// eye, as pixels do.
class WetGround {
public:
    /// Boxes are in metres from the eye, on the level.
    void add(const Box2& box);
    bool touches(const Box2& box) const;

    /// Nothing nearer is wet.
    double nearestM() const { return m_nearestM; }
    Hash hash() const { return m_hash; }

private:
    static constexpr int side = 256;
    using Row = std::bitset<side>;

    static int cellOf(double offsetM);

    std::array<Row, side> m_rows{};
    double m_nearestM = HUGE_VAL;
    Hash m_hash = 0;
};

} // namespace terrastage
