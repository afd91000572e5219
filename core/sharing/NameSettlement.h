#pragma once

#include "core/scenario/References.h"
#include "core/sharing/Rebasing.h"

#include <set>

namespace terrastage {

/// Which things two writers' changes leave, and under which names.
struct NameSettlement {
    // To the final names: from those before either changed anything, from ours, and from theirs.
    Renames fromBase;
    Renames fromOurs;
    Renames fromTheirs;

    /// The rows of things that are gone, by their keys before.
    std::set<RowKey> deleted;
    /// Our new things that they have made too.
    std::set<RowKey> madeByBoth;
    QStringList remarks;
};

NameSettlement settleNames(const RowChanges& ours, const RowChanges& theirs,
                           const RowLookup& present);

/// But for their uids and their places in a list, which move whenever a row before comes or goes.
bool areEqualButForUid(const Row& one, const Row& other);

} // namespace terrastage
