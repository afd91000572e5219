#pragma once

#include "core/scenario/Cameras.h"
#include "core/scenario/Drive.h"
#include "core/scenario/Entity.h"

namespace terrastage {

using RevisionId = std::string;

/// A planned event that one take has at another time, or not at all.
struct Retiming {
    Time from{};            ///< The earliest time at which that makes a difference.
    std::optional<Time> to; ///< None where it is cancelled.

    bool operator==(const Retiming&) const = default;
};

/// What other simulators sent to a take that has been closed.
struct HeardTraffic {
    RevisionId events;       ///< Holds a copy of its craters, out of a GIS's reach.
    Time until = latestTime; ///< A branch has its parent's only up to where it parts.

    bool operator==(const HeardTraffic&) const = default;
};

/// The record of one run: the plan that it ran on, and its inputs. It names events and actors as
/// that plan does, whatever they are later renamed.
struct Take {
    QString name;
    std::map<EventId, Time> firings = {}; ///< Of held events.
    std::vector<Bookmark> bookmarks = {};
    SharedMap<EntityId, Drive> drives = {};
    RecordingId recording = {}; ///< Of the DIS traffic that it hears while it runs.
    Uid uid = 0;

    std::map<EventId, Retiming> retimings = {};
    std::map<EventId, Time> stops = {}; ///< Of barrages, whose later rounds do not fall.
    Events staged = {};                 ///< By the instructor, in this take alone.
    std::map<RecordingId, HeardTraffic> heard = {};
    /// The plan from each time on: at 0, and as it was edited while the take ran.
    std::map<Time, RevisionId> plans = {};

    QString parent = {}; ///< Of a branch, which has its parent's inputs up to `branchTime`.
    Time branchTime{};
    bool isClosed = false; ///< It then takes no more inputs, and no edits of the plan.
    QString notes = {};
    /// How far it had been played when its instructor ended it.
    std::optional<Time> end = {};

    /// Only in a TakeView: when an edit of the plan brought each event in. None happens earlier.
    std::map<EventId, Time> entered = {};
    /// Only in a TakeView: followers of a phase that had started when an edit changed its end.
    std::map<EventId, Time> pinned = {};

    Uid identity() const { return uidOf(name.toStdString(), uid); }
    /// Up to when it has the traffic of a recording; none for another take's.
    std::optional<Time> hearsUntil(const RecordingId& other) const {
        if (const auto found = heard.find(other); found != heard.end())
            return found->second.until;
        return other == recording ? std::optional(latestTime) : std::nullopt;
    }

    bool operator==(const Take&) const = default;
};

/// The inputs that a branch at this time keeps, and nothing else.
Take inputsUpTo(const Take& take, Time time);
/// A take has been run at least this far.
Time lastInputOf(const Take& take);

bool haveSameInputs(const Take& one, const Take& other);

} // namespace terrastage
