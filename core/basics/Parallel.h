#pragma once

#include <tbb/parallel_for.h>

#include <concepts>
#include <future>

namespace terrastage {

/// Visits each index from `first` to before `end`, on the cores of the current TBB arena.
template <std::integral Index>
void parallelFor(Index first, Index end, const auto& visit) {
#ifdef TERRASTAGE_PLAIN_THREADS
    // The thread sanitizer cannot see how the TBB library hands work over. Here, neighbouring
    // indices always go to different threads, which also makes races between them certain to show.
    const auto visitEveryOther = [&](Index from) {
        for (Index index = from; index < end; index += 2)
            visit(index);
    };
    const bool isShared = end > first + 1 && tbb::this_task_arena::max_concurrency() > 1;
    auto odd = std::async(isShared ? std::launch::async : std::launch::deferred, visitEveryOther,
                          first + 1);
    visitEveryOther(first);
    odd.get();
#else
    tbb::parallel_for(first, end, visit);
#endif
}

} // namespace terrastage
