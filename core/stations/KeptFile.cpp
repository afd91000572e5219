#include "core/stations/KeptFile.h"

#include "core/files/package/ScenarioFile.h"

#include <QFile>

namespace terrastage {

KeptFile::KeptFile(QString path, Station& station, Scenario saved)
    : m_path(std::move(path)), m_station(station), m_saved(std::move(saved)),
      m_state(FileState::of(m_path)) {}

Result<Scenario> KeptFile::readChanged() const {
    auto found = openScenario(m_path);
    // Its differences would include the undoing of all that has come since.
    if (found && found->membership != m_saved.membership)
        return fail(Text::tr("Another program has saved an older state of the exercise over %1.")
                        .arg(m_path));
    return found;
}

Result<> KeptFile::sendOutsideChanges() {
    if (const FileState now = FileState::of(m_path); std::exchange(m_state, now) == now)
        return {};
    auto found = readChanged();
    m_isSpoilt = !found;
    if (found) {
        m_station.carryOver(m_saved, *found);
        m_saved = std::move(*found);
        return {};
    }
    const QString aside = m_path + ".unsent.gpkg";
    for (const char* part : {"", "-wal"}) {
        QFile::remove(aside + part);
        QFile::copy(m_path + part, aside + part);
    }
    return fail(found.error().message + ' ' +
                Text::tr("Its changes are not sent, and are kept in %1.").arg(aside));
}

Result<> KeptFile::save(const Scenario& scenario) {
    RETURN_IF_FAILED(saveScenario(m_path, scenario));
    m_saved = scenario;
    m_state = FileState::of(m_path);
    m_isSpoilt = false;
    return {};
}

} // namespace terrastage
