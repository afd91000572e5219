#include "core/scenery/Forest.h"

#include "core/actors/Bearings.h"
#include "core/actors/sight/Sight.h"
#include "core/basics/Noise.h"

namespace terrastage {

Stand::Stand(const Eigen::Vector2i& tile, const MaterialMap& materials, GroundReader& first) {
    if (materials.hasWoods())
        plantWood(tile, materials, first);
    if (!materials.first() || !materials.first()->has(LineKind::Hedge))
        return;
    const LineIndex& lines = materials.first()->lines();
    for (const std::uint32_t member : lines.near(WoodTile::boxOf(tile)))
        if (lines[member].line->kind == LineKind::Hedge)
            plantHedge(lines[member], WoodTile::boxOf(tile), first);
}

void Stand::plantWood(const Eigen::Vector2i& tile, const MaterialMap& materials,
                      GroundReader& first) {
    constexpr int across = 7;
    const auto wood = materials.woodTileAt(tile);
    for (int index = 0; index < square(across) && !wood->isEmpty(); ++index) {
        const auto random = [&](int which) {
            return unitRandom(hashOf(tile.x(), tile.y(), index, which));
        };
        const Eigen::Vector2i cell(index % across, index / across);
        const Vec2 place =
            WoodTile::boxOf(tile).min() +
            (cell.cast<double>() + Vec2(random(0), random(1)) * 0.9) * sideM / across;
        if (random(6) >= wood->densityAt(place) || !first.lattice().contains(place))
            continue;
        if (const Vec3 foot = first.onGround(place);
            !materials.underlay().sea.covers(place, foot.z()))
            trees.push_back({foot, directionOfBearing(360 * random(2)), mix(0.7, 1.3, random(3)),
                             static_cast<float>(mix(0.65, 1.2, random(4))),
                             random(5) < 0.6 + 0.9 * noise(7, place / 150) ? Species::Conifer
                                                                           : Species::Broadleaf});
    }
}

void Stand::plantHedge(const Alignment::Run& run, const Box2& box, GroundReader& first) {
    constexpr double spacingM = 2.8;
    for (const auto* station = &run.line->stations[run.first];
         station != &run.line->stations[run.last]; ++station) {
        const Vec2 leg = station[1].place - station->place;
        const auto count = static_cast<int>(ceilToInt(leg.norm() / spacingM - 0.2));
        for (int index = 0; index < count; ++index) {
            const Vec2 place = station->place + leg * (index + 0.5) / count;
            const auto random = [&](int which) {
                return unitRandom(hashOf(place.x(), place.y(), which));
            };
            if (box.contains(place) && first.lattice().contains(place) &&
                !cutsHedge(*first.ground().first, place))
                trees.push_back({first.onGround(place),
                                 leg.normalized() * (random(0) < 0.5 ? 1 : -1),
                                 mix(0.88, 1.18, random(1)),
                                 static_cast<float>(mix(0.8, 1.15, random(2))), Species::Bush});
        }
    }
}

} // namespace terrastage
