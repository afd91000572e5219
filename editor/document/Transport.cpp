#include "editor/document/Transport.h"

namespace terrastage {

Transport::Transport() {
    m_ticks.setInterval(16);
    m_ticks.setTimerType(Qt::PreciseTimer);
    connect(&m_ticks, &QTimer::timeout, this, &Transport::advance);
}

void Transport::seek(Time time) {
    reanchor(std::clamp(time, Time::zero(), latestTime), m_anchor.speed);
}

void Transport::setLoop(const std::optional<Range>& loop) {
    m_loop = loop && loop->first < loop->second ? loop : std::nullopt;
    Q_EMIT loopChanged();
}

void Transport::setRate(double rate) {
    m_rate = rate;
    play(direction());
}

void Transport::play(int direction) {
    reanchor(m_time, direction * m_rate);
}

void Transport::follow(Time time, double speed) {
    m_rate = speed == 0 ? m_rate : std::abs(speed);
    reanchor(time, speed);
}

void Transport::shuttle(int direction) {
    const auto* faster = std::ranges::upper_bound(rates, m_rate);
    if (this->direction() != direction)
        m_rate = 1;
    else if (faster != rates.end())
        m_rate = *faster;
    play(direction);
}

void Transport::stepToEvent(const World& world, int direction) {
    std::optional<Time> found;
    for (const Scheduled& entry : world.schedule())
        if (entry.happens() && !isGroup(entry.event->type) &&
            (direction > 0 ? entry.time > m_time && !found : entry.time < m_time))
            found = entry.time;
    reanchor(found.value_or(direction > 0 ? m_time : Time::zero()), 0);
}

void Transport::reanchor(Time time, double speed) {
    m_anchor = {time, std::chrono::steady_clock::now(), speed};
    m_time = time;
    if (isPlaying())
        m_ticks.start();
    else
        m_ticks.stop();
    Q_EMIT anchorChanged();
    Q_EMIT timeChanged();
}

void Transport::advance() {
    const Time before = std::exchange(m_time, m_anchor.at(std::chrono::steady_clock::now()));
    if (m_loop && before < m_loop->second && m_time >= m_loop->second)
        seek(m_loop->first);
    else if (m_loop && before > m_loop->first && m_time <= m_loop->first)
        seek(m_loop->second);
    else if (m_time == (direction() > 0 ? latestTime : Time::zero()))
        play(0);
    else
        Q_EMIT timeChanged();
}

} // namespace terrastage
