#include "tests/support/ReferencePoisson.h"

#include "tests/support/Fixtures.h"

#include <Eigen/IterativeLinearSolvers>

namespace terrastage {

Volume<float> randomVolume(const Cells& size) {
    Volume<float> volume(size, 0);
    for (Dice dice(1); float& value : volume.values())
        value = static_cast<float>(dice.between(-1, 1));
    return volume;
}

ReferencePoisson::ReferencePoisson(const Cells& size) : m_negated(size.prod(), size.prod()) {
    const Cells steps(1, size.x(), size.x() * size.y());
    std::vector<Eigen::Triplet<float>> entries;
    for (int cell = 0; cell < size.prod(); ++cell) {
        entries.emplace_back(cell, cell, cell < steps.z() ? 5 : 6);
        for (int axis = 0; axis < 3; ++axis) {
            if (cell / steps[axis] % size[axis] > 0) {
                entries.emplace_back(cell, cell - steps[axis], -1);
                entries.emplace_back(cell - steps[axis], cell, -1);
            }
        }
    }
    m_negated.setFromTriplets(entries.begin(), entries.end());
}

Eigen::VectorXf ReferencePoisson::solve(const Volume<float>& laplacians,
                                        float relativeResidual) const {
    Eigen::ConjugateGradient<decltype(m_negated), Eigen::Lower | Eigen::Upper> solver(m_negated);
    solver.setTolerance(relativeResidual);
    return solver.solve(-asVector(laplacians));
}

float ReferencePoisson::relativeResidualOf(const Volume<float>& solution,
                                           const Volume<float>& laplacians) const {
    return (m_negated * asVector(solution) + asVector(laplacians)).norm() /
           asVector(laplacians).norm();
}

} // namespace terrastage
