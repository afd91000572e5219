#pragma once

#include "core/actors/ActorResults.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// A record for each entity that other simulators reported to a take, which may be null. The key
/// stays the same however many more of them come.
std::map<std::size_t, ActorRecord> visitorsOf(const Scenario& scenario, const Take* take);
void addVisitors(ActorResults& results, std::map<std::size_t, ActorRecord> visitors);

/// The time of the first report that only one of two takes has.
Time firstDifferenceOfReports(const Scenario& one, const Take* inOne, const Scenario& other,
                              const Take* inOther);

} // namespace terrastage
