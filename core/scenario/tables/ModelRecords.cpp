#include "core/scenario/tables/ScenarioTables.h"

namespace terrastage {

namespace {

const TableSpec modelSpec{"terrastage_models",
                          wkbNone,
                          {{"name", OFTString},
                           {"two_sided", OFTInteger, OFSTBoolean},
                           {"points", OFTBinary},
                           {"facets", OFTBinary}},
                          {"name"},
                          true};

static_assert(sizeof(Facet) == 16 && sizeof(Eigen::Vector3f) == 12, "They are stored as they are");

template <class T>
QByteArray blobOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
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
    if (model.name.empty() || model.facets.empty() || !std::ranges::all_of(model.facets, isSound) ||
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
