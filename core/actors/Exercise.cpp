#include "core/actors/Exercise.h"

#include "core/actors/Bearings.h"
#include "core/actors/behaviour/Casting.h"
#include "core/actors/behaviour/Controller.h"
#include "core/actors/behaviour/Performer.h"
#include "core/actors/behaviour/Sensor.h"

namespace terrastage {

namespace {

using namespace std::chrono_literals;

constexpr Time lookInterval = 500ms;
/// Of steps that are not skipped.
constexpr std::int64_t mostSteps = 24h / actorStep;

Time stepAtOrAfter(Time time) {
    return (time + actorStep - tick) / actorStep * actorStep;
}

} // namespace

Exercise::Exercise(const Scenario& scenario, const Take* take,
                   const std::shared_ptr<const MaterialMap>& materials, Agenda& agenda,
                   std::shared_ptr<GoingCaches> caches)
    : m_play{livesOf(scenario), {}}, m_situation(scenario, materials, agenda, std::move(caches)),
      m_noGround(scenario.base), m_actorOfLife(m_play.lives.size()) {
    castActors(m_play.lives, take, m_situation);
    for (Actor& actor : m_situation.actors)
        m_actorOfLife[&actor.life - m_play.lives.data()] = &actor;
    setAlarms();
}

void Exercise::setAlarms() {
    std::set<Time>& alarms = m_situation.alarms;
    for (const Actor& actor : m_situation.actors) {
        alarms.insert(actor.entity().start);
        for (const auto& [time, keys] : actor.drive ? *actor.drive : Drive())
            alarms.insert(time);
        for (const Habit& habit : actor.habits) {
            const Clause& when = habit.rule->when;
            if (when.verb == Verb::EventHappens)
                m_awaitedEvents.insert(when.object);
            if (when.verb == Verb::TimeComes)
                m_awaitedTimesS.insert(when.amount);
            Rule::forEachClause(*habit.rule, [&](const Clause& clause) {
                if (clause.verb == Verb::TimeComes || clause.verb == Verb::IsAfter)
                    alarms.insert(fromSeconds(clause.amount));
            });
        }
    }
    m_situation.repeatsUntil = 1h + std::max(m_situation.agenda.lastAuthoredTime(),
                                             alarms.empty() ? Time::zero() : *alarms.rbegin());
}

std::optional<Time> Exercise::nextStep() {
    if (m_play.lives.empty() || m_steps == mostSteps)
        return std::nullopt;
    if (!m_lastStep)
        return Time::zero();

    Time next = *m_lastStep < m_busyUntil ? *m_lastStep : Time::max();
    const auto wakeAt = [&](const std::optional<Time>& time) {
        next = std::min(next, time.value_or(next));
    };
    wakeAt(m_situation.agenda.nextTime());
    if (!m_situation.alarms.empty())
        wakeAt(*m_situation.alarms.begin());
    if (!m_situation.messages.empty())
        wakeAt(m_situation.messages.begin()->first);
    if (!m_impacts.empty())
        wakeAt(m_impacts.begin()->first);
    for (const SmokeBank& bank : m_situation.smoke)
        wakeAt(bank.nextChange(*m_lastStep));
    if (next > latestTime)
        return std::nullopt;
    return std::max(*m_lastStep + actorStep, stepAtOrAfter(next));
}

void Exercise::broadcast(const Stimulus& stimulus) {
    for (Actor& actor : m_situation.actors)
        if (!actor.habits.empty())
            actor.stimuli.push_back(stimulus);
}

void Exercise::witness(const Scheduled& entry, const Change* change) {
    if (m_play.lives.empty())
        return;
    m_busyUntil = std::max(m_busyUntil, entry.time + lookInterval);
    if (change && entry.time > Time::zero()) {
        m_situation.changes.push_back(change);
        std::ranges::for_each(m_situation.going, &GoingMap::doubt);
    }
    if (m_awaitedEvents.contains(entry.event->id))
        broadcast({{Verb::EventHappens, entry.event->id}, entry.event->id});
    if (entry.event->type == EventType::Smoke && !m_situation.actors.empty())
        m_newSmoke.push_back(entry);

    const auto shock = Shock::of(entry);
    const double reachM = shock ? shock->reachM(Shock::faintestKPa) : 0;
    for (std::size_t index = 0; shock && index < m_play.lives.size(); ++index) {
        const Life& life = m_play.lives[index];
        const Vec2& place =
            m_actorOfLife[index] ? m_actorOfLife[index]->stance.place : life.entity.position;
        const double leastKPa =
            life.kind.hasCloth() ? Shock::faintestKPa : 0.15 * life.kind.strengthKPa;
        if ((place - shock->place).squaredNorm() < square(reachM) &&
            shock->overpressureKPa(place) >= leastKPa)
            m_impacts.emplace(shock->arrivalAt(place), Impact{*shock, index});
    }
}

void Exercise::suffer(const Impact& impact, Time time) {
    constexpr double shareInShelter = 0.5;
    Life& life = m_play.lives[impact.life];
    Actor* actor = m_actorOfLife[impact.life];
    const double before = life.damageAt(time);
    if (before >= 1)
        return;

    const Shock& shock = impact.shock;
    const Stance stance = actor ? actor->stance : life.track.at(time);
    const Vec2 away = (stance.place - shock.place).normalized();
    // From the top of the fireball, and the ground as it was before the crater.
    GroundReader& ground = m_situation.ground;
    ground.setGround(m_situation.layer.ground().at({shock.time - tick}));
    const bool isSheltered = !clearsGround(
        ground, ground.onGround(shock.place) + Vec3(0, 0, shock.heightM + 0.3 * shock.scaleM),
        m_situation.topOf(life, stance.place));
    ground.setGround(m_situation.layer.ground());

    const double overpressureKPa =
        shock.overpressureKPa(stance.place) * (isSheltered ? shareInShelter : 1);
    const double damage = damageOfLoad(
        overpressureKPa * exposureOf(life.sizeM(), stance.heading, away) / life.kind.strengthKPa);
    if (damage > 0 || life.kind.hasCloth())
        life.blows.push_back({time, away, overpressureKPa, std::min(1.0, before + damage)});
    if (damage == 0)
        return;

    life.journal.push_back({m_situation.now, Note::Part::Sensor,
                            (before + damage >= 1 ? Text::tr("Is destroyed by %L2 kPa from %1.")
                                                  : Text::tr("Is damaged by %L2 kPa from %1."))
                                .arg(m_situation.nameOfEvent(shock.event->id))
                                .arg(std::lround(overpressureKPa))});
    if (actor)
        actor->stimuli.push_back({{Verb::IsHit}, shock.event->id});
}

void Exercise::sense() {
    Situation& situation = m_situation;
    const Wind wind = m_newSmoke.empty() ? Wind() : situation.scenario.windOnGrid();
    for (const Scheduled& entry : std::exchange(m_newSmoke, {}))
        situation.smoke.push_back({entry.time, entry.time + entry.event->style.duration,
                                   situation.ground.onGround(entry.event->position),
                                   entry.event->radiusM,
                                   -wind.speedMps * directionOfBearing(wind.fromDegrees)});
    std::erase_if(situation.smoke,
                  [&](const SmokeBank& bank) { return !bank.nextChange(situation.now); });

    while (!m_impacts.empty() && m_impacts.begin()->first <= situation.now) {
        const auto due = m_impacts.extract(m_impacts.begin());
        suffer(due.mapped(), due.key());
    }
    while (!situation.messages.empty() && situation.messages.begin()->first <= situation.now)
        deliver(situation.messages.extract(situation.messages.begin()).mapped(), situation);
    while (!m_awaitedTimesS.empty() && fromSeconds(*m_awaitedTimesS.begin()) <= situation.now)
        broadcast(
            {{Verb::TimeComes, {}, m_awaitedTimesS.extract(m_awaitedTimesS.begin()).value()}});

    const bool looks = situation.now % lookInterval == Time::zero();
    if (looks)
        lookForEnemies(situation);
    for (Actor& actor : situation.actors) {
        if (actor.isDestroyed())
            continue;
        noticeZones(actor, situation);
        if (looks)
            lookForCraters(actor, situation);
    }
}

void Exercise::perform(Actor& actor) {
    Situation& situation = m_situation;
    const Stance before = actor.stance;
    const Keys keys =
        actor.drive ? keysDuring(*actor.drive, situation.now - actorStep, situation.now) : Keys{};
    if (actor.isDestroyed()) {
        actor.stance.activity = Activity::Destroyed;
        actor.stimuli.clear();
    } else if ((keys & driveKey::inControl) != 0) {
        followRules(actor, situation);
        drive(actor, keys, situation);
    } else {
        if (before.activity == Activity::Driven) {
            situation.note(actor, Note::Part::Controller, Text::tr("Is handed back."));
            actor.stance = {before.place, before.heading};
            actor.orders.needsPlan = true;
        }
        followRules(actor, situation);
        if (actor.orders.needsPlan)
            plan(actor, situation);
        move(actor, situation);
    }

    const Stance& after = actor.stance;
    actor.life.track.record(situation.now, before, after);
    if (after.place != before.place || after.heading != before.heading ||
        after.activity != before.activity || !actor.stimuli.empty() || keys > driveKey::inControl)
        m_busyUntil = situation.now + lookInterval;
}

void Exercise::setGround(const Ground& ground) {
    m_situation.layer.setGround(ground);
    m_situation.ground.setGround(ground);
}

Result<> Exercise::step(Time now, const Ground& ground, const Progress& progress) {
    if (!m_lastStep || now > *m_lastStep + actorStep) // so that they look round before they rest
        m_busyUntil = now + lookInterval;
    m_situation.now = *(m_lastStep = now);
    m_situation.alarms.erase(m_situation.alarms.begin(), m_situation.alarms.upper_bound(now));
    ++m_steps;

    setGround(ground);
    sense();
    for (Actor& actor : m_situation.actors) {
        if (actor.orders.needsPlan)
            RETURN_IF_FAILED(progress.report(0));
        perform(actor);
    }
    setGround(m_noGround); // or the history would have to copy itself to grow
    return {};
}

double Exercise::shareDone() const {
    const auto steps = static_cast<double>(m_steps);
    return m_play.lives.empty() ? 1 : steps / (steps + 3000);
}

Play Exercise::finish() && {
    for (Actor& actor : m_situation.actors)
        actor.life.track.record(*m_lastStep + actorStep, actor.stance, actor.stance);
    if (m_steps == mostSteps)
        m_situation.problems.push_back(
            {.message =
                 Text::tr("Actors are followed through 24 hours of activity, and stop at %1.")
                     .arg(formatClock(*m_lastStep)),
             .time = m_lastStep});
    m_play.problems = std::move(m_situation.problems);
    return std::move(m_play);
}

} // namespace terrastage
