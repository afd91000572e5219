#include "core/terrain/DigPlan.h"

#include "core/basics/Parallel.h"

namespace terrastage {

namespace {

/// Visits the squares whose blocks a change may read or write.
void forEachBlockUnder(const Relief& relief, const Change& change, const auto& visit) {
    const Cutoff through{change.time};
    relief.walk(change.inCells.bounds(), through, [&](const BlockKey& key, const ReliefNode& node) {
        if (!change.inCells.touches(key.box()))
            return false;
        if (!node.writes().empty())
            visit(node);
        return true;
    });
}

} // namespace

std::shared_ptr<const Patch> cachedPatch(const Ground& ground, const Change& change) {
    auto patch = ground.caches->patches.find(change.summary.stamp);
    return patch || !ground.recentPatches ? patch
                                          : ground.recentPatches->find(change.summary.stamp);
}

std::shared_ptr<const Block> cachedBlock(const Ground& ground, const ReliefNode::Write& write) {
    auto block = ground.caches->blocks.find(write.stampSoFar);
    return block ? block : ground.caches->checkpoints.find(write.stampSoFar);
}

void DigPlan::addChange(const Change& change) {
    if (m_added.insert(&change).second && !cachedPatch(m_ground, change))
        m_changes.push_back(&change);
}

void DigPlan::addBlock(const ReliefNode& node, const Cutoff& cutoff) {
    const auto writes = node.writesAt(cutoff);
    if (writes.empty())
        return;
    std::vector<bool>& isPlanned = m_blocks[&node].isPlanned;
    isPlanned.resize(node.writes().size());
    for (std::size_t index = writes.size(); index-- > 0 && !isPlanned[index];) {
        isPlanned[index] = true;
        if (cachedBlock(m_ground, writes[index]))
            break;
        addChange(*writes[index].change);
    }
}

void DigPlan::addBlocksUnder(const Change& change) {
    forEachBlockUnder(m_ground.relief, change,
                      [&](const ReliefNode& node) { addBlock(node, Cutoff::before(change)); });
}

std::vector<std::vector<const Change*>> DigPlan::sortIntoWaves() {
    // The list grows on the way, so a long chain of ancestors needs no recursion.
    for (std::size_t next = 0; next != m_changes.size();)
        addBlocksUnder(*m_changes[next++]);
    std::ranges::sort(m_changes, [](const Change* a, const Change* b) { return a->precedes(*b); });

    std::vector<std::vector<const Change*>> waves;
    std::vector<BlockUse*> written;
    for (const Change* change : m_changes) {
        std::size_t wave = 0;
        written.clear();
        forEachBlockUnder(m_ground.relief, *change, [&](const ReliefNode& node) {
            const auto use = m_blocks.find(&node);
            if (use == m_blocks.end()) // nothing in the plan reads it
                return;
            wave = std::max(wave, use->second.wavesToWrite);
            if (node.key().level >= change->level && change->reaches(node.key()))
                written.push_back(&use->second);
        });
        for (BlockUse* use : written)
            use->wavesToWrite = wave + 1;
        waves.resize(std::max(waves.size(), wave + 1));
        waves[wave].push_back(change);
    }
    return waves;
}

std::shared_ptr<const Patch> DigPlan::dig(const Change& change) {
    Ground before = m_ground.at(Cutoff::before(change));
    if (!before.recentPatches)
        before.recentPatches = &m_recentPatches;
    if (auto patch = cachedPatch(before, change)) // another thread was first
        return patch;
    const Hash stamp = change.summary.stamp;
    return before.recentPatches->share(
        stamp, before.caches->patches.insert(stamp, change.makePatch(change, before)));
}

Result<> DigPlan::run(const Progress& progress) {
    constexpr std::size_t changesPerReport = 128;
    double done = 0;
    for (const std::vector<const Change*>& wave : sortIntoWaves()) {
        for (std::size_t first = 0; first < wave.size(); first += changesPerReport) {
            RETURN_IF_FAILED(progress.report(done / static_cast<double>(m_changes.size())));
            const std::size_t end = std::min(first + changesPerReport, wave.size());
            parallelFor(first, end, [&](std::size_t index) { dig(*wave[index]); });
            done += static_cast<double>(end - first);
        }
    }
    return {};
}

std::shared_ptr<const Patch> DigPlan::digWithAncestors(const Change& change) {
    addBlocksUnder(change);
    static_cast<void>(run({})); // only cancelling makes it fail
    return dig(change);
}

} // namespace terrastage
