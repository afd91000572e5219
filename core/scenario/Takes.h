#pragma once

#include "core/scenario/Edit.h"

namespace terrastage {

/// The first of "Take 1", "Take 2" and so on that is free.
QString unusedTakeName(const Scenario& scenario);

/// Changes a take, which is added if there is none of that name.
Edit changeTake(const Scenario& scenario, const QString& name,
                const std::function<void(Take&)>& change);
Result<Edit> renameTake(const Scenario& scenario, const QString& from, const QString& to);
/// With all that was recorded in it.
Edit removeTake(const Scenario& scenario, const QString& name);

/// Gives a take a recording, if it has none. The same take gets the same one on every station.
RecordingId recordingFor(const Scenario& scenario, const QString& name);

} // namespace terrastage
