#pragma once

#include "core/effects/VisibleEffects.h"
#include "viewport/renderer/air/Layer.h"

namespace terrastage {

/// Draws one large burst into the layer: what it casts on the ground, and its cloud.
class BurstPainter {
public:
    /// The programs and textures that all bursts share.
    struct Kit {
        Kit();

        Program cloud{"cloud", "area"};
        Program ground{"blast", "area"};
        GlTexture billows;
        GlTexture rings;
    };

    /// The sight must last until it has been drawn.
    void prepare(const Frame& frame, const BurstSight& sight);
    const Box2& groundArea() const { return m_groundArea; }
    const Box2& cloudArea() const { return m_cloudArea; }

    /// The shadow, the fire's light and the shock wave.
    void drawGround(const Frame& frame, const Layer& layer, Kit& kit) const;
    void drawCloud(const Frame& frame, const Layer& layer, Kit& kit) const;

private:
    void upload();

    const BurstSight* m_sight = nullptr;
    std::pair<std::array<std::shared_ptr<const LitCloud>, 2>, int> m_uploaded;
    GlTexture m_voxels;
    GlTexture m_shadow;
    std::vector<Texel> m_blended;
    Eigen::AlignedBox3d m_bounds;
    Box2 m_groundArea;
    Box2 m_cloudArea;
};

} // namespace terrastage
