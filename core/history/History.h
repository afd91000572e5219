#pragma once

#include "core/terrain/Ground.h"

namespace terrastage {

/// The ground at every time: the first terrain, and its changes in order. Immutable.
class History {
public:
    explicit History(Ground ground) : m_ground(std::move(ground)) {}

    /// A change has happened at its own time. Takes no longer for a long history than for a short.
    Ground groundAt(Time time) const { return m_ground.at({time}); }
    const Ground& finalGround() const { return m_ground; }
    std::span<const ChangePointer> changes() const { return m_ground.relief.changes(); }

    /// The changes that have shaped a spot by a time, oldest first.
    std::vector<const Change*> changesAt(const Vec2& place, Time time) const;

    /// The DAG's arcs into a change: the earlier ones whose ground lay on top where it dug.
    std::vector<const Change*> dugInto(const Change& change) const;

private:
    Ground m_ground;
};

/// Digs the whole ground, a part at a time, and visits its blocks in the order of their keys.
Result<> forEachBlock(const Ground& ground, const Progress& progress,
                      const std::function<void(const BlockKey&, const Block&)>& visit);

/// Of the heights alone: equal residuals on an equal base give an equal digest.
Result<Hash> digestOf(const Ground& ground, const Progress& progress);
inline Hash digestOf(const Ground& ground) {
    return digestOf(ground, {}).value();
}

/// Adds a block to a digest. Blocks must come in the order of their keys.
Hash digestBlock(Hash digest, const BlockKey& key, const Block& block);

} // namespace terrastage
