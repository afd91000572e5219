#include "core/terrain/Relief.h"

#include "core/basics/Check.h"
#include "core/terrain/base/Tile.h"

#include <mutex>

namespace terrastage {

namespace {

/// The way down from `square` to a finer `target` inside it.
int quadrantToward(const BlockKey& square, const BlockKey& target) {
    const int shift = target.level - square.level - 1;
    return static_cast<int>(((target.x >> shift) & 1) + 2 * ((target.y >> shift) & 1));
}

/// A quick test, after which most changes need the exact one for only one quadrant.
std::array<bool, 4> quadrantsNear(const Change& change, const Vec2& middle) {
    const Footprint& own = change.inCells;
    if (own.path)
        return {true, true, true, true};
    const double reach = 1.001 * std::max(own.radiusM, change.flattenCells);
    const Eigen::Array2<bool> low = own.from.cwiseMin(own.to).array() - reach <= middle.array();
    const Eigen::Array2<bool> high = own.from.cwiseMax(own.to).array() + reach >= middle.array();
    return {low.x() && low.y(), high.x() && low.y(), low.x() && high.y(), high.x() && high.y()};
}

template <class Entry>
std::span<const Entry> prefixOf(const std::vector<Entry>& entries, const Cutoff& cutoff) {
    // The entry's own time spares a look at its change.
    const auto includes = [&](const Entry& entry) {
        return entry.time < cutoff.time ||
               (entry.time == cutoff.time && cutoff.includes(*entry.change));
    };
    if (entries.empty() || includes(entries.back()))
        return entries;
    return {entries.begin(), std::ranges::partition_point(entries, includes)};
}

} // namespace

ReliefNode::ReliefNode(const ReliefNode& other)
    : m_key(other.m_key), m_versions(other.m_versions), m_writes(other.m_writes),
      m_isDivided(other.m_isDivided.load(std::memory_order_acquire)) {
    if (m_isDivided)
        m_children = other.m_children;
}

std::span<const ReliefNode::Version> ReliefNode::versionsAt(const Cutoff& cutoff) const {
    return prefixOf(m_versions, cutoff);
}

std::span<const ReliefNode::Write> ReliefNode::writesAt(const Cutoff& cutoff) const {
    return prefixOf(m_writes, cutoff);
}

ChangeSummary ReliefNode::summaryAt(const Cutoff& cutoff) const {
    const auto applied = versionsAt(cutoff);
    return applied.empty() ? ChangeSummary() : applied.back().soFar;
}

void ReliefNode::append(Pointer& node, const BlockKey& key, const Change& change,
                        std::uint32_t epoch) {
    // On finer levels than its own, a change only flattens what others have written.
    if ((!node && key.level > change.level) || !change.reaches(key))
        return;
    if (!node)
        node = std::make_shared<ReliefNode>(key);
    else if (node.use_count() > 1)
        node = std::make_shared<ReliefNode>(*node);

    auto& versions = node->m_versions;
    const ChangeSummary before = versions.empty() ? ChangeSummary() : versions.back().soFar;
    versions.push_back({change.time, &change, before.followedBy(change.summary), epoch});
    auto& writes = node->m_writes;
    if (key.level == change.level || (key.level > change.level && !writes.empty())) {
        const Hash stamp = writes.empty() ? hashOfSquare(key) : writes.back().stampSoFar;
        writes.push_back({change.time, &change, hashOf(stamp, change.summary.stamp), epoch});
    }
    for (int quadrant = 0; quadrant < 4 && node->m_isDivided; ++quadrant)
        append(node->m_children[quadrant], key.child(quadrant), change, epoch);
}

void ReliefNode::divide() const {
    std::array<Pointer, 4> children;
    const Vec2 middle = m_key.box().center();
    const std::size_t count =
        m_versions.back().soFar.finestLevel > m_key.level ? m_versions.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
        constexpr std::size_t ahead = 12; // changes lie all over memory
        const Change& later = *m_versions[std::min(index + ahead, count - 1)].change;
        __builtin_prefetch(&later.inCells);
        __builtin_prefetch(&later.summary);
        const Change& change = *m_versions[index].change;
        const std::array<bool, 4> isNear = quadrantsNear(change, middle);
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            if (isNear[quadrant])
                append(children[quadrant], m_key.child(quadrant), change, m_versions[index].epoch);
    }

    for (const Pointer& child : children)
        if (child)
            child->m_versions.shrink_to_fit();

    // Two threads may both get this far, with equal children.
    static std::mutex publishing;
    const std::scoped_lock lock(publishing);
    if (!m_isDivided) {
        m_children = std::move(children);
        m_isDivided.store(true, std::memory_order_release);
    }
}

const ReliefNode* Relief::find(const BlockKey& key) const {
    const ReliefNode* node = m_root.get();
    while (node && node->key().level < key.level)
        node = node->child(quadrantToward(node->key(), key));
    return node;
}

void Relief::append(ChangePointer change) {
    CHECK(changes().empty() || changes().back()->precedes(*change));
    if (m_changes.use_count() != 1)
        m_changes =
            std::make_shared<std::vector<ChangePointer>>(changes().begin(), changes().end());
    const auto epoch = static_cast<std::uint32_t>(m_changes->size() / changesInEpoch);
    ReliefNode::append(m_root, m_rootKey, *m_changes->emplace_back(std::move(change)), epoch);
}

std::vector<const Change*> Relief::changesNear(const Box2& cells, const Cutoff& cutoff) const {
    constexpr std::size_t shortList = 24; // testing these costs less than dividing their square
    std::vector<const Change*> changes;
    const auto consider = [&](const Change* change) {
        if (change->inCells.touches(cells))
            changes.push_back(change);
    };
    walk(cells, cutoff, [&](const BlockKey& key, const ReliefNode& node) {
        const auto versions = node.versionsAt(cutoff);
        if (versions.size() <= shortList || cells.contains(key.box())) {
            for (const ReliefNode::Version& version : versions)
                consider(version.change);
            return false;
        }
        for (const ReliefNode::Write& write : node.writesAt(cutoff))
            consider(write.change);
        return true;
    });
    std::ranges::sort(changes);
    changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
    std::ranges::sort(changes, [](const Change* a, const Change* b) { return a->precedes(*b); });
    return changes;
}

} // namespace terrastage
