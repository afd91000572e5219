#pragma once

#include "core/basics/Check.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

namespace terrastage {

/// An ordered map whose copies share their entries, so that a copy takes constant time and a change
/// copies only one chunk of pointers. As in std::map, a reference to an entry stays valid until
/// that entry changes; iterators do not survive any change. Different copies may be used on
/// different threads. Immer, Debian's library of such containers, has no ordered map.
template <class Key, class Value>
class SharedMap {
public:
    using value_type = std::pair<const Key, Value>;

private:
    using Entry = std::shared_ptr<const value_type>;
    using Chunk = std::vector<Entry>; ///< Never empty.
    using Chunks = std::vector<std::shared_ptr<Chunk>>;

public:
    class const_iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = SharedMap::value_type;
        using difference_type = std::ptrdiff_t;
        using pointer = const value_type*;
        using reference = const value_type&;

        const_iterator() = default;
        reference operator*() const { return *(**m_chunk)[m_index]; }
        pointer operator->() const { return &**this; }
        const_iterator& operator++() {
            if (++m_index == (*m_chunk)->size())
                skipChunk();
            return *this;
        }
        const_iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
        bool operator==(const const_iterator&) const = default;

    private:
        friend SharedMap;
        const_iterator(const std::shared_ptr<Chunk>* chunk, std::size_t index)
            : m_chunk(chunk), m_index(index) {}
        void skipChunk() { *this = {m_chunk + 1, 0}; }

        const std::shared_ptr<Chunk>* m_chunk = nullptr;
        std::size_t m_index = 0;
    };

    SharedMap() = default;
    SharedMap(std::initializer_list<value_type> entries) {
        for (const auto& [key, value] : entries)
            set(key, value);
    }

    std::size_t size() const { return m_chunks ? m_size : 0; }
    bool empty() const { return size() == 0; }
    const_iterator begin() const { return {m_chunks ? m_chunks->data() : nullptr, 0}; }
    const_iterator end() const {
        return {m_chunks ? m_chunks->data() + m_chunks->size() : nullptr, 0};
    }

    const_iterator find(const Key& key) const {
        const auto [chunk, index, isThere] = locate(key);
        return isThere ? const_iterator(m_chunks->data() + chunk, index) : end();
    }
    /// The first entry whose key is not less.
    const_iterator lowerBound(const Key& key) const {
        const Place place = locate(key);
        const bool isPastEnd = empty() || place.index == (*m_chunks)[place.chunk]->size();
        return isPastEnd ? end() : const_iterator(m_chunks->data() + place.chunk, place.index);
    }
    const value_type& back() const {
        CHECK(!empty());
        return *m_chunks->back()->back();
    }
    bool contains(const Key& key) const { return locate(key).isThere; }
    const Value& at(const Key& key) const {
        const auto found = find(key);
        CHECK(found != end());
        return found->second;
    }

    void set(Key key, Value value) {
        const Place place = locate(key);
        Entry entry = std::make_shared<const value_type>(std::move(key), std::move(value));
        if (empty()) {
            m_chunks = std::make_shared<Chunks>(1, std::make_shared<Chunk>(1, std::move(entry)));
            m_size = 1;
            return;
        }
        Chunk& chunk = ownChunk(place.chunk);
        if (place.isThere) {
            chunk[place.index] = std::move(entry);
            return;
        }
        chunk.insert(iteratorAt(chunk, place.index), std::move(entry));
        ++m_size;
        if (chunk.size() > maxChunk) {
            m_chunks->insert(iteratorAt(*m_chunks, place.chunk + 1),
                             std::make_shared<Chunk>(iteratorAt(chunk, maxChunk / 2), chunk.end()));
            chunk.resize(maxChunk / 2);
        }
    }
    void erase(const Key& key) {
        const Place place = locate(key);
        if (!place.isThere)
            return;
        Chunk& chunk = ownChunk(place.chunk);
        chunk.erase(iteratorAt(chunk, place.index));
        --m_size;
        if (chunk.empty())
            m_chunks->erase(iteratorAt(*m_chunks, place.chunk));
    }
    /// Lets `edit` change a copy of a value, which then takes its place.
    void change(const Key& key, const auto& edit) {
        Value value = at(key);
        edit(value);
        set(key, std::move(value));
    }
    void clear() { m_chunks.reset(); }

    /// Calls `visit(key, our value, the other's)` wherever they differ, with null for one that is
    /// missing. It skips the chunks that the two share.
    void forEachDifference(const SharedMap& other, const auto& visit) const {
        const_iterator ours = begin();
        const_iterator theirs = other.begin();
        while (ours != end() || theirs != other.end()) {
            if (ours != end() && theirs != other.end() && *ours.m_chunk == *theirs.m_chunk) {
                ours.skipChunk();
                theirs.skipChunk();
            } else if (theirs == other.end() || (ours != end() && ours->first < theirs->first)) {
                visit(ours->first, &ours->second, none);
                ++ours;
            } else if (ours == end() || theirs->first < ours->first) {
                visit(theirs->first, none, &theirs->second);
                ++theirs;
            } else {
                if (&*ours != &*theirs && ours->second != theirs->second)
                    visit(ours->first, &ours->second, &theirs->second);
                ++ours;
                ++theirs;
            }
        }
    }
    bool operator==(const SharedMap& other) const {
        bool isEqual = size() == other.size();
        if (isEqual)
            forEachDifference(other,
                              [&](const Key&, const Value*, const Value*) { isEqual = false; });
        return isEqual;
    }

private:
    static constexpr std::size_t maxChunk = 512;
    static constexpr const Value* none = nullptr;

    struct Place {
        std::size_t chunk = 0;
        std::size_t index = 0;
        bool isThere = false;
    };

    static auto iteratorAt(auto& items, std::size_t index) {
        return items.begin() + static_cast<std::ptrdiff_t>(index);
    }

    /// Where a key is, or would go.
    Place locate(const Key& key) const {
        if (empty())
            return {};
        if (const Chunk& last = *m_chunks->back();
            last.back()->first < key) // files are mostly in order
            return {m_chunks->size() - 1, last.size(), false};
        const auto chunk =
            std::partition_point(m_chunks->begin(), m_chunks->end(),
                                 [&](const auto& one) { return one->back()->first < key; });
        const auto entry = std::partition_point((*chunk)->begin(), (*chunk)->end(),
                                                [&](const Entry& one) { return one->first < key; });
        return {static_cast<std::size_t>(chunk - m_chunks->begin()),
                static_cast<std::size_t>(entry - (*chunk)->begin()), (*entry)->first == key};
    }

    Chunk& ownChunk(std::size_t index) {
        if (m_chunks.use_count() > 1)
            m_chunks = std::make_shared<Chunks>(*m_chunks);
        std::shared_ptr<Chunk>& chunk = (*m_chunks)[index];
        if (chunk.use_count() > 1)
            chunk = std::make_shared<Chunk>(*chunk);
        // Another thread may only just have let go of it.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *chunk;
    }

    std::shared_ptr<Chunks> m_chunks;
    std::size_t m_size = 0;
};

} // namespace terrastage
