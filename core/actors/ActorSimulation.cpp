#include "core/actors/ActorSimulation.h"

#include "core/actors/Bearings.h"
#include "core/actors/behaviour/Avoidance.h"
#include "core/actors/behaviour/Casting.h"
#include "core/actors/behaviour/Controller.h"
#include "core/actors/behaviour/Performer.h"
#include "core/actors/behaviour/Sensor.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr Time lookInterval = 500ms;
/// Of steps that are not skipped.
constexpr std::int64_t maxSteps = 24h / actorStep;

Time stepAtOrAfter(Time time) {
    return (time + actorStep - tick) / actorStep * actorStep;
}

} // namespace

ActorSimulation::ActorSimulation(const SimulationInputs& inputs,
                                 const std::map<std::size_t, ActorRecord>& visitors,
                                 EventQueue& eventQueue, std::shared_ptr<PassabilityCaches> caches)
    : m_periods(inputs.periods), m_caches(std::move(caches)), m_results{recordsOf(m_periods), {}},
      m_context(inputs.scenario, m_periods.front(), eventQueue, m_caches),
      m_noGround(inputs.scenario.base), m_actorOfRecord(m_results.records.size()) {
    castActors(m_results.records, inputs.take, m_context);
    for (Actor& actor : m_context.actors)
        m_actorOfRecord[&actor.record - m_results.records.data()] = &actor;
    addVisitors(visitors);
    setAlarms();
    enterPeriods();
}

void ActorSimulation::addVisitors(const std::map<std::size_t, ActorRecord>& visitors) {
    std::vector<std::pair<Time, Time>> visits;
    for (const auto& [index, record] : visitors) {
        m_context.visitors[index] = {&record, m_context.sideNamed(record.entity.side)};
        for (const Sighting& sighting : record.sightings)
            visits.emplace_back(sighting.time, sighting.end);
    }
    // One that keeps to a path is seen and avoided as a visitor is.
    for (std::size_t index = std::size_t{1} << 47U; const ActorRecord& record : m_results.records) {
        if (const TimedPath* path = record.track.path()) {
            m_context.visitors[index++] = {&record, m_context.sideNamed(record.entity.side)};
            if (!isNeutral(record.entity.side)) // which nobody keeps watch for
                visits.emplace_back(path->start(), path->end() + 10s);
        }
    }
    std::ranges::sort(visits);
    for (const auto& [start, end] : visits) {
        if (m_visits.empty() || m_visits.rbegin()->second < start)
            m_visits[start] = end;
        m_visits.rbegin()->second = std::max(m_visits.rbegin()->second, end);
    }
}

void ActorSimulation::enterPeriods() {
    for (; m_nextPeriod < m_periods.size() && m_periods[m_nextPeriod].from <= m_context.now;
         ++m_nextPeriod) {
        const PlanPeriod& period = m_periods[m_nextPeriod];
        enterPeriod(period, m_results.records, m_context);
        m_context.solids = solidsAmong(m_results.records, m_context.scenario.lattice());
        if (m_nextPeriod == 0)
            continue;
        m_context.layer = PhysicalLayer(*period.plan, period.materials, m_caches, m_context.blasts);
        clearFlattenedProps();
        for (Actor& actor : m_context.actors)
            actor.orders.needsPlan = actor.orders.needsPlan || actor.orders.isUnderWay();
    }
}

void ActorSimulation::clearFlattenedProps() {
    for (const ActorRecord& record : m_results.records)
        if (record.damageAt(latestTime) >= 1)
            m_context.layer.flatten(record.entity.id);
    std::ranges::for_each(m_context.passability, &PassabilityMap::invalidate);
}

namespace {

void addTimesOf(const Rule& rule, std::set<Time>& alarms) {
    Rule::forEachClause(rule, [&](const Clause& clause) {
        if (clause.verb == Verb::TimeComes || clause.verb == Verb::IsAfter)
            alarms.insert(fromSeconds(clause.amount));
    });
}

} // namespace

