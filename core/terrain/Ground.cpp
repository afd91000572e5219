#include "core/terrain/Ground.h"

#include "core/terrain/DigPlan.h"

namespace terrastage {

namespace {

/// Whether a block is worth a checkpoint as it stands after so many writes.
bool endsEpoch(const ReliefNode& node, std::size_t count) {
    const auto writes = node.writes();
    const ReliefNode::Write& last = writes[count - 1];
    const bool isDeep = last.change->isCrowded || count >= 4;
    return isDeep && (count == writes.size() || writes[count].epoch != last.epoch);
}

/// The latest state of a block that a cache holds, and the number of writes in it.
std::pair<std::shared_ptr<const Block>, std::size_t>
latestCached(const Ground& ground, std::span<const ReliefNode::Write> writes) {
    for (std::size_t count = writes.size(); count > 0; --count)
        if (auto block = cachedBlock(ground, writes[count - 1]))
            return {std::move(block), count};
    return {};
}

std::size_t roughBytesOf(const Change& change) {
    const Footprint& cells = change.inCells;
    const double side = BlockKey::side * spacingOf(change.level);
    const double across = 2 * cells.radiusM / side + 1;
    return static_cast<std::size_t>(across * (across + cells.lengthM() / side)) *
           sizeof(PatchBlock);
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

ChangeSummary Ground::summary() const {
    ChangeSummary sum = relief.root() ? relief.root()->summaryAt(cutoff) : ChangeSummary();
    if (first) {
        const AreaSummary own = first->summary();
        sum.stamp ^= own.stamp;
        sum.lowM += own.lowM;
        sum.highM += own.highM;
    }
    return sum;
}

std::shared_ptr<const Patch> Ground::patchOf(const Change& change) const {
    if (auto patch = cachedPatch(*this, change))
        return patch;
    return DigPlan(*this).digWithAncestors(change);
}

std::shared_ptr<const Block> Ground::blockOf(const ReliefNode& node) const {
    const auto writes = node.writesAt(cutoff);
    if (writes.empty())
        return nullptr;
    if (writes.size() == 1 && !writes[0].change->isCrowded) {
        static const Block untouched;
        const auto patch = patchOf(*writes[0].change);
        const PatchBlock* written = patch->find(node.key());
        return {patch, written ? &written->values : &untouched};
    }

    auto [start, done] = latestCached(*this, writes);
    if (done == writes.size())
        return start;
    if (std::ranges::any_of(writes.subspan(done), [this](const ReliefNode::Write& write) {
            return !cachedPatch(*this, *write.change);
        })) {
        static_cast<void>(digFor(std::array{&node})); // only cancelling makes it fail
        if (auto [later, count] = latestCached(*this, writes); count > done) {
            start = std::move(later);
            done = count;
        }
    }
    Block block = start ? *start : Block();
    for (const ReliefNode::Write& write : writes.subspan(done)) {
        const auto patch = patchOf(*write.change);
        if (const PatchBlock* written = patch->find(node.key()))
            overlay(block, *written);
        if (endsEpoch(node, ++done))
            caches->checkpoints.insert(write.stampSoFar, block);
    }
    return caches->blocks.insert(writes.back().stampSoFar, block);
}

Result<> Ground::digFor(std::span<const ReliefNode* const> nodes, const Progress& progress) const {
    DigPlan plan(*this);
    for (const ReliefNode* node : nodes)
        plan.addBlock(*node, cutoff);
    return plan.run(progress);
}

Result<> Ground::digAhead(std::size_t maxChanges, const Progress& progress) const {
    DigPlan plan(*this);
    std::size_t bytes = 0;
    for (const ChangePointer& change :
         relief.changes().first(std::min(maxChanges, relief.changes().size()))) {
        bytes += roughBytesOf(*change);
        if (bytes > caches->patches.capBytes() || !cutoff.includes(*change))
            break;
        plan.addChange(*change);
    }
    return plan.run(progress);
}

} // namespace terrastage
