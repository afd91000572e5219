#pragma once

#include "core/mesh/Camera.h"
#include "core/terrain/shading/Shading.h"

#include <map>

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
    const std::vector<WantedPage>& select(const PageSource& source, const View& view,
                                          const Lighting& lighting, std::size_t capacity,
                                          bool isBest);

private:
    struct Survey {
        PageContent content;
        double centreM = 0;
        double halfHeightM = 0;
    };

    const Survey& survey(const PageKey& key, const PageSource& source, const Daylight& light);

    std::optional<GroundReader> m_ground;
    Hash m_surveyed = 0;
    std::unordered_map<Hash, Survey> m_surveys;
    std::vector<WantedPage> m_wanted;
};

/// Reads the pages that a view shows, on the processor.
class PageReader {
public:
    struct Sample {
        Eigen::Array4f look; ///< A page's texel, from 0 to 1.
        GrainTexel grain;
    };

    /// They must include the root, and outlive the reader.
    PageReader(const Lattice& lattice, const std::map<PageKey, const Page*>& pages)
        : m_lattice(lattice), m_pages(pages) {}

    /// From the finest page there. Off the terrain, from its nearest edge.
    Sample at(const Vec2& place);

private:
    const Lattice& m_lattice;
    const std::map<PageKey, const Page*>& m_pages;
    PageKey m_key;
    const Page* m_page = nullptr;
    Box2 m_reach; ///< In which `m_page` is the finest.
};

/// Bakes the wanted pages that no view has yet, in order, until the time is up. Gives a page or
/// null for each.
std::vector<std::shared_ptr<const Page>> obtainPages(std::span<const WantedPage> wanted,
                                                     const PageSource& source, Shading& shading,
                                                     const Lighting& lighting,
                                                     std::optional<double> budgetMs);

} // namespace terrastage
