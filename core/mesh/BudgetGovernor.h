#pragma once

#include <optional>

namespace terrastage {

/// Finds the triangle budget that holds a frame rate.
class BudgetGovernor {
public:
    static constexpr int minBudget = 2000;

    /// 0 while no limit is needed.
    int budget() const { return m_budget; }
    void observe(double frameMs, int triangles, double targetFps);

private:
    int m_budget = 0;
    std::optional<double> m_meanMs;
};

} // namespace terrastage
