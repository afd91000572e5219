#pragma once

#include "core/files/FileState.h"
#include "core/stations/Station.h"

namespace terrastage {

/// The scenario file of a station with no window. What another program changes in it, such as an
/// import or a GIS, goes to the exercise.
class KeptFile {
public:
    /// The file holds `saved`.
    KeptFile(QString path, Station& station, Scenario saved);

    Result<> sendOutsideChanges();
    /// Sends those first.
    Result<> save(const Scenario& scenario);

private:
    QString m_path;
    Station& m_station;
    Scenario m_saved;
    FileState m_state;
};

} // namespace terrastage
