#pragma once

#include "core/geography/Shape.h"
#include "core/terrain/base/Sea.h"
#include "core/terrain/materials/Material.h"
#include "core/terrain/materials/Rasters.h"

#include <cpl_quad_tree.h>

namespace terrastage {

/// An area of one material.
struct Paint {
    Shape shape;
    std::string material; ///< Empty for an erasure, which reveals what lies under all paint.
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

/// What the ground is made of: paint, the later on top, over land cover, over the default material.
/// Immutable.
class MaterialMap {
public:
    struct Layer {
        Shape shape;
        const Material* material; ///< Null for an erasure.
    };

    MaterialMap(std::vector<Material> materials, const std::vector<Paint>& paints,
                Underlay underlay = {});

    const Material& defaultMaterial() const { return m_materials.front(); }
    const Underlay& underlay() const { return m_underlay; }
    const Material& ofLandCoverClass(std::uint8_t index) const { return *m_classes[index]; }

    /// Takes no account of the sea, which depends on the ground's height.
    const Material& at(const Vec2& place) const;
    const Material& at(const Vec2& place, double heightM) const;

    /// The layers that show in a box, bottom first.
    std::vector<const Layer*> layersIn(const Box2& box) const;

    /// Whether any of the ground may be water.
    bool hasWater() const { return m_hasWater; }

    Hash hash() const { return m_hash; }
    Hash underHash() const { return m_underHash; } ///< Of all but the paint.

private:
    std::vector<Layer*> candidatesIn(const Box2& box) const;

    std::vector<Material> m_materials;
    Underlay m_underlay;
    std::vector<const Material*> m_classes;
    std::vector<Layer> m_layers;
    std::unique_ptr<CPLQuadTree, decltype(&CPLQuadTreeDestroy)> m_index{nullptr,
                                                                        CPLQuadTreeDestroy};
    bool m_hasWater = false;
    Hash m_underHash = 0;
    Hash m_hash = 0;
};

} // namespace terrastage
