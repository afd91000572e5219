#pragma once

#include "core/stations/Station.h"

namespace terrastage {

/// Beside a scenario: its copy of the log, and a host's server and made-up token.
QString exerciseFolderOf(const QString& path);
QString tokenFileOf(const QString& path);
/// The user's and the machine's.
QString usualStationName();

struct Admitted {
    std::shared_ptr<Station> station;
    Scenario scenario; ///< Up to date, and not yet saved.
    Scenario original; ///< As it was given, or as its file held it.
};

struct ShareSettings {
    /// With no URL, a server is started. With no token, the last one made up is used, or a new one.
    Address address;
    ChildServer::Settings server = {};
    QString name = usualStationName();
};

/// Goes on with the scenario's exercise where its folder is there, and otherwise starts one. It
/// returns once stations can join.
Result<Admitted> shareExercise(const QString& path, Scenario scenario, ShareSettings settings,
                               const Progress& progress = {});

/// Makes the file if it is not there. What has been changed in it since it last joined is sent.
Result<Admitted> joinExercise(const QString& path, const Address& address,
                              const QString& name = usualStationName(),
                              const Progress& progress = {});

} // namespace terrastage
