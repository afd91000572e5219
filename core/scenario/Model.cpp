#include "core/scenario/Model.h"

namespace terrastage {

Vec3 Model::sizeM() const {
    Eigen::AlignedBox3f bounds(Eigen::Vector3f::Zero());
    for (const Eigen::Vector3f& point : points)
        bounds.extend(point);
    return bounds.sizes().cast<double>();
}

Hash Model::hash() const {
    return hashRange(facets, hashRange(points, isTwoSided ? 1 : 0));
}

std::shared_ptr<const Model> findModel(const Models& models, const std::string& name) {
    const auto found =
        std::ranges::find_if(models, [&](const auto& model) { return model->name == name; });
    return found == models.end() ? nullptr : *found;
}

} // namespace terrastage
