#include "core/scenario/WoodGrowing.h"

#include "core/terrain/shading/WildGround.h"

namespace terrastage {

Result<Edit> growWoods(const Scenario& scenario, const std::function<bool(const Vec2&)>& mayGrow) {
    const auto wood = std::ranges::find(scenario.materials, Finish::Trees, &Material::finish);
    if (wood == scenario.materials.end())
        return fail(Text::tr("No material has trees. Add one in the Materials panel."));
    const Overview overview(scenario.base, scenario.placeOnEarth().lat);
    BaseReader base(scenario.base);
    const Grid<std::uint8_t> suits = suitsWoods(overview.window, base, overview);
    const Lattice ofSuits{scenario.lattice().origin, overview.cellM, suits.width(), suits.height()};

    const LandCover* old = scenario.landCover.get();
    std::vector<std::string> names = old ? old->materials : std::vector<std::string>();
    if (std::ranges::count(names, wood->name) == 0)
        names.push_back(wood->name);
    if (names.size() > 255)
        return fail(Text::tr("land cover has at most 255 materials."));
    const auto woodClass =
        static_cast<std::uint8_t>(std::ranges::find(names, wood->name) - names.begin() + 1);

    const MaterialMap underPaint(scenario.materials, {}, {scenario.landCover});
    const double shoreM = scenario.settings.seaLevelM.value_or(-HUGE_VAL) + 2 * Flood::beachM;
    const Lattice& grid = old ? old->classes.lattice : ofSuits;
    bool hasGrown = false;
    auto classes = makeGrid(grid.columns, grid.rows, [&](int x, int y) {
        const Vec2 place = grid.toMap(Vec2(x, y));
        const Eigen::Array2i at = ofSuits.toCells(place).array().round().cast<int>();
        const std::uint8_t present = old ? old->classes.values(x, y) : 0;
        const bool grows = suits.clamped(at.x(), at.y()) != 0 &&
                           overview.heightsM.clamped(at.x(), at.y()) > shoreM &&
                           underPaint.ofLandCoverClass(present).finish == Finish::Wild &&
                           (!mayGrow || mayGrow(place));
        hasGrown = hasGrown || grows;
        return grows ? woodClass : present;
    });
    if (!hasGrown)
        return fail(
            Text::tr("No plain soil here suits a wood. Paint one with the forest material."));
    return Edit{.landCover = std::make_shared<const LandCover>(
                    LandCover{{grid.origin, grid.cellM, std::move(classes)}, names})};
}

} // namespace terrastage
