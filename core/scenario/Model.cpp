#include "core/scenario/Model.h"

namespace terrastage {

Vec3 Model::sizeM() const {
    Eigen::AlignedBox3f bounds(Eigen::Vector3f::Zero());
    for (const Eigen::Vector3f& point : points)
        bounds.extend(point);
    return bounds.sizes().cast<double>();
}

Hash Model::hash() const {
    Hash hash = hashRange(facets, hashRange(points, isTwoSided ? 1 : 0));
    for (const Raster<Texel>& texture : textures)
        hash = hashOf(hash, texture.hash);
    return skins.empty() ? hash : hashRange(skins, hash);
}

std::size_t Model::bytes() const {
    std::size_t sum = std::span(points).size_bytes() + std::span(facets).size_bytes() +
                      std::span(skins).size_bytes();
    for (const Raster<Texel>& texture : textures)
        sum += texture.values.values().size_bytes();
    return sum;
}

std::shared_ptr<const Model> findModel(const Models& models, const std::string& name) {
    const auto found =
        std::ranges::find_if(models, [&](const auto& model) { return model->name == name; });
    return found == models.end() ? nullptr : *found;
}

} // namespace terrastage
