#pragma once

#include "core/basics/Grid.h"
#include "core/scenario/Event.h"

#include <QDir>

struct aiMaterial; // NOLINT(readability-identifier-naming): Assimp's names
struct aiScene;    // NOLINT(readability-identifier-naming)

namespace terrastage {

/// The colour textures of a model's materials, from inside its file or beside it.
class ModelTextures {
public:
    ModelTextures(const aiScene& scene, const QDir& folder) : m_scene(scene), m_folder(folder) {}

    /// The top row first; null for a material with none.
    Result<const Grid<Rgb>*> of(const aiMaterial& material);

private:
    const aiScene& m_scene;
    QDir m_folder;
    std::map<QString, Grid<Rgb>> m_read;
};

} // namespace terrastage
