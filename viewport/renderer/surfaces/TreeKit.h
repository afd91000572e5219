#pragma once

#include "core/scenery/trees/TreeBatch.h"
#include "viewport/renderer/gl/Program.h"

namespace terrastage {

/// Each species' mesh, and its impostors, which are pictures of that mesh from the side and from
/// above. Making it changes the framebuffer and the viewport.
class TreeKit {
public:
    TreeKit();

    const GlTexture& foliage() const { return m_foliage; }
    /// Two layers for each species. They hold what a picture of foliage does, for the whole crown.
    const GlTexture& impostors() const { return m_impostors; }

    void setInstances(Species species, const std::vector<TreeInstance>& instances);

    /// With tree.vert in use, and the foliage bound.
    void draw(Species species, bool isSparse) const;

private:
    struct Mesh {
        GlVertexArray array;
        GlBuffer corners;
        GlBuffer indices;
        GlBuffer instances;
        std::size_t triangleCount = 0;
        std::size_t sparseCount = 0;
        std::size_t instanceCount = 0;
    };

    void drawImpostors();

    std::array<Mesh, speciesCount> m_meshes;
    GlTexture m_foliage;
    GlTexture m_impostors;
};

} // namespace terrastage
