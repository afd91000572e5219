#pragma once

#include "core/basics/Hash.h"

#include <QCache>

#include <memory>
#include <mutex>

namespace terrastage {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Immutable values by content, for any thread. Past its cap it drops the least recently used;
/// whoever still holds one keeps it.
template <class T>
class SharedCache {
public:
    using Pointer = std::shared_ptr<const T>;

    explicit SharedCache(std::size_t capBytes) : m_values(static_cast<qsizetype>(capBytes)) {}

    Pointer find(Hash key) {
        const std::scoped_lock lock(m_mutex);
        const Pointer* found = m_values.object(key);
        return found ? *found : nullptr;
    }

    std::size_t capBytes() const { return static_cast<std::size_t>(m_values.maxCost()); }

    Pointer insert(Hash key, T value) {
        return share(key, std::make_shared<const T>(std::move(value)));
    }

    /// For a value that another cache may hold too.
    Pointer share(Hash key, Pointer pointer) {
        const auto bytes = static_cast<qsizetype>(pointer->bytes());
        const std::scoped_lock lock(m_mutex);
        m_values.insert(key, new Pointer(pointer), bytes);
        return pointer;
    }

    void remove(Hash key) {
        const std::scoped_lock lock(m_mutex);
        m_values.remove(key);
    }

    void clear() {
        const std::scoped_lock lock(m_mutex);
        m_values.clear();
    }

    /// Runs `make` unlocked, so two threads may both make a value; the results are equal.
    Pointer findOrMake(Hash key, const auto& make) {
        Pointer found = find(key);
        return found ? found : insert(key, make());
    }

private:
    std::mutex m_mutex;
    QCache<Hash, Pointer> m_values;
};

} // namespace terrastage
