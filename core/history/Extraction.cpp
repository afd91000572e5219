#include "core/history/Extraction.h"
#include "core/terrain/base/Tile.h"

#include <QString>

#include <set>

namespace terrastage {
namespace {

std::span<const ChangePointer> changesBy(const History& history, Time time) {
    const auto changes = history.changes();
    return {changes.begin(), std::ranges::upper_bound(changes, time, {}, &Change::time)};
}

/// The changes whose samples a patch replaces. Null stands for the first terrain.
std::set<const Change*> predecessorsOf(const Change& change, const Patch& patch,
                                       const Ground& ground) {
    std::set<const Change*> predecessors;
    for (const PatchBlock& block : patch.blocks) {
        auto unclaimed = block.replaced;
        const auto writes = ground.relief.find(block.key)->writesAt(Cutoff::before(change));
        for (auto write = writes.rbegin(); write != writes.rend() && unclaimed.any(); ++write) {
            const auto earlier = ground.patchOf(*write->change);
            const PatchBlock* found = earlier->find(block.key);
            if (!found)
                continue;
            const auto& under = found->replaced;
            if ((unclaimed & under).any())
                predecessors.insert(write->change);
            unclaimed &= ~under;
        }
        if (unclaimed.any())
            predecessors.insert(nullptr);
    }
    return predecessors;
}

} // namespace

History historyOfFolded(Ground bare, const std::shared_ptr<const Patch>& folded) {
    std::map<int, ChangeSummary> levels;
    for (const PatchBlock& block : folded->blocks) {
        const auto [lowM, highM] = std::ranges::minmax(block.values.heightsM);
        levels[block.key.level] = levels[block.key.level].followedBy({0, lowM, highM});
    }
    ChangeSummary whole;
    for (const auto& [level, range] : levels) {
        whole.lowM += range.lowM;
        whole.highM += range.highM;
    }
    for (int number = 0; const PatchBlock& block : folded->blocks) {
        const Vec2 centre = block.key.box().center();
        const Vec2 place = bare.lattice().toMap(centre);
        const Hash stamp = hashRange(block.values.heightsM, hashOfSquare(block.key));
        const auto level = static_cast<std::int16_t>(block.key.level);
        bare.relief.append(std::make_shared<const Change>(
            Change{.id = QString("%1").arg(number++, 10, 10, QChar('0')).toStdString(),
                   .footprint = {place, place},
                   .inCells = {centre, centre},
                   .level = level,
                   .summary = {stamp, whole.lowM, whole.highM, level, level},
                   .makePatch = [folded, &block](const Change&, const Ground&) {
                       return Patch{{block}};
                   }}));
    }
    return History(std::move(bare));
}

RegionalComplex replayHistory(const History& history, Time time, const MaterialMap& regions) {
    const Ground& ground = history.finalGround();
    RegionalComplex terrain;
    for (const ChangePointer& change : changesBy(history, time))
        replaceIn(terrain, splitByRegion(*ground.patchOf(*change), ground.lattice(), regions));
    return terrain;
}

std::vector<RegionalComplex> foldHistory(const History& history, Time time,
                                         const MaterialMap& regions) {
    const Ground& ground = history.finalGround();
    std::vector<RegionalComplex> steps(1);
    std::unordered_map<const Change*, std::size_t> stepOf{{nullptr, 0}};
    for (const ChangePointer& change : changesBy(history, time)) {
        const auto patch = ground.patchOf(*change);
        const auto predecessors = predecessorsOf(*change, *patch, ground);
        const std::size_t step =
            predecessors.size() == 1 ? stepOf.at(*predecessors.begin()) : steps.size();
        steps.resize(std::max(steps.size(), step + 1));
        replaceIn(steps[step], splitByRegion(*patch, ground.lattice(), regions));
        stepOf[change.get()] = step;
    }
    return steps;
}

RegionalComplex applySteps(std::vector<RegionalComplex> steps) {
    RegionalComplex terrain = std::move(steps.front());
    for (const RegionalComplex& step : std::span(steps).subspan(1))
        replaceIn(terrain, step);
    return terrain;
}

Patch foldWhole(const Ground& ground) {
    Patch patch;
    static_cast<void>(forEachBlock(ground, {}, [&](const BlockKey& key, const Block& block) {
        patch.blocks.push_back({key, std::bitset<samplesInBlock>().set(), block});
    }));
    return patch;
}

} // namespace terrastage
