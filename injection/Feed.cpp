#include "injection/Feed.h"

#include "core/basics/Niceness.h"

#include <csignal>
#include <future>

namespace terrastage {

namespace {

/// Drawing this far ahead rides out a slow frame, at the price of as many periods' latency.
constexpr std::ptrdiff_t queuedFrames = 2;

double toMilliseconds(FeedClock::duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

/// A signal would abort a DMA transfer, and Ctrl+C would end an encoder before its file is whole.
void blockSignals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGWINCH})
        sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

} // namespace

Feed::Feed(FeedSettings settings, SourceMaker makeSource, std::shared_ptr<FrameSink> sink)
    : m_settings(std::move(settings)), m_makeSource(std::move(makeSource)), m_sink(std::move(sink)),
      m_end(m_settings.frames) {
    m_thread = std::thread([this] {
        blockSignals();
        // Lowering the other threads instead needs no privilege, but undoing that would.
        if (!m_settings.format.lockstep)
            addNiceness(-10);
        const Result<> outcome = run();
        const Lock lock(m_mutex);
        m_outcome = outcome;
        m_changed.notify_all();
    });
}

Feed::~Feed() {
    askToStop();
    m_thread.join();
}

FeedCounters Feed::counters() const {
    const Lock lock(m_mutex);
    FeedCounters counters = m_counters;
    counters.silentS = toMilliseconds(FeedClock::now() - m_lastSentAt) / 1000;
    counters.isWaitingForSink = m_isInSink;
    std::int64_t slower = 0;
    for (auto bin = m_latencies.rbegin();
         bin != m_latencies.rend() && 100 * slower <= counters.sent; slower += bin++->second)
        counters.latencyP99Ms = bin->first / 10.0;
    return counters;
}

std::shared_ptr<const Picture> Feed::lastSent() const {
    const Lock lock(m_mutex);
    return m_lastSent;
}

std::optional<Result<>> Feed::outcome(FeedClock::duration patience) const {
    Lock lock(m_mutex);
    m_changed.wait_for(lock, patience, [this] { return m_outcome.has_value(); });
    return m_outcome;
}

void Feed::askToStop() {
    const Lock lock(m_mutex);
    m_stop.request_stop();
    m_changed.notify_all();
}

FeedClock::time_point Feed::dueTime(std::int64_t number) const {
    const std::chrono::duration<double> offset(static_cast<double>(number) /
                                               m_settings.format.rateHz);
    return m_start.value_or(FeedClock::now()) +
           std::chrono::duration_cast<FeedClock::duration>(offset);
}

Result<> Feed::run() {
    RETURN_IF_FAILED(m_sink->open(m_settings.format));
    auto drawing = std::async(std::launch::async, [this] {
        Result<> drawn = withinMemory([this] { return drawFrames(); });
        if (!drawn)
            askToStop();
        return drawn;
    });
    const Result<> sent = withinMemory([this] { return sendFrames(); });
    askToStop();
    const Result<> drawn = drawing.get();
    takeFromQueue(std::numeric_limits<std::int64_t>::max());
    const Result<> worked = sent.and_then([&] { return Result<>(drawn); });
    const Result<> closed = m_sink->close(!worked);
    takeBackFramesInFlight();
    const Result<> logged = logFinished(true).and_then(m_closeSource);
    if (!worked && !closed && !closed.error().message.startsWith(worked.error().message))
        return fail(worked.error().message + ' ' + closed.error().message);
    return closed.and_then([&] { return Result<>(worked); }).and_then([&] {
        return Result<>(logged);
    });
}

Result<> Feed::drawFrames() {
    const FeedFormat& format = m_settings.format;
    const auto source = m_makeSource();
    RETURN_IF_FAILED(source);
    m_closeSource = (*source)->closer();
    Picture rehearsal(format.shape);
    RETURN_IF_FAILED((*source)->warmUp(rehearsal));

    const std::chrono::duration<double> lead(format.lockstep ? 0 : queuedFrames / format.rateHz);
    const FeedClock::time_point start = m_settings.startLine->await(
        std::chrono::duration_cast<FeedClock::duration>(lead), m_stop.get_token());
    Lock lock(m_mutex);
    m_start = m_lastSentAt = start;
    m_changed.notify_all();
    FeedClock::duration lastDraw{};
    FeedClock::duration usualDraw{};
    for (std::int64_t number = 0;; ++number) {
        m_changed.wait(lock, [this] {
            return m_stop.stop_requested() || std::ranges::count_if(m_queue, [](const Cued& frame) {
                                                  return frame.picture != nullptr;
                                              }) < queuedFrames;
        });
        if (m_stop.stop_requested() || isPastEnd(number))
            return {};
        const FeedClock::time_point due = dueTime(number);
        lock.unlock();

        const auto facts = (*source)->cue(
            {number, due, m_stop.get_token(), 1000 / format.rateHz, bool(m_settings.log)});
        RETURN_IF_FAILED(facts);
        Cued frame{number, FeedClock::now(), facts->value_or(FrameFacts()), nullptr};
        // Skip frames that cannot be in time, so that a slow source still gets some through.
        if (*facts && (format.lockstep || frame.posed + usualDraw + usualDraw / 4 < due)) {
            const auto picture = std::make_shared<Picture>(format.shape);
            RETURN_IF_FAILED((*source)->draw(*picture, frame.facts));
            frame.picture = picture;
            const FeedClock::duration thisDraw = FeedClock::now() - frame.posed;
            usualDraw = std::min(thisDraw, std::exchange(lastDraw, thisDraw)); // one is no trend
        }

        lock.lock();
        if (*facts)
            m_queue.push_back(std::move(frame));
        else
            m_end = number;
        m_changed.notify_all();
    }
}

