#pragma once

#include "core/session/Session.h"
#include "core/world/ActorLanes.h"
#include "core/world/EventGraph.h"
#include "core/world/EventIndex.h"
#include "core/world/PlanTree.h"
#include "editor/document/Transport.h"
#include "editor/widgets/Notices.h"

namespace terrastage {

/// A world's DAG, with the world whose schedule numbers its nodes, and with what the lists show.
struct Dag {
    Dag(WorldPointer source, const Progress& progress);

    WorldPointer world;
    EventGraph graph;
    EventIndex index;
    std::vector<Problem> problems;
    std::vector<ActorLane> lanes;
};

/// The editor's session, with what its views need beside the world. The DAG is made in the
/// background after the world, so it may be a moment further behind.
class Document final : public Session {
    Q_OBJECT
public:
    Document(Notices& notices, Transport& transport, const WorldPointer& world);

    /// One undo step. An edit that cannot be made is refused with a notice.
    bool apply(const QString& title, const Result<Edit>& edit, bool merges = false);
    void explainLock() const { m_notices.tell(lockedMessage()); }
    Notices& notices() const { return m_notices; }

    /// The world's, but with the paint as it is now, so that a stroke need not wait for the actors.
    Snapshot snapshotAt(Time time) const;
    /// The events as the lists, the timeline and the graph show them. A long plan's is made in the
    /// background, so it may be a moment behind, and is empty until the first is ready.
    const PlanTreePointer& plan() const { return m_plan; }
    /// Null until the first is ready.
    const std::shared_ptr<const Dag>& dag() const { return m_dag; }
    bool isDagCurrent() const {
        return isWorldCurrent() && !m_planWorker.isBusy() && !m_dagWorker.isBusy() &&
               !m_prefetchWorker.isBusy();
    }
    const EventIndex& eventIndex() const;
    /// Visits at least the events of the take shown whose outlines touch a box.
    void forEachEventNear(const Box2& box, const EventIndex::Visit& visit) const;

    /// Calls `slot` at once after each change to any of these members of Edit.
    void watch(QObject* receiver, const std::function<void()>& slot, auto... parts) const {
        connect(this, &Session::changed, receiver, [slot, parts...](const ScenarioChange& change) {
            if (change.touches(parts...))
                slot();
        });
    }

Q_SIGNALS:
    /// Before the world does.
    void paintChanged();
    void planChanged();
    void dagChanged();

private:
    ClockAnchor clock() const override { return m_transport.anchor(); }
    void setClock(Time time, double speed) override { m_transport.follow(time, speed); }

    void forgetViews();
    void followPaint(const ScenarioChange& change);
    void showPaint(std::shared_ptr<const MaterialMap> paint);
    void followPlan();
    void followWorld();
    void makeDag();
    void prefetch();

    Notices& m_notices;
    Transport& m_transport;
    PlanTreePointer m_plan;
    bool m_planHasActors = false; ///< Whether its world had events that actors made.
    std::shared_ptr<const Dag> m_dag;
    std::shared_ptr<const MaterialMap> m_paint; ///< Null unless it is ahead of the world.
    std::shared_ptr<const Scenery> m_repainted; ///< With that paint's woods.
    Worker m_planWorker;
    Worker m_dagWorker;
    Worker m_prefetchWorker;
};

} // namespace terrastage
