#pragma once

#include "core/terrain/Ground.h"

#include <unordered_set>

namespace terrastage {

// These give null where no cache holds it.
std::shared_ptr<const Patch> cachedPatch(const Ground& ground, const Change& change);
/// As it stands just after that write.
std::shared_ptr<const Block> cachedBlock(const Ground& ground, const ReliefNode::Write& write);

/// The part of the history's DAG that must be dug to answer some questions: the changes that they
/// need, and their ancestors back to whatever the caches hold. It refers to the ground.
class DigPlan {
public:
    explicit DigPlan(const Ground& ground) : m_ground(ground) {}

    void addChange(const Change& change);
    void addBlock(const ReliefNode& node, const Cutoff& cutoff);
    /// Digs into the caches, in waves of changes that do not depend on each other.
    Result<> run(const Progress& progress);

    /// For a plan of one change, whose patch may be too large for any cache.
    std::shared_ptr<const Patch> digWithAncestors(const Change& change);

private:
    struct BlockUse {
        std::vector<bool> isPlanned;  ///< For each write.
        std::size_t wavesToWrite = 0; ///< After which the writes met so far are all dug.
    };

    void addBlocksUnder(const Change& change);
    std::vector<std::vector<const Change*>> sortIntoWaves();
    std::shared_ptr<const Patch> dig(const Change& change);

    const Ground& m_ground;
    std::vector<const Change*> m_changes;
    std::unordered_set<const Change*> m_added;
    std::unordered_map<const ReliefNode*, BlockUse> m_blocks;
    SharedCache<Patch> m_recentPatches{64 * mebibyte};
};

} // namespace terrastage
