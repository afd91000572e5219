#include "core/dis/Emitter.h"

#include "core/scenario/earthworks/Earthwork.h"

namespace terrastage::dis {

namespace {

Type typeOf(const EntityKind& kind) {
    if (kind.lift == Lift::Wings)
        return {1, 2, 0, 1};
    if (kind.flies())
        return {1, 2, 0, kind.name == "drone" ? 50 : 21};
    if (kind.mobility == Mobility::Feet)
        return {3, 1, 0, 1};
    if (kind.mobility == Mobility::Tracks)
        return {1, 1, 0, 1};
    return {1, 1, 0, kind.name == "car" ? 6 : 7};
}

std::uint8_t forceOf(const QString& side) {
    if (isNeutral(side))
        return 3;
    return side.toLower() == "blue" ? 1 : 2;
}

/// By the standard's usual thresholds: a metre, three degrees or five seconds.
bool isDue(const EntityState& state, const EntityState& sent, double elapsedS) {
    return elapsedS >= 5 || state.appearance != sent.appearance || state.type != sent.type ||
           (sent.position + sent.velocity * elapsedS - state.position).norm() > 1 ||
           (bodyAxesOf(state.orientation).transpose() * bodyAxesOf(sent.orientation))
                   .diagonal()
                   .minCoeff() < std::cos(radians(3));
}

Pdu farewellOf(EntityState state) {
    state.appearance |= EntityState::deactivated;
    return {state};
}

/// 0 and the highest have meanings of their own.
std::uint16_t nextNumber(std::uint16_t& last) {
    return last = static_cast<std::uint16_t>(last % 0xfffd + 1);
}

} // namespace

std::vector<Pdu> Emitter::advance(const World& world, const Moment& now) {
    std::vector<Pdu> pdus;
    const bool runs = now.speed > 0;
    if (std::exchange(m_runs, runs).value_or(runs) != runs)
        pdus.push_back({ClockOrder{idOf(0), runs}});
    const double maxStepS =
        m_last ? std::max({m_last->speed, now.speed, 0.0}) * (now.wallS - m_last->wallS + 0.5) : 0;
    if (!m_last || now.time < m_last->time || toSeconds(now.time - m_last->time) > maxStepS) {
        m_playingSince = now.time < std::chrono::milliseconds(500) ? Time::zero() : now.time;
        m_sentEvents.clear();
    }

    // The world may be a moment behind an event that has just been fired.
    const Time from = std::max(m_playingSince, (m_last ? m_last->time : now.time) -
                                                   fromSeconds(10 * std::max(1.0, now.speed)));
    GroundReader ground(world.history().groundAt(now.time));
    for (auto entry = std::ranges::lower_bound(world.schedule(), from, {}, &Scheduled::time);
         runs && entry != world.schedule().end() && entry->time <= now.time; ++entry)
        if (entry->happens() && entry->event->recording.empty() &&
            m_sentEvents.insert(entry->event->id).second)
            addBlast(*entry->event, world, ground, pdus);
    addEntities(world, now, ground, pdus);
    m_last = now;
    return pdus;
}

void Emitter::addBlast(const Event& event, const World& world, GroundReader& ground,
                       std::vector<Pdu>& pdus) {
    constexpr Type shell{2, 9, 0, 2};
    constexpr std::uint8_t waterBlast = 15;
    const Vec3 foot =
        withHeight(event.position, ground.base().heightM(ground.lattice().toCells(event.position)));
    const auto centre = m_geocentre.toEarth(foot + Vec3(0, 0, event.heightM));
    if (!centre || !isBlast(event.type))
        return;

    const CraterSize size = sizeOf(event, world.materials());
    const bool isOnWater = world.isOnWater(event.position);
    const bool digs = size.radiusM > 0 && !isOnWater;
    const Id id = idOf(nextNumber(m_lastEvent));
    Detonation detonation{idOf(0), id, *centre, shell, event.yieldKg};
    if (!digs)
        detonation.result = isOnWater ? waterBlast : Detonation::airBurst;
    pdus.push_back({detonation});

    const auto inByte = [](double value) {
        return static_cast<std::uint8_t>(std::clamp<long>(std::lround(value), 1, 255));
    };
    // A receiver keeps the first of the two, so that should be the one that says how large it is.
    if (digs)
        pdus.insert(pdus.end() - (event.yieldKg ? 0 : 1),
                    {Crater{id, m_geocentre.toEarth(foot).value_or(*centre),
                            inByte(2 * size.radiusM), inByte(100 * size.depthM)}});
}

std::optional<EntityState> Emitter::stateOf(const ActorRecord& record, const Moment& now,
                                            GroundReader& ground) const {
    const ActorPose pose = record.track.at(now.time);
    const Vec3 foot = record.footAt(pose, now.time, ground);
    const auto position = m_geocentre.toEarth(foot);
    const auto axes = m_geocentre.axesAt(foot);
    if (!position || !axes)
        return std::nullopt;

    const auto attitude = record.attitudeAt(now.time, ground);
    const Eigen::Matrix3d flying =
        attitude ? axesOf(pose.heading, *attitude) : Eigen::Matrix3d::Identity();
    const Vec3 onward = record.footAt({pose.place + pose.heading, pose.heading}, now.time, ground);
    const Vec3 ahead =
        (*axes * (attitude ? Vec3(flying.col(1)) : Vec3(onward - foot))).normalized();
    const Vec3 right = ahead.cross(*axes * flying.col(2)).normalized();
    Eigen::Matrix3d body;
    body << ahead, right, ahead.cross(right);
    const Vec3 stride =
        record.footAt(record.track.at(now.time + actorStep), now.time + actorStep, ground) - foot;
    const double damage = record.damageAt(now.time);
    const unsigned harm = (damage >= ActorRecord::damaged ? 2 : 0) + (damage >= 1 ? 1 : 0);
    return EntityState{.force = forceOf(record.entity.side),
                       .type = typeOf(record.kind),
                       .velocity = *axes * stride * now.speed / actorStepS,
                       .position = *position,
                       .orientation = orientationOf(body),
                       .appearance = harm << EntityState::damageShift |
                                     (now.speed == 0 ? EntityState::frozen : 0),
                       .marking = toText(record.entity.id).toLatin1().toStdString()};
}

void Emitter::addEntities(const World& world, const Moment& now, GroundReader& ground,
                          std::vector<Pdu>& pdus) {
    for (const ActorRecord& record : world.actors().records) {
        auto state =
            record.entity.role == Role::Actor && !record.isVisitor() && record.isPresentAt(now.time)
                ? stateOf(record, now, ground)
                : std::nullopt;
        if (!state)
            continue;
        const auto [sent, isNew] = m_sentEntities.try_emplace(record.entity.id);
        state->id = isNew ? idOf(nextNumber(m_lastEntity)) : sent->second.state.id;
        if (isNew || isDue(*state, sent->second.state, now.wallS - sent->second.wallS)) {
            sent->second = {*state, now.wallS};
            pdus.push_back({*state});
        }
    }
    std::erase_if(m_sentEntities, [&](const auto& entry) {
        const ActorRecord* record = world.actors().find(entry.first);
        const bool isGone =
            !record || record->entity.role != Role::Actor || !record->isPresentAt(now.time);
        if (isGone)
            pdus.push_back(farewellOf(entry.second.state));
        return isGone;
    });
}

std::vector<Pdu> Emitter::leave() {
    std::vector<Pdu> pdus;
    for (const auto& [id, sent] : std::exchange(m_sentEntities, {}))
        pdus.push_back(farewellOf(sent.state));
    return pdus;
}

} // namespace terrastage::dis
