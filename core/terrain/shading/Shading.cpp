#include "core/terrain/shading/Shading.h"

namespace terrastage {

const Overview& Shading::overview() {
    std::call_once(m_overviewMade, [this] { m_overview.emplace(m_base); });
    return *m_overview;
}

std::shared_ptr<const LightMap> Shading::lightMap(const Vec3& toSun) {
    const Vec3 steps = (toSun / radians(0.5)).array().round();
    const Hash stamp = hashOf(m_base->facts().hash, steps.x(), steps.y(), steps.z());
    return m_lightMaps.findOrMake(stamp, [&] {
        const Overview& land = overview();
        const Grid<std::uint8_t> sun = castShadows(land, steps.normalized());
        return LightMap{stamp, makeGrid(sun.width(), sun.height(), [&](int x, int y) {
                            return std::array{sun(x, y), land.openness(x, y)};
                        })};
    });
}

} // namespace terrastage
