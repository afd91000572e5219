#include "core/files/ModelFiles.h"

#include "core/files/ModelTextures.h"
#include "core/files/Rehearsal.h"
#include "core/geography/Gdal.h"
#include "core/scenario/EntityEditing.h"
#include "core/scenery/models/Simplifying.h"

#include <QFileInfo>

#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace terrastage {

namespace {

constexpr qint64 mostFileBytes = 64 * mebibyte;
constexpr std::size_t mostFacetsRead = 1'000'000;

/// A model names other files, which may be as huge as it might be, or no plain files at all.
class BoundedFiles : public Assimp::DefaultIOSystem {
public:
    Assimp::IOStream* Open(const char* path, const char* mode) override {
        const QFileInfo file(QString::fromUtf8(path));
        return file.isFile() && file.size() <= mostFileBytes ? DefaultIOSystem::Open(path, mode)
                                                             : nullptr;
    }
};

class ModelReader {
public:
    ModelReader(const aiScene& scene, const QFileInfo& file)
        : m_scene(scene), m_textures(scene, file.dir()), m_isObj(file.suffix().toLower() == "obj") {
    }

    Result<Model> read() {
        // With a stack of its own, since nodes may nest to any depth.
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> open{{m_scene.mRootNode, {}}};
        while (!open.empty()) {
            const aiNode* node = open.back().first;
            const aiMatrix4x4 frame = open.back().second * node->mTransformation;
            open.pop_back();
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
                RETURN_IF_FAILED(addMesh(*m_scene.mMeshes[mesh], frame));
            for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
                open.emplace_back(child, frame);
        }
        if (m_model.facets.empty())
            return fail(Text::tr("it has no triangles."));
        return std::move(m_model);
    }

private:
    Result<> addMesh(const aiMesh& mesh, const aiMatrix4x4& frame) {
        if ((m_facetsMet += mesh.mNumFaces) > mostFacetsRead)
            return fail(
                Text::tr("it has more than %L1 triangles. Simplify it first.").arg(mostFacetsRead));
        const aiMaterial& material = *m_scene.mMaterials[mesh.mMaterialIndex];
        int isTwoSided = 0;
        material.Get(AI_MATKEY_TWOSIDED, isTwoSided);
        m_model.isTwoSided |= isTwoSided != 0 || m_isObj; // whose windings are often careless
        const auto texture = m_textures.of(material);
        RETURN_IF_FAILED(texture);

        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            Facet facet{.colour = colourOf(mesh, face, material,
                                           mesh.HasTextureCoords(0) ? *texture : nullptr)};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const aiVector3D point = frame * mesh.mVertices[face.mIndices[corner]];
                if (!(point.SquareLength() < 1e24F))
                    return fail(Text::tr("some of its points are not finite numbers."));
                facet.corners.at(corner) = numberOf({-point.x, point.z, point.y}); // it faces +z
            }
            if (frame.Determinant() < 0)
                std::swap(facet.corners[1], facet.corners[2]);
            if (const auto& [a, b, c] = facet.corners; a != b && b != c && c != a)
                m_model.facets.push_back(facet);
        }
        return {};
    }

    /// Points at one place become one, so that the model has a silhouette.
    std::uint32_t numberOf(const std::array<float, 3>& point) {
        const auto [entry, isNew] = m_numbers.try_emplace(point, m_numbers.size());
        if (isNew)
            m_model.points.emplace_back(point[0], point[1], point[2]);
        return entry->second;
    }

    Rgb colourOf(const aiMesh& mesh, const aiFace& face, const aiMaterial& material,
                 const Grid<Rgb>* texture) const {
        aiColor4D tint(0.8F, 0.8F, 0.8F, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, tint);
        const aiColor4D own =
            mesh.HasVertexColors(0) ? mesh.mColors[0][face.mIndices[0]] : aiColor4D(1);
        Eigen::Array3f colour =
            Eigen::Array3f(tint.r * own.r, tint.g * own.g, tint.b * own.b).max(0);
        if (!m_isObj) // glTF's factors are linear
            colour = colour.pow(1 / 2.2F);
        if (texture) {
            const aiVector3D* places = mesh.mTextureCoords[0];
            const aiVector3D middle =
                (places[face.mIndices[0]] + places[face.mIndices[1]] + places[face.mIndices[2]]) /
                3.0F;
            const auto texelOf = [](float share, int count) {
                return std::isfinite(share) ? static_cast<int>((share - std::floor(share)) *
                                                               static_cast<float>(count))
                                            : 0;
            };
            const Rgb& texel = texture->clamped(texelOf(middle.x, texture->width()),
                                                texelOf(-middle.y, texture->height()));
            colour = (m_isObj ? Eigen::Array3f::Ones() : colour) *
                     Eigen::Array3f(texel[0], texel[1], texel[2]) / 255;
        }
        colour = colour.isFinite().select(colour, 0.5F);
        return {toByte(colour[0]), toByte(colour[1]), toByte(colour[2])};
    }

    const aiScene& m_scene;
    ModelTextures m_textures;
    bool m_isObj;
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
        return fail(
            Text::tr("%1 is no model. A model's name ends in .glb, .gltf or .obj.").arg(path));
    if (file.size() > mostFileBytes)
        return fail(Text::tr("%1 holds %L2 MiB, and a model may hold 64. Simplify it first.")
                        .arg(path)
                        .arg(file.size() / qint64{mebibyte}));

    Assimp::Importer importer;
    importer.SetIOHandler(new BoundedFiles);
    keepOnlyOurReaders(importer);
    const auto read = [&importer, name = path.toStdString()] {
        return importer.ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                           aiProcess_TransformUVCoords);
    };
    if (const Result<> trial = rehearse(read, std::chrono::seconds(12), 1024 * mebibyte); !trial)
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
    Model kept = simplified(*model, mostFacets);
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
