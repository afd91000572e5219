#include "core/files/models/ModelFiles.h"

#include "core/files/models/ChildProcess.h"
#include "core/files/models/ModelSources.h"
#include "core/files/models/ModelTextures.h"
#include "core/geography/Gdal.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenery/models/Simplifying.h"

#include <QFileInfo>

#include <assimp/BaseImporter.h>
#include <assimp/GltfMaterial.h>
#include <assimp/Importer.hpp>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace terrastage {

namespace {

constexpr std::size_t maxFacetsRead = 1'000'000;

/// How a mesh's triangles get their colours.
class MeshPaint {
public:
    MeshPaint(const aiMesh& mesh, const aiMaterial& material, const ModelTexture& texture,
              bool isObj)
        : m_mesh(mesh), m_texture(texture), m_isObj(isObj) {
        material.Get(AI_MATKEY_COLOR_DIFFUSE, m_tint);
        if (!mesh.HasTextureCoords(texture.uvSet))
            m_texture.texels = nullptr;
        aiString mode;
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
        if (isObj || mode == aiString("BLEND"))
            m_leastAlpha = 0.02F;
        if (mode == aiString("MASK"))
            material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, m_leastAlpha);
    }

    /// None for one that is transparent all over.
    std::optional<Rgb> colourOf(const aiFace& face) const {
        const auto texel = visibleTexelOf(face, m_isObj ? 1 : m_tint.a * vertexColourOf(face).a);
        return texel ? std::optional(toRgb(tintOf(face) * *texel)) : std::nullopt;
    }

    /// Adds the texture to the model, if it is the first to use it and there is room.
    Skin skinOf(const aiFace& face, Model& model) {
        Skin skin{.tint = toRgb(tintOf(face))};
        if (!m_texture.texels)
            return skin;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const aiVector3D& uv = m_mesh.mTextureCoords[m_texture.uvSet][face.mIndices[corner]];
            skin.uvs.at(corner) = {uv.x, uv.y};
            if (!skin.uvs.at(corner).allFinite())
                return {};
        }
        if (!m_number)
            m_number = addTexture(model);
        if (*m_number >= maxTextures)
            return {};
        skin.texture = static_cast<std::uint8_t>(Skin::firstOwn + *m_number);
        for (const int axis : {0, 1})
            makeRepeating(skin.uvs, axis);
        return skin;
    }

