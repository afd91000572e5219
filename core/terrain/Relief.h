#pragma once

#include "core/terrain/Patch.h"

#include <atomic>
#include <memory>
#include <span>

namespace terrastage {

using ChangePointer = std::shared_ptr<const Change>;

/// A square of the relief's quadtree, with the changes that reach it at any time. It divides them
/// among its children only when a child is first asked for. Safe to read on any thread.
class ReliefNode {
public:
    /// A change to this square's block or to any finer one in it.
    struct Version {
        Time time;
        const Change* change;
        [[no_unique_address]] ChangeSummary soFar; // whose padding then holds the epoch
        std::uint32_t epoch;                       ///< See Relief.
    };
    /// A change that may have written this square's own block.
    struct Write {
        Time time;
        const Change* change;
        Hash stampSoFar;
        std::uint32_t epoch;
    };

    explicit ReliefNode(const BlockKey& key) : m_key(key) {}
    ReliefNode(const ReliefNode& other);
    ReliefNode& operator=(const ReliefNode&) = delete;
    ~ReliefNode() = default;

    const BlockKey& key() const { return m_key; }
    /// Null where no change ever reaches it.
    const ReliefNode* child(int quadrant) const {
        if (!m_isDivided.load(std::memory_order_acquire))
            divide();
        return m_children[quadrant].get();
    }
    std::span<const Write> writes() const { return m_writes; }

    bool changedBy(const Cutoff& cutoff) const {
        return cutoff.includes(*m_versions.front().change);
    }
    std::span<const Version> versionsAt(const Cutoff& cutoff) const;
    std::span<const Write> writesAt(const Cutoff& cutoff) const;
    ChangeSummary summaryAt(const Cutoff& cutoff) const;

private:
    friend class Relief;
    using Pointer = std::shared_ptr<ReliefNode>;

    /// Makes the node, or copies one that another relief shares, if the change reaches it.
    static void append(Pointer& node, const BlockKey& key, const Change& change,
                       std::uint32_t epoch);
    void divide() const;

    BlockKey m_key;
    std::vector<Version> m_versions;
    std::vector<Write> m_writes;
    mutable std::atomic<bool> m_isDivided = false;
    mutable std::array<Pointer, 4> m_children;
};

/// Indexes changes by the blocks that they may write, so that the ground at any time is a binary
/// search away. The index grows only where questions go. A copy is cheap, and shares with the
/// original whatever neither changes.
///
/// Each run of `changesInEpoch` changes is an epoch. Blocks keep checkpoints at the ends of epochs,
/// all alike, so that digging one change again needs only others of its own epoch.
class Relief {
public:
    static constexpr std::size_t changesInEpoch = 256;

    explicit Relief(const Lattice& lattice) : m_rootKey(BlockKey::root(lattice)) {}

    const BlockKey& rootKey() const { return m_rootKey; }
    const ReliefNode* root() const { return m_root.get(); }
    const ReliefNode* find(const BlockKey& key) const;
    /// In order.
    std::span<const ChangePointer> changes() const {
        return m_changes ? *m_changes : std::span<const ChangePointer>();
    }

    /// For a change that comes after all others.
    void append(ChangePointer change);

    /// Calls `visit(key, node)` from coarse to fine on squares that touch a box, given in cells,
    /// and have changed by the cutoff. It returns whether to look inside.
    template <class Visit>
    void walk(const Box2& cells, const Cutoff& cutoff, const Visit& visit) const {
        walkFrom(m_root.get(), cells, cutoff, visit);
    }

    /// The changes, up to the cutoff and in order, whose footprints touch a box given in cells.
    std::vector<const Change*> changesNear(const Box2& cells, const Cutoff& cutoff) const;

private:
    template <class Visit>
    static void walkFrom(const ReliefNode* node, const Box2& cells, const Cutoff& cutoff,
                         const Visit& visit) {
        if (!node || !node->key().box().intersects(cells) || !node->changedBy(cutoff) ||
            !visit(node->key(), *node))
            return;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            walkFrom(node->child(quadrant), cells, cutoff, visit);
    }

    BlockKey m_rootKey;
    std::shared_ptr<ReliefNode> m_root;
    std::shared_ptr<std::vector<ChangePointer>> m_changes;
};

} // namespace terrastage
