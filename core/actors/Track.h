#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Time.h"

#include <memory>
#include <vector>

namespace terrastage {

constexpr Time actorStep = std::chrono::milliseconds(100);
constexpr double actorStepS = 0.1;

enum class Activity : std::uint8_t {
    Idle,
    Waiting,
    Moving,
    Halted,
    Arrived,
    Blocked,
    Driven,
    Destroyed
};

/// For scripts.
const char* nameOf(Activity activity);
QString titleOf(Activity activity);

struct ActorPose {
    Vec2 place = Vec2::Zero();
    Vec2 heading = Vec2::UnitY();
    Activity activity = Activity::Idle;
    double speedMps = 0;
};

class TimedPath;

/// Where an actor is at every time. It keeps a key only where the last one would mislead, and each
/// key looks forward alone, so that no later event moves an earlier position.
class Track {
public:
    explicit Track(const ActorPose& first) { m_keys.push_back(keyFor(Time::min(), first, first)); }

    /// One that follows a path, whatever steps are added.
    explicit Track(std::shared_ptr<const TimedPath> path);
    /// Null for an actor that is simulated.
    const TimedPath* path() const { return m_path.get(); }

    /// The step that starts at a time.
    void addStep(Time time, const ActorPose& from, const ActorPose& to);
    ActorPose at(Time time) const;
    /// How far it has travelled by then, and the first time at which it has gone so far.
    double distanceAt(Time time) const;
    Time timeAtDistance(double distanceM) const;

    std::size_t keyCount() const { return m_chunks.size() * keysInChunk + m_keys.size(); }
    /// Becomes what another track was when it had so many keys, and shares most of them with it.
    void rewindFrom(const Track& other, std::size_t keyCount);
    /// Where it was, and what it did from there on.
    struct Sample {
        Time time;
        ActorPose pose; ///< Its speed says only whether it moves toward the next.
    };
    /// One for each key after the first, which is its pose before any step; or for each knot of its
    /// path.
    std::vector<Sample> samples() const;
    /// The track that has these samples.
    Track(const ActorPose& first, std::span<const Sample> samples);

    /// When its last key starts, or its path ends.
    Time end() const;

private:
    struct Key {
        Time time;
        Vec2 place;
        Eigen::Vector2f velocityMps;
        std::array<Eigen::Vector2f, 2> headings; ///< Before its first step, and after.
        Activity activity;
        float distanceM = 0;

        ActorPose at(Time later) const;
        double distanceAt(Time later) const {
            return distanceM + velocityMps.norm() * (toSeconds(later) - toSeconds(time));
        }
    };

    void add(Key key);
    /// The last whose `member` is no greater, or else the first.
    template <class Value>
    const Key& lastKeyUpTo(Value Key::*member, Value value) const;
    static Key keyFor(Time time, const ActorPose& from, const ActorPose& to);

    static constexpr std::size_t keysInChunk = 128;

    std::vector<std::shared_ptr<const std::vector<Key>>> m_chunks; ///< Full, and never changed.
    std::vector<Key> m_keys; ///< The latest, of which there is at least one.
    std::shared_ptr<const TimedPath> m_path;
};

} // namespace terrastage