private:
    static Rgb toRgb(Eigen::Array3f colour) {
        colour = colour.isFinite().select(colour, 0.5F);
        return {toByte(colour[0]), toByte(colour[1]), toByte(colour[2])};
    }

    aiColor4D vertexColourOf(const aiFace& face) const {
        return m_mesh.HasVertexColors(0) ? m_mesh.mColors[0][face.mIndices[0]] : aiColor4D(1);
    }

    Eigen::Array3f tintOf(const aiFace& face) const {
        const aiColor4D own = vertexColourOf(face);
        const Eigen::Array3f colour =
            Eigen::Array3f(m_tint.r * own.r, m_tint.g * own.g, m_tint.b * own.b).max(0);
        if (!m_isObj) // glTF's factors are linear
            return colour.pow(1 / 2.2F);
        return m_texture.texels ? Eigen::Array3f::Ones() : colour;
    }

    std::size_t addTexture(Model& model) const {
        Grid<Texel> texels = *m_texture.texels;
        texels.flipRows();
        for (Texel& texel : texels.values())
            texel[3] = texel[3] >= 255 * m_leastAlpha ? 255 : 0;
        Raster<Texel> texture(Vec2::Zero(), 1, std::move(texels));
        const auto number = static_cast<std::size_t>(
            std::ranges::find(model.textures, texture.hash, &Raster<Texel>::hash) -
            model.textures.begin());
        if (number == model.textures.size() && number < maxTextures)
            model.textures.push_back(std::move(texture));
        return number;
    }

    /// Moves a facet of a clamped or mirrored texture into the square, where repeating gives the
    /// same.
    void makeRepeating(std::array<Eigen::Vector2f, 3>& uvs, int axis) const {
        const aiTextureMapMode wrapping = m_texture.wrapping.at(axis);
        const float halfTexel = 0.5F / static_cast<float>(axis == 0 ? m_texture.texels->width()
                                                                    : m_texture.texels->height());
        for (Eigen::Vector2f& uv : uvs)
            if (wrapping != aiTextureMapMode_Wrap)
                uv[axis] = std::clamp(wrapping == aiTextureMapMode_Mirror
                                          ? std::abs(std::remainder(uv[axis], 2.0F))
                                          : uv[axis],
                                      halfTexel, 1 - halfTexel);
    }

    Eigen::Array4f texelAt(const aiFace& face, float second, float third) const {
        if (!m_texture.texels)
            return Eigen::Array4f::Ones();
        const aiVector3D* uvs = m_mesh.mTextureCoords[m_texture.uvSet];
        return m_texture.at(uvs[face.mIndices[0]] * (1 - second - third) +
                            uvs[face.mIndices[1]] * second + uvs[face.mIndices[2]] * third);
    }

    /// That of the middle, unless it is see-through: the colour of such a texel is often black.
    std::optional<Eigen::Array3f> visibleTexelOf(const aiFace& face, float alpha) const {
        constexpr int steps = 8;
        if (const Eigen::Array4f middle = texelAt(face, 1.0F / 3, 1.0F / 3);
            m_leastAlpha == 0 || middle[3] * alpha > 0.99F)
            return middle.head<3>();
        Eigen::Array3f sum = Eigen::Array3f::Zero();
        float weight = 0;
        for (int second = 0; second < steps; ++second) {
            for (int third = 0; second + third < steps; ++third) {
                const Eigen::Array4f texel =
                    texelAt(face, static_cast<float>(3 * second + 1) / (3 * steps),
                            static_cast<float>(3 * third + 1) / (3 * steps));
                const float shown = texel[3] * alpha >= m_leastAlpha ? texel[3] : 0;
                sum += texel.head<3>() * shown;
                weight += shown;
            }
        }
        return weight > 0 ? std::optional<Eigen::Array3f>(sum / weight) : std::nullopt;
    }

    const aiMesh& m_mesh;
    ModelTexture m_texture;
    bool m_isObj;
    aiColor4D m_tint{0.8F, 0.8F, 0.8F, 1};
    float m_leastAlpha = 0;              ///< 0 for an opaque material.
    std::optional<std::size_t> m_number; ///< Of its texture in the model.
};

class ModelReader {
public:
    ModelReader(const aiScene& scene, const QFileInfo& file)
        : m_scene(scene), m_textures(scene, file.dir()), m_isObj(file.suffix().toLower() == "obj") {
    }

