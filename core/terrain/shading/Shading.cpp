#include "core/terrain/shading/Shading.h"

namespace terrastage {

Vec3 steppedSun(const Vec3& toSun) {
    return (toSun / radians(1)).array().round().matrix().normalized();
}

const Overview& Shading::overview() {
    std::call_once(m_overviewMade, [this] { m_overview.emplace(m_base, m_latitude); });
    return *m_overview;
}

std::shared_ptr<const Lighting> Shading::lighting(const Vec3& toSun, Look look) {
    const Daylight light(steppedSun(toSun), look);
    const Vec3& sun = light.toSun;
    const Hash stamp =
        hashOf(m_base->facts().hash, sun.x(), sun.y(), sun.z(), static_cast<int>(look));
    return m_lightings.findOrMake(stamp, [&] {
        return Lighting{stamp, light, &overview(), castShadows(overview(), sun)};
    });
}

} // namespace terrastage
