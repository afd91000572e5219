#pragma once

#include <cstddef>
#include <sys/mman.h>

namespace terrastage {

/// Whether the system would give this process so much more memory. None is touched.
inline bool canAllocate(std::size_t bytes) {
    void* trial = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

} // namespace terrastage
