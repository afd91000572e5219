#pragma once

#include "core/scenario/Scenario.h"

namespace terrastage {

/// The exercise's clock at one moment.
struct ClockState {
    Time time{};
    double speed = 0;
    QString take = noTake;

    ClockState after(double wallS) const {
        return {std::clamp(time + fromSeconds(speed * wallS), Time::zero(), latestTime), speed,
                take};
    }
    /// As nearly as the network's delays let anyone tell.
    bool agreesWith(const ClockState& other, double slackS) const {
        return speed == other.speed && take == other.take &&
               std::abs(toSeconds(time - other.time)) <= slackS * std::abs(speed);
    }
};

} // namespace terrastage
