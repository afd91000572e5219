#pragma once

#include <QString>

namespace terrastage {

enum class FileKind { Scenario, Table, Shapes, Elevation, Actors, Model, Capture, Osm };

/// What a file is most likely meant as. Its reader will name any fault.
FileKind guessKindOf(const QString& path);

} // namespace terrastage
