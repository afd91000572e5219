#include "core/terrain/Ground.h"

#include <set>

namespace terrastage {
namespace {

struct InOrder {
    bool operator()(const Change* a, const Change* b) const { return a->precedes(*b); }
};

using Patches = std::unordered_map<Hash, std::shared_ptr<const Patch>>;

std::shared_ptr<const Patch> findPatch(const Ground& ground, const Change& change) {
    if (ground.pinned && ground.pinned->contains(change.summary.stamp))
        return ground.pinned->at(change.summary.stamp);
    return ground.caches->patches.find(change.summary.stamp);
}

/// The change, and the evicted ones that making its patch would read, however far back. The others
/// that it would read go into `found`.
std::set<const Change*, InOrder> evictedAncestry(const Ground& ground, const Change& change,
                                                 Patches& found) {
    std::set<const Change*, InOrder> evicted{&change};
    for (std::vector open{&change}; !open.empty();) {
        const Change* later = open.back();
        open.pop_back();
        const Box2 cells = ground.lattice().toCells(later->footprint.bounds());
        for (const Change* earlier : ground.relief.changesNear(cells, Cutoff::before(*later)))
            if (const auto patch = findPatch(ground, *earlier))
                found.emplace(earlier->summary.stamp, patch);
            else if (evicted.insert(earlier).second)
                open.push_back(earlier);
    }
    return evicted;
}

} // namespace

void overlay(Block& block, const PatchBlock& patch) {
    for (std::size_t sample = 0; sample < samplesInBlock; ++sample) {
        if (patch.replaced[sample]) {
            block.heightsM[sample] = patch.values.heightsM[sample];
            block.scorch[sample] = patch.values.scorch[sample];
            block.spoil[sample] = patch.values.spoil[sample];
        }
    }
}

std::shared_ptr<const Patch> Ground::patchOf(const Change& change) const {
    if (auto patch = findPatch(*this, change))
        return patch;
    // Oldest first, so that each finds its ground ready and a long chain needs no deep recursion.
    Patches ready;
    for (const Change* evicted : evictedAncestry(*this, change, ready)) {
        Ground before = at(Cutoff::before(*evicted));
        before.pinned = &ready;
        ready[evicted->summary.stamp] =
            caches->patches.insert(evicted->summary.stamp, evicted->makePatch(before));
    }
    return ready.at(change.summary.stamp);
}

std::shared_ptr<const Block> Ground::blockOf(const ReliefNode& node) const {
    const auto writes = node.writesAt(cutoff);
    if (writes.empty())
        return nullptr;
    if (writes.size() == 1) {
        const auto patch = patchOf(*writes[0].change);
        return {patch, &patch->blocks[writes[0].blockInPatch].values};
    }
    std::size_t done = writes.size();
    std::shared_ptr<const Block> known;
    while (done > 1 && !(known = caches->blocks.find(writes[done - 1].stampSoFar)))
        --done;
    if (known && done == writes.size())
        return known;
    Block block = known ? *known : Block();
    for (const ReliefNode::Write& write : writes.subspan(known ? done : 0))
        overlay(block, patchOf(*write.change)->blocks[write.blockInPatch]);
    return caches->blocks.insert(writes.back().stampSoFar, block);
}

} // namespace terrastage
