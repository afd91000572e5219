#include "core/terrain/Relief.h"

#include "core/terrain/base/Tile.h"

#include <numeric>

namespace terrastage {
namespace {

using NodePointer = std::shared_ptr<ReliefNode>;

/// The way down from `square` to a finer `target` inside it.
int quadrantToward(const BlockKey& square, const BlockKey& target) {
    const int shift = target.level - square.level - 1;
    return static_cast<int>(((target.x >> shift) & 1) + 2 * ((target.y >> shift) & 1));
}

/// Other reliefs may share the node, and must not see it change.
ReliefNode& makeOwn(NodePointer& node) {
    if (!node)
        node = std::make_shared<ReliefNode>();
    else if (node.use_count() > 1)
        node = std::make_shared<ReliefNode>(*node);
    return *node;
}

void resummarise(ReliefNode& node, std::size_t first) {
    ChangeSummary soFar = first > 0 ? node.versions[first - 1].soFar : ChangeSummary();
    for (ReliefNode::Version& version : std::span(node.versions).subspan(first))
        version.soFar = soFar = soFar.followedBy(version.change->summary);
}

void restamp(ReliefNode& node, const BlockKey& key, std::size_t first) {
    Hash stamp = first > 0 ? node.writes[first - 1].stampSoFar : hashOfSquare(key);
    for (ReliefNode::Write& write : std::span(node.writes).subspan(first))
        write.stampSoFar = stamp = hashOf(stamp, write.change->summary.stamp);
}

/// Runs `edit(node, key, own block or none)` on each square that holds any of a change's blocks.
template <class Edit>
void editSquares(NodePointer& pointer, const BlockKey& key, const Change& change,
                 std::span<std::size_t> blocks, const Edit& edit) {
    ReliefNode& node = makeOwn(pointer);
    const auto takeFront = [&](const auto& belongs) {
        const auto count = static_cast<std::size_t>(
            std::partition(blocks.begin(), blocks.end(), belongs) - blocks.begin());
        return std::exchange(blocks, blocks.subspan(count)).first(count);
    };
    const auto own =
        takeFront([&](std::size_t block) { return change.blocks[block].level == key.level; });
    edit(node, key, own.empty() ? std::nullopt : std::optional(own.front()));
    for (int quadrant = 0; quadrant < 4 && !blocks.empty(); ++quadrant) {
        const auto inside = takeFront([&](std::size_t block) {
            return quadrantToward(key, change.blocks[block]) == quadrant;
        });
        if (!inside.empty())
            editSquares(node.children[quadrant], key.child(quadrant), change, inside, edit);
    }
    if (node.versions.empty())
        pointer.reset();
}

template <class Edit>
void editSquares(NodePointer& root, const BlockKey& rootKey, const Change& change,
                 const Edit& edit) {
    std::vector<std::size_t> blocks(change.blocks.size());
    std::iota(blocks.begin(), blocks.end(), 0);
    if (!blocks.empty())
        editSquares(root, rootKey, change, blocks, edit);
}

void truncateSquare(NodePointer& pointer, const Cutoff& cutoff) {
    if (!pointer || cutoff.includes(*pointer->versions.back().change))
        return;
    if (!pointer->changedBy(cutoff)) {
        pointer.reset();
        return;
    }
    ReliefNode& node = makeOwn(pointer);
    node.versions.resize(node.versionsAt(cutoff).size());
    node.writes.resize(node.writesAt(cutoff).size());
    for (NodePointer& child : node.children)
        truncateSquare(child, cutoff);
}

template <class Entry, class Includes>
std::span<const Entry> prefixOf(const std::vector<Entry>& entries, const Includes& includes) {
    if (entries.empty() || includes(entries.back()))
        return entries;
    return {entries.begin(), std::ranges::partition_point(entries, includes)};
}

} // namespace

std::span<const ReliefNode::Version> ReliefNode::versionsAt(const Cutoff& cutoff) const {
    return prefixOf(versions, [&](const Version& version) {
        return version.time < cutoff.time ||
               (version.time == cutoff.time && cutoff.includes(*version.change));
    });
}

std::span<const ReliefNode::Write> ReliefNode::writesAt(const Cutoff& cutoff) const {
    return prefixOf(writes, [&](const Write& write) { return cutoff.includes(*write.change); });
}

ChangeSummary ReliefNode::summaryAt(const Cutoff& cutoff) const {
    const auto applied = versionsAt(cutoff);
    return applied.empty() ? ChangeSummary() : applied.back().soFar;
}

const ReliefNode* Relief::find(const BlockKey& key) const {
    const ReliefNode* node = m_root.get();
    for (BlockKey square = m_rootKey; node && square.level < key.level;) {
        const int quadrant = quadrantToward(square, key);
        node = node->children[quadrant].get();
        square = square.child(quadrant);
    }
    return node;
}

void Relief::insert(const std::shared_ptr<const Change>& change) {
    const Cutoff before = Cutoff::before(*change);
    editSquares(
        m_root, m_rootKey, *change,
        [&](ReliefNode& node, const BlockKey& key, std::optional<std::size_t> block) {
            const auto version = std::ssize(node.versionsAt(before));
            node.versions.insert(node.versions.begin() + version, {change->time, change.get(), {}});
            resummarise(node, version);
            if (block) {
                const auto write = std::ssize(node.writesAt(before));
                node.writes.insert(node.writes.begin() + write, {change, *block, 0});
                restamp(node, key, write);
            }
        });
}

void Relief::erase(const Change& change) {
    const Cutoff before = Cutoff::before(change);
    editSquares(m_root, m_rootKey, change,
                [&](ReliefNode& node, const BlockKey& key, std::optional<std::size_t> block) {
                    const auto version = std::ssize(node.versionsAt(before));
                    node.versions.erase(node.versions.begin() + version);
                    resummarise(node, version);
                    if (block) {
                        const auto write = std::ssize(node.writesAt(before));
                        node.writes.erase(node.writes.begin() + write);
                        restamp(node, key, write);
                    }
                });
}

void Relief::truncate(const Cutoff& cutoff) {
    truncateSquare(m_root, cutoff);
}

std::vector<const Change*> Relief::changesNear(const Box2& cells, const Cutoff& cutoff) const {
    std::vector<const Change*> changes;
    walk(cells, cutoff, [&](const BlockKey& key, const ReliefNode& node) {
        if (cells.contains(key.box())) {
            for (const ReliefNode::Version& version : node.versionsAt(cutoff))
                changes.push_back(version.change);
            return false;
        }
        for (const ReliefNode::Write& write : node.writesAt(cutoff))
            changes.push_back(write.change.get());
        return true;
    });
    std::ranges::sort(changes,
                      [](const Change* a, const Change* b) { return a != b && a->precedes(*b); });
    changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
    return changes;
}

} // namespace terrastage