void ActorSimulation::setAlarms() {
    std::set<Time>& alarms = m_fixedAlarms;
    for (const Actor& actor : m_context.actors)
        for (const auto& [time, keys] : actor.drive ? *actor.drive : Drive())
            alarms.insert(time);
    for (const PlanPeriod& period : m_periods) {
        alarms.insert(period.from);
        for (const auto& [id, entity] : period.plan->entities)
            if (entity.role == Role::Actor && m_results.find(id))
                alarms.insert(std::clamp(entity.start, Time::zero(), latestTime));
        for (const std::size_t index : activeRulesOf(*period.plan)) {
            const Rule& rule = period.plan->rules[index];
            const Clause& when = rule.when;
            if (when.verb == Verb::EventHappens)
                m_awaitedEvents.insert(when.object);
            if (when.verb == Verb::TimeComes)
                m_state.awaitedTimesS.insert(when.amount);
            addTimesOf(rule, alarms);
        }
    }
    m_context.repeatsUntil = 1h + std::max(m_context.eventQueue.lastAuthoredTime(),
                                           alarms.empty() ? Time::zero() : *alarms.rbegin());
}

Checkpoint ActorSimulation::checkpoint() const {
    CHECK(m_state.lastStep && m_newSmoke.empty());
    const DerivedEvents& derived = m_context.eventQueue.derived();
    Checkpoint made{.step = m_state,
                    .common = static_cast<const CommonState&>(m_context),
                    .derivedEvents = derived.order.size(),
                    .derivedFirings = derived.firings.size()};
    for (const ActorState& actor : m_context.actors) {
        made.actors.push_back(actor);
        made.bytes += actor.bytes();
    }
    for (const ActorRecord& record : m_results.records)
        made.lengths.push_back({record.track.keyCount(), record.hits.size(), record.journal.size(),
                                record.courses.size()});
    made.bytes += std::span(made.lengths).size_bytes();
    return made;
}

void ActorSimulation::resume(const Checkpoint& checkpoint, const ActorResults& results) {
    CHECK(checkpoint.actors.size() == m_context.actors.size() &&
          checkpoint.lengths.size() == m_results.records.size());
    m_context.now = checkpoint.time();
    enterPeriods();
    m_state = checkpoint.step;
    static_cast<CommonState&>(m_context) = checkpoint.common;
    for (Actor& actor : m_context.actors)
        static_cast<ActorState&>(actor) = checkpoint.actors[actor.index];
    const auto copyFirst = [](std::size_t count, const auto& from, auto& to) {
        to.assign(from.begin(), from.begin() + static_cast<std::ptrdiff_t>(count));
    };
    for (std::size_t index = 0; index < m_results.records.size(); ++index) {
        ActorRecord& record = m_results.records[index];
        const ActorRecord& earlier = *results.find(record.entity.id);
        const Checkpoint::Lengths& lengths = checkpoint.lengths[index];
        record.track.rewindFrom(earlier.track, lengths.track);
        copyFirst(lengths.hits, earlier.hits, record.hits);
        copyFirst(lengths.journal, earlier.journal, record.journal);
        copyFirst(lengths.courses, earlier.courses, record.courses);
    }
    m_context.solids = solidsAmong(m_results.records, m_context.scenario.lattice());
    clearFlattenedProps();
}

void ActorSimulation::recall(const Scheduled& entry, const Change* change) {
    if (change && entry.time > Time::zero())
        m_context.changes.push_back(change);
    if (const auto shock = m_context.firstMaterials.hasCover() ? Shock::of(entry) : std::nullopt)
        m_context.blasts.add(*shock);
}

std::optional<Time> ActorSimulation::nextStep() {
    if (m_results.records.empty() || m_state.steps == maxSteps)
        return std::nullopt;
    if (!m_state.lastStep)
        return Time::zero();

    Time next = *m_state.lastStep < m_state.busyUntil ? *m_state.lastStep : Time::max();
    const auto wakeAt = [&](const std::optional<Time>& time) {
        next = std::min(next, time.value_or(next));
    };
    wakeAt(m_context.eventQueue.nextTime());
    if (const auto alarm = m_fixedAlarms.upper_bound(*m_state.lastStep);
        alarm != m_fixedAlarms.end())
        wakeAt(*alarm);
    // Actors keep looking round for as long as any visitor is there.
    if (const auto visit = m_visits.upper_bound(*m_state.lastStep); !m_context.actors.empty()) {
        if (visit != m_visits.begin() && std::prev(visit)->second > *m_state.lastStep)
            wakeAt(m_state.lastStep);
        else if (visit != m_visits.end())
            wakeAt(visit->first);
    }
    if (!m_context.alarms.empty())
        wakeAt(*m_context.alarms.begin());
    if (!m_context.messages.empty())
        wakeAt(m_context.messages.begin()->first);
    if (!m_state.impacts.empty())
        wakeAt(m_state.impacts.begin()->first);
    for (const SmokeBank& bank : m_context.smoke)
        wakeAt(bank.nextChange(*m_state.lastStep));
    // Actors may see further as the weather clears.
    if (const auto change = nextWeatherChange(m_context.scenario.weather, *m_state.lastStep);
        change && !m_context.actors.empty())
        wakeAt(*change + std::chrono::seconds(1));
    if (next > latestTime)
        return std::nullopt;
    return std::max(*m_state.lastStep + actorStep, stepAtOrAfter(next));
}

