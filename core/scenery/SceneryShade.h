#pragma once

#include "core/scenery/Scenery.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// The shadows of trees and buildings, the sky that they hide, and the clearings in the woods. It
/// refers to its arguments.
class SceneryShade : public Occluders {
public:
    SceneryShade(const Scenery& scenery, const Ground& ground, Time time);

    Hash stamp() const override;
    PageContent survey(const Box2& page, const Daylight& light) const override;
    void shade(const Box2& page, const Daylight& light, Grid<Shade>& shade) const override;

private:
    struct Casters;
    Casters castersFor(const Box2& page, const Daylight& light) const;

    const Scenery& m_scenery;
    const Ground& m_ground;
    Time m_time; ///< In steps, since each change costs pages.
};

} // namespace terrastage
