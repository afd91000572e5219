#pragma once

#include "core/scenario/Edit.h"
#include "core/world/World.h"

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

struct Remark {
    QString text;
    bool isWarning = true;
};

/// Where a scenario is held and played: an editor, or a subcommand. A station or a gateway serves
/// it, on its thread.
class SessionHost {
public:
    virtual ~SessionHost() = default;

    virtual const Scenario& scenario() const = 0;
    /// It takes no edits for now, as during a drag.
    virtual bool isBusy() const { return false; }
    /// From other stations. It may be empty.
    virtual void receive(const Edit& edit, const Membership& membership) = 0;
    /// Made here, though by no user. It goes to the other stations like any edit.
    virtual void record(const Edit& edit) = 0;

    /// Null while there is none.
    virtual WorldPointer world() const = 0;
    virtual bool isWorldCurrent() const = 0;
    /// Later worlds are to borrow from this one.
    virtual void borrowFrom(const WorldPointer& world) = 0;

    virtual ClockState clockState() const = 0;
    virtual void setClockState(const ClockState& clockState) = 0;

    virtual void tell(const Remark& remark) = 0;
};

} // namespace terrastage
