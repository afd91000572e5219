#include "core/session/SessionFile.h"

#include "core/files/Outputs.h"
#include "core/files/package/ScenarioFile.h"
#include "core/session/HeadlessSession.h"

namespace terrastage {

Result<MergedSave> SessionFile::Save::run(const Progress& progress) const {
    if (QFile::exists(path) && isSameFile(path, origin))
        return saveMerging(path, *before, scenario, progress, isInExercise);
    return createScenarioFile(path, scenario, progress, origin).map([this] {
        return MergedSave{scenario};
    });
}

void SessionFile::attach(const QString& path, Scenario saved) {
    m_path = path;
    m_saved = std::make_shared<const Scenario>(std::move(saved));
    m_state = FileState::of(m_path);
    m_isUnreadable = false;
}

bool SessionFile::takeChanged() {
    const FileState now = FileState::of(m_path);
    return !m_path.isEmpty() && std::exchange(m_state, now) != now;
}

void SessionFile::mergeOutsideChanges() {
    if (!takeChanged())
        return;
    auto found = openScenario(m_path);
    m_isUnreadable = !found || found->base->facts().hash != m_saved->base->facts().hash ||
                     (m_isInExercise && !checkSameMembership(m_path, *m_saved, *found));
    if (m_isUnreadable)
        return; // the next save says why, and keeps a copy
    const Merge merge = mergeChanges(*m_saved, *found, m_session.copyForSaving().first);
    m_session.record(merge.edit);
    if (!merge.remarks.isEmpty())
        m_session.tell({summaryOf(merge.remarks)});
    m_saved = std::make_shared<const Scenario>(std::move(*found));
}

SessionFile::Save SessionFile::beginSave(const QString& path) {
    auto [scenario, version] = m_session.copyForSaving();
    return {path, m_path, m_saved, std::move(scenario), version, m_isInExercise};
}

void SessionFile::finishSave(const Save& save, const MergedSave& outcome) {
    Hash savedVersion = save.version;
    if (outcome.hasOthersChanges) {
        // What has been edited here since the save began goes on top of what the file now holds.
        const auto [present, version] = m_session.copyForSaving();
        Scenario merged = outcome.saved;
        Edit later = mergeChanges(save.scenario, present, merged).edit;
        swapEdit(merged, later);
        m_session.record(differenceOf(present, merged));
        if (present.membership == save.scenario.membership)
            m_session.receive({}, merged.membership);
        if (version == save.version)
            savedVersion = m_session.version();
    }
    m_session.markSaved(savedVersion);
    attach(save.path, outcome.saved);
}

Result<> SessionFile::save(const Progress& waiting) {
    const Save begun = beginSave(m_path);
    return begun.run(waiting).map([&](const MergedSave& outcome) {
        finishSave(begun, outcome);
        if (!outcome.remarks.isEmpty())
            m_session.tell({summaryOf(outcome.remarks)});
    });
}

Result<> editScenarioFile(const QString& path, const std::function<Result<>(Session&)>& edit,
                          const Progress& waiting) {
    const auto transaction = ScenarioTransaction::begin(path, nullptr, waiting);
    RETURN_IF_FAILED(transaction);
    auto scenario = (*transaction)->read();
    RETURN_IF_FAILED(scenario);
    HeadlessSession session(std::move(*scenario));
    RETURN_IF_FAILED(edit(session));
    return (*transaction)->commit(session.scenario());
}

} // namespace terrastage
