#include "core/mesh/BudgetGovernor.h"

#include "core/basics/Maths.h"

namespace terrastage {

void BudgetGovernor::observe(double frameMs, int triangles, double targetFps) {
    const double targetMs = 1000 / targetFps;
    // One stall must not strip the ground.
    const double tamedMs = std::min(frameMs, 3 * targetMs);
    m_meanMs = mix(m_meanMs.value_or(tamedMs), tamedMs, 0.3);
    const double headroom = targetMs / *m_meanMs;
    if (headroom < 0.97) {
        const int used = m_budget > 0 ? std::min(m_budget, triangles) : triangles;
        m_budget = std::max(minBudget, static_cast<int>(used * std::max(headroom, 0.9)));
    } else if (headroom > 1.1 && m_budget > 0) {
        m_budget = m_budget > 4 * triangles ? 0 : m_budget + m_budget / 25;
    }
}

} // namespace terrastage
