#pragma once

#include "editor/debrief/Comparing.h"
#include "editor/debrief/Debrief.h"
#include "editor/feed/LiveFeed.h"
#include "editor/framework/Editor.h"

namespace terrastage {

/// What the instructor does with takes. Each change is one undo step.
struct Instructing {
    Editor& editor;
    LiveFeed& feed;
    Debrief& debrief;
    Comparing& comparing;

    /// From time 0, for the next class. One that is running ends.
    void startTake() const;
    void endTake() const;
    /// The inputs of the take shown, on the present plan.
    void runAgain() const;
    /// Starts a copy of the shown take, and compares the two.
    void askWhatIf() const;
    void removeTake() const;
    void replay() const { rewind(1); }
    /// To the start of the plan, with no marks of a debrief. A take that is running ends.
    void reset() const;

    // These work at the time that the trainees see, on those of the events that are still to come.
    // From the plan, they start a take.
    void fire(const EventIds& ids) const;
    void delay(const EventIds& ids, Time by) const;
    /// Those to come, and what is left of barrages and phases that are under way.
    EventIds toCancel(const EventIds& ids, std::size_t maxCount = -1) const;
    void cancel(const EventIds& ids) const;
    bool isAnyToCome(const EventIds& ids) const;

private:
    void rewind(int direction) const;
    EventIds toCome(const EventIds& ids, std::size_t maxCount = maxEvents) const;
};

} // namespace terrastage
