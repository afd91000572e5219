#pragma once

#include "core/scenario/tables/Rows.h"

#include <QStringList>

#include <vector>

namespace terrastage {

struct Rebased {
    Rows rows;                     ///< To set.
    std::vector<RowKey> overruled; ///< Where a field that the other had changed gets our value.
    QStringList remarks;           ///< For the user who made the changes.
};

/// Carries our changes over to the present rows, which their changes have led to.
/// - Changes to different fields are both kept. In one field, ours comes later and stands.
/// - A change outweighs a deletion, whichever came first.
/// - Where both made up one id, ours gets the next that is free.
/// - Changes and references follow a thing by its uid, whoever renamed or deleted it.
Rebased rebase(const RowChanges& ours, const RowChanges& theirs, const RowLookup& present);

/// For people.
QString titleOf(const RowKey& key);

} // namespace terrastage
