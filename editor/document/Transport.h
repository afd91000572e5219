#pragma once

#include "core/world/Clock.h"
#include "core/world/World.h"

#include <QTimer>

namespace terrastage {

/// The playhead. It ticks only while it plays. A jump ends a drive, which edits the take: keep no
/// reference into the scenario, or into a list made from it, across a call that moves the playhead.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr std::array rates{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0};

    Transport();

    Time time() const { return m_time; }
    const ClockAnchor& anchor() const { return m_anchor; }
    bool isPlaying() const { return m_anchor.speed != 0; }
    /// How fast it plays, or will, in either direction.
    double rate() const { return m_rate; }

    using Range = std::pair<Time, Time>;
    /// Play that reaches either end of it goes on from the other.
    const std::optional<Range>& loop() const { return m_loop; }
    void setLoop(const std::optional<Range>& loop);

    void seek(Time time);
    void setRate(double rate);
    /// 1 is forward, -1 backward and 0 paused.
    void play(int direction);
    /// Takes another station's time and speed.
    void follow(Time time, double speed);
    /// Plays in a direction, and faster each time that it already does.
    void shuttle(int direction);
    /// To the next or the previous time at which an event happens.
    void stepToEvent(const World& world, int direction);

Q_SIGNALS:
    void timeChanged();
    /// On all but the ticks of steady play.
    void anchorChanged();
    void loopChanged();

private:
    int direction() const { return (m_anchor.speed > 0 ? 1 : 0) - (m_anchor.speed < 0 ? 1 : 0); }
    void reanchor(Time time, double speed);
    void advance();

    ClockAnchor m_anchor;
    Time m_time{};
    double m_rate = 1;
    std::optional<Range> m_loop;
    QTimer m_ticks;
};

} // namespace terrastage
