#include "core/history/Extraction.h"

#include <set>

namespace terrastage {
namespace {

std::span<const ChangePointer> changesBy(const History& history, Time time) {
    const auto& changes = history.changes();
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
            const auto under = ground.patchOf(*write->change)->blocks[write->blockInPatch].replaced;
            if ((unclaimed & under).any())
                predecessors.insert(write->change.get());
            unclaimed &= ~under;
        }
        if (unclaimed.any())
            predecessors.insert(nullptr);
    }
    return predecessors;
}

} // namespace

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
    ground.relief.walk(
        ground.relief.rootKey().box(), ground.cutoff,
        [&](const BlockKey& key, const ReliefNode& node) {
            if (const auto block = ground.blockOf(node))
                patch.blocks.push_back({key, std::bitset<samplesInBlock>().set(), *block});
            return true;
        });
    return patch;
}

} // namespace terrastage
