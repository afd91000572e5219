#include "core/scenario/takes/TakeView.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/References.h"
#include "core/scenario/takes/Revision.h"

namespace terrastage {

namespace {

/// Gives things back the ids under which a take knows them, since ids decide order and randomness.
/// A new thing whose id the take has used gets another.
template <class Things, class Moved>
void keepIds(const char* table, const Things& known, const Things& next, Renames& renames,
             Moved& moved) {
    std::map<Uid, std::string> knownAs;
    std::vector<const typename Moved::mapped_type::value_type*> changed;
    known.forEachDifference(next, [&](const std::string& id, const auto* old, const auto* thing) {
        if (old)
            knownAs[uidOf(id, old->uid)] = id;
        if (thing)
            changed.push_back(thing);
    });
    for (const auto* thing : changed) {
        const Uid uid = uidOf(thing->id, thing->uid);
        std::string id = knownAs.contains(uid) ? knownAs[uid] : thing->id;
        while (!knownAs.contains(uid) &&
               (known.contains(id) || (id != thing->id && next.contains(id))))
            id += '+';
        if (id == thing->id)
            continue;
        renames.add(table, thing->id, id);
        moved.try_emplace(thing->id);
        auto& renamed = moved[id].emplace(*thing);
        renamed.id = id;
        renamed.uid = uid == uidOf(id) ? 0 : uid;
    }
}

/// Lets the edits that were made while a take ran enter it, each from its time on.
class Amender {
public:
    explicit Amender(TakeView& view)
        : m_view(view), m_run(view.scenario), m_take(*view.take), m_cast(view.scenario.entities),
          m_forecast(view.scenario.weather) {}

    void enter(Time time, Scenario plan) {
        Renames renames;
        Edit edit;
        keepIds("events", m_run.events, plan.events, renames, edit.events);
        keepIds("entities", m_cast, plan.entities, renames, edit.entities);
        followRenames(plan, renames, edit);
        swapEdit(plan, edit);

        edit = planDifference(m_run, plan);
        keepPastEvents(time, edit);
        // These decide the past too: the sun, the wind, the sea and all randomness.
        edit.settings.reset();
        // So does the first ground, which every crater is dug into.
        edit.lines.clear();
        edit.buildings.clear();
        edit.shapings.clear();
        // The take's weather so far stays as it was.
        edit.weather.reset();
        if (std::exchange(m_forecast, plan.weather) != plan.weather)
            edit.weather = spliced(m_run.weather, plan.weather, time);
        if (edit.models && !addsModels(*edit.models))
            edit.models.reset();
        for (const auto& [id, entity] : edit.entities)
            if (entity)
                m_cast.set(id, *entity);
        if (!edit.hasTargetsOf({.events = edit.events}))
            m_view.earlier.push_back({time, m_run});
        swapEdit(m_run, edit);
    }

private:
    void keepPastEvents(Time time, Edit& edit) {
        // Whether a rule has set off a held event is known only from the actors, so it may have.
        Take fired = m_take;
        for (const Rule& rule : m_run.rules)
            for (const Clause& action : rule.actions)
                if (action.verb == Verb::Fire)
                    m_firedByRules.insert(action.object);
        for (const EventId& id : m_firedByRules)
            fired.firings[id] = Time::zero();
        const Timetable times(m_run, &fired);
        std::erase_if(edit.events, [&](const auto& entry) {
            const Event* broken = barrageOfRound(m_run.events, entry.first);
            return times.hasHappenedBy(broken ? broken->id : entry.first, time);
        });
        // A new phase may have begun in the past, as when events are grouped. Its members enter one
        // by one.
        for (const auto& [id, event] : edit.events)
            if (event && (event->type != EventType::Phase || m_run.events.contains(id)))
                m_take.entered[id] = time;

        // An edit of its members can move a phase's end, even into the past.
        const Timetable known(m_run, &m_take);
        std::map<EventId, Time> pinned;
        for (const auto& chain : m_run.events.chains()) {
            const auto& [cause, follower] = chain.first;
            if (edit.events.empty() || !m_run.events.contains(cause) ||
                m_run.events.at(cause).type != EventType::Phase)
                continue;
            if (known.hasHappenedBy(follower, time))
                pinned[follower] = known.of(follower);
            else if (!times.hasHappenedBy(follower, time))
                m_take.entered[follower] = time;
        }
        m_take.pinned.merge(pinned);
    }

