#pragma once

#include <ctime>

namespace terrastage {

/// The processor time that the calling thread has used.
inline double threadTimeMs() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

} // namespace terrastage
