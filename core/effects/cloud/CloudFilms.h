#pragma once

#include "core/basics/SharedCache.h"
#include "core/effects/cloud/CloudFrame.h"

#include <condition_variable>
#include <deque>
#include <list>
#include <thread>

namespace terrastage {

/// The frames of one kind of cloud, as far as it has been simulated. Safe on any thread.
class CloudFilm {
public:
    struct Moment {
        std::shared_ptr<const CloudFrame> before;
        std::shared_ptr<const CloudFrame> after;
        double blend = 0;
    };

    explicit CloudFilm(const CloudKind& kind) : m_kind(kind) {}

    const CloudKind& kind() const { return m_kind; }
    /// -1 before the first frame.
    double reachedS() const;
    bool hasReached(double ageS) const { return reachedS() >= std::min(ageS, CloudFlow::lifeS); }
    /// Past what has been reached it holds the latest frame. None before the first.
    std::optional<Moment> at(double ageS) const;
    std::size_t bytes() const;

    /// Adds a frame, unless the film is finished.
    void advance();

private:
    const CloudKind m_kind;
    std::mutex m_flowMutex;
    std::unique_ptr<CloudFlow> m_flow; ///< Only while it is unfinished.
    mutable std::mutex m_mutex;
    std::vector<std::shared_ptr<const CloudFrame>> m_frames;
    std::size_t m_bytes = 0;
};

/// A capped cache of films, and a thread of low priority that finishes them. Safe on any thread.
class CloudFilms {
public:
    explicit CloudFilms(std::size_t capBytes = 384 * mebibyte) : m_capBytes(capBytes) {}
    ~CloudFilms();
    CloudFilms(const CloudFilms&) = delete;
    CloudFilms& operator=(const CloudFilms&) = delete;

    /// An empty one where there is none yet. Past the cap, the least recently used are dropped.
    std::shared_ptr<CloudFilm> filmOf(const CloudKind& kind);
    /// For a view that is waiting for it: has it finished in the background, before all others.
    void request(const CloudKind& kind);
    /// In place of all that was asked for before. The first comes first.
    void requestOnly(const std::vector<CloudKind>& kinds);
    /// For a view that is short of time: work that no view is waiting for rests for a moment.
    void holdOff();

    bool isBusy() const;

private:
    using Clock = std::chrono::steady_clock;

    void want(const CloudKind& kind);
    void work();

    const std::size_t m_capBytes;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::list<std::shared_ptr<CloudFilm>> m_films; ///< The latest used first.
    std::deque<CloudKind> m_wanted;
    Clock::time_point m_heldUntil;
    Clock::time_point m_urgentUntil;
    bool m_isEnding = false;
    std::thread m_worker;
};

} // namespace terrastage
