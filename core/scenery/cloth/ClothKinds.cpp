#include "core/scenery/cloth/ClothKinds.h"

namespace terrastage {

namespace {

constexpr int lastColumn = ClothKind::columns - 1;
constexpr int lastRow = ClothKind::rows - 1;

/// Of the square at a column and a row; none for a hole.
using Weave = std::optional<Facet> (*)(int x, int y);

Caster sheetOf(const Fabric& fabric, int stride, Weave weave) {
    Model model{.name = {}, .isTwoSided = true};
    for (int y = 0; y <= lastRow; y += stride)
        for (int x = 0; x <= lastColumn; x += stride)
            model.points.emplace_back(fabric.rest(x, y).head<3>());
    const auto width = static_cast<std::uint32_t>(lastColumn / stride + 1);
    for (int y = 0; y < lastRow; y += stride) {
        for (int x = 0; x < lastColumn; x += stride) {
            const auto paint = weave(x, y);
            const std::uint32_t corner = y / stride * width + x / stride;
            if (!paint)
                continue;
            model.facets.emplace_back(*paint).corners = {corner, corner + 1, corner + width + 1};
            model.facets.emplace_back(*paint).corners = {corner, corner + width + 1,
                                                         corner + width};
        }
    }
    return Caster(std::move(model));
}

ClothKind woven(ClothKind kind, Weave weave) {
    for (std::size_t sheet = 0; sheet < 3; ++sheet)
        kind.sheets.push_back(sheetOf(kind.fabric, ClothKind::strideOf(sheet), weave));
    return kind;
}

ClothKind makeFlag() {
    constexpr float spacingM = 0.2F;
    Fabric fabric{makeGrid(ClothKind::columns, ClothKind::rows,
                           [](int x, int y) {
                               return ClothPoint(
                                   0, Cloth::poleClearanceM + spacingM * static_cast<float>(x),
                                   6.3F + spacingM * static_cast<float>(y), 0);
                           }),
                  {}};
    for (int row = 0; row <= lastRow; ++row)
        fabric.pins.push_back(row * ClothKind::columns);
    return woven({"flag", fabric, {{{0, 0}, 8}}, true}, [](int x, int y) {
        const bool isCanton = x < 4 && y >= 4;
        return std::optional(Facet{{}, {238, 236, 228}, !isCanton});
    });
}

/// Pinned at its corners, just inside its poles' tops. It is cut with some sag.
ClothKind makeCanopy(const std::string& name, const Eigen::Vector3f& sizeM, float sagM) {
    ClothKind kind{
        name,
        {makeGrid(ClothKind::columns, ClothKind::rows,
                  [&](int x, int y) {
                      const Eigen::Array2f across(2 * static_cast<float>(y) / lastRow - 1,
                                                  2 * static_cast<float>(x) / lastColumn - 1);
                      const Eigen::Array2f place = across * (sizeM.head<2>().array() / 2 - 0.11F);
                      return ClothPoint(place.x(), place.y(),
                                        sizeM.z() - 0.1F - sagM * (1 - across.square().mean()), 0);
                  }),
         {0, lastColumn, lastRow * ClothKind::columns, lastRow * ClothKind::columns + lastColumn}},
        {}};
    for (const float x : {-0.5F, 0.5F})
        for (const float y : {-0.5F, 0.5F})
            kind.poles.push_back({{x * sizeM.x(), y * sizeM.y()}, sizeM.z()});
    return kind;
}

std::optional<Facet> camouflage(int x, int y) {
    constexpr std::array<Rgb, 4> colours{
        {{74, 92, 52}, {104, 108, 66}, {96, 80, 56}, {56, 70, 46}}};
    const bool isHole =
        x % 2 == 1 && y % 2 == 1 && x < lastColumn - 1 && y < lastRow - 1 && hashOf(x, y) % 3 > 0;
    return isHole ? std::nullopt
                  : std::optional(
                        Facet{{}, colours.at(hashOf((x + y % 2) / 2, y, 1) % colours.size())});
}

std::optional<Facet> stripes(int x, int /*y*/) {
    return Facet{{}, x / 2 % 2 == 0 ? Rgb{222, 212, 184} : Rgb{150, 132, 96}};
}

} // namespace

const ClothKind* findClothKind(const std::string& name) {
    static const std::array kinds{makeFlag(),
                                  woven(makeCanopy("net", {8, 10, 4}, 0.7F), camouflage),
                                  woven(makeCanopy("awning", {4, 5, 3}, 0.35F), stripes)};
    const auto* found = std::ranges::find(kinds, name, &ClothKind::name);
    return found == kinds.end() ? nullptr : found;
}

} // namespace terrastage
