#include "core/scenery/models/Simplifying.h"

#include <meshoptimizer.h>

#include <map>

namespace terrastage {

namespace {

/// A model's corners, with those that are alike in place, paint and texture as one vertex.
struct Vertices {
    explicit Vertices(const Model& model, bool keepsSeams) {
        std::map<std::tuple<std::uint32_t, int, float, float>, unsigned> numbers;
        std::vector<float> areas;
        for (std::size_t index = 0; index < model.facets.size(); ++index) {
            const auto& [a, b, c] = model.facets[index].corners;
            const float area =
                (model.points[b] - model.points[a]).cross(model.points[c] - model.points[a]).norm();
            const Skin skin = keepsSeams && !model.skins.empty() ? model.skins[index] : Skin();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t point = model.facets[index].corners.at(corner);
                const auto [entry, isNew] = numbers.try_emplace(
                    {point, skin.texture, skin.uvs.at(corner).x(), skin.uvs.at(corner).y()},
                    places.size());
                if (isNew) {
                    places.push_back(model.points[point]);
                    sources.emplace_back(index, corner);
                    areas.push_back(area);
                }
                if (area >
                    std::exchange(areas[entry->second], std::max(area, areas[entry->second])))
                    sources[entry->second] = {index, corner};
                indices.push_back(entry->second);
            }
        }
    }

    /// The indices of about so many facets.
    std::vector<unsigned> simplify(std::size_t maxKept, const auto& method, auto... options) const {
        std::vector<unsigned> kept(indices.size());
        kept.resize(method(kept.data(), indices.data(), indices.size(), places.front().data(),
                           places.size(), sizeof(Eigen::Vector3f), 3 * maxKept, options...,
                           nullptr));
        return kept;
    }

    std::vector<Eigen::Vector3f> places;
    std::vector<std::pair<std::size_t, std::size_t>>
        sources; ///< The largest facet on each, and which corner of it.
    std::vector<unsigned> indices;
};

Model modelOf(const Model& whole, const Vertices& vertices, std::span<const unsigned> kept,
              bool keepsSkins) {
    Model model{.name = whole.name,
                .isTwoSided = true,
                .textures = keepsSkins ? whole.textures : decltype(whole.textures)()};
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (; !kept.empty(); kept = kept.subspan(3)) {
        const auto facetAt = [&](std::size_t corner) {
            return vertices.sources[kept[corner]].first;
        };
        const std::size_t painted =
            facetAt(whole.facets[facetAt(1)].colour == whole.facets[facetAt(2)].colour ? 1 : 0);
        Facet& facet = model.facets.emplace_back(whole.facets[painted]);
        if (keepsSkins)
            model.skins.push_back(whole.skins[painted]);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto [source, itsCorner] = vertices.sources[kept[corner]];
            const auto [entry, isNew] =
                numbers.try_emplace(whole.facets[source].corners.at(itsCorner), numbers.size());
            if (isNew)
                model.points.push_back(whole.points[entry->first]);
            facet.corners.at(corner) = entry->second;
            if (keepsSkins) {
                model.skins.back().uvs.at(corner) = whole.skins[source].uvs.at(itsCorner);
                model.skins.back().normals.at(corner) = whole.skins[source].normals.at(itsCorner);
            }
        }
    }
    return model;
}

} // namespace

Model simplified(const Model& model, std::size_t maxKept) {
    if (model.facets.size() <= maxKept)
        return model;
    // Collapsing edges keeps the shape and the textures, but cannot merge a model's many loose
    // parts.
    const Vertices seamed(model, true);
    if (const auto kept = seamed.simplify(maxKept, meshopt_simplify<unsigned>, 0.02F, 0U);
        kept.size() <= 3 * maxKept)
        return modelOf(model, seamed, kept, !model.skins.empty());
    const Vertices welded(model, false);
    auto kept = welded.simplify(maxKept, meshopt_simplify<unsigned>, 0.02F, 0U);
    if (kept.size() > 3 * maxKept)
        kept = welded.simplify(maxKept, meshopt_simplifySloppy<unsigned>, 1.0F);
    return modelOf(model, welded, kept, false);
}

} // namespace terrastage
