#pragma once

#include "core/mesh/Camera.h"

namespace terrastage {

/// How a camera passes a key.
enum class Easing {
    Smooth, ///< On a curve through its neighbours. The first key and the last ease.
    Ease,   ///< Slows to a stop, and starts again.
    Linear, ///< Straight, and at a steady speed.
};

struct CameraKey {
    Time time{};
    Camera camera;
    Easing easing = Easing::Smooth;

    bool operator==(const CameraKey&) const = default;
};

/// How a camera goes with an actor.
enum class Mount {
    Rides,  ///< Looks ahead from on top of it.
    Chases, ///< Follows from behind and above.
    Tracks, ///< Keeps to its keys' places, and turns to look at it.
};

/// With one key it stands still; with more, it is a path.
struct NamedCamera {
    QString name;
    std::vector<CameraKey> keys; ///< At least one, in time order.
    std::string actor = {};      ///< The id of one that it goes with: see World::cameraAt.
    Mount mount = Mount::Tracks;
    std::string event = {}; ///< The id of one that it looks at, if it goes with no actor.

    /// Glides through the keys, and waits before the first and after the last. Between two keys,
    /// each of its numbers stays between theirs.
    Camera at(Time time) const;

    /// Replaces a key at the same time.
    void setKey(const CameraKey& key);

    bool operator==(const NamedCamera&) const = default;
};

struct Bookmark {
    Time time{};
    Camera camera;
    QString note;

    bool operator==(const Bookmark&) const = default;
};

} // namespace terrastage
