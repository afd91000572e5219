#pragma once

#include "core/mesh/Camera.h"
#include "core/terrain/shading/Shading.h"

namespace terrastage {

struct WantedPage {
    PageKey key;
    Hash stamp = 0;
};

/// A page is refined once its texels would be wider than this.
constexpr double widestTexelPx = 2;

/// Chooses the shading pages for one view, by pixel size and whatever the mesh.
class PageSelector {
public:
    /// Coarse pages first, and each with all its ancestors; at most `capacity` of them.
    const std::vector<WantedPage>& select(const Ground& ground, const MaterialMap& materials,
                                          const View& view, const Lighting& lighting,
                                          std::size_t capacity);

private:
    struct Survey {
        PageContent content;
        double centreM = 0;
        double halfHeightM = 0;
    };

    const Survey& survey(const PageKey& key, const MaterialMap& materials, Look look);

    std::optional<GroundReader> m_ground;
    Hash m_surveyed = 0;
    std::unordered_map<Hash, Survey> m_surveys;
    std::vector<WantedPage> m_wanted;
};

/// Bakes the wanted pages that no view has yet, in order, until the time is up. Gives a page or
/// null for each.
std::vector<std::shared_ptr<const Page>>
obtainPages(std::span<const WantedPage> wanted, const Ground& ground, const MaterialMap& materials,
            Shading& shading, const Lighting& lighting, std::optional<double> budgetMs);

} // namespace terrastage