std::optional<Feed::Cued> Feed::takeFromQueue(std::int64_t number) {
    const Lock lock(m_mutex);
    m_changed.notify_all();
    for (; !m_queue.empty() && m_queue.front().number < number; m_queue.pop_front())
        if (const auto entry =
                std::ranges::find(m_unlogged, m_queue.front().number, &FrameEntry::number);
            entry != m_unlogged.end())
            entry->facts = m_queue.front().facts;
    if (m_queue.empty() || m_queue.front().number != number)
        return std::nullopt;
    Cued frame = std::move(m_queue.front());
    m_queue.pop_front();
    return frame;
}

Result<> Feed::sendFrames() {
    const bool lockstep = m_settings.format.lockstep;
    const double periodMs = 1000 / m_settings.format.rateHz;
    DropReason culprit = DropReason::SlowDrawing;
    double lastTransferMs = 0;

    for (std::int64_t number = 0;; ++number) {
        Lock lock(m_mutex);
        const auto isOver = [&] { return m_stop.stop_requested() || isPastEnd(number); };
        m_changed.wait(
            lock, [&] { return isOver() || (lockstep ? !m_queue.empty() : m_start.has_value()); });
        if (lockstep ? isOver() : m_changed.wait_until(lock, dueTime(number), isOver))
            return {};
        // A frame whose whole period has passed is late too, and so is the drawing that waited on
        // it.
        const bool isInTime = lockstep || FeedClock::now() < dueTime(number + 1);
        lock.unlock();
        if (!isInTime)
            culprit = lastTransferMs > periodMs / 2 ? DropReason::SlowSink : DropReason::LateWaking;

        const std::optional<Cued> frame = takeFromQueue(number);
        FrameEntry entry{number, frame ? std::optional(frame->facts) : std::nullopt, culprit};
        const bool isSent = isInTime && frame && frame->picture;

        const Result<> passed = isSent ? deliver(entry, *frame) : m_sink->skip();
        if (isSent) {
            lastTransferMs = entry.transferMs;
            culprit = DropReason::SlowDrawing;
        }
        count(entry);
        RETURN_IF_FAILED(passed);
        RETURN_IF_FAILED(logFinished(false));
    }
}

Result<> Feed::deliver(FrameEntry& entry, const Cued& frame) {
    Stopwatch watch;
    m_isInSink = true;
    Result<> sent = m_sink->send(*frame.picture);
    m_isInSink = false;
    entry.transferMs = watch.lapMs();
    entry.latencyMs = toMilliseconds(FeedClock::now() - frame.posed);
    entry.dropped = sent ? std::nullopt : std::optional(DropReason::Failure);
    if (sent) {
        const Lock lock(m_mutex);
        const FeedClock::time_point before = std::exchange(m_lastSentAt, FeedClock::now());
        if (std::exchange(m_lastSent, frame.picture))
            entry.intervalMs = toMilliseconds(m_lastSentAt - before);
    }
    return sent;
}

void Feed::count(FrameEntry entry) {
    if (!std::exchange(m_wasSent, !entry.dropped) && entry.facts) // what it repeats never arrived
        entry.facts->isRepeat = false;
    m_unlogged.push_back(entry);
    const Lock lock(m_mutex);
    const FeedClock::time_point end =
        std::max(FeedClock::now(), dueTime(m_settings.format.lockstep ? 0 : entry.number + 1));
    m_counters.seconds = toMilliseconds(end - dueTime(0)) / 1000;
    if (entry.dropped) {
        ++m_counters.dropped;
        m_counters.lastDrop = entry.dropped;
        return;
    }
    ++m_counters.sent;
    m_counters.worstErrorPx = std::max(m_counters.worstErrorPx, entry.facts->errorPx);
    m_counters.repeated += entry.facts->isRepeat ? 1 : 0;
    ++m_latencies[static_cast<int>(std::ceil(10 * entry.latencyMs))];
}

void Feed::takeBackFramesInFlight() {
    const Lock lock(m_mutex);
    std::size_t left = m_sink->framesInFlight();
    for (auto entry = m_unlogged.rbegin(); entry != m_unlogged.rend() && left > 0; ++entry) {
        if (entry->dropped)
            continue;
        --left;
        m_counters.lastDrop = entry->dropped = DropReason::Failure;
        entry->intervalMs = 0;
        m_counters.repeated -= entry->facts->isRepeat ? 1 : 0;
        --m_counters.sent;
        ++m_counters.dropped;
    }
}

Result<> Feed::logFinished(bool isLast) {
    const auto isFinished = [this](const FrameEntry& oldest) {
        const std::size_t inFlight = m_sink->framesInFlight();
        return oldest.facts && (oldest.dropped || inFlight == 0 ||
                                std::cmp_greater(std::ranges::count_if(m_unlogged,
                                                                       [](const FrameEntry& entry) {
                                                                           return !entry.dropped;
                                                                       }),
                                                 inFlight));
    };
    for (; !m_unlogged.empty() && (isLast || isFinished(m_unlogged.front()));
         m_unlogged.pop_front()) {
        FrameEntry& entry = m_unlogged.front();
        if (!entry.dropped && entry.facts->whenSent)
            RETURN_IF_FAILED(std::exchange(entry.facts->whenSent, {})());
        if (m_settings.log)
            RETURN_IF_FAILED(m_settings.log(entry));
    }
    return {};
}

} // namespace terrastage
