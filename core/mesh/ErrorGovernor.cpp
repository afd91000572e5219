#include "core/mesh/ErrorGovernor.h"

#include "core/basics/Maths.h"

namespace terrastage {

// Between the two loads it rests, so that a still scene comes to a still mesh. The rest of the
// period is for the frames that take longer than most.
void ErrorGovernor::observe(double frameMs, double deadlineMs) {
    constexpr double highLoad = 0.6;
    constexpr double lowLoad = 0.47;
    constexpr int framesBetweenRises = 5;
    constexpr int framesToFall = 20;
    m_meanLoad = mix(m_meanLoad, std::min(frameMs / deadlineMs, 1.5), 0.2);
    m_framesUntilRise = std::max(0, m_framesUntilRise - 1);
    m_easyFrames = m_meanLoad < lowLoad && m_step > 0 ? m_easyFrames + 1 : 0;
    if (m_meanLoad > highLoad && m_framesUntilRise == 0 && m_step + 1 < coarsenings.size()) {
        ++m_step;
        m_framesUntilRise = framesBetweenRises;
    } else if (m_easyFrames == framesToFall) {
        --m_step;
        m_easyFrames = 0;
    }
}

} // namespace terrastage
