#include "core/effects/fluid/Fluid.h"

#include <Eigen/Geometry>

namespace terrastage {

using Eigen::Array4f;

namespace {

/// Calls `push(cell, N x omega)`. `curls` is scratch space of the same size, and `velocityOf` takes
/// a cell.
void findConfinement(Volume<Array4f>& curls, const auto& velocityOf, const auto& push) {
    const int row = curls.rowStep();
    const int layer = curls.layerStep();
    const auto isAtEdge = [last = (curls.size() - 2).eval()](int x, int y, int z) {
        return x == 1 || y == 1 || z == 1 || x == last.x() || y == last.y() || z == last.z();
    };
    forInteriorAtOnce(curls, [&](int x, int y, int z, int cell) {
        const Array4f byX = velocityOf(cell + 1) - velocityOf(cell - 1);
        const Array4f byY = velocityOf(cell + row) - velocityOf(cell - row);
        const Array4f byZ = velocityOf(cell + layer) - velocityOf(cell - layer);
        // The border's still air would pass for a sheet of vorticity.
        Array4f curl = Array4f(byY.z() - byZ.y(), byZ.x() - byX.z(), byX.y() - byY.x(), 0) *
                       (isAtEdge(x, y, z) ? 0.0F : 0.5F);
        curl.w() = std::sqrt(curl.square().sum());
        curls[cell] = curl;
    });
    forInteriorAtOnce(curls, [&](int, int, int, int cell) {
        const auto riseAlong = [&](int step) {
            return curls[cell + step].w() - curls[cell - step].w();
        };
        const Eigen::Vector4f uphill(riseAlong(1), riseAlong(row), riseAlong(layer), 0);
        push(cell, uphill.cross3(curls[cell].matrix()).array() / (uphill.norm() + 1e-9F));
    });
}

} // namespace

void Fluid::confine(float impulse, int coarseness) {
    if (coarseness == 1) {
        findConfinement(
            m_scratch, [this](int cell) { return m_air[cell].motion; },
            [&](int cell, const Array4f& force) { m_air[cell].motion += impulse * force; });
        return;
    }
    Volume<Array4f> coarse(m_pressure.size() / coarseness + 2, Array4f::Zero());
    Volume<Array4f> curls = coarse;
    const auto forBlock = [&](int x, int y, int z, const auto& visit) {
        for (int up = 0; up < coarseness; ++up)
            for (int north = 0; north < coarseness; ++north)
                for (int east = 0; east < coarseness; ++east)
                    visit(m_air(coarseness * x - east, coarseness * y - north, coarseness * z - up)
                              .motion);
    };
    const float share = 1 / static_cast<float>(coarseness * coarseness * coarseness);
    forInteriorAtOnce(coarse, [&](int x, int y, int z, int cell) {
        forBlock(x, y, z, [&](const Array4f& motion) { coarse[cell] += share * motion; });
    });
    findConfinement(
        curls, [&](int cell) { return coarse[cell]; },
        [&](int cell, const Array4f& force) { coarse[cell] = impulse * force; });
    forInteriorAtOnce(coarse, [&](int x, int y, int z, int cell) {
        forBlock(x, y, z, [&](Array4f& motion) { motion += coarse[cell]; });
    });
}

} // namespace terrastage
