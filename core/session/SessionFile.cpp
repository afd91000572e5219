#include "core/session/SessionFile.h"

#include "core/files/Outputs.h"
#include "core/files/package/ScenarioFile.h"
#include "core/scenario/takes/Archive.h"
#include "core/session/HeadlessSession.h"
#include "core/session/Sealing.h"

namespace terrastage {

Result<SessionFile::Saved> SessionFile::Save::run(const Progress& progress) const {
    // The session has no use for the outcomes that earlier saves made, so only the file has them.
    Scenario whole = scenario;
    if (before)
        addArchive(whole, *before);
    const auto sealed =
        withTakesSealed(std::move(whole), lenders, reportsSealing ? progress : Progress());
    RETURN_IF_FAILED(sealed);
    if (!QFile::exists(path) || !isSameFile(path, origin))
        return createScenarioFile(path, *sealed, progress, origin).map([&] {
            return Saved{{*sealed}};
        });

    return saveMerging(path, *before, *sealed, progress, isInExercise)
        .map([&](const MergedSave& file) {
            Saved saved{file};
            if (file.hasOthersChanges) {
                Edit others = mergeChanges(*sealed, file.saved, scenario).edit;
                swapEdit(saved.merged.emplace(scenario), others);
                saved.merged->membership = file.saved.membership;
            }
            return saved;
        });
}

void SessionFile::attach(const QString& path, Scenario saved) {
    m_path = path;
    m_saved = std::make_shared<const Scenario>(std::move(saved));
    m_state = FileState::of(m_path);
    m_isUnreadable = false;
}

bool SessionFile::pollFileChanged() {
    const FileState now = FileState::of(m_path);
    return !m_path.isEmpty() && std::exchange(m_state, now) != now;
}

void SessionFile::mergeOutsideChanges() {
    if (!pollFileChanged())
        return;
    auto found = openScenario(m_path, m_saved.get());
    m_isUnreadable = !found || found->base->facts().hash != m_saved->base->facts().hash ||
                     (m_isInExercise && !checkSameMembership(m_path, *m_saved, *found));
    if (m_isUnreadable)
        return; // the next save says why, and keeps a copy
    const Merge merge = mergeChanges(*m_saved, *found, m_session.copyForSaving().first);
    m_session.applyExternal(merge.edit);
    if (!merge.remarks.isEmpty())
        m_session.tell({summaryOf(merge.remarks)});
    m_saved = std::make_shared<const Scenario>(std::move(*found));
}

SessionFile::Save SessionFile::beginSave(const QString& path) {
    auto [scenario, version] = m_session.copyForSaving();
    return {path,
            m_path,
            m_saved,
            std::move(scenario),
            version,
            m_isInExercise,
            m_session.recentWorlds()};
}

void SessionFile::finishSave(const Save& save, const Saved& outcome) {
    Hash savedVersion = save.version;
    if (outcome.merged) {
        // What has been edited here since the save began goes on top of what the file now holds.
        const auto [present, version] = m_session.copyForSaving();
        Scenario merged = *outcome.merged;
        Edit later = mergeChanges(save.scenario, present, merged).edit;
        swapEdit(merged, later);
        m_session.applyExternal(differenceOf(present, merged));
        if (present.membership == save.scenario.membership)
            m_session.applyRemote({}, merged.membership);
        if (version == save.version)
            savedVersion = m_session.version();
    }
    m_session.markSaved(savedVersion);
    attach(save.path, outcome.file.saved);
}

Result<> SessionFile::save(const Progress& waiting) {
    Save begun = beginSave(m_path);
    begun.reportsSealing = false;
    return begun.run(waiting).map([&](const Saved& outcome) {
        finishSave(begun, outcome);
        if (!outcome.file.remarks.isEmpty())
            m_session.tell({summaryOf(outcome.file.remarks)});
    });
}

Result<> editScenarioFile(const QString& path, const std::function<Result<>(Session&)>& edit,
                          const Progress& waiting, const Progress& sealing) {
    const auto transaction = ScenarioTransaction::begin(path, nullptr, waiting);
    RETURN_IF_FAILED(transaction);
    auto scenario = (*transaction)->read();
    RETURN_IF_FAILED(scenario);
    HeadlessSession session(std::move(*scenario));
    RETURN_IF_FAILED(edit(session));
    return withTakesSealed(session.stored(), {}, sealing).and_then([&](const Scenario& sealed) {
        return (*transaction)->commit(sealed);
    });
}

} // namespace terrastage
