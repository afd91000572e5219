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

    /// Where they cannot be sent, the file is copied aside, since the next save replaces them.
    Result<> sendOutsideChanges();
    /// Then it needs a save, even if the scenario has not changed.
    bool isSpoilt() const { return m_isSpoilt; }
    Result<> save(const Scenario& scenario);

private:
    Result<Scenario> readChanged() const;

    QString m_path;
    Station& m_station;
    Scenario m_saved;
    FileState m_state;
    bool m_isSpoilt = false;
};

} // namespace terrastage
