#include "core/basics/Inflate.h"
#include "core/scenario/tables/ScenarioTables.h"

#include <QDataStream>
#include <QIODevice>

namespace terrastage {

namespace {

const TableSpec modelSpec{"terrastage_models",
                          wkbNone,
                          {{"name", OFTString},
                           {"two_sided", OFTInteger, OFSTBoolean},
                           {"points", OFTBinary},
                           {"facets", OFTBinary},
                           {"skins", OFTBinary},
                           {"textures", OFTBinary}},
                          {"name"},
                          true};

static_assert(sizeof(Facet) == 16 && sizeof(Skin) == 64 && sizeof(Eigen::Vector3f) == 12,
              "They are stored as they are");

template <class T>
QByteArray blobOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

/// Each is its width, its height and its compressed texels.
QByteArray packTextures(const Model& model) {
    QByteArray blob;
    QDataStream stream(&blob, QIODevice::WriteOnly);
    for (const Raster<Texel>& texture : model.textures) {
        const std::span texels = texture.values.values();
        stream << qint32{texture.values.width()} << qint32{texture.values.height()}
               << qCompress(reinterpret_cast<const uchar*>(texels.data()),
                            static_cast<qsizetype>(texels.size_bytes()), 1);
    }
    return blob;
}

/// Returns whether they are sound.
bool readSkins(const Record& record, Model& model) {
    const QByteArray textures = record.blob("textures");
    for (QDataStream stream(textures); !stream.atEnd();) {
        qint32 width = 0;
        qint32 height = 0;
        QByteArray packed;
        stream >> width >> height >> packed;
        if (std::min(width, height) < 1 || std::max(width, height) > textureTexels ||
            model.textures.size() == maxTextures)
            return false;
        Grid<Texel> texels(width, height);
        const QByteArray bytes = inflated(packed);
        if (static_cast<std::size_t>(bytes.size()) != texels.values().size_bytes())
            return false;
        std::ranges::copy(bytes, reinterpret_cast<char*>(texels.values().data()));
        model.textures.emplace_back(Vec2::Zero(), 1, std::move(texels));
    }
    const QByteArray skins = record.blob("skins");
    model.skins.resize(skins.isEmpty() ? 0 : model.facets.size());
    if (static_cast<std::size_t>(skins.size()) != std::span(model.skins).size_bytes())
        return false;
    std::ranges::copy(skins, reinterpret_cast<char*>(model.skins.data()));
    return std::ranges::all_of(model.skins, [&](const Skin& skin) {
        const auto isFinite = [](const auto& vector) { return vector.allFinite(); };
        return (skin.isOwn() ? skin.texture - Skin::firstOwn < std::ssize(model.textures)
                             : skin.texture < coatCount) &&
               std::ranges::all_of(skin.uvs, isFinite) &&
               std::ranges::all_of(skin.normals, isFinite);
    });
}

Result<> readModelRecord(const Record& record, Models& models) {
    const QByteArray points = record.blob("points");
    QByteArray facets = record.blob("facets");
    for (qsizetype livery = sizeof(Facet) - 1; livery < facets.size(); livery += sizeof(Facet))
        facets[livery] = facets[livery] != 0 ? 1 : 0; // a bool has no other values
    Model model{record.text("name").toStdString(),
                std::vector<Eigen::Vector3f>(points.size() / sizeof(Eigen::Vector3f)),
                std::vector<Facet>(facets.size() / sizeof(Facet)), record.flag("two_sided", true)};
    std::copy_n(points.data(), std::span(model.points).size_bytes(),
                reinterpret_cast<char*>(model.points.data()));
    std::copy_n(facets.data(), std::span(model.facets).size_bytes(),
                reinterpret_cast<char*>(model.facets.data()));

    const auto isSound = [&](const Facet& facet) {
        return std::ranges::max(facet.corners) < model.points.size();
    };
    if (model.name.empty() || model.facets.empty() || !readSkins(record, model) ||
        !std::ranges::all_of(model.facets, isSound) ||
        !std::ranges::all_of(model.points,
                             [](const Eigen::Vector3f& point) { return point.norm() < 1000; }))
        return fail(Text::tr("the model is damaged."));
    models.push_back(std::make_shared<const Model>(std::move(model)));
    return {};
}

Result<> readModels(Tables& package, Scenario& scenario) {
    return package.read(
        modelSpec, [&](const Record& record) { return readModelRecord(record, scenario.models); });
}

void writeModels(Tables& package, const Scenario& scenario) {
    RecordWriters writers;
    for (const auto& model : scenario.models) {
        appendRecord(writers, [&model](Record& record) {
            record.setText("name", toText(model->name));
            record.setFlag("two_sided", model->isTwoSided);
            record.setBlob("points", blobOf(model->points));
            record.setBlob("facets", blobOf(model->facets));
            if (!model->skins.empty())
                record.setBlob("skins", blobOf(model->skins));
            if (!model->textures.empty())
                record.setBlob("textures", packTextures(*model));
        });
    }
    package.write(modelSpec, {}, writers);
}

/// All but the last are shared with the undo steps beside it.
std::size_t bytesOfModels(const Edit& edit) {
    return edit.models && !edit.models->empty() ? edit.models->back()->bytes() : 0;
}

const part::Whole<&Edit::models, &Scenario::models> modelsPart;

} // namespace

const ScenarioTable modelTable{modelSpec,   {&modelsPart}, true,         readModels,
                               writeModels, nullptr,       bytesOfModels};

} // namespace terrastage
