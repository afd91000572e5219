#pragma once

#include "core/history/Complex.h"
#include "core/history/History.h"

namespace terrastage {

/// Theorem 1 as it stands: every change up to a time, one after another, on the first terrain.
RegionalComplex replayHistory(const History& history, Time time, const MaterialMap& regions);

/// The first phase of extraction. Each change that overlaps a single predecessor is folded into it
/// (Theorem 3), which leaves fewer and larger steps to the same terrain. The first step stands for
/// the first terrain. The history itself keeps every change.
std::vector<RegionalComplex> foldHistory(const History& history, Time time,
                                         const MaterialMap& regions);

/// The second phase: the steps in order, each only on the regions that it touches.
RegionalComplex applySteps(std::vector<RegionalComplex> steps);

/// All changes so far, folded into one that takes the first terrain to this ground.
Patch foldWhole(const Ground& ground);
/// Has that patch on the ground from time 0, as a change for each of its blocks.
History historyOfFolded(Ground bare, const std::shared_ptr<const Patch>& folded);

} // namespace terrastage
