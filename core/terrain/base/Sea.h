#pragma once

#include "core/terrain/base/BaseGround.h"

namespace terrastage {

/// A scenario's sea, if it has one. It floods only the low ground that is joined to it, which is
/// found at the first question that needs it. Cheap to copy, and safe on any thread.
class Sea {
public:
    Sea() = default;
    Sea(std::shared_ptr<const BaseGround> base, std::optional<double> levelM);

    const std::optional<double>& levelM() const { return m_levelM; }

    /// Whether ground of this height, at this place, lies under it.
    bool covers(const Vec2& place, double groundM) const {
        return m_levelM && groundM <= *m_levelM && reaches(place);
    }
    /// The ground, or the water over it.
    double surfaceM(const Vec2& place, double groundM) const {
        return covers(place, groundM) ? *m_levelM : groundM;
    }

    /// Whether a sample of the base grid that is low enough to be water, or beach, is kept from it.
    bool isShelteredSample(const Vec2& cells, double heightM) const;

private:
    struct Extent {
        std::once_flag isFound;
        std::shared_ptr<const Flood> flood;
    };

    bool reaches(const Vec2& place) const;
    /// Null where no ground can be cut off from it.
    const Flood* flood() const;

    std::shared_ptr<const BaseGround> m_base;
    std::optional<double> m_levelM;
    std::shared_ptr<Extent> m_extent;
};

} // namespace terrastage
