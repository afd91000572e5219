#include "core/effects/fluid/Fluid.h"

#include <algorithm>

namespace terrastage {

using Eigen::Array4f;

namespace {

/// The eight cells round a place, and their trilinear weights. Nothing lies under the ground.
class Stencil {
public:
    // Left to itself, the compiler passes the weights through memory.
    [[gnu::always_inline]] Stencil(const Cells& size, const Array4f& place)
        : m_row(size.x()), m_layer(size.x() * size.y()) {
        const Array4f last = Eigen::Array4i(size.x(), size.y(), size.z(), 2).cast<float>() - 1.001F;
        const Array4f inside = place.max(Array4f(0, 0, 1, 0)).min(last);
        const Eigen::Array4i corner = inside.cast<int>();
        const Array4f share = inside - corner.cast<float>();
        const Array4f level = Array4f(1 - share.x(), share.x(), 1 - share.x(), share.x()) *
                              Array4f(1 - share.y(), 1 - share.y(), share.y(), share.y());
        m_first = corner.x() + m_row * corner.y() + m_layer * corner.z();
        m_upper = level * share.z();
        m_lower = level - m_upper;
    }

    void forEach(const auto& visit) const {
        for (const bool isUpper : {false, true}) {
            const Array4f& weights = isUpper ? m_upper : m_lower;
            const int first = isUpper ? m_first + m_layer : m_first;
            visit(first, weights[0]);
            visit(first + 1, weights[1]);
            visit(first + m_row, weights[2]);
            visit(first + m_row + 1, weights[3]);
        }
    }

    template <class T>
    T sample(const Volume<T>& volume, T sum) const {
        forEach([&](int cell, float weight) { sum += volume[cell] * weight; });
        return sum;
    }

private:
    int m_row;
    int m_layer;
    int m_first;
    Array4f m_lower;
    Array4f m_upper;
};

Array4f placeOf(int x, int y, int z) {
    return Eigen::Array4i(x, y, z, 0).cast<float>();
}

} // namespace

Array4f Fluid::velocityAt(const Array4f& place) const {
    const Cells last = m_pressure.size();
    return Stencil(m_air.size(), place.max(1).min(placeOf(last.x(), last.y(), last.z())))
        .sample<Array4f>(m_carrier, Array4f::Zero());
}

void Fluid::advect(const Step& step) {
    const Cells size = m_air.size();
    const Array4f floor = placeOf(size.x() - 1, size.y() - 1, 1) / 2;
    const Array4f wind(step.windX, 0, 0, 0);
    const float swelling = step.growth * step.growth * step.growth;
    Volume<Array4f>& origins = m_scratch;

    forInteriorAtOnce(m_air, [&](int x, int y, int z, int cell) {
        const Array4f end = floor + (placeOf(x, y, z) - floor) * step.growth;
        const Array4f midway = end - (m_carrier[cell] + wind) * (step.seconds / 2);
        origins[cell] = end - (velocityAt(midway) + wind) * step.seconds;
    });

    // A cell of which too much is asked shares itself out. One of which too little is asked sends
    // the rest forward.
    std::ranges::fill(m_demand.values(), 0);
    forInterior(m_air, [&](int, int, int, int cell) {
        Stencil(size, origins[cell]).forEach([&](int donor, float weight) {
            m_demand[donor] += weight * swelling;
        });
    });
    forInteriorAtOnce(m_air, [&](int, int, int, int cell) {
        m_air[cell] = m_air[cell] * (1 / std::max(m_demand[cell], 1.0F));
    });
    forInteriorAtOnce(m_air, [&](int, int, int, int cell) {
        m_advected[cell] = Stencil(size, origins[cell]).sample(m_air, AirCell());
    });
    forInterior(m_air, [&](int x, int y, int z, int cell) {
        if (m_demand[cell] >= 1)
            return;
        const AirCell rest = m_air[cell] * ((1 - m_demand[cell]) / swelling);
        const Array4f end =
            floor +
            (placeOf(x, y, z) + (m_carrier[cell] + wind) * step.seconds - floor) / step.growth;
        Stencil(size, end).forEach(
            [&](int taker, float weight) { m_advected[taker] += rest * weight; });
    });
    // What reached the border has left. Values that have all but gone become zero, since denormals
    // are slow.
    const int row = m_air.rowStep();
    const int layer = m_air.layerStep();
    forInteriorAtOnce(m_air, [&](int x, int y, int z, int cell) {
        constexpr float least = 1e-12F;
        const auto inner = [&](bool isInside, int offset) {
            return m_advected[isInside ? cell + offset : cell];
        };
        AirCell around = inner(x > 1, -1);
        around += inner(x < size.x() - 2, 1);
        around += inner(y > 1, -row);
        around += inner(y < size.y() - 2, row);
        around += inner(z > 1, -layer);
        around += inner(z < size.z() - 2, layer);
        AirCell air = m_advected[cell] * (1 - 6 * step.mixing);
        air += around * step.mixing;
        m_air[cell] = {air.motion + least - least, air.soot + least - least};
    });
}

} // namespace terrastage
