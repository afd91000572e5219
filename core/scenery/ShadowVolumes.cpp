#include "core/scenery/ShadowVolumes.h"

namespace terrastage {

Caster::Caster(Model shape) : model(std::move(shape)) {
    std::map<std::array<std::uint32_t, 2>, std::uint32_t> numbers;
    for (const Facet& facet : model.facets) {
        auto& own = edgesOfFacets.emplace_back();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto [low, high] =
                std::minmax(facet.corners[corner], facet.corners[(corner + 1) % 3]);
            const auto [entry, isNew] = numbers.try_emplace({low, high}, edges.size());
            if (isNew)
                edges.push_back(entry->first);
            own[corner] = entry->second;
        }
    }
}

void ShadowVolumes::add(const Caster& caster, std::span<const Eigen::Vector3f> placed,
                        const Eigen::Vector3f& toSun, const Reach& reach) {

    const float gapM = reach.needsCaps ? biasM : 0;
    const float steepness = reach.floor.normal().dot(toSun);
    // Each point has its place on the near cap, and then on the floor.
    const auto first = static_cast<std::uint32_t>(points.size());
    const auto near = [first](std::uint32_t point) { return first + 2 * point; };
    for (const Eigen::Vector3f& point : placed) {
        points.emplace_back(point - toSun * gapM);
        points.emplace_back(point -
                            toSun * std::max(gapM, reach.floor.signedDistance(point) / steepness));
    }

    m_windings.assign(caster.edges.size(), 0);
    for (std::size_t index = 0; index < caster.model.facets.size() - caster.model.trimFacets;
         ++index) {
        const auto& corners = caster.model.facets[index].corners;
        const auto& [a, b, c] = corners;
        const bool isLit = (placed[b] - placed[a]).cross(placed[c] - placed[a]).dot(toSun) > 0;
        if (!isLit && !caster.model.isTwoSided)
            continue;
        if (reach.needsCaps)
            capped.push_back({near(a), near(isLit ? b : c), near(isLit ? c : b)});
        for (std::size_t corner = 0; corner < 3; ++corner)
            m_windings[caster.edgesOfFacets[index][corner]] +=
                (corners[corner] < corners[(corner + 1) % 3]) == isLit ? 1 : -1;
    }
    addSides(caster, first, reach);
}

void ShadowVolumes::addSides(const Caster& caster, std::uint32_t first, const Reach& reach) {
    auto& triangles = reach.needsCaps ? capped : open;
    const auto near = [first](std::uint32_t point) { return first + 2 * point; };

    // The far cap is flat, so a fan from any of its points closes it.
    std::optional<std::uint32_t> hub;
    for (std::size_t edge = 0; edge < m_windings.size(); ++edge) {
        for (int left = std::abs(m_windings[edge]); left > 0; --left) {
            const std::uint32_t from = near(caster.edges[edge][m_windings[edge] > 0 ? 0 : 1]);
            const std::uint32_t to = near(caster.edges[edge][m_windings[edge] > 0 ? 1 : 0]);
            hub = hub.value_or(from + 1);
            triangles.insert(triangles.end(), {{to, from, from + 1}, {to, from + 1, to + 1}});
            if (reach.needsCaps || reach.endsInAir)
                triangles.push_back({to + 1, from + 1, *hub});
        }
    }
}

void ShadowVolumes::clear() {
    points.clear();
    capped.clear();
    open.clear();
}

} // namespace terrastage