    /// Puts back the models that the take has, which its past may show, and tells if any are new.
    bool addsModels(Models& models) const {
        std::erase_if(models, [this](const auto& model) {
            return findModel(m_run.models, model->name) != nullptr;
        });
        models.insert(models.begin(), m_run.models.begin(), m_run.models.end());
        return models.size() > m_run.models.size();
    }

    TakeView& m_view;
    Scenario& m_run;
    Take& m_take;
    Entities m_cast;        ///< All that the take has had.
    WeatherKeys m_forecast; ///< Of the latest plan.
    EventIds m_firedByRules;
};

Result<> addPlans(TakeView& view) {
    const std::map<Time, RevisionId>& plans = view.take->plans;
    const auto first = plans.empty() ? std::make_shared<const Scenario>(planIn(view.stored))
                                     : planOf(view.stored, plans.begin()->second);
    RETURN_IF_FAILED(first);
    copyPlan(**first, view.scenario);
    Amender amender(view);
    for (const auto& [time, id] : plans)
        if (time > Time::zero())
            RETURN_IF_FAILED(planOf(view.stored, id).map([&, from = time](const PlanPointer& plan) {
                amender.enter(from, *plan);
            }));
    return {};
}

Result<> addOwnEvents(TakeView& view) {
    const Take& take = *view.take;
    Events& events = view.scenario.events;
    for (const auto& [recording, traffic] : take.heard) {
        const auto heard = planOf(view.stored, traffic.events);
        RETURN_IF_FAILED(heard);
        for (const auto& [id, event] : (*heard)->events)
            if (event.time <= traffic.until)
                events.set(id, event);
    }
    if (!take.recording.empty() && !take.heard.contains(take.recording))
        for (const auto& entry : view.stored.events.recorded())
            if (const Event& event = view.stored.events.at(entry.first);
                event.recording == take.recording)
                events.set(event.id, event);
    for (const auto& [id, event] : take.staged)
        events.set(id, event);
    return {};
}

/// Cameras are the present plan's, and go with actors that it may have renamed.
void pointCameras(TakeView& view) {
    Edit cast;
    view.stored.entities.forEachDifference(
        view.scenario.entities, [&](const EntityId& id, const Entity*, const Entity* entity) {
            cast.entities[id] = entity ? std::optional(*entity) : std::nullopt;
        });
    const Renames renames = renamesIn(view.stored, cast);
    for (NamedCamera& camera : view.scenario.cameras)
        if (const EntityId actor = renames.of("entities", camera.actor);
            view.scenario.entities.contains(actor))
            camera.actor = actor;
}

Result<QString> defaultTakeIn(const Scenario& stored) {
    if (stored.takes.empty())
        return noTake;
    const Take& latest = stored.takes.back();
    if (latest.plans.empty())
        return latest.name;
    return planOf(stored, latest.plans.rbegin()->second).map([&](const PlanPointer& plan) {
        return planDifference(*plan, stored).isEmpty() ? latest.name : noTake;
    });
}

} // namespace

Result<TakeView> viewOf(const Scenario& stored, const QString& take) {
    const auto found =
        (take.isEmpty() ? defaultTakeIn(stored) : take).and_then([&](const QString& name) {
            return stored.findTake(name);
        });
    RETURN_IF_FAILED(found);
    TakeView view{stored, stored};
    if (!*found)
        return view;
    view.take = **found;
    RETURN_IF_FAILED(addPlans(view));
    RETURN_IF_FAILED(addOwnEvents(view));
    pointCameras(view);
    return view;
}

} // namespace terrastage
