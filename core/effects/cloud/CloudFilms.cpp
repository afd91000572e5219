#include "core/effects/cloud/CloudFilms.h"

#include "core/basics/Niceness.h"

#include <tbb/task_arena.h>

namespace terrastage {

double CloudFilm::reachedS() const {
    const std::scoped_lock lock(m_mutex);
    return m_frames.empty() ? -1 : m_frames.back()->ageS;
}

std::size_t CloudFilm::bytes() const {
    const std::scoped_lock lock(m_mutex);
    return m_bytes;
}

std::optional<CloudFilm::Moment> CloudFilm::at(double ageS) const {
    const std::scoped_lock lock(m_mutex);
    if (m_frames.empty())
        return std::nullopt;
    const auto after = std::ranges::lower_bound(m_frames, ageS, {}, &CloudFrame::ageS);
    if (after == m_frames.end())
        return Moment{m_frames.back(), m_frames.back()};
    if (after == m_frames.begin())
        return Moment{*after, *after};
    return Moment{after[-1], *after, (ageS - after[-1]->ageS) / ((*after)->ageS - after[-1]->ageS)};
}

void CloudFilm::advance() {
    const std::scoped_lock stepping(m_flowMutex);
    if (hasReached(CloudFlow::lifeS))
        return;
    if (m_flow)
        m_flow->step();
    else
        m_flow = std::make_unique<CloudFlow>(m_kind);
    const auto frame = std::make_shared<const CloudFrame>(*m_flow);
    if (frame->ageS >= CloudFlow::lifeS)
        m_flow.reset();

    const std::scoped_lock lock(m_mutex);
    m_frames.push_back(frame);
    m_bytes = m_flow ? m_flow->fluid().bytes() : 0;
    for (const auto& kept : m_frames)
        m_bytes += kept->bytes();
}

CloudFilms::~CloudFilms() {
    std::unique_lock lock(m_mutex);
    m_isEnding = true;
    lock.unlock();
    m_changed.notify_all();
    if (m_worker.joinable())
        m_worker.join();
}

std::shared_ptr<CloudFilm> CloudFilms::filmOf(const CloudKind& kind) {
    const std::scoped_lock lock(m_mutex);
    if (const auto found = std::ranges::find(m_films, kind, &CloudFilm::kind);
        found != m_films.end())
        m_films.splice(m_films.begin(), m_films, found);
    else
        m_films.push_front(std::make_shared<CloudFilm>(kind));
    std::size_t bytes = 0;
    m_films.remove_if([&](const auto& film) {
        return (bytes += film->bytes()) > m_capBytes && film->kind() != kind;
    });
    return m_films.front();
}

void CloudFilms::request(const CloudKind& kind) {
    std::unique_lock lock(m_mutex);
    m_urgentUntil = Clock::now() + std::chrono::milliseconds(500);
    lock.unlock();
    want(kind);
}

void CloudFilms::holdOff() {
    const std::scoped_lock lock(m_mutex);
    m_heldUntil = Clock::now() + std::chrono::milliseconds(200);
}

void CloudFilms::want(const CloudKind& kind) {
    if (filmOf(kind)->hasReached(CloudFlow::lifeS))
        return;
    const std::scoped_lock lock(m_mutex);
    std::erase(m_wanted, kind);
    m_wanted.push_front(kind);
    if (!m_worker.joinable())
        m_worker = std::thread(&CloudFilms::work, this);
    m_changed.notify_all();
}

void CloudFilms::requestOnly(const std::vector<CloudKind>& kinds) {
    std::unique_lock lock(m_mutex);
    std::erase_if(m_wanted, [&](const CloudKind& kind) {
        return std::ranges::find(kinds, kind) == kinds.end();
    });
    lock.unlock();
    std::for_each(kinds.rbegin(), kinds.rend(), [this](const CloudKind& kind) { want(kind); });
}

bool CloudFilms::isBusy() const {
    const std::scoped_lock lock(m_mutex);
    return !m_wanted.empty();
}

// On this thread alone, since the shared workers would take the cores from the window.
void CloudFilms::work() {
    addNiceness(5);
    tbb::task_arena alone(1);
    for (std::unique_lock lock(m_mutex);;) {
        m_changed.wait(lock, [this] { return m_isEnding || !m_wanted.empty(); });
        if (m_isEnding)
            return;
        if (const auto now = Clock::now(); now < m_heldUntil && now >= m_urgentUntil) {
            m_changed.wait_for(lock, m_heldUntil - now);
            continue;
        }
        const CloudKind kind = m_wanted.front();
        lock.unlock();
        const auto film = filmOf(kind);
        alone.execute([&] { film->advance(); });
        lock.lock();
        if (film->hasReached(CloudFlow::lifeS))
            std::erase(m_wanted, kind);
    }
}

} // namespace terrastage
