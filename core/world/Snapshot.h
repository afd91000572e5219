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
    Vec3 toSun = Vec3::UnitZ();
    std::shared_ptr<const Effects> effects = {};
    std::shared_ptr<const Scenery> scenery = {};

    std::shared_ptr<const Lighting> lighting(Look look) const {
        return shading->lighting(toSun, look, ground.first.get());
    }
};

} // namespace terrastage
