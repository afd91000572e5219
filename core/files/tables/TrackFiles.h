#pragma once

#include "core/files/tables/Sheet.h"
#include "core/scenario/Scenario.h"

namespace terrastage {

/// By its ending.
bool isTrackFile(const QString& path);

/// The tracks of a GPX file, or the gx:Tracks of a KML file, as a table of tracks whose rows have
/// the numbers of the file's lines. Without a `kind`, each track's type, or else its height and
/// speed, tell what it is. A file from another day starts with the scenario.
Result<Sheet> readTrackFile(const QString& path, const Scenario& scenario,
                            const std::optional<EntityKind>& kind);

} // namespace terrastage
