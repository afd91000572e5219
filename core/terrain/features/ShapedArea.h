#pragma once

#include "core/geography/Polyline.h"
#include "core/terrain/features/AreaIndex.h"
#include "core/terrain/features/Features.h"

#include <unordered_map>

namespace terrastage {

/// A stroke of shaping, on the ground that it meets. Immutable, and cheap to copy.
class ShapedArea {
public:
    static constexpr bool addsUp = true;

    /// All that a stroke can change lies so near its path.
    static double reachOf(const Shaping& shaping);

    /// `stamp` must cover the stroke, and the ground that `under` gives.
    ShapedArea(const Shaping& shaping, Hash stamp, const HeightAt& under);

    double shapedM(const Vec2& place, double underM) const;

    bool touches(const Box2& box) const { return m_path->isNear(box, m_reachM); }
    /// Its shape is smooth over this distance.
    double grainM() const { return std::max(1.0, (m_reachM - m_coreM) / 2); }

    Box2 bounds;
    AreaSummary summary;

private:
    using Samples = std::unordered_map<Hash, float>;

    /// Visits the points of a square lattice that lie within a distance of the path.
    void forEachLatticePoint(double spacingM, double withinM,
                             const std::function<void(std::int64_t, std::int64_t)>& visit) const;
    double smoothedM(const Vec2& place) const;

    ShapingKind m_kind;
    PolylinePointer m_path;
    double m_coreM; ///< It has its full effect so near its path.
    double m_reachM;
    double m_amountM;
    double m_heightM;
    double m_endHeightM;
    double m_spacingM;
    std::shared_ptr<const Samples> m_samples; ///< Of the ground under a stroke that smooths.
};

} // namespace terrastage
