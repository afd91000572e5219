#pragma once

#include "core/terrain/shading/PageCover.h"

namespace terrastage {

/// What every view of one base ground shares to shade it. Safe on any thread.
class Shading {
public:
    Shading(std::shared_ptr<const BaseGround> base, double latitude)
        : m_base(std::move(base)), m_latitude(latitude) {}

    /// For a measurement, which must not find its pages already baked.
    std::shared_ptr<Shading> withEmptyCaches() const {
        return std::make_shared<Shading>(m_base, m_latitude);
    }

    const Overview& overview();
    SharedCache<Page>& pages() { return m_pages; }
    SharedCache<PageCover>& covers() { return m_covers; }

    std::shared_ptr<const Lighting> lighting(const Sky& sky, Look look = Look::Visible,
                                             const FirstGround* first = nullptr);

private:
    std::shared_ptr<const BaseGround> m_base;
    double m_latitude;
    std::once_flag m_overviewMade;
    std::optional<Overview> m_overview;
    SharedCache<Page> m_pages{224 * mebibyte};
    SharedCache<PageCover> m_covers{40 * mebibyte};
    SharedCache<Lighting> m_lightings{32 * mebibyte};
};

/// Pages are lit as they are baked, so their sun moves in steps of a degree, or four minutes.
inline Daylight pageLightOf(const Sky& sky, Look look) {
    return Daylight(sky.stepped(1), look);
}

} // namespace terrastage
