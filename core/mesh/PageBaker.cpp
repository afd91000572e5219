#include "core/mesh/PageBaker.h"

#include "core/basics/Niceness.h"

#include <tbb/task_arena.h>

namespace terrastage {

PageBaker::Baked PageBaker::exchange(std::vector<WantedPage> wanted, Bake bake, double patienceMs) {
    std::unique_lock lock(m_mutex);
    m_wanted = std::move(wanted);
    m_bake = std::move(bake);
    m_changed.notify_all();
    m_changed.wait_for(lock, std::chrono::duration<double, std::milli>(patienceMs),
                       [this] { return m_wanted.empty() && !m_isBusy; });
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, {}));
    return std::exchange(m_baked, {});
}

void PageBaker::work(const std::stop_token& stop) {
    addNiceness(5);
    tbb::task_arena spare(std::max(1, tbb::this_task_arena::max_concurrency() - 1));
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return !m_wanted.empty(); }) &&
           !stop.stop_requested()) {
        const auto end = m_wanted.begin() +
                         std::min<std::ptrdiff_t>(spare.max_concurrency(), std::ssize(m_wanted));
        const std::vector batch(m_wanted.begin(), end);
        m_wanted.erase(m_wanted.begin(), end);
        const Bake bake = m_bake;
        m_isBusy = true;
        lock.unlock();

        Pages pages;
        std::exception_ptr failure;
        try {
            pages = spare.execute([&] { return bake(batch); });
        } catch (...) {
            failure = std::current_exception();
        }

        lock.lock();
        for (std::size_t index = 0; index < pages.size(); ++index)
            m_baked[batch[index].key] = {batch[index].stamp, pages[index]};
        m_failure = m_failure ? m_failure : failure;
        m_isBusy = false;
        m_changed.notify_all();
    }
}

} // namespace terrastage
