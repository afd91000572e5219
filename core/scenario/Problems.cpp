#include "core/scenario/Problems.h"

#include "core/scenario/FeatureTables.h"
#include "core/scenario/Items.h"
#include "core/scenario/RegionEditing.h"

namespace terrastage {
namespace {

/// The editor's lists show the label, and other rows refer to the id.
QString labelAndIdOf(const auto& item) {
    return item.label.isEmpty() ? titleOf(item)
                                : QString("%1 (%2)").arg(titleOf(item), toText(item.id));
}

std::optional<Problem> problemOf(const Scheduled& entry, const Scenario& scenario,
                                 const EventIds& lost) {
    const Event& event = *entry.event;
    const auto never = [&](const QString& why, bool isFault = true) {
        return Problem{
            Text::tr("%1 never happens: %2").arg(labelAndIdOf(event), why), event.id, {}, isFault};
    };
    const auto causesThat = [&](const auto& holds) {
        std::vector<EventId> ids;
        std::ranges::copy_if(event.after, std::back_inserter(ids), holds);
        return joinIds(ids);
    };
    switch (entry.status) {
    case Status::Impossible:
        return never(findFault(event, scenario.lattice())->message);
    case Status::Dangling:
        if (const auto phase = scenario.events.find(event.phase);
            !event.phase.empty() &&
            (phase == scenario.events.end() || phase->second.type != EventType::Phase))
            return never(
                Text::tr("it is in \"%1\", and no phase has that id.").arg(toText(event.phase)));
        return never(
            Text::tr("it comes after %1, and no event has that id.")
                .arg(causesThat([&](const EventId& id) { return !scenario.events.contains(id); })));
    case Status::InCycle:
        return never(
            Text::tr("it is in, or waits for, a cycle of events that come after each other."));
    case Status::TooLate:
        return never(Text::tr("it would come more than 30 days after the start."));
    case Status::Waiting: {
        const QString causes = causesThat([&](const EventId& id) { return lost.contains(id); });
        return causes.isEmpty()
                   ? std::nullopt
                   : std::optional(
                         never(Text::tr("it comes after %1, which is disabled or never happens.")
                                   .arg(causes),
                               false));
    }
    case Status::Happens:
    case Status::Disabled:
    case Status::Cancelled:
    case Status::Held:
        break;
    }
    return std::nullopt;
}

std::optional<Problem> problemOf(RegionId id, const Region& region, const Scenario& scenario) {
    const QString name = titleOf(id, region);
    if (!region.material.empty() && !findMaterial(scenario.materials, toText(region.material)))
        return Problem{Text::tr("%1 paints nothing: \"%2\" is not a material.")
                           .arg(name, toText(region.material)),
                       {},
                       id};
    if (!region.shape.bounds().intersects(scenario.lattice().extent()))
        return Problem{Text::tr("%1 covers no part of the terrain.").arg(name), {}, id, false};
    return std::nullopt;
}

void addFeatureProblems(const Scenario& scenario, std::vector<Problem>& problems) {
    forEachFeatureTable([&](const auto& table) {
        for (const auto& [id, thing] : scenario.*table.things)
            if (const Result<> sound = checkFeature(thing, scenario.lattice()); !sound)
                problems.push_back(
                    {.message = Text::tr("%1 is left out: %2")
                                    .arg(titleOf(id, thing), sound.error().message)});
    });
}

} // namespace

std::vector<Problem> findProblems(const Scenario& scenario, const std::vector<Scheduled>& schedule,
                                  bool isTake) {
    std::vector<Problem> problems;
    EventIds lost; // causes come first in the schedule
    for (const Scheduled& entry : schedule) {
        if (entry.isRound)
            continue;
        const auto problem = problemOf(entry, scenario, lost);
        if (problem)
            problems.push_back(*problem);
        if (problem || entry.status == Status::Disabled)
            lost.insert(entry.event->id);
    }
    for (const auto& [id, region] : scenario.regions)
        if (const auto problem = problemOf(id, region, scenario))
            problems.push_back(*problem);
    for (const auto kinds = entityKinds(scenario.models);
         const auto& [id, entity] : scenario.entities)
        if (const auto fault = findFault(entity, scenario.lattice(), kinds))
            problems.push_back(
                {.message =
                     Text::tr("%1 is left out: %2").arg(labelAndIdOf(entity), fault->message),
                 .entity = id});
    addFeatureProblems(scenario, problems);
    for (const Rule& rule : scenario.rules)
        if (const auto fault = rule.enabled ? findFault(rule, scenario) : std::nullopt)
            problems.push_back(
                {.message = Text::tr("The rule %1 cannot run: %2").arg(toText(rule.id), *fault),
                 .rule = rule.id});
    // Cameras are the plan's, and may go with an actor that an earlier take lacks.
    for (const NamedCamera& camera : scenario.cameras)
        if (!isTake && !camera.actor.empty() && !scenario.entities.contains(camera.actor))
            problems.push_back(
                {.message = Text::tr("The camera %1 goes with %2, and no actor has that id.")
                                .arg(camera.name, toText(camera.actor))});
    for (const SensorSpec& sensor : scenario.sensors)
        if (!sensor.camera.isEmpty() && !scenario.findCamera(sensor.camera))
            problems.push_back(
                {.message = Text::tr("The sensor %1 is mounted on %2, and no camera has that name.")
                                .arg(sensor.name, sensor.camera)});
    std::ranges::stable_sort(problems, std::greater(), &Problem::isFault);
    return problems;
}

} // namespace terrastage
