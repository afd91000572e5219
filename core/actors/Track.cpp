#include "core/actors/Track.h"

#include "core/actors/TimedPath.h"
#include "core/basics/Check.h"
#include "core/basics/Result.h"

namespace terrastage {

const char* nameOf(Activity activity) {
    return std::array{"idle",    "waiting", "moving", "halted",
                      "arrived", "blocked", "driven", "destroyed"}
        .at(static_cast<std::size_t>(activity));
}

QString titleOf(Activity activity) {
    return std::array{Text::tr("Idle"),   Text::tr("Waiting"),  Text::tr("Moving"),
                      Text::tr("Halted"), Text::tr("Arrived"),  Text::tr("Blocked"),
                      Text::tr("Driven"), Text::tr("Destroyed")}
        .at(static_cast<std::size_t>(activity));
}

Track::Key Track::keyFor(Time time, const ActorPose& from, const ActorPose& to) {
    return {time,
            from.place,
            ((to.place - from.place) / actorStepS).cast<float>(),
            {from.heading.cast<float>(), to.heading.cast<float>()},
            to.activity};
}

ActorPose Track::Key::at(Time later) const {
    const double elapsedS = toSeconds(later) - toSeconds(time);
    const Vec2 velocity = velocityMps.cast<double>();
    return {place + velocity * elapsedS,
            mix<Vec2>(headings[0].cast<double>(), headings[1].cast<double>(),
                      std::min(1.0, elapsedS / actorStepS))
                .normalized(),
            activity, velocity.norm()};
}

void Track::addStep(Time time, const ActorPose& from, const ActorPose& to) {
    constexpr double slackM = 0.01;
    const Key& last = m_keys.back();
    const bool isStill = from.place == to.place;
    if (last.activity == to.activity && last.velocityMps.isZero(0) == isStill &&
        (last.headings[1].cast<double>() - to.heading).squaredNorm() <= square(0.005) &&
        (last.at(time + actorStep).place - to.place).squaredNorm() <= square(slackM))
        return;
    add(keyFor(time, from, to));
}

void Track::add(Key key) {
    key.distanceM = static_cast<float>(m_keys.back().distanceAt(key.time));
    if (m_keys.size() == keysInChunk)
        m_chunks.push_back(std::make_shared<const std::vector<Key>>(std::exchange(m_keys, {})));
    m_keys.push_back(key);
}

std::vector<Track::Sample> Track::samples() const {
    std::vector<Sample> all;
    if (m_path) {
        for (const Knot& knot : m_path->knots()) {
            const ActorPose onward = at(knot.time + actorStep);
            all.push_back(
                {knot.time,
                 {knot.value.head<2>(), onward.heading, onward.activity, onward.speedMps}});
        }
        return all;
    }
    const auto addAll = [&](const std::vector<Key>& keys) {
        for (const Key& key : keys)
            if (key.time != Time::min())
                all.push_back({key.time,
                               {key.place, key.headings[1].cast<double>(), key.activity,
                                key.velocityMps.norm()}});
    };
    for (const auto& chunk : m_chunks)
        addAll(*chunk);
    addAll(m_keys);
    return all;
}

Track::Track(const ActorPose& first, std::span<const Sample> samples) : Track(first) {
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const auto& [time, pose] = samples[index];
        const Sample& next = samples[std::min(index + 1, samples.size() - 1)];
        const Vec2 velocityMps =
            pose.speedMps > 0 && next.time > time
                ? Vec2((next.pose.place - pose.place) / toSeconds(next.time - time))
                : Vec2::Zero();
        add({time,
             pose.place,
             velocityMps.cast<float>(),
             {m_keys.back().headings[1], pose.heading.cast<float>()},
             pose.activity});
    }
}

void Track::rewindFrom(const Track& other, std::size_t keyCount) {
    CHECK(keyCount > 0 && keyCount <= other.keyCount());
    const std::size_t chunks = (keyCount - 1) / keysInChunk;
    m_keys = chunks < other.m_chunks.size() ? *other.m_chunks[chunks] : other.m_keys;
    m_keys.resize(keyCount - chunks * keysInChunk);
    m_chunks = other.m_chunks;
    m_chunks.resize(chunks);
}

template <class Value>
const Track::Key& Track::lastKeyUpTo(Value Key::*member, Value value) const {
    const auto startOf = [member](const auto& chunk) { return chunk->front().*member; };
    const std::vector<Key>& keys =
        m_keys.front().*member <= value || m_chunks.empty()
            ? m_keys
            : **std::prev(std::ranges::upper_bound(m_chunks.begin() + 1, m_chunks.end(), value, {},
                                                   startOf));
    return *std::prev(std::ranges::upper_bound(keys.begin() + 1, keys.end(), value, {}, member));
}

Track::Track(std::shared_ptr<const TimedPath> path) : Track(path->poseAt({})) {
    m_path = std::move(path);
}

Time Track::end() const {
    return m_path ? std::min(m_path->end(), latestTime)
                  : std::max(m_keys.back().time, Time::zero());
}

ActorPose Track::at(Time time) const {
    return m_path ? m_path->poseAt(time) : lastKeyUpTo(&Key::time, time).at(time);
}

double Track::distanceAt(Time time) const {
    return m_path ? m_path->distanceAt(time) : lastKeyUpTo(&Key::time, time).distanceAt(time);
}

Time Track::timeAtDistance(double distanceM) const {
    if (m_path)
        return m_path->timeAtDistance(distanceM);
    const Key& key =
        lastKeyUpTo(&Key::distanceM, std::nextafter(static_cast<float>(distanceM), -1.0F));
    const double speedMps = key.velocityMps.norm();
    return speedMps > 0
               ? key.time + fromSeconds(std::max(0.0, distanceM - key.distanceM) / speedMps)
               : std::max(key.time, Time::zero());
}

} // namespace terrastage
