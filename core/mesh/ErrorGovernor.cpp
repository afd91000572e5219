#include "core/mesh/ErrorGovernor.h"

#include "core/basics/Maths.h"

namespace terrastage {

// Between the two loads it rests, so that a still scene comes to a still mesh. The rest of the
// period is for the frames that take longer than most.
void ErrorGovernor::observe(double frameMs, double deadlineMs) {
    constexpr double highLoad = 0.6;
    constexpr double lowLoad = 0.47;
    m_meanLoad = mix(m_meanLoad, std::min(frameMs / deadlineMs, 1.5), 0.2);
    if (m_meanLoad > highLoad)
        m_coarsening = std::min(maxCoarsening, 1.06 * m_coarsening);
    else if (m_meanLoad < lowLoad)
        m_coarsening = std::max(1.0, m_coarsening / 1.02);
}

} // namespace terrastage
