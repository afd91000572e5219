#pragma once

#include "core/actors/sight/Blasts.h"
#include "core/scenery/trees/Forest.h"
#include "core/terrain/shading/Page.h"

namespace terrastage {

/// Casts soft shadows on one page, as if its ground were level.
class ShadePainter {
public:
    /// `runPerMetre` is how far, and which way, a shadow falls for each metre of height.
    ShadePainter(const Lattice& texels, const Vec2& runPerMetre);

    /// On the open ground beside them.
    void addWoods(const MaterialMap& materials, std::span<const Blasts::Clearing> clearings);
    void addClearing(const Blasts::Clearing& clearing);
    void addTree(const Tree& tree);
    void addHouse(const House& house, Ruin ruin, double tallestM);

    Grid<Shade> finish() &&;

private:
    /// Calls `visit(shade, place)` for the texels in a box.
    void forEachTexel(const Box2& box, const auto& visit);
    /// Adds the share of each texel that a convex outline covers. It may run either way round.
    void addOutline(std::span<const Vec2> outline);

    Lattice m_texels;
    Vec2 m_run;
    Grid<Shade> m_shade;
    Grid<float> m_housesShare; ///< Summed, so that two outlines that meet leave no seam.
};

} // namespace terrastage
