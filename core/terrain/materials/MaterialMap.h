#pragma once

#include "core/geography/Shape.h"
#include "core/terrain/base/Sea.h"
#include "core/terrain/features/FirstGround.h"
#include "core/terrain/materials/Material.h"
#include "core/terrain/materials/Rasters.h"
#include "core/terrain/materials/Woods.h"

#include <cpl_quad_tree.h>

namespace terrastage {

/// An area of one material.
struct Paint {
    Shape shape;
    std::string material; ///< Empty for an erasure, which reveals what lies under all paint.
    double density = 1;   ///< Of a wood's trees.
};

/// What lies between the default material and the paint. Any part may be absent.
struct Underlay {
    std::shared_ptr<const LandCover> landCover = {};
    std::shared_ptr<const Drape> drape = {};
    Sea sea = {};

    Hash hash() const {
        return hashOf(landCover ? landCover->hash() : 0, drape ? drape->hash() : 0,
                      sea.levelM().has_value(), sea.levelM().value_or(0));
    }
};

/// What the ground is made of: lines, over paint with the later on top, over land cover, over the
/// default material. Immutable.
class MaterialMap {
public:
    struct Layer {
        Shape shape;
        const Material* material; ///< Null for an erasure.
        double density;
    };

    MaterialMap(std::vector<Material> materials, const std::vector<Paint>& paints,
                Underlay underlay = {}, FirstGroundPointer first = nullptr);

    const Material& defaultMaterial() const { return m_materials.front(); }
    const Underlay& underlay() const { return m_underlay; }
    /// With the lines and buildings. May be null.
    const FirstGroundPointer& first() const { return m_first; }
    const Material& ofLine(LineKind kind) const {
        return m_ofLines.at(static_cast<std::size_t>(kind));
    }
    const Material& ofLandCoverClass(std::uint8_t index) const { return *m_classes[index]; }

    /// Takes no account of the sea, which depends on the ground's height.
    const Material& at(const Vec2& place) const;
    const Material& at(const Vec2& place, double heightM) const;

    /// From 0 in the open to 1 in a full wood. It takes no account of lines.
    double woodDensityAt(const Vec2& place) const;
    std::shared_ptr<const WoodTile> woodTileAt(const Eigen::Vector2i& tile) const;

    /// The layers that show in a box, bottom first.
    std::vector<const Layer*> layersIn(const Box2& box) const;

    /// Whether any of the ground may be water.
    bool hasWater() const { return m_hasWater; }

    bool hasWoods() const { return m_hasWoods; }
    bool hasTrees() const { return m_hasWoods || (m_first && m_first->has(LineKind::Hedge)); }
    /// Whether anything stands on it that a blast could throw down.
    bool hasCover() const { return hasTrees() || (m_first && !m_first->houses().items().empty()); }

    Hash hash() const {
        return m_first ? hashOf(m_paintHash, m_first->summary().stamp) : m_paintHash;
    }
    Hash paintHash() const { return m_paintHash; } ///< Of all but the first ground.
    Hash underHash() const { return m_underHash; } ///< Of all but the paint.

private:
    std::vector<Layer*> candidatesIn(const Box2& box) const;

    /// Null where none shows.
    const Layer* topLayerAt(const Vec2& place) const;
    const Material& underPaintAt(const Vec2& place) const;
    const Material* ofLineAt(const Vec2& place) const;

    std::vector<Material> m_materials;
    FirstGroundPointer m_first;
    std::vector<Material> m_ofLines;
    mutable SharedCache<WoodTile> m_woodTiles{32 * mebibyte};
    Underlay m_underlay;
    std::vector<const Material*> m_classes;
    std::vector<Layer> m_layers;
    std::unique_ptr<CPLQuadTree, decltype(&CPLQuadTreeDestroy)> m_index{nullptr,
                                                                        CPLQuadTreeDestroy};
    bool m_hasWater = false;
    bool m_hasWoods = false;
    Hash m_underHash = 0;
    Hash m_paintHash = 0;
};

} // namespace terrastage
