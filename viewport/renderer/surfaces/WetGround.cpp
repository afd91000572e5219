#include "viewport/renderer/surfaces/WetGround.h"

namespace terrastage {

int WetGround::cellOf(double offsetM) {
    return static_cast<int>(std::clamp(
        side / 2.0 + std::copysign(std::sqrt(std::abs(offsetM)), offsetM), 0.0, side - 1.0));
}

WetGround::Row WetGround::columnsOf(const Box2& box) {
    const int first = cellOf(box.min().x());
    return Row().set() >> (side - 1 - cellOf(box.max().x()) + first) << first;
}

void WetGround::add(const Box2& box) {
    const Row columns = columnsOf(box);
    for (int row = cellOf(box.min().y()), last = cellOf(box.max().y()); row <= last; ++row)
        m_rows[row] |= columns;
    m_nearestM = std::min(m_nearestM, box.exteriorDistance(Vec2::Zero()));
    m_hash = hashOf(m_hash, box.min().x(), box.min().y(), box.max().x(), box.max().y());
}

bool WetGround::touches(const Box2& box) const {
    if (box.max().cwiseMax(-box.min()).squaredNorm() < square(m_nearestM))
        return false;
    const Row columns = columnsOf(box);
    return std::any_of(&m_rows[cellOf(box.min().y())], &m_rows[cellOf(box.max().y())] + 1,
                       [&](const Row& row) { return (row & columns).any(); });
}

} // namespace terrastage
