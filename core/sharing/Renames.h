#pragma once

#include "core/sharing/Rows.h"

#include <vector>

namespace terrastage {

/// The new names that our things have been given, because another station made up the same ones
/// first. Our changes still use the old names, in their rows' keys and in their references.
class Renames {
public:
    void add(const RowKey& key, const std::string& name);
    /// For renames of things that already had their new names from this list.
    void append(const Renames& later);
    bool contains(const RowKey& key) const { return m_names.contains(key); }

    /// One of our changes, in the new names.
    std::pair<RowKey, RowChange> apply(const RowKey& key, const RowChange& change) const;

private:
    Row renameIn(const RowKey& key, const Row& row) const;
    Row renameInRule(const RowKey& key, const Row& row) const;

    std::map<RowKey, std::string> m_names;
    std::vector<RowKey> m_order;
};

} // namespace terrastage
