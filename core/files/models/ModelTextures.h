#pragma once

#include "core/basics/Grid.h"
#include "core/basics/Result.h"
#include "core/terrain/materials/Rasters.h"

#include <QDir>
#include <assimp/scene.h>

#include <map>

namespace terrastage {

/// A material's colour texture, and how a mesh reads it.
struct ModelTexture {
    const Grid<Texel>* texels = nullptr; ///< The top row first. Null for a material with none.
    unsigned uvSet = 0;
    std::array<aiTextureMapMode, 3> wrapping{};

    /// Red, green, blue and alpha, from 0 to 1.
    Eigen::Array4f at(const aiVector3D& uv) const;
};

/// The colour textures of a model's materials, from inside its file or beside it.
class ModelTextures {
public:
    ModelTextures(const aiScene& scene, const QDir& folder) : m_scene(scene), m_folder(folder) {}

    Result<ModelTexture> of(const aiMaterial& material);

private:
    const aiScene& m_scene;
    QDir m_folder;
    std::map<QString, Grid<Texel>> m_read;
};

} // namespace terrastage
