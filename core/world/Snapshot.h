#pragma once

#include "core/terrain/shading/Shading.h"

namespace terrastage {

class Effects;
class Scenery;

/// The world at one moment. Immutable and cheap to copy, for any thread.
struct Snapshot {
    Time time{};
    Ground ground;
    std::shared_ptr<const MaterialMap> materials;
    std::shared_ptr<Shading> shading;
    Sky sky = {};
    std::shared_ptr<const Effects> effects = {};
    std::shared_ptr<const Scenery> scenery = {};

    std::shared_ptr<const Lighting> lighting(Look look) const {
        return shading->lighting(sky, look, ground.first.get());
    }
};

} // namespace terrastage
