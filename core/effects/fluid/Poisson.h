#pragma once

#include "core/effects/fluid/Volume.h"

namespace terrastage {

/// Solves the seven-point Laplace equation exactly: sine transforms across each layer leave one
/// tridiagonal system up each column. The pressure is zero just outside the sides and the top, and
/// has no slope into the ground. At these sizes a transform is quickest as a dense matrix product.
class PoissonSolver {
public:
    explicit PoissonSolver(const Cells& size);

    /// From the Laplacian to the values, in place.
    void solve(Volume<float>& values) const;

private:
    void transformLayers(Volume<float>& values) const;

    Eigen::MatrixXf m_alongX; ///< Each is its own inverse.
    Eigen::MatrixXf m_alongY;
    Eigen::ArrayXXf m_inversePivots; ///< A column for each layer.
};

} // namespace terrastage
