#include "core/stations/KeptFile.h"

#include "core/files/package/ScenarioFile.h"

namespace terrastage {

KeptFile::KeptFile(QString path, Station& station, Scenario saved)
    : m_path(std::move(path)), m_station(station), m_saved(std::move(saved)),
      m_state(FileState::of(m_path)) {}

Result<> KeptFile::sendOutsideChanges() {
    if (const FileState now = FileState::of(m_path); std::exchange(m_state, now) == now)
        return {};
    auto found = openScenario(m_path);
    RETURN_IF_FAILED(found);
    // Its differences would include the undoing of all that has come since.
    if (found->membership != m_saved.membership)
        return fail(Text::tr("Another program has saved an older state of the exercise over %1. "
                             "Its changes are not sent: make them again.")
                        .arg(m_path));
    m_station.carryOver(m_saved, *found);
    m_saved = std::move(*found);
    return {};
}

Result<> KeptFile::save(const Scenario& scenario) {
    Result<> sent = sendOutsideChanges();
    RETURN_IF_FAILED(saveScenario(m_path, scenario));
    m_saved = scenario;
    m_state = FileState::of(m_path);
    return sent;
}

} // namespace terrastage