    Result<Model> read() {
        // With a stack of its own, since nodes may nest to any depth.
        std::vector<std::pair<const aiMesh*, aiMatrix4x4>> placed;
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> open{{m_scene.mRootNode, {}}};
        while (!open.empty()) {
            const aiNode* node = open.back().first;
            const aiMatrix4x4 frame = open.back().second * node->mTransformation;
            open.pop_back();
            m_frames[node->mName.C_Str()] = frame;
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
                placed.emplace_back(m_scene.mMeshes[mesh], frame);
            for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
                open.emplace_back(child, frame);
        }
        for (const auto& [mesh, frame] : placed)
            RETURN_IF_FAILED(addMesh(*mesh, frame));
        if (m_model.facets.empty())
            return fail(Text::tr("it has no triangles."));
        return std::move(m_model);
    }

private:
    /// For each vertex. A skinned one goes with its joints, and not with its own node.
    std::vector<aiMatrix4x4> framesOfVertices(const aiMesh& mesh, const aiMatrix4x4& frame) const {
        std::vector<aiMatrix4x4> frames(mesh.mNumVertices, frame * 0.0F);
        std::vector<float> weights(mesh.mNumVertices);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto joint = m_frames.find(bone->mName.C_Str());
            if (joint == m_frames.end())
                continue;
            const aiMatrix4x4 posed = joint->second * bone->mOffsetMatrix;
            for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
                frames.at(pull.mVertexId) = frames.at(pull.mVertexId) + posed * pull.mWeight;
                weights.at(pull.mVertexId) += pull.mWeight;
            }
        }
        for (std::size_t vertex = 0; vertex < frames.size(); ++vertex)
            frames[vertex] = weights[vertex] > 0 ? frames[vertex] * (1 / weights[vertex]) : frame;
        return frames;
    }

    /// With its morph targets at their resting weights.
    static aiVector3D restingPoint(const aiMesh& mesh, unsigned vertex) {
        aiVector3D point = mesh.mVertices[vertex];
        for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes))
            if (target->HasPositions() && vertex < target->mNumVertices)
                point += (target->mVertices[vertex] - mesh.mVertices[vertex]) * target->mWeight;
        return point;
    }

    Result<> addMesh(const aiMesh& mesh, const aiMatrix4x4& frame) {
        if ((m_facetsMet += mesh.mNumFaces) > maxFacetsRead)
            return fail(
                Text::tr("it has more than %L1 triangles. Simplify it first.").arg(maxFacetsRead));
        const aiMaterial& material = *m_scene.mMaterials[mesh.mMaterialIndex];
        int isTwoSided = 0;
        material.Get(AI_MATKEY_TWOSIDED, isTwoSided);
        m_model.isTwoSided |= isTwoSided != 0 || m_isObj; // whose windings are often careless
        const auto texture = m_textures.of(material);
        RETURN_IF_FAILED(texture);

        MeshPaint paint(mesh, material, *texture, m_isObj);
        const auto skinned =
            mesh.HasBones() ? framesOfVertices(mesh, frame) : std::vector<aiMatrix4x4>();
        const auto frameOf = [&](unsigned vertex) -> const aiMatrix4x4& {
            return skinned.empty() ? frame : skinned[vertex];
        };
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const auto colour = face.mNumIndices == 3 ? paint.colourOf(face) : std::nullopt;
            if (!colour)
                continue;
            Facet facet{.colour = *colour};
            Skin skin = paint.skinOf(face, m_model);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const aiVector3D point =
                    frameOf(face.mIndices[corner]) * restingPoint(mesh, face.mIndices[corner]);
                if (!(point.SquareLength() < 1e24F))
                    return fail(Text::tr("some of its points are not finite numbers."));
                facet.corners.at(corner) = numberOf({-point.x, point.z, point.y}); // it faces +z
                if (mesh.HasNormals())
                    skin.normals.at(corner) = placedNormal(mesh.mNormals[face.mIndices[corner]],
                                                           frameOf(face.mIndices[corner]));
            }
            addFacet(facet, skin, frameOf(face.mIndices[0]).Determinant() < 0);
        }
        return {};
    }

    static Eigen::Vector3f placedNormal(const aiVector3D& own, const aiMatrix4x4& frame) {
        const aiVector3D turned = aiMatrix3x3(frame).Inverse().Transpose() * own;
        const Eigen::Vector3f normal = Eigen::Vector3f(-turned.x, turned.z, turned.y).normalized();
        return normal.allFinite() ? normal : Eigen::Vector3f::Zero();
    }

    void addFacet(Facet facet, Skin skin, bool isMirrored) {
        if (isMirrored) {
            std::swap(facet.corners[1], facet.corners[2]);
            std::swap(skin.uvs[1], skin.uvs[2]);
            std::swap(skin.normals[1], skin.normals[2]);
        }
        if (const auto& [a, b, c] = facet.corners; a != b && b != c && c != a) {
            m_model.facets.push_back(facet);
            m_model.skins.push_back(skin);
        }
    }

    /// Points at one place become one, so that the model has a silhouette.
    std::uint32_t numberOf(const std::array<float, 3>& point) {
        const auto [entry, isNew] = m_numbers.try_emplace(point, m_numbers.size());
        if (isNew)
            m_model.points.emplace_back(point[0], point[1], point[2]);
        return entry->second;
    }

    const aiScene& m_scene;
    ModelTextures m_textures;
    bool m_isObj;
    std::map<std::string, aiMatrix4x4> m_frames; ///< Of the nodes, by their names.
    Model m_model;
    std::map<std::array<float, 3>, std::uint32_t> m_numbers;
    std::size_t m_facetsMet = 0;
};

