#include "core/effects/fluid/Poisson.h"

#include <numbers>

namespace terrastage {

namespace {

Eigen::MatrixXf sineTransform(int count) {
    return Eigen::MatrixXf::NullaryExpr(
        count, count, [count](Eigen::Index row, Eigen::Index column) {
            const double angle =
                std::numbers::pi * static_cast<double>((row + 1) * (column + 1)) / (count + 1);
            return static_cast<float>(std::sqrt(2.0 / (count + 1)) * std::sin(angle));
        });
}

double eigenvalue(int mode, int count) {
    return 2 * std::cos(std::numbers::pi * (mode + 1) / (count + 1)) - 2;
}

} // namespace

PoissonSolver::PoissonSolver(const Cells& size)
    : m_alongX(sineTransform(size.x())), m_alongY(sineTransform(size.y())),
      m_inversePivots(size.x() * size.y(), size.z()) {
    for (int mode = 0; mode < m_inversePivots.rows(); ++mode) {
        const double diagonal =
            eigenvalue(mode % size.x(), size.x()) + eigenvalue(mode / size.x(), size.y()) - 2;
        double inverse = -1; // the cell under the ground mirrors the one above
        for (int z = 0; z < size.z(); ++z)
            m_inversePivots(mode, z) = static_cast<float>(inverse = 1 / (diagonal - inverse));
    }
}

void PoissonSolver::transformLayers(Volume<float>& values) const {
    const Cells& size = values.size();
    parallelFor(0, size.z(), [&](int z) {
        Eigen::Map<Eigen::MatrixXf> layer(&values(0, 0, z), size.x(), size.y());
        const Eigen::MatrixXf half = m_alongX * layer;
        layer.noalias() = half * m_alongY;
    });
}

void PoissonSolver::solve(Volume<float>& values) const {
    transformLayers(values);
    Eigen::Map<Eigen::ArrayXXf> layers(values.values().data(), values.layerStep(),
                                       values.size().z());
    layers.col(0) *= m_inversePivots.col(0);
    for (Eigen::Index z = 1; z < layers.cols(); ++z)
        layers.col(z) = (layers.col(z) - layers.col(z - 1)) * m_inversePivots.col(z);
    for (Eigen::Index z = layers.cols() - 2; z >= 0; --z)
        layers.col(z) -= m_inversePivots.col(z) * layers.col(z + 1);
    transformLayers(values);
}

} // namespace terrastage
