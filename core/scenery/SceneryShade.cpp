#include "core/scenery/SceneryShade.h"

#include "core/scenery/ShadePainter.h"
#include "core/scenery/trees/Felling.h"

namespace terrastage {

namespace {

// The widest texels on which each is shown.
constexpr double treeTexelM = 0.85;
constexpr double houseTexelM = 5;
constexpr double woodTexelM = 24;

constexpr double tallestCasterM = 26;

} // namespace

/// What can shade one page.
struct SceneryShade::Casters {
    Vec2 runPerMetre; ///< Of a shadow, for each metre of height.
    Box2 area;        ///< In which they stand.
    std::vector<TreeState> trees = {};
    std::vector<std::pair<const House*, Ruin>> houses = {};
    bool hasWoods = false; ///< Too far off for single trees.
    std::vector<Blasts::Clearing> clearings = {};
};

SceneryShade::SceneryShade(const Scenery& scenery, const Ground& ground, Time time)
    : m_scenery(scenery), m_ground(ground), m_time(time - time % std::chrono::milliseconds(500)) {}

Hash SceneryShade::stamp() const {
    return m_scenery.standingStampAt(m_time);
}

SceneryShade::Casters SceneryShade::castersFor(const Box2& page, const Daylight& light) const {
    constexpr double longestRun = 4.5;
    const double texelM = texelsOf(page).cellM;
    const Vec2 level = light.toSun.head<2>();
    const bool isSunny = light.toSun.z() > 0 &&
                         (light.sun.sum() > 0.05F * light.sky.sum() || isInfrared(light.look));
    const Vec2 run = isSunny ? Vec2(-level / std::max(light.toSun.z(), level.norm() / longestRun))
                             : Vec2::Zero();
    const auto reachOf = [&](const Box2& box, double heightM, double marginM) {
        return grown(box.merged(box.translated(run * heightM)), marginM);
    };
    Casters casters{run, reachOf(page, -tallestCasterM, 9 + 2 * texelM)};
    const MaterialMap& materials = m_scenery.materials();

    if (texelM > treeTexelM) {
        casters.hasWoods = mayHaveWoodsIn(materials, casters.area);
        if (casters.hasWoods)
            casters.clearings = m_scenery.blasts().clearingsIn(casters.area, m_time, 8 * texelM);
        std::erase_if(casters.clearings,
                      [&](const Blasts::Clearing& clearing) { return clearing.radiusM < texelM; });
    } else if (m_scenery.hasTrees()) {
        const Eigen::AlignedBox2i tiles(WoodTile::indexOf(casters.area.min()),
                                        WoodTile::indexOf(casters.area.max()));
        for (int y = tiles.min().y(); y <= tiles.max().y(); ++y)
            for (int x = tiles.min().x(); x <= tiles.max().x(); ++x)
                std::ranges::copy_if(treesOn({x, y}, m_scenery, m_ground, m_time),
                                     std::back_inserter(casters.trees), [&](const TreeState& tree) {
                                         const TreeShape& shape = shapeOf(tree.species);
                                         return reachOf(Box2(tree.foot.head<2>()),
                                                        tree.scale * shape.heightM,
                                                        1.4 * tree.scale * shape.radiusM)
                                             .intersects(page);
                                     });
    }
    if (materials.first() && texelM <= houseTexelM)
        for (const std::uint32_t member : materials.first()->houses().near(casters.area))
            if (const House& house = materials.first()->houses()[member];
                reachOf(house.shape.bounds(), std::min<double>(house.ridgeM, tallestCasterM), 3)
                    .intersects(page))
                casters.houses.emplace_back(&house, m_scenery.blasts().ruinOf(house, m_time));
    return casters;
}

PageContent SceneryShade::survey(const Box2& page, const Daylight& light) const {
    const double texelM = texelsOf(page).cellM;
    const Casters casters = castersFor(page, light);
    const MaterialMap& materials = m_scenery.materials();
    PageContent content{
        casters.hasWoods && texelM <= woodTexelM ? hashOfWoodsIn(materials, casters.area) : 0};
    for (const TreeState& tree : casters.trees)
        content.stamp += hashOf(tree.foot.x(), tree.foot.y(), double{tree.scale},
                                static_cast<int>(tree.species));
    for (const auto& [house, ruin] : casters.houses)
        content.stamp += hashOf(house->form, static_cast<int>(ruin));
    for (const Blasts::Clearing& clearing : casters.clearings)
        content.stamp += hashOf(clearing.centre.x(), clearing.centre.y(), clearing.radiusM);

    const FirstGround* first = materials.first().get();
    const bool hasAny = texelM > treeTexelM
                            ? casters.hasWoods || m_scenery.hasLoneTreesIn(casters.area) ||
                                  (first && first->summaryIn(casters.area).stamp != 0)
                            : content.stamp != 0;
    content.hasFiner = hasAny && texelM > 0.3;
    content.hasFinerAtBest = hasAny && texelM > 0.07;
    return content;
}

void SceneryShade::shade(const Box2& page, const Daylight& light, Grid<Shade>& shade) const {
    const Casters casters = castersFor(page, light);
    const bool showsWoods = casters.hasWoods && texelsOf(page).cellM <= woodTexelM;
    if (!showsWoods && casters.trees.empty() && casters.houses.empty() && casters.clearings.empty())
        return;
    ShadePainter painter(texelsOf(page), casters.runPerMetre);
    if (showsWoods)
        painter.addWoods(m_scenery.materials(), casters.clearings);
    for (const Blasts::Clearing& clearing : casters.clearings)
        painter.addClearing(clearing);
    for (const TreeState& tree : casters.trees)
        painter.addTree(tree);
    for (const auto& [house, ruin] : casters.houses)
        painter.addHouse(*house, ruin, tallestCasterM);
    shade = std::move(painter).finish();
}

} // namespace terrastage
