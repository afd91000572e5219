#include "injection/Feed.h"

#include <future>

namespace terrastage {
namespace {

/// Drawing this far ahead rides out a slow frame, at the price of as many periods' latency.
constexpr std::size_t queuedFrames = 2;

} // namespace

Feed::Feed(const FeedSettings& settings, SourceMaker makeSource, std::shared_ptr<FrameSink> sink)
    : m_settings(settings), m_sink(std::move(sink)),
      m_thread([this, maker = std::move(makeSource)] { run(maker); }) {}

Feed::~Feed() {
    askToStop();
    m_thread.join();
}

FeedCounters Feed::counters() const {
    const Lock lock(m_mutex);
    return m_counters;
}

std::optional<Result<>> Feed::outcome(Clock::duration patience) const {
    Lock lock(m_mutex);
    m_changed.wait_for(lock, patience, [this] { return m_outcome.has_value(); });
    return m_outcome;
}

Result<> Feed::stop() {
    askToStop();
    Lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_outcome.has_value(); });
    return *m_outcome;
}

void Feed::askToStop() {
    const Lock lock(m_mutex);
    m_isStopping = true;
    m_changed.notify_all();
}

Feed::Clock::time_point Feed::dueTime(std::int64_t frame) const {
    const std::chrono::duration<double> offset(static_cast<double>(frame) / m_settings.rateHz);
    return m_start + std::chrono::duration_cast<Clock::duration>(offset);
}

void Feed::run(const SourceMaker& makeSource) {
    const auto work = [&]() -> Result<> {
        const Result<Source> source = makeSource();
        RETURN_IF_FAILED(source);
        // The first draw compiles shaders and fills caches, which would cost the first frames.
        Picture rehearsal(m_settings.shape);
        RETURN_IF_FAILED((*source)(0, Clock::now(), rehearsal));

        m_start = Clock::now();
        if (!m_settings.lockstep)
            m_start = dueTime(queuedFrames);
        auto sending = std::async(std::launch::async, [this] {
            Result<> sent = sendFrames();
            askToStop();
            return sent;
        });
        const Result<> drawn = drawFrames(*source);
        if (!drawn)
            askToStop();
        const Result<> sent = sending.get();
        return drawn ? sent : drawn;
    };
    const Result<> outcome = m_sink->open(m_settings.shape, m_settings.rateHz).and_then([&] {
        const Result<> worked = work();
        const Result<> closed = m_sink->close();
        return worked ? closed : worked;
    });
    const Lock lock(m_mutex);
    m_outcome = outcome;
    m_changed.notify_all();
}

Result<> Feed::drawFrames(const Source& source) {
    Clock::duration lastDraw{};
    Clock::duration usualDraw{};
    for (std::int64_t frame = 0;; ++frame) {
        Lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_isStopping || m_queue.size() < queuedFrames; });
        // Skip frames that cannot be in time, so that a slow source still gets some through.
        while (!m_settings.lockstep && dueTime(frame) < Clock::now() + usualDraw + usualDraw / 4)
            ++frame;
        if (m_isStopping || isPastEnd(frame))
            return {};
        lock.unlock();

        const Clock::time_point began = Clock::now();
        Drawn drawn{frame, Picture(m_settings.shape)};
        RETURN_IF_FAILED(source(frame, dueTime(frame), drawn.picture));
        const Clock::duration thisDraw = Clock::now() - began;
        usualDraw =
            std::min(thisDraw, std::exchange(lastDraw, thisDraw)); // one slow frame is no trend

        lock.lock();
        m_queue.push_back(std::move(drawn));
        m_changed.notify_all();
    }
}

Result<> Feed::sendFrames() {
    for (std::int64_t frame = 0; !isPastEnd(frame); ++frame) {
        Lock lock(m_mutex);
        if (m_settings.lockstep)
            m_changed.wait(lock, [this] { return m_isStopping || !m_queue.empty(); });
        else
            m_changed.wait_until(lock, dueTime(frame), [this] { return m_isStopping; });
        if (m_isStopping)
            break;

        // A frame whose whole period has passed, because the sink was slow, is late too.
        const bool isInTime = m_settings.lockstep || Clock::now() < dueTime(frame + 1);
        std::optional<Picture> picture;
        for (; !m_queue.empty() && m_queue.front().frame <= frame; m_queue.pop_front())
            if (m_queue.front().frame == frame && isInTime)
                picture = std::move(m_queue.front().picture);
        m_changed.notify_all();
        lock.unlock();
        if (picture)
            RETURN_IF_FAILED(m_sink->send(*picture));

        lock.lock();
        ++(picture ? m_counters.sent : m_counters.dropped);
        const Clock::time_point end =
            m_settings.lockstep ? Clock::now() : std::max(Clock::now(), dueTime(frame + 1));
        m_counters.seconds = std::chrono::duration<double>(end - m_start).count();
    }
    return {};
}

} // namespace terrastage
