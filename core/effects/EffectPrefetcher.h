#pragma once

#include "core/effects/VisibleEffects.h"

#include <future>

namespace terrastage {

/// While the clock runs, stages the effects a few frames ahead on another thread. A live view then
/// finds its clouds lit and its debris thrown, each of which would take most of a frame.
class EffectPrefetcher {
public:
    /// To be told of every frame.
    void observe(std::shared_ptr<const Effects> effects, EffectsRequest request);

private:
    Time m_lastTime{};
    int m_framesSinceLook = 0;
    std::future<void> m_look;
};

} // namespace terrastage
