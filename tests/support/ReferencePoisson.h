#pragma once

#include "core/effects/fluid/Volume.h"

#include <Eigen/SparseCore>

namespace terrastage {

Volume<float> randomVolume(const Cells& size);

inline Eigen::Map<const Eigen::VectorXf> asVector(const Volume<float>& volume) {
    return {volume.values().data(), volume.size().prod()};
}

/// PoissonSolver's plain twin: the same equations as a matrix, for Eigen's conjugate gradients.
class ReferencePoisson {
public:
    explicit ReferencePoisson(const Cells& size);

    Eigen::VectorXf solve(const Volume<float>& laplacians, float relativeResidual) const;
    float relativeResidualOf(const Volume<float>& solution, const Volume<float>& laplacians) const;

private:
    Eigen::SparseMatrix<float, Eigen::RowMajor> m_negated; ///< Which is positive definite.
};

} // namespace terrastage
