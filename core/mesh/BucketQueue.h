#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace terrastage {

/// ROAM's priority queue: four buckets to an octave, so that adding, moving and removing take
/// constant time. A priority of 1 is the lowest in its bucket.
class BucketQueue {
public:
    using Id = std::int32_t;
    static constexpr int buckets = 64;

    static constexpr int bucketOf(float priority) {
        constexpr int bucketOfOne = std::bit_cast<std::int32_t>(1.0F) >> 21;
        return std::clamp((std::bit_cast<std::int32_t>(priority) >> 21) - bucketOfOne + buckets / 4,
                          0, buckets - 1);
    }

    bool contains(Id id) const {
        return static_cast<std::size_t>(id) < m_places.size() && m_places[id].bucket >= 0;
    }
    bool isEmpty() const { return m_filled == 0; }

    /// Adds a member, or moves it.
    void set(Id id, float priority) {
        if (static_cast<std::size_t>(id) >= m_places.size())
            m_places.resize(2 * static_cast<std::size_t>(id) + 2);
        const int bucket = bucketOf(priority);
        if (m_places[id].bucket == bucket)
            return;
        remove(id);
        m_places[id] = {bucket, static_cast<Id>(m_members[bucket].size())};
        m_members[bucket].push_back(id);
        m_filled |= std::uint64_t{1} << bucket;
    }

    void remove(Id id) {
        if (!contains(id))
            return;
        const Place place = m_places[id];
        std::vector<Id>& members = m_members[place.bucket];
        m_places[members.back()].slot = place.slot;
        members[place.slot] = members.back();
        members.pop_back();
        m_places[id] = {};
        if (members.empty())
            m_filled &= ~(std::uint64_t{1} << place.bucket);
    }

    /// Moves every member to `priorityOf(id)`.
    void reprioritise(const auto& priorityOf) {
        m_moves.clear();
        for (int bucket = 0; bucket < buckets; ++bucket)
            for (const Id id : m_members[bucket])
                if (const float priority = priorityOf(id); bucketOf(priority) != bucket)
                    m_moves.emplace_back(id, priority);
        for (const auto& [id, priority] : m_moves)
            set(id, priority);
    }

    /// Past the last bucket when empty.
    int lowestBucket() const { return std::countr_zero(m_filled); }

    /// Negative when empty.
    int highestBucket() const { return buckets - 1 - std::countl_zero(m_filled); }

    const std::vector<Id>& members(int bucket) const { return m_members[bucket]; }

private:
    struct Place {
        int bucket = -1;
        Id slot = 0;
    };

    std::array<std::vector<Id>, buckets> m_members;
    std::vector<Place> m_places;
    std::vector<std::pair<Id, float>> m_moves;
    std::uint64_t m_filled = 0;
};

} // namespace terrastage
