#pragma once

#include "core/scenario/UndoHistory.h"
#include "core/session/ClockState.h"
#include "core/session/ScenarioChange.h"
#include "core/session/WorldBuilder.h"

namespace terrastage {

struct Remark {
    QString text;
    bool isWarning = true;
};

/// A scenario that is open: its edits and their undo history, the take that is shown, and the world
/// that follows from those. The editor, stations and subcommands all change a scenario through one.
/// The world is built in the background, so it may be a moment behind.
class Session : public QObject {
    Q_OBJECT
public:
    /// As the take that is shown has it, and with any preview. Users' edits are made against this.
    const Scenario& scenario() const { return m_view.scenario; }
    const TakeView& view() const { return m_view; }
    /// As the file and other stations have it: the plan, and the takes.
    const Scenario& stored() const { return m_stored; }
    /// Starts afresh on another scenario.
    void replace(const WorldPointer& world, bool isSaved);

    /// Applies a user's edit as one undo step. See `routeEdit` for where it goes, and UndoHistory
    /// for `merges`. An edit of the plan also enters a running take; made from a closed take, it
    /// switches the view to the plan.
    Result<> tryApply(const QString& title, Edit edit, bool merges = false);
    /// The same for one that was made against `stored`, whichever take is shown.
    Result<> tryApplyToPlan(const QString& title, Edit edit);
    /// Applies another station's edit, which may be empty, with no undo step, even when locked.
    void applyRemote(const Edit& edit, const Membership& membership);
    /// The same for an edit from DIS or from the file. Unlike a remote one, it is sent to stations.
    void applyExternal(const Edit& edit);

    /// Shows a gesture's edit in place of its last. `make` sees the scenario without either.
    void preview(const std::function<Edit(const Scenario&)>& make);
    /// Makes the previewed edit one undo step, and tells whether it changed anything.
    bool commit(const QString& title);
    bool isPreviewing() const { return m_preview.has_value(); }
    /// A drag keeps this while it lasts, with a preview or without, so that others' edits wait.
    std::shared_ptr<void> holdForGesture();
    bool isInGesture() const { return isPreviewing() || !m_gesture.expired(); }
    void cancelPreview();
    /// Also tells its gesture to end.
    void interruptPreview();

    const UndoHistory& history() const { return m_history; }
    bool canUndo() const { return allows(m_history.nextUndo()); }
    bool canRedo() const { return allows(m_history.nextRedo()); }
    /// Keeps the next edit from merging into the last.
    void endStep() { m_history.endStep(); }
    void undo() { undoOrRedo(true); }
    void redo() { undoOrRedo(false); }

    /// Changes with every edit, local or not. Undoing an edit restores it.
    Hash version() const { return hashOf(m_history.state(), m_changesOutsideUndo); }
    bool isModified() const { return m_savedVersion != version(); }
    /// The stored scenario, and its version.
    std::pair<Scenario, Hash> copyForSaving();
    void markSaved(Hash version);

    /// A locked session refuses edits of the plan, but still records takes and stores sensors.
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool isLocked);
    static QString lockedMessage();

    /// Null for the plan.
    const Take* take() const { return m_view.takeOrNull(); }
    QString takeName() const { return take() ? take()->name : noTake; }
    void showTake(const QString& name);
    /// Whether a take is shown that takes inputs.
    bool isTakeOpen() const { return take() && !take()->isClosed; }
    /// The time that trainees see, at which inputs enter the take.
    Time present() const;
    /// Notes that the open take has been run as far as the present. Edits of the plan enter it only
    /// after that, however far it is rewound.
    void notePlayed(bool isPlaying = false);
    /// Only the station that leads the clock lets edits of the plan enter the take.
    void setLeading(bool isLeading) { m_isLeading = isLeading; }
    std::vector<WorldPointer> recentWorlds() const { return m_builder.recentWorlds(); }

    /// Null in a session that builds none. Until `isWorldCurrent`, its actors may not be simulated
    /// to the end: see `worldMaker`.
    const WorldPointer& world() const { return m_builder.world(); }
    bool isWorldCurrent() const { return m_builder.isCurrent(); }
    /// Makes the world of the scenario as it is now, on any thread, however far behind `world` is.
    std::function<Result<WorldPointer>(const Progress&)> worldMaker();
    /// Builds the world again, with this one's caches or, with null, with empty ones.
    void borrowFrom(const WorldPointer& world);
    /// For a clock other than the session's own, up to which actors are soon needed.
    void watchClock(std::function<std::optional<ClockAnchor>()> clock) {
        m_builder.watchClock(std::move(clock));
    }

    ClockState clockState() const;
    void setClockState(const ClockState& state);
    void tell(const Remark& remark) { Q_EMIT remarked(remark); }

Q_SIGNALS:
    /// The scenario, the take shown, or what can be done with them.
    void changed(const terrastage::ScenarioChange& change);
    /// A committed local edit, for stations to send. Previews and remote edits are left out.
    void edited(const terrastage::Edit& inverse);
    void aboutToBeReplaced();
    void replaced();
    /// Another edit has come, so a gesture under way must end.
    void previewInterrupted();
    void worldChanged();
    void worldProgressed(int percent);
    void worldFailed(const QString& message);
    void remarked(const terrastage::Remark& remark);

protected:
    Session(Scenario scenario, bool buildsWorlds);

    virtual ClockAnchor clock() const = 0;
    virtual void setClock(Time time, double speed) = 0;
    void rebuild() { show(m_view, {}); }
    WorldBuilder& builder() { return m_builder; }

private:
    bool allows(const Edit* edit) const {
        return edit && (!m_isLocked || edit->touchesOnlyTakes(m_stored) ||
                        edit->hasTargetsOf({.sensors = edit->sensors}));
    }
    /// Gives the edit of the stored scenario.
    Result<Edit> check(const Edit& edit) const;
    void commitChecked(const QString& title, Edit edit, bool merges);
    Edit applyWithoutUndo(Edit edit);
    /// Brings the view, and any running take, up to a change of the stored scenario.
    void showEdited(const Edit& inverse, bool isUsers);
    /// For those that an edit closes.
    void noteEnds(std::vector<Take>& takes) const;
    void enterPlanInTake(bool isUsers);
    TakeView settledView();
    void show(TakeView view, ScenarioChange change, bool buildsLater = false);
    void undoOrRedo(bool isUndo);

    Scenario m_stored;
    TakeView m_view;
    UndoHistory m_history;
    std::uint64_t m_changesOutsideUndo = 0;
    bool m_hasOthersEdits = false;
    std::optional<Hash> m_savedVersion;
    std::optional<Edit> m_preview; ///< As it was made.
    std::weak_ptr<void> m_gesture;
    bool m_isLocked = false;
    Uid m_shownTake = 0;
    /// For each take that has been run here, how far.
    std::map<Uid, Time> m_played;
    /// The same by the clock alone, for those that have been played.
    std::map<Uid, Time> m_clockEnds;
    bool m_isLeading = true;
    bool m_buildsWorlds;
    WorldBuilder m_builder;
};

} // namespace terrastage
