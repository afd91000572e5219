#include "core/scenery/models/Simplifying.h"

#include <meshoptimizer.h>

namespace terrastage {

namespace {

/// Each point's is that of the largest facet on it.
std::vector<Facet> paintOfPoints(const Model& model) {
    std::vector<Facet> paints(model.points.size());
    std::vector<float> areas(model.points.size(), -1);
    for (const Facet& facet : model.facets) {
        const auto& [a, b, c] = facet.corners;
        const float area =
            (model.points[b] - model.points[a]).cross(model.points[c] - model.points[a]).norm();
        for (const std::uint32_t corner : facet.corners)
            if (area > std::exchange(areas[corner], std::max(area, areas[corner])))
                paints[corner] = facet;
    }
    return paints;
}

} // namespace

Model simplified(const Model& model, std::size_t maxKept) {
    if (model.facets.size() <= maxKept)
        return model;
    std::vector<unsigned> all;
    for (const Facet& facet : model.facets)
        all.insert(all.end(), facet.corners.begin(), facet.corners.end());

    // Collapsing edges keeps the shape better, but cannot merge a model's many loose parts.
    std::vector<unsigned> kept(all.size());
    const auto simplify = [&](const auto& method, auto... options) {
        return method(kept.data(), all.data(), all.size(), model.points.front().data(),
                      model.points.size(), sizeof(Eigen::Vector3f), 3 * maxKept, options...,
                      nullptr);
    };
    std::size_t count = simplify(meshopt_simplify<unsigned>, 0.02F, 0U);
    if (count > 3 * maxKept)
        count = simplify(meshopt_simplifySloppy<unsigned>, 1.0F);

    const std::vector<Facet> paints = paintOfPoints(model);
    Model result{.name = model.name, .isTwoSided = true};
    std::map<unsigned, std::uint32_t> numbers;
    for (std::size_t first = 0; first < count; first += 3) {
        const bool othersAgree = paints[kept[first + 1]].colour == paints[kept[first + 2]].colour;
        Facet& facet = result.facets.emplace_back(paints[kept[othersAgree ? first + 1 : first]]);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto [entry, isNew] = numbers.try_emplace(kept[first + corner], numbers.size());
            if (isNew)
                result.points.push_back(model.points[entry->first]);
            facet.corners.at(corner) = entry->second;
        }
    }
    return result;
}

} // namespace terrastage
