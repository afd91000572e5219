#include "core/terrain/shading/Shading.h"

namespace terrastage {

namespace {

/// With the shadows of the hills that an author has raised, and without those of the ones removed.
Lighting onShapedGround(const Lighting& bare, const FirstGround& first,
                        const std::shared_ptr<const BaseGround>& base) {
    const Overview& overview = *bare.overview;
    BaseReader reader(base);
    Grid<float> heightsM = first.shapingOn(overview.window, reader);
    std::ranges::transform(heightsM.values(), overview.heightsM.values(), heightsM.values().begin(),
                           std::plus());
    Lighting lighting{bare.stamp, bare.daylight, &overview,
                      castShadows(heightsM, overview.cellM, bare.daylight.toSun)};
    for (int y = 0; y < heightsM.height(); ++y) {
        for (int x = 0; x < heightsM.width(); ++x) {
            if (lighting.sunlit(x, y) == bare.sunlit(x, y))
                continue;
            lighting.reshadedCells.extend(
                boxAround(overview.window.cellsOf(x, y), spacingOf(overview.window.level)));
            lighting.reshadedStamp += hashOf(x, y, lighting.sunlit(x, y));
        }
    }
    return lighting;
}

} // namespace

const Overview& Shading::overview() {
    std::call_once(m_overviewMade, [this] { m_overview.emplace(m_base, m_latitude); });
    return *m_overview;
}

std::shared_ptr<const Lighting> Shading::lighting(const Sky& sky, Look look,
                                                  const FirstGround* first) {
    const Daylight light = pageLightOf(sky, look);
    const Vec3& sun = light.toSun;
    const Hash stamp = hashOf(m_base->facts().hash, light.hash());
    auto bare = m_lightings.findOrMake(stamp, [&] {
        return Lighting{stamp, light, &overview(),
                        castShadows(overview().heightsM, overview().cellM, sun)};
    });
    const Hash shaping = first ? first->shapedAreas().summary().stamp : 0;
    if (shaping == 0)
        return bare;
    return m_lightings.findOrMake(hashOf(stamp, shaping),
                                  [&] { return onShapedGround(*bare, *first, m_base); });
}

} // namespace terrastage
