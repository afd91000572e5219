#pragma once

#include "core/files/FileState.h"
#include "core/stations/HeadlessSession.h"

namespace terrastage {

/// The scenario file of a station with no window. What another program changes in it, such as an
/// import or a GIS, goes to the exercise.
class KeptFile {
public:
    /// The file held `saved` when it was last read or written.
    KeptFile(QString path, Station& station, Scenario saved);

    /// Takes no lock, and is cheap while the file is as it was.
    void sendOutsideChanges();
    /// Whether the file needs a save, even if the scenario has not changed.
    bool isBehind() const { return m_isBehind; }
    /// Sends what has changed in the file, and writes the session's scenario with that in it, all
    /// under the file's lock. A file whose changes cannot be sent is first copied aside.
    Result<> save(HeadlessSession& session, const Progress& waiting = {});

    /// As `save`, but it never leaves the writing for later.
    Result<> saveLast(HeadlessSession& session);

private:
    Result<> write(HeadlessSession& session, const Progress& waiting, bool mayPutOff);
    Result<> send(Result<Scenario> found);

    QString m_path;
    Station& m_station;
    Scenario m_saved;
    FileState m_state;
    bool m_isBehind = false;
    bool m_hasOutsideChanges = false; ///< Since the last save.
};

} // namespace terrastage
