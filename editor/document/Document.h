#pragma once

#include "core/scenario/UndoHistory.h"
#include "core/world/Clock.h"
#include "core/world/EventGraph.h"
#include "editor/document/Worker.h"
#include "editor/widgets/Notices.h"

#include <QTimer>

namespace terrastage {

/// A world's DAG, with the world whose schedule numbers its nodes, and with what the lists show.
struct Dag {
    Dag(WorldPointer source, const Progress& progress);

    WorldPointer world;
    EventGraph graph;
    std::vector<std::size_t> authored; ///< The nodes that no actor made.
    std::vector<Problem> problems;
};

/// The scenario being edited, its undo history, and the world that follows from it. The world and
/// then its DAG are made in the background, so each may be a moment behind.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Notices& notices, const WorldPointer& world);

    const Scenario& scenario() const { return m_scenario; }
    /// Until `isWorldCurrent`, its actors may not be simulated to the end: see `worldMaker`.
    const WorldPointer& world() const { return m_world; }
    /// The world's, but with the paint as it is now, so that a stroke need not wait for the actors.
    Snapshot snapshotAt(Time time) const;

    /// Null until the first is ready.
    const std::shared_ptr<const Dag>& dag() const { return m_dag; }
    bool isWorldCurrent() const { return !m_worldWorker.isBusy() && !m_strokePause.isActive(); }
    bool isDagCurrent() const {
        return isWorldCurrent() && !m_dagWorker.isBusy() && !m_prefetchWorker.isBusy();
    }

    /// Makes the world of the scenario as it is now, on any thread, however far behind `world` is.
    std::function<Result<WorldPointer>(const Progress&)> worldMaker();

    /// After an edit, actors are first simulated a little past these clocks, and then to the end.
    /// The first is the playhead. One that gives nothing is not in use for now.
    void watchClock(std::function<std::optional<ClockAnchor>()> clock) {
        m_clocks.push_back(std::move(clock));
    }

    /// Starts afresh on another scenario.
    void replace(const WorldPointer& world, bool isSaved);

    /// One undo step. An edit that cannot be is refused with a notice. See UndoHistory for
    /// `merges`.
    bool apply(const QString& title, const Result<Edit>& edit, bool merges = false);

    /// Shows a gesture's edit in place of its last. `make` sees the scenario without either.
    void preview(const std::function<Edit(const Scenario&)>& make);
    /// Makes the previewed edit one undo step, and tells whether it changed anything.
    bool commit(const QString& title);
    bool isPreviewing() const { return m_previewInverse.has_value(); }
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
    void endStep() { m_history.seal(); }
    void undo();
    void redo();

    /// Names the scenario as it is, with what has come from elsewhere.
    Hash version() const { return hashOf(m_history.state(), m_arrivals); }
    bool isModified() const { return m_savedVersion != version(); }
    /// The scenario without any preview, and its version.
    std::pair<Scenario, Hash> copyForSaving();
    void markSaved(Hash version);

    /// Another station's edit. It is no undo step, and passes any lock.
    void receive(const Edit& edit, const Membership& membership);
    /// The same for one that no user made here, as from DIS.
    void record(const Edit& edit);
    /// Builds the world again, with this one's caches or, with null, with empty ones.
    void borrowFrom(const WorldPointer& world);

    /// A locked document takes changes to its takes, and no others.
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool isLocked);
    void explainLock() const;

    /// Null for the scenario as authored.
    const Take* take() const;
    void showTake(const QString& name);
    bool isFired(const EventId& id) const { return take() && take()->firings.contains(id); }

Q_SIGNALS:
    /// The scenario, the take shown, or what can be done with them.
    void changed();
    /// Here, and for good: not a preview, nor what was received.
    void edited(const terrastage::Edit& inverse);
    void worldChanged();

    /// Before the world does.
    void paintChanged();
    void dagChanged();
    void replaced();
    void aboutToBeReplaced();
    /// Another edit has come, so a gesture under way must end.
    void previewInterrupted();
    void worldProgressed(int percent);

private:
    bool allows(const Edit* edit) const {
        return edit && (!m_isLocked || edit->touchesOnlyTakes(m_scenario));
    }
    Edit takeIn(Edit edit);
    Result<> check(const Edit& edit) const;

    void step(void (UndoHistory::*pass)(Scenario&));
    void rebuild();
    SimulationLimit limitWith(double spareMs) const;
    void buildWorld(const SimulationLimit& limit, bool isExtension);
    void showWorld(const WorldPointer& world);
    void prefetch(const WorldPointer& world);

    Notices& m_notices;
    Scenario m_scenario;
    UndoHistory m_history;
    std::uint64_t m_arrivals = 0; ///< Changes that the undo history does not count.
    std::optional<Hash> m_savedVersion;
    std::optional<Edit> m_previewInverse;
    std::weak_ptr<void> m_gesture;
    bool m_isLocked = false;
    QString m_takeName;
    std::vector<std::function<std::optional<ClockAnchor>()>> m_clocks;
    bool m_isExtending = false; ///< The worker's latest job only simulates further.

    WorldPointer m_world;
    std::shared_ptr<const Dag> m_dag;
    std::shared_ptr<const MaterialMap> m_paint; ///< Null unless it is ahead of the world.
    QTimer m_strokePause;
    /// The last world that the worker made, which lends the most to its next. Only jobs touch it.
    std::shared_ptr<WorldPointer> m_lender;
    Worker m_worldWorker;
    Worker m_dagWorker;
    Worker m_prefetchWorker;
};

} // namespace terrastage
