#pragma once

#include "core/basics/Progress.h"
#include "core/scenario/Edit.h"

namespace terrastage {

/// What an extract holds on a terrain.
struct OsmImport {
    Edit edit;
    std::size_t buildings = 0;
    std::array<double, 6> lengthsM{}; ///< By LineKind.
    std::size_t placeNames = 0;
    std::map<std::string, int> areas; ///< By tag, those that are not painted too.
    std::size_t painted = 0;
    std::size_t broken = 0;  ///< Outlines that are left out.
    std::size_t removed = 0; ///< Of an earlier import.
    std::size_t kept = 0;    ///< Likewise, since the author has changed them.
    std::size_t deleted = 0; ///< Left out, since the author has deleted them.

    QString report() const;
};

struct OsmChoices {
    std::vector<LandUse> landUses; ///< The whole table, which the scenario then keeps.
    bool restoresDeleted = false;
};

/// It replaces what earlier imports brought within the area that it covers. What the author has
/// changed or deleted stays so.
Result<OsmImport> importOsm(const QString& path, const Scenario& scenario,
                            const OsmChoices& choices, const Progress& progress = {});

/// The scenario's table with some rows replaced. The material "none" leaves a tag out.
Result<std::vector<LandUse>> landUsesWith(const Scenario& scenario,
                                          const std::map<QString, QString>& materialOfTag);

} // namespace terrastage
