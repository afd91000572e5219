#include "core/dis/Recorder.h"

#include "core/actors/Bearings.h"
#include "core/scenario/takes/Takes.h"

namespace terrastage::dis {

namespace {

using namespace std::chrono_literals;
using Kind = EntityReport::Kind;
using State = EntityReport::State;

/// None for what is neither a platform nor a person, such as a shell in flight.
std::optional<Kind> kindOf(const Type& type) {
    const auto [kind, domain, category] = std::tie(type[0], type[1], type[3]);
    if (kind == 3)
        return Kind::Soldier;
    if (kind != 1)
        return std::nullopt;
    if (domain == 2 && category >= 20 && category <= 25)
        return Kind::Helicopter;
    if (domain == 2 && category == 50)
        return Kind::Drone;
    if (domain == 2 || domain == 5)
        return Kind::Aircraft;
    if (domain == 3 || domain == 4)
        return Kind::Boat;
    if ((category >= 1 && category <= 4) || category == 9)
        return Kind::Tank;
    return category == 6 || category == 80 || category == 81 ? Kind::Car : Kind::Truck;
}

State stateOf(std::uint32_t appearance) {
    if ((appearance & EntityState::deactivated) != 0)
        return State::Gone;
    return std::array{State::Whole, State::Damaged, State::Damaged, State::Destroyed}.at(
        (appearance >> EntityState::damageShift) & 3U);
}

void setMotion(EntityReport& report, const EntityState& state,
               const Eigen::Matrix3d& mapFromEarth) {
    const Eigen::Matrix3d mapFromBody = mapFromEarth * bodyAxesOf(state.orientation);
    report.headingDegrees = static_cast<float>(bearingOf(mapFromBody.col(0).head<2>()));
    if (report.kind >= Kind::Aircraft) {
        report.pitchDegrees = static_cast<float>(
            degrees(std::atan2(mapFromBody(2, 0), mapFromBody.col(0).head<2>().norm())));
        report.rollDegrees =
            static_cast<float>(degrees(std::atan2(-mapFromBody(2, 1), -mapFromBody(2, 2))));
    }
    const int method = (state.appearance & EntityState::frozen) != 0 ? 1 : state.reckoning;
    if (method < 2 || method > 9)
        return;

    // Each four are: straight, turning, turning and accelerating, and accelerating.
    const int order = (method - 2) % 4;
    const bool isOnBody = method > 5;
    const Eigen::Matrix3d& frame = isOnBody ? mapFromBody : mapFromEarth;
    Vec3 acceleration = order >= 2 ? state.acceleration : Vec3::Zero();
    if (order == 1 || order == 2) {
        report.turnDegreesPerS = static_cast<float>(-degrees((mapFromBody * state.spin).z()));
        acceleration += isOnBody ? state.spin.cross(state.velocity) : Vec3::Zero();
    }
    report.velocityMps = (frame * state.velocity).cast<float>();
    report.accelerationMps2 = (frame * acceleration).cast<float>();
}

/// Whether dead reckoning from the last would mislead, or is about to lapse.
bool isNews(const EntityReport& report, const EntityReport& last) {
    constexpr double slackM = 0.5;
    constexpr double slackDegrees = 3;
    if (report.state != last.state || report.time < last.time || report.time - last.time > 4s)
        return true;
    return report.time > last.time &&
           ((last.placeAt(report.time) - report.placeAt(report.time)).norm() > slackM ||
            std::abs(last.pitchDegrees - report.pitchDegrees) > slackDegrees ||
            std::abs(last.rollDegrees - report.rollDegrees) > slackDegrees ||
            (last.velocityMps - report.velocityMps).norm() > slackM ||
            std::abs(std::remainder(last.headingAt(report.time) - report.headingDegrees, 360)) >
                slackDegrees);
}

bool isAtSameSpot(const Event& heard, const Event& known) {
    return isBlast(known.type) &&
           (known.position - heard.position).norm() <= std::max(3.0, heard.radiusM);
}

/// Simulators keep sending an object for each crater that they know of, ours included.
bool isDugAlready(const Event& object, const Scenario& scenario) {
    return std::ranges::any_of(scenario.events, [&](const auto& entry) {
        const Event& event = entry.second;
        return isAtSameSpot(object, event) && event.enabled && !event.held && event.after.empty() &&
               event.phase.empty() && event.time <= object.time &&
               (event.recording.empty() || event.recording == object.recording);
    });
}

/// Of a blast of ours since a time, whether it was authored, chained, fired or an actor's strike.
bool isEcho(const Event& heard, Time since, const World& world) {
    constexpr Time slack = 1s; // between our clock and the time of hearing
    const std::vector<Scheduled>& schedule = world.schedule();
    return std::any_of(std::ranges::lower_bound(schedule, since, {}, &Scheduled::time),
                       std::ranges::upper_bound(schedule, heard.time + slack, {}, &Scheduled::time),
                       [&](const Scheduled& entry) {
                           return entry.happens() && entry.event->recording.empty() &&
                                  !isGroup(entry.event->type) && isAtSameSpot(heard, *entry.event);
                       });
}

QString joined(const auto& numbers) {
    QStringList parts;
    for (const int number : numbers)
        parts.append(QString::number(number));
    return parts.join('.');
}

} // namespace

QString describe(const Tally& tally) {
    QString text = Text::tr("Craters: %L1. Entities: %L2.").arg(tally.craters).arg(tally.entities);
    for (const auto& [count, sentence] :
         {std::pair(tally.repeats, Text::tr("Craters heard again, and dug once: %L1.")),
          {tally.harmless, Text::tr("Detonations that dug nothing: %L1.")},
          {tally.offTerrain, Text::tr("PDUs off the terrain: %L1.")},
          {tally.overLimits, Text::tr("PDUs past the take's limits: %L1.")}})
        if (count > 0)
            text += ' ' + sentence.arg(count);
    return text;
}

Recorder::Recorder(const Scenario& scenario, QString take, Geocentre geocentre)
    : m_take(std::move(take)), m_recording(recordingFor(scenario, m_take)),
      m_geocentre(std::move(geocentre)) {
    for (const auto& [id, batch] : scenario.reports)
        m_reportsKept += batch->recording == m_recording ? batch->reports.size() : 0;
}

bool Recorder::suits(const Scenario& scenario, const QString& shown) const {
    const auto own = std::ranges::find(scenario.takes, m_recording, &Take::recording);
    const Take* other = scenario.findTake(shown).value_or(nullptr);
    const bool isFree = !other || other->isClosed;
    if (own != scenario.takes.end())
        return !own->isClosed && (isFree || shown == own->name);
    const Take* named = scenario.findTake(m_take).value_or(nullptr);
    return m_tally.craters + m_tally.entities == 0 && !(named && named->isClosed) &&
           (isFree || shown == m_take);
}

void Recorder::take(const Pdu& pdu, Time time, const Scenario& scenario, const World* world) {
    if (const auto* detonation = std::get_if<Detonation>(&pdu.body))
        takeDetonation(*detonation, time, scenario, world);
    if (const auto* crater = std::get_if<Crater>(&pdu.body))
        takeCrater(*crater, time, scenario, world);
    if (const auto* heard = std::get_if<EntityState>(&pdu.body))
        if (const EntityState* state = completed(*heard))
            takeState(*state, time, scenario);
}

const EntityState* Recorder::completed(const EntityState& state) {
    const auto known = m_states.find(state.id);
    if (!state.isUpdate)
        return known != m_states.end() || m_states.size() < 4 * maxEntities
                   ? &(m_states[state.id] = state)
                   : &state;
    if (known == m_states.end())
        return nullptr;
    EntityState& whole = known->second;
    whole.velocity = state.velocity;
    whole.position = state.position;
    whole.orientation = state.orientation;
    whole.appearance = state.appearance;
    return &whole;
}

bool Recorder::isOnGround(const Vec3& position, const Scenario& scenario) const {
    constexpr double slackM = 5; // between two simulators' terrains
    const auto place = m_geocentre.toMap(position);
    return place &&
           place->z() < GroundReader(Ground(scenario.base)).heightM(place->head<2>()) + slackM;
}

void Recorder::takeDetonation(const Detonation& detonation, Time time, const Scenario& scenario,
                              const World* world) {
    const double yieldKg =
        detonation.explosiveKg.value_or(yieldOfMunition(scenario.munitions, detonation.munition));
    const bool hitsGround =
        detonation.hitsGround() ||
        (detonation.result == Detonation::unspecified && isOnGround(detonation.position, scenario));
    if (!hitsGround || !detonation.explodes() || yieldKg <= 0) {
        ++m_tally.harmless;
        return;
    }
    dig({.time = time,
         .yieldKg = yieldKg,
         .label = Text::tr("Detonation %1").arg(joined(detonation.event)),
         .notes = {{"munition", joined(detonation.munition)}}},
        detonation.event, detonation.position, false, scenario, world);
}

void Recorder::takeCrater(const Crater& crater, Time time, const Scenario& scenario,
                          const World* world) {
    Event event{.time = time, .label = Text::tr("Crater %1").arg(joined(crater.id))};
    if (crater.diameterM > 0)
        event.radiusM = crater.diameterM / 2.0;
    event.depthM = crater.depthCm > 0 ? crater.depthCm / 100.0 : 0.4 * event.radiusM;
    dig(event, crater.id, crater.position, true, scenario, world);
}

bool Recorder::isRepeat(const Id& id, const Impact& impact, double radiusM) {
    constexpr Time echoLasts = 30s;
    const auto isAtSpot = [&](const Impact& other) {
        return (other.place - impact.place).norm() <= radiusM;
    };
    // Numbers come round again, and some simulators leave them 0. An object is sent for as long as
    // it exists.
    const auto [known, isNew] = m_impacts.try_emplace({id, impact.isObject}, impact);
    const bool isSoon = std::chrono::abs(impact.time - known->second.time) < 5s;
    const bool isSame = id == Id{} ? isSoon && isAtSpot(known->second)
                                   : isSoon || impact.isObject || isAtSpot(known->second);
    if (!isNew && isSame)
        return true;
    known->second = impact;

    for (std::deque<Impact>& recent : m_recent)
        while (!recent.empty() && std::chrono::abs(impact.time - recent.front().time) > echoLasts)
            recent.pop_front();
    std::deque<Impact>& others = m_recent.at(impact.isObject ? 0 : 1);
    if (const auto echoed = std::ranges::find_if(others, isAtSpot); echoed != others.end()) {
        others.erase(echoed);
        return true;
    }
    m_recent.at(impact.isObject ? 1 : 0).push_back(impact);
    return false;
}

void Recorder::dig(Event event, const Id& id, const Vec3& position, bool isObject,
                   const Scenario& scenario, const World* world) {
    const auto place = m_geocentre.toMap(position);
    if (!place || !scenario.lattice().contains(place->head<2>())) {
        ++m_tally.offTerrain;
        return;
    }
    event.position = place->head<2>();
    event.recording = m_recording;
    event.id = m_recording + (isObject ? "-object-" : "-") + joined(id).toStdString();
    if (isRepeat(id, {event.time, event.position, isObject}, std::max(3.0, event.radiusM)) ||
        (isObject && isDugAlready(event, scenario)) ||
        (world && isEcho(event, isObject ? Time::zero() : event.time - 5s, *world))) {
        ++m_tally.repeats;
        return;
    }
    // Another station's gateway may have heard it too.
    if (const auto other = scenario.events.find(event.id);
        other != scenario.events.end() && other->second.position == event.position && id != Id{}) {
        ++m_tally.repeats;
        return;
    }
    if (scenario.events.contains(event.id) || m_edit.events.contains(event.id))
        event.id += '-' + std::to_string(scenario.events.size() + m_edit.events.size());
    if (scenario.events.weight() + m_edit.events.size() >= maxEvents ||
        findFault(event, scenario.lattice())) {
        ++m_tally.overLimits;
        return;
    }
    ++m_tally.craters;
    m_edit.put(event);
}

void Recorder::takeState(const EntityState& state, Time time, const Scenario& scenario) {
    constexpr double marginM = 10'000; // in which an aircraft can still be seen
    const auto kind = kindOf(state.type);
    if (!kind)
        return;
    const auto place = m_geocentre.toMap(state.position);
    const double reachM = *kind >= Kind::Aircraft ? marginM : 0;
    const auto axes =
        place && scenario.lattice().extent().exteriorDistance(Vec2(place->head<2>())) <= reachM
            ? m_geocentre.axesAt(*place)
            : std::nullopt;
    if (!axes) {
        ++m_tally.offTerrain;
        return;
    }
    EntityReport report{.time = time,
                        .x = place->x(),
                        .y = place->y(),
                        .heightM = static_cast<float>(place->z()),
                        .id = state.id,
                        .kind = *kind,
                        .force = state.force,
                        .state = stateOf(state.appearance)};
    std::ranges::copy(state.marking.substr(0, report.marking.size()), report.marking.begin());
    setMotion(report, state, axes->inverse());

    const auto last = m_lastReports.find(state.id);
    const bool isNew = last == m_lastReports.end();
    if (!isNew && !isNews(report, last->second))
        return;
    if (!report.isSound() || m_reportsKept >= maxReports ||
        (isNew && m_lastReports.size() >= maxEntities)) {
        ++m_tally.overLimits;
        return;
    }
    m_reports.push_back(m_lastReports[state.id] = report);
    m_tally.entities = std::ssize(m_lastReports);
    ++m_reportsKept;
}

Edit Recorder::flush(const Scenario& scenario) {
    Edit edit = std::exchange(m_edit, {});
    if (!m_reports.empty()) {
        const std::string id =
            m_recording + '-' + QString::number(hashRange(m_reports), 16).toStdString();
        edit.reports[id] = std::make_shared<const ReportBatch>(
            ReportBatch{m_recording, std::exchange(m_reports, {})});
    }
    if (!edit.isEmpty() && std::ranges::count(scenario.takes, m_recording, &Take::recording) == 0)
        edit.addMissing(
            changeTake(scenario, m_take, [this](Take& take) { take.recording = m_recording; }));
    return edit;
}

} // namespace terrastage::dis
