#pragma once

#include "core/mesh/PageSelection.h"

#include <condition_variable>
#include <thread>

namespace terrastage {

/// Bakes pages on a thread of its own, for a view that must not wait for one.
class PageBaker {
public:
    using Pages = std::vector<std::shared_ptr<const Page>>;
    using Bake = std::function<Pages(std::span<const WantedPage>)>;
    using Baked = std::map<PageKey, std::pair<Hash, std::shared_ptr<const Page>>>;

    /// Replaces what was still to do, and waits for it for at most that long. Gives what has been
    /// baked since the last call, with its stamps: those may be of an earlier call.
    Baked exchange(std::vector<WantedPage> wanted, Bake bake, double patienceMs);

private:
    void work(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<WantedPage> m_wanted;
    Bake m_bake;
    Baked m_baked;
    std::exception_ptr m_failure;
    bool m_isBusy = false;
    std::jthread m_thread{[this](const std::stop_token& stop) { work(stop); }};
};

} // namespace terrastage
