#include "core/actors/Checkpoints.h"

#include "core/actors/Visitors.h"
#include "core/actors/behaviour/Casting.h"

namespace terrastage {

namespace {

/// A row of a file may have no point, and its position then equals nothing, not even itself.
bool areAlike(const Entities::value_type& a, const Entities::value_type& b) {
    return a == b ||
           (a.first == b.first && a.second.position.hasNaN() && b.second.position.hasNaN());
}

bool haveSameCast(const PlanPeriod& before, const PlanPeriod& after) {
    const Scenario& a = *before.plan;
    const Scenario& b = *after.plan;
    return before.from == after.from && a.base == b.base && a.settings == b.settings &&
           a.weather == b.weather && std::ranges::equal(a.entities, b.entities, areAlike) &&
           a.models == b.models && a.rules == b.rules && activeRulesOf(a) == activeRulesOf(b) &&
           before.materials->hash() == after.materials->hash() &&
           a.materialsInUse() == b.materialsInUse();
}

/// The time of the earlier entry at the first place where two lists in time order differ.
Time firstMismatch(const auto& some, const auto& others, const auto& isSame, const auto& timeOf) {
    const auto [one, other] =
        std::mismatch(some.begin(), some.end(), others.begin(), others.end(), isSame);
    return std::min(one == some.end() ? Time::max() : timeOf(*one),
                    other == others.end() ? Time::max() : timeOf(*other));
}

Time divergenceOfEvents(const SimulationInputs& before, const SimulationInputs& after) {
    const auto happening = [](const SimulationInputs& inputs) {
        std::vector<Scheduled> schedule = makeSchedule(inputs.scenario, inputs.take);
        std::erase_if(schedule, [](const Scheduled& entry) { return !entry.happens(); });
        return schedule;
    };
    return firstMismatch(
        happening(before), happening(after),
        [](const Scheduled& a, const Scheduled& b) {
            return a.time == b.time && (a.event == b.event || *a.event == *b.event);
        },
        [](const Scheduled& entry) { return entry.time; });
}

/// Calls `visit(one, other)` for each key of two maps, with `missing` where one lacks it.
void forEachKey(const auto& some, const auto& others, const auto& missing, const auto& visit) {
    for (const auto& [key, value] : some)
        visit(value, others.contains(key) ? others.at(key) : missing);
    for (const auto& [key, value] : others)
        if (!some.contains(key))
            visit(missing, value);
}

Time divergenceOfFirings(const Take& before, const Take& after) {
    Time first = Time::max();
    // A rule looks one step ahead for a firing that would make its own needless.
    forEachKey(before.firings, after.firings, Time::max(), [&](Time one, Time other) {
        if (one != other)
            first = std::min(first, std::min(one, other) - actorStep);
    });
    forEachKey(before.stops, after.stops, Time::max(), [&](Time one, Time other) {
        if (one != other)
            first = std::min({first, one, other});
    });
    return first;
}

} // namespace

void Checkpoints::add(Checkpoint checkpoint, Time focus) {
    constexpr std::size_t capBytes = 128 * mebibyte;
    constexpr std::size_t maxCount = 128;
    CHECK(!last() || last()->time() < checkpoint.time());
    const std::size_t room =
        std::clamp<std::size_t>(capBytes / (checkpoint.bytes + 1), 3, maxCount);
    m_all.push_back(std::make_shared<const Checkpoint>(std::move(checkpoint)));

    while (m_all.size() > room) {
        std::pair<Time, std::ptrdiff_t> smallestGap{Time::max(), 0};
        for (std::size_t index = 0; index + 1 < m_all.size(); ++index) {
            const Time next = m_all[index + 1]->time();
            if (m_all[index]->time() >= focus || next < focus)
                smallestGap =
                    std::min(smallestGap,
                             {next - (index > 0 ? m_all[index - 1]->time() : Time::zero()), index});
        }
        m_all.erase(m_all.begin() + smallestGap.second);
    }
}

Checkpoints Checkpoints::before(Time time) const {
    Checkpoints earlier = *this;
    std::erase_if(earlier.m_all,
                  [time](const auto& checkpoint) { return checkpoint->time() >= time; });
    return earlier;
}

Time firstDifferenceOfPlans(const PlanPeriods& some, const PlanPeriods& others) {
    return firstMismatch(some, others, haveSameCast,
                         [](const PlanPeriod& period) { return period.from; });
}

Time firstDifferenceOfDrives(const Take* one, const Take* other) {
    Time first = Time::max();
    const Take none;
    forEachKey((one ? *one : none).drives, (other ? *other : none).drives, Drive(),
               [&](const Drive& some, const Drive& others) {
                   first = std::min(first,
                                    firstMismatch(some, others, std::equal_to(),
                                                  [](const auto& entry) { return entry.first; }));
               });
    return first;
}

Time firstDivergence(const SimulationInputs& before, const DerivedEvents& derived,
                     const SimulationInputs& after) {
    // A later period may bring actors of its own, and checkpoints number them all.
    if (firstDifferenceOfPlans(before.periods, after.periods) != Time::max())
        return Time::zero();
    const Take none;
    const Take& earlier = before.take ? *before.take : none;
    const Take& later = after.take ? *after.take : none;
    Time first = std::min(
        {divergenceOfEvents(before, after), divergenceOfFirings(earlier, later),
         firstDifferenceOfDrives(before.take, after.take),
         firstDifferenceOfReports(before.scenario, before.take, after.scenario, after.take)});

    // A rule may have set off an event that no schedule shows as happening.
    const Time firstFiring =
        derived.firings.empty() ? Time::max() : derived.firings.front().time - actorStep;
    // Or one that the earlier take kept it from setting off.
    for (const Rule& rule : after.scenario.rules)
        for (const Clause& action : rule.actions)
            if (action.verb == Verb::Fire && earlier.retimings.contains(action.object) !=
                                                 later.retimings.contains(action.object))
                first = Time::zero();
    if (earlier.retimings != later.retimings || earlier.entered != later.entered ||
        earlier.pinned != later.pinned)
        first = std::min(first, firstFiring);
    before.scenario.events.forEachDifference(
        after.scenario.events, [&](const EventId& id, const Event* one, const Event* other) {
            for (const Event* event : {one, other})
                if (event && (event->held || !event->after.empty() || !event->phase.empty()))
                    first = std::min(first, firstFiring);
            if (id.find('@') != EventId::npos) // derived events' ids avoid it
                first = Time::zero();
        });
    return first;
}

} // namespace terrastage