void ActorSimulation::broadcast(const Stimulus& stimulus) {
    for (Actor& actor : m_context.actors)
        if (!actor.ruleStates.empty() && !actor.isAbsent)
            actor.stimuli.push_back(stimulus);
}

void ActorSimulation::witness(const Scheduled& entry, const Change* change) {
    if (m_results.records.empty())
        return;
    m_state.busyUntil = std::max(m_state.busyUntil, entry.time + lookInterval);
    recall(entry, change);
    if (change || (isBlast(entry.event->type) && m_context.firstMaterials.hasTrees()))
        std::ranges::for_each(m_context.passability, &PassabilityMap::invalidate);
    if (m_awaitedEvents.contains(entry.event->id))
        broadcast({{Verb::EventHappens, entry.event->id}, entry.event->id});
    if (entry.event->type == EventType::Smoke && !m_context.actors.empty())
        m_newSmoke.push_back(entry);

    const auto shock = Shock::of(entry);
    const double reachM = shock ? shock->reachM(Shock::faintestKPa) : 0;
    for (std::size_t index = 0; shock && index < m_results.records.size(); ++index) {
        const ActorRecord& record = m_results.records[index];
        const Vec2& place =
            m_actorOfRecord[index] ? m_actorOfRecord[index]->pose.place : record.entity.position;
        const double minKPa =
            record.kind.hasCloth() ? Shock::faintestKPa : 0.15 * record.kind.strengthKPa;
        if (record.isSimulated() && (place - shock->place).squaredNorm() < square(reachM) &&
            shock->overpressureKPa(place) >= minKPa)
            m_state.impacts.emplace(shock->arrivalAt(place),
                                    Impact{*shock, entry.event->id, index});
    }
}

void ActorSimulation::suffer(const Impact& impact, Time time) {
    constexpr double shareInShelter = 0.5;
    ActorRecord& record = m_results.records[impact.target];
    Actor* actor = m_actorOfRecord[impact.target];
    const double before = record.damageAt(time);
    if (before >= 1 || !record.isPresentAt(time))
        return;

    const Shock& shock = impact.shock;
    const ActorPose pose = actor ? actor->pose : record.track.at(time);
    const Vec2 away = (pose.place - shock.place).normalized();
    // From the top of the fireball, and the ground as it was before the crater.
    GroundReader& ground = m_context.ground;
    ground.setGround(m_context.layer.ground().at({shock.time - tick}));
    const bool isSheltered = !clearsGround(
        ground, ground.onGround(shock.place) + Vec3(0, 0, shock.heightM + 0.3 * shock.scaleM),
        m_context.topOf(record, pose.place));
    ground.setGround(m_context.layer.ground());

    const double overpressureKPa =
        shock.overpressureKPa(pose.place) * (isSheltered ? shareInShelter : 1);
    const double damage = damageOfLoad(
        overpressureKPa * exposureOf(record.sizeM(), pose.heading, away) / record.kind.strengthKPa);
    if (damage > 0 || record.kind.hasCloth())
        record.hits.push_back({time, away, overpressureKPa, std::min(1.0, before + damage)});
    if (damage == 0)
        return;

    record.journal.push_back({m_context.now, Note::Part::Sensor,
                              (before + damage >= 1 ? Text::tr("Is destroyed by %L2 kPa from %1.")
                                                    : Text::tr("Is damaged by %L2 kPa from %1."))
                                  .arg(m_context.nameOfEvent(impact.cause))
                                  .arg(std::lround(overpressureKPa)),
                              Note::Topic::IsHit});
    if (actor) {
        actor->stimuli.push_back({{Verb::IsHit}, impact.cause});
    } else if (before + damage >= 1 && record.kind.isObstacle) {
        m_context.layer.flatten(record.entity.id);
        std::ranges::for_each(m_context.passability, &PassabilityMap::invalidate);
        for (Actor& other : m_context.actors)
            other.orders.needsPlan =
                other.orders.needsPlan || (!other.orders.reachesGoal && other.isActive());
    }
}

