#pragma once

#include "core/sharing/Renames.h"

#include <QStringList>

#include <vector>

namespace terrastage {

struct Rebased {
    Rows rows;                     ///< To set.
    std::vector<RowKey> overruled; ///< Where a field that the other had changed gets our value.
    QStringList remarks;           ///< For the user who made the changes.
};

/// Carries changes over to rows that another station may have changed first.
/// - Changes to different fields are both kept. In one field, ours comes later and stands.
/// - A change outweighs a deletion, whichever came first.
/// - Where both made up one id, ours gets the next that is free, and our references follow it.
Rebased rebase(const RowChanges& changes, const RowLookup& present);
/// For one of several steps, each made before its author knew of the renames in those before it.
Rebased rebase(const RowChanges& changes, const RowLookup& present, Renames& renames);

/// For people.
QString titleOf(const RowKey& key);

} // namespace terrastage
