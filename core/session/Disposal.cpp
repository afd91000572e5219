#include "core/session/Disposal.h"

#include <QThreadPool>

#include <mutex>
#include <vector>

namespace terrastage {

void releaseInBackground(std::shared_ptr<const void> object) {
    // The job captures nothing, since the thread sanitizer cannot see the pool's own lock.
    static std::mutex mutex;
    static std::vector<std::shared_ptr<const void>> waiting;
    {
        const std::scoped_lock lock(mutex);
        waiting.push_back(std::move(object));
    }
    QThreadPool::globalInstance()->start([] {
        std::vector<std::shared_ptr<const void>> taken; // outlives the lock
        const std::scoped_lock lock(mutex);
        taken.swap(waiting);
    });
}

} // namespace terrastage