void ActorSimulation::sense() {
    StepContext& context = m_context;
    const Wind wind = m_newSmoke.empty() ? Wind() : context.scenario.windOnGrid();
    for (const Scheduled& entry : std::exchange(m_newSmoke, {}))
        context.smoke.push_back(SmokeBank::of(entry, wind, context.ground));
    std::erase_if(context.smoke,
                  [&](const SmokeBank& bank) { return !bank.nextChange(context.now); });

    while (!m_state.impacts.empty() && m_state.impacts.begin()->first <= context.now) {
        const auto due = m_state.impacts.extract(m_state.impacts.begin());
        suffer(due.mapped(), due.key());
    }
    while (!context.messages.empty() && context.messages.begin()->first <= context.now)
        deliver(context.messages.extract(context.messages.begin()).mapped(), context);
    while (!m_state.awaitedTimesS.empty() &&
           fromSeconds(*m_state.awaitedTimesS.begin()) <= context.now)
        broadcast({{Verb::TimeComes,
                    {},
                    m_state.awaitedTimesS.extract(m_state.awaitedTimesS.begin()).value()}});

    const bool looks = context.now % lookInterval == Time::zero();
    if (looks)
        lookForEnemies(context);
    takeCensus(context);
    for (Actor& actor : context.actors) {
        if (!actor.isActive())
            continue;
        noticeZones(actor, context);
        if (looks)
            lookForCraters(actor, context);
    }
}

void ActorSimulation::perform(Actor& actor) {
    StepContext& context = m_context;
    if (actor.isAbsent)
        return;
    const ActorPose before = actor.pose;
    const Keys keys =
        actor.drive ? keysDuring(*actor.drive, context.now - actorStep, context.now) : Keys{};
    if (actor.isDestroyed()) {
        actor.pose.activity = Activity::Destroyed;
        actor.stimuli.clear();
    } else if ((keys & driveKey::inControl) != 0) {
        finishDeferredPlan(actor, context);
        followRules(actor, context);
        drive(actor, keys, context);
    } else {
        if (before.activity == Activity::Driven) {
            context.note(actor, Note::Part::Controller, Text::tr("Is handed back."));
            actor.pose = {before.place, before.heading};
            actor.orders.needsPlan = true;
        }
        followRules(actor, context);
        planOrDefer(actor, context);
        move(actor, context);
    }

    const ActorPose& after = actor.pose;
    actor.record.track.addStep(context.now, before, after);
    if (after.place != before.place || after.heading != before.heading ||
        after.activity != before.activity || !actor.stimuli.empty() || keys > driveKey::inControl)
        m_state.busyUntil = context.now + lookInterval;
}

void ActorSimulation::setGround(const Ground& ground) {
    m_context.layer.setGround(ground);
    m_context.ground.setGround(ground);
}

Result<> ActorSimulation::step(Time now, const Ground& ground, const Progress& progress) {
    if (!m_state.lastStep ||
        now > *m_state.lastStep + actorStep) // so that they look round before they rest
        m_state.busyUntil = now + lookInterval;
    m_context.now = *(m_state.lastStep = now);
    m_context.alarms.erase(m_context.alarms.begin(), m_context.alarms.upper_bound(now));
    ++m_state.steps;
    enterPeriods();

    setGround(ground);
    sense();
    for (Actor& actor : m_context.actors) {
        if (actor.orders.needsPlan || actor.orders.isPlanDeferred)
            RETURN_IF_FAILED(progress.report(0));
        perform(actor);
    }
    setGround(m_noGround); // or the history would have to copy itself to grow
    return {};
}

double ActorSimulation::shareDone() const {
    const auto steps = static_cast<double>(m_state.steps);
    return m_results.records.empty() ? 1 : steps / (steps + 3000);
}

ActorResults ActorSimulation::finish() && {
    for (Actor& actor : m_context.actors)
        actor.record.track.addStep(*m_state.lastStep + actorStep, actor.pose, actor.pose);
    if (m_state.steps == maxSteps)
        m_context.problems.push_back(
            {.message =
                 Text::tr("Actors are followed through 24 hours of activity, and stop at %1.")
                     .arg(formatClock(*m_state.lastStep)),
             .time = m_state.lastStep});
    m_results.problems = std::move(m_context.problems);
    return std::move(m_results);
}

} // namespace terrastage
