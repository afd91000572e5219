#pragma once

#include "core/basics/Maths.h"
#include "core/basics/Time.h"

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

struct Stance {
    Vec2 place = Vec2::Zero();
    Vec2 heading = Vec2::UnitY();
    Activity activity = Activity::Idle;
    double speedMps = 0;
};

/// Where an actor is at every time. It keeps a key only where the last one would mislead, and each
/// key looks forward alone, so that no later event moves an earlier position.
class Track {
public:
    explicit Track(const Stance& first) { m_keys.push_back(keyFor(Time::min(), first, first)); }

    /// The step that starts at a time.
    void record(Time time, const Stance& from, const Stance& to);
    Stance at(Time time) const;
    /// When its last key starts.
    Time end() const { return std::max(m_keys.back().time, Time::zero()); }

private:
    struct Key {
        Time time;
        Vec2 place;
        Eigen::Vector2f velocityMps;
        std::array<Eigen::Vector2f, 2> headings; ///< Before its first step, and after.
        Activity activity;

        Stance at(Time later) const;
    };

    static Key keyFor(Time time, const Stance& from, const Stance& to);

    std::vector<Key> m_keys;
};

} // namespace terrastage
