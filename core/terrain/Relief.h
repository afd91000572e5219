#pragma once

#include "core/terrain/Patch.h"

#include <memory>
#include <span>

namespace terrastage {

/// A square of the relief's quadtree, at all times.
struct ReliefNode {
    struct Version {
        Time time;
        const Change* change;
        ChangeSummary soFar;
    };

    struct Write {
        std::shared_ptr<const Change> change;
        std::size_t blockInPatch;
        Hash stampSoFar;
    };

    std::array<std::shared_ptr<ReliefNode>, 4> children;
    std::vector<Version> versions; ///< Changes to this square's block or to any finer one in it.
    std::vector<Write> writes;     ///< Changes to this square's own block.

    bool changedBy(const Cutoff& cutoff) const { return cutoff.includes(*versions.front().change); }
    std::span<const Version> versionsAt(const Cutoff& cutoff) const;
    std::span<const Write> writesAt(const Cutoff& cutoff) const;
    ChangeSummary summaryAt(const Cutoff& cutoff) const;
};

/// Indexes every change by the blocks that it writes, so that the ground at any time is a binary
/// search away. A copy is cheap, and shares with the original whatever neither changes.
class Relief {
public:
    explicit Relief(const Lattice& lattice) : m_rootKey(BlockKey::root(lattice)) {}

    const BlockKey& rootKey() const { return m_rootKey; }
    const ReliefNode* root() const { return m_root.get(); }
    const ReliefNode* find(const BlockKey& key) const;

    /// Cheapest for a change that comes after all others.
    void insert(const std::shared_ptr<const Change>& change);
    void erase(const Change& change);

    /// Erases all that the cutoff leaves out.
    void truncate(const Cutoff& cutoff);

    /// Calls `visit(key, node)` from coarse to fine on squares that touch a box, given in cells,
    /// and have changed by the cutoff. It returns whether to look inside.
    template <class Visit>
    void walk(const Box2& cells, const Cutoff& cutoff, const Visit& visit) const {
        walkFrom(m_root.get(), m_rootKey, cells, cutoff, visit);
    }

    /// The changes, up to the cutoff and in order, whose blocks touch a box given in cells.
    std::vector<const Change*> changesNear(const Box2& cells, const Cutoff& cutoff) const;

private:
    template <class Visit>
    static void walkFrom(const ReliefNode* node, const BlockKey& key, const Box2& cells,
                         const Cutoff& cutoff, const Visit& visit) {
        if (!node || !key.box().intersects(cells) || !node->changedBy(cutoff) || !visit(key, *node))
            return;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            walkFrom(node->children[quadrant].get(), key.child(quadrant), cells, cutoff, visit);
    }

    BlockKey m_rootKey;
    std::shared_ptr<ReliefNode> m_root;
};

} // namespace terrastage
