#include "core/stations/KeptFile.h"

#include "core/files/package/ScenarioFile.h"

namespace terrastage {

KeptFile::KeptFile(QString path, Station& station, Scenario saved)
    : m_path(std::move(path)), m_station(station), m_saved(std::move(saved)),
      m_state(FileState::of(m_path)) {}

Result<> KeptFile::send(Result<Scenario> found) {
    RETURN_IF_FAILED(found);
    // Its differences would include the undoing of all that has come since.
    if (found->membership != m_saved.membership)
        return fail(Text::tr("Another program has saved an older state of the exercise over %1.")
                        .arg(m_path));
    m_hasOutsideChanges |= m_station.carryOver(m_saved, *found);
    m_saved = std::move(*found);
    return {};
}

void KeptFile::sendOutsideChanges() {
    if (const FileState now = FileState::of(m_path);
        std::exchange(m_state, now) != now && !send(openScenario(m_path)))
        m_isBehind = true;
}

Result<> KeptFile::save(HeadlessSession& session, const Progress& waiting) {
    return write(session, waiting, true);
}

Result<> KeptFile::saveLast(HeadlessSession& session) {
    return write(session, {}, false);
}

Result<> KeptFile::write(HeadlessSession& session, const Progress& waiting, bool mayPutOff) {
    m_isBehind = true;
    const auto transaction = ScenarioTransaction::begin(m_path, m_saved.base, waiting);
    RETURN_IF_FAILED(transaction);
    Result<> sent = send((*transaction)->read());
    if (!session.tick() &&
        m_hasOutsideChanges) { // the seat lacks them while the log is being mended
        if (mayPutOff)
            return {};
        sent = fail(Text::tr("The exercise could not take in the changes to %1.").arg(m_path));
    }
    if (!sent)
        RETURN_IF_FAILED((*transaction)->keepAside(sent.error()).map([&](const QString& remark) {
            session.tell({remark});
        }));

    RETURN_IF_FAILED((*transaction)->commit(session.scenario()));
    m_saved = session.scenario();
    m_state = FileState::of(m_path);
    m_isBehind = m_hasOutsideChanges = false;
    return {};
}

} // namespace terrastage
