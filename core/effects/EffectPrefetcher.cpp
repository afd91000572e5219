#include "core/effects/EffectPrefetcher.h"

#include <tbb/task_arena.h>

namespace terrastage {

void EffectPrefetcher::observe(std::shared_ptr<const Effects> effects, EffectsRequest request) {
    using namespace std::chrono_literals;
    constexpr int framesBetweenLooks = 3;
    constexpr int framesAhead = 6;
    constexpr Time longestStep = 100ms; // beyond which it is a seek, or too fast for this to pay

    const Time step = request.time - std::exchange(m_lastTime, request.time);
    const bool isBusy = m_look.valid() && m_look.wait_for(0s) != std::future_status::ready;
    if (step == Time() || std::chrono::abs(step) > longestStep || isBusy ||
        ++m_framesSinceLook < framesBetweenLooks)
        return;

    m_framesSinceLook = 0;
    request.time += framesAhead * step;
    request.waits = false;
    m_look = std::async(std::launch::async, [effects = std::move(effects), request] {
        tbb::task_arena(1).execute([&] { findVisibleEffects(*effects, request); });
    });
}

} // namespace terrastage
