#include "viewport/renderer/surfaces/WetGround.h"

namespace terrastage {

int WetGround::cellOf(double offsetM) {
    return static_cast<int>(std::clamp(
        side / 2.0 + std::copysign(std::sqrt(std::abs(offsetM)), offsetM), 0.0, side - 1.0));
}

void WetGround::add(const Box2& box) {
    const int first = cellOf(box.min().x());
    const Row columns = Row().set() >> (side - 1 - cellOf(box.max().x()) + first) << first;
    for (int row = cellOf(box.min().y()), last = cellOf(box.max().y()); row <= last; ++row)
        m_rows[row] |= columns;
    m_nearestM = std::min(m_nearestM, box.exteriorDistance(Vec2::Zero()));
    m_hash = hashOf(m_hash, box.min().x(), box.min().y(), box.max().x(), box.max().y());
}

bool WetGround::touches(const Box2& box) const {
    if (box.max().cwiseMax(-box.min()).squaredNorm() < square(m_nearestM))
        return false;
    Row met;
    for (int row = cellOf(box.min().y()), last = cellOf(box.max().y()); row <= last; ++row)
        met |= m_rows[row];
    for (int column = cellOf(box.min().x()), last = cellOf(box.max().x()); column <= last; ++column)
        if (met[column])
            return true;
    return false;
}

} // namespace terrastage
