#pragma once

#include "core/terrain/shading/Page.h"

namespace terrastage {

/// Which samples of the overview the sun reaches, and how much sky each sees.
struct LightMap {
    Hash stamp = 0;
    Grid<std::array<std::uint8_t, 2>> sunAndSky;

    std::size_t bytes() const { return sunAndSky.values().size_bytes(); }
};

/// What every view of one base ground shares to shade it. Safe on any thread.
class Shading {
public:
    explicit Shading(std::shared_ptr<const BaseGround> base) : m_base(std::move(base)) {}

    const Overview& overview();
    SharedCache<Page>& pages() { return m_pages; }

    /// For the sun's direction rounded to half a degree.
    std::shared_ptr<const LightMap> lightMap(const Vec3& toSun);

private:
    std::shared_ptr<const BaseGround> m_base;
    std::once_flag m_overviewMade;
    std::optional<Overview> m_overview;
    SharedCache<Page> m_pages{256 * mebibyte};
    SharedCache<LightMap> m_lightMaps{48 * mebibyte};
};

} // namespace terrastage
