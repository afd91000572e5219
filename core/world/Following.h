#pragma once

#include "core/world/World.h"

namespace terrastage {

/// A camera at a time: by its keys, over any ground between them, and then with its actor, if it
/// has one.
Camera cameraAt(const World& world, const NamedCamera& camera, Time time);

/// The height of the ground over an eye that is under it.
std::optional<double> groundOver(const World& world, const Vec3& eye, Time time);

/// Where an actor's middle is in a picture.
struct ActorInView {
    EntityId id;
    Vec2 pixel;
};

/// Those within the picture that nothing hides.
std::vector<ActorInView> actorsInView(const World& world, Time time, const View& view);

} // namespace terrastage
