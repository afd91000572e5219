#pragma once

#include "core/session/HeadlessSession.h"
#include "core/session/SessionFile.h"
#include "core/stations/Admission.h"

namespace terrastage {

/// A station with no window: its session and its file, tied to the exercise.
struct HeadlessStation {
    HeadlessStation(const QString& path, Admitted admitted, bool buildsWorlds,
                    const std::function<void(const Remark&)>& listener)
        : session(std::move(admitted.scenario), buildsWorlds),
          station(std::move(admitted.station)) {
        QObject::connect(&session, &Session::remarked, listener);
        file.attach(path, std::move(admitted.original));
        file.setInExercise(true);
        station->attach(session);
    }

    /// Call it many times a second.
    void tick() {
        station->serve(session);
        session.poll();
    }

    HeadlessSession session;
    SessionFile file{session};
    std::shared_ptr<Station> station;
};

} // namespace terrastage