/// Assimp would otherwise choose any of its fifty readers by a file's content.
void keepOnlyOurReaders(Assimp::Importer& importer) {
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        const QString endings = importer.GetImporterInfo(index)->mFileExtensions;
        if (!endings.startsWith("gltf") && endings != "obj") {
            const std::unique_ptr<Assimp::BaseImporter> reader(importer.GetImporter(index));
            importer.UnregisterLoader(reader.get());
        }
    }
}

/// One whose size cannot be in metres is made 10 m long.
void standOnGround(Model& model) {
    Eigen::AlignedBox3f bounds;
    for (const Eigen::Vector3f& point : model.points)
        bounds.extend(point);
    const float longestM = bounds.sizes().maxCoeff();
    const float scale = longestM >= 0.1F && longestM <= 300 ? 1 : 10 / std::max(longestM, 1e-20F);
    const Eigen::Vector3f foot(bounds.center().x(), bounds.center().y(), bounds.min().z());
    for (Eigen::Vector3f& point : model.points)
        point = (point - foot) * scale;
}

} // namespace

QStringList modelEndings() {
    return {"glb", "gltf", "obj"};
}

Result<Model> readModel(const QString& path) {
    const QFileInfo file(path);
    RETURN_IF_FAILED(checkReadable(path));
    if (!modelEndings().contains(file.suffix().toLower()))
        return fail(Text::tr("%1 is not a 3D model. A model's name ends in .glb, .gltf or .obj.")
                        .arg(path));
    if (file.size() > ModelSources::maxFileBytes)
        return fail(Text::tr("%1 holds %L2 MiB, and a model may hold 64. Simplify it first.")
                        .arg(path)
                        .arg(file.size() / qint64{mebibyte}));

    const auto prepared = prepareModelFile(file);
    if (!prepared)
        return failAt(path, prepared.error());
    Assimp::Importer importer;
    importer.SetIOHandler(new ModelSources(file, *prepared));
    keepOnlyOurReaders(importer);
    const auto read = [&importer, name = file.absoluteFilePath().toStdString()] {
        return importer.ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                           aiProcess_TransformUVCoords);
    };
    if (const Result<> trial = tryInChildProcess(read, std::chrono::seconds(12), 1024 * mebibyte);
        !trial)
        return failAt(path, trial.error());
    const aiScene* scene = read();
    if (!scene || !scene->mRootNode)
        return fail(
            Text::tr("%1 cannot be read as a model: %2")
                .arg(path, QString::fromUtf8(importer.GetErrorString()).simplified().left(300)));
    auto model = ModelReader(*scene, file).read();
    if (!model)
        return failAt(path, model.error());

    model->name = file.completeBaseName()
                      .normalized(QString::NormalizationForm_KC)
                      .simplified()
                      .replace(' ', '-')
                      .toLower()
                      .toStdString();
    if (model->name.empty())
        model->name = "model";
    standOnGround(*model);
    Model kept = simplified(*model, maxFacets);
    if (kept.facets.empty())
        return failAt(path, {Text::tr("its triangles have no area.")});
    return kept;
}

Result<Edit> importModel(const QString& path, const Scenario& scenario) {
    return withinMemory([&] {
        return readModel(path).map(
            [&](Model model) { return addModel(scenario, std::move(model)); });
    });
}

QString describeModelImport(const Edit& edit) {
    const Model& model = *edit.models->back();
    const Vec3 sizeM = model.sizeM();
    return Text::tr("The new kind %1 is %L3 m wide, %L4 m long and %L5 m high. Triangles: %L2.")
        .arg(toText(model.name))
        .arg(model.facets.size())
        .arg(sizeM.x(), 0, 'f', 1)
        .arg(sizeM.y(), 0, 'f', 1)
        .arg(sizeM.z(), 0, 'f', 1);
}

} // namespace terrastage
