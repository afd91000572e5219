#include "core/scenery/trees/Felling.h"

namespace terrastage {

namespace {

/// Returns whether anything is left.
bool topple(TreeState& tree, const Vec2& away, double sinceHitS) {
    constexpr double fallS = 1.1;
    if (sinceHitS <= 0)
        return true;
    if (sinceHitS < fallS) {
        tree.lean = away * 1.5 * square(sinceHitS / fallS);
        return true;
    }
    tree.heading = away;
    tree.crowding = 0;
    tree.scale *= static_cast<float>(0.55 + 0.7 * unitRandom(hashOf(tree.foot.x(), tree.foot.y())));
    return std::exchange(tree.species, Species::Snag) != Species::Bush;
}

bool standsOrLies(TreeState& tree, const std::vector<const Shock*>& shocks, Time time) {
    const Vec2 place = tree.foot.head<2>();
    for (const Shock* shock : shocks) {
        // Some are stronger, so that the clearing has a ragged edge.
        if (shock->overpressureKPa(place) * tree.shade < 0.925 * treeStrengthKPa)
            continue;
        const bool isRecent = time - shock->time < fromSeconds(3 + shock->distanceM(place) / 340);
        return topple(tree, (place - shock->place + Vec2(1e-3, 0)).normalized(),
                      toSeconds(time - (isRecent ? shock->arrivalAt(place) : shock->time)));
    }
    return true;
}

TreeState treeOfProp(const ActorRecord& record, Time time) {
    const ActorPose pose = record.track.at(time);
    TreeState tree{{withHeight(pose.place, 0), pose.heading,
                    static_cast<float>(record.entity.scale), 1, 0, Species::Oak},
                   Vec2::Zero(),
                   true,
                   true};
    const auto hits = record.hitsBy(time);
    if (const auto last =
            std::ranges::find_if(hits, [](const ShockHit& hit) { return hit.damage >= 1; });
        last != hits.end())
        topple(tree, last->away.isZero() ? pose.heading : last->away, toSeconds(time - last->time));
    return tree;
}

} // namespace

std::vector<TreeState> treesOn(const Eigen::Vector2i& tile, const Scenery& scenery,
                               const Ground& ground, Time time) {
    std::vector<TreeState> trees;
    for (const ActorRecord* record : scenery.loneTreesOn(tile))
        if (record->isPresentAt(time))
            trees.push_back(treeOfProp(*record, time));
    const auto stand = scenery.standAt(tile);
    if (stand->trees.empty())
        return trees;

    const Box2 box = WoodTile::boxOf(tile);
    const auto shocks = scenery.blasts().near(box, time);
    const auto changes = ground.relief.changesNear(ground.lattice().toCells(box), ground.cutoff);
    trees.reserve(trees.size() + stand->trees.size());
    for (const Tree& planted : stand->trees) {
        const auto uproots = [place = Vec2(planted.foot.head<2>())](const Change* change) {
            return (change->footprint.nearestOnLine(place) - place).norm() <
                   0.45 * change->footprint.radiusM;
        };
        if (TreeState tree{planted, Vec2::Zero(), !changes.empty()};
            std::ranges::none_of(changes, uproots) && standsOrLies(tree, shocks, time))
            trees.push_back(tree);
    }
    return trees;
}

} // namespace terrastage
