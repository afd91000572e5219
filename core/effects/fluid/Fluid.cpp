#include "core/effects/fluid/Fluid.h"

#include <algorithm>

namespace terrastage {

using Eigen::Array4f;

Fluid::Fluid(const Cells& size)
    : m_air(size + 2, {}), m_advected(m_air), m_faces(size + 2, Array4f::Zero()),
      m_carrier(m_faces), m_scratch(m_faces), m_demand(size + 2, 0), m_pressure(size, 0),
      m_solver(size) {}

void Fluid::addBuoyancy(float seconds) {
    forInteriorAtOnce(m_air, [&](int, int, int, int cell) {
        m_air[cell].motion[2] += seconds * m_air[cell].motion[3];
    });
}

void Fluid::project() {
    const Cells size = m_pressure.size();
    const std::array steps{1, m_air.rowStep(), m_air.layerStep()};
    // Each cell writes its lower faces, and the last along an axis its upper one too.
    const auto forFaces = [&](const auto& write) {
        forInteriorAtOnce(m_air, [&](int x, int y, int z, int cell) {
            const std::array place{x, y, z};
            for (int axis = 0; axis < 3; ++axis) {
                write(place, cell, axis, false);
                if (place[axis] == size[axis])
                    write(place, cell, axis, true);
            }
            m_faces[cell][2] = z == 1 ? 0 : m_faces[cell][2];
        });
    };
    const auto upperFaces = [&](int cell) {
        return Array4f(m_faces[cell + 1][0], m_faces[cell + steps[1]][1],
                       m_faces[cell + steps[2]][2], 0);
    };

    forFaces([&](const std::array<int, 3>& place, int cell, int axis, bool isUpper) {
        const int other = isUpper || place[axis] == 1 ? cell : cell - steps[axis];
        m_faces[isUpper ? cell + steps[axis] : cell][axis] =
            (m_air[cell].motion[axis] + m_air[other].motion[axis]) / 2;
    });
    forInteriorAtOnce(m_air, [&](int x, int y, int z, int cell) {
        const Array4f upper = upperFaces(cell);
        m_pressure(x - 1, y - 1, z - 1) = (upper - m_faces[cell]).sum();
        m_carrier[cell] = (upper + m_faces[cell]) / 2;
    });
    m_solver.solve(m_pressure);

    const std::array innerSteps{1, m_pressure.rowStep(), m_pressure.layerStep()};
    forFaces([&](const std::array<int, 3>& place, int cell, int axis, bool isUpper) {
        const int inner = m_pressure.indexOf(place[0] - 1, place[1] - 1, place[2] - 1);
        if (isUpper)
            m_faces[cell + steps[axis]][axis] += m_pressure[inner];
        else
            m_faces[cell][axis] -=
                m_pressure[inner] - (place[axis] == 1 ? 0 : m_pressure[inner - innerSteps[axis]]);
    });
    // The cells take only the change, since the mean of their faces would blur them.
    std::vector<float> squaredSpeeds(m_air.size().z());
    forInteriorAtOnce(m_air, [&](int, int, int z, int cell) {
        const Array4f mean = (upperFaces(cell) + m_faces[cell]) / 2;
        m_air[cell].motion += mean - std::exchange(m_carrier[cell], mean);
        squaredSpeeds[z] = std::max(squaredSpeeds[z], mean.square().sum());
    });
    m_topSpeed = std::sqrt(std::ranges::max(squaredSpeeds));
}

} // namespace terrastage
