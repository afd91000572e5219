#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace terrastage {

/// For the calling thread and those that it starts. A step below zero works only where the user's
/// limits allow it.
inline void addNiceness(int step) {
    const auto self = static_cast<id_t>(gettid());
    setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + step);
}

} // namespace terrastage
