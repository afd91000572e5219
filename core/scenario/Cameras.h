#pragma once

#include "core/mesh/Camera.h"

namespace terrastage {

struct CameraKey {
    Time time{};
    Camera camera;

    bool operator==(const CameraKey&) const = default;
};

/// With one key it stands still; with more, it is a path.
struct NamedCamera {
    QString name;
    std::vector<CameraKey> keys; ///< At least one, in time order.

    /// Glides through the keys, and waits before the first and after the last.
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
