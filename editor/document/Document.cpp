#include "editor/document/Document.h"

#include "core/scenery/Scenery.h"
#include "core/session/Disposal.h"
#include "editor/document/Computing.h"

namespace terrastage {

Dag::Dag(WorldPointer source, const Progress& progress)
    : world(std::move(source)), graph(*world, progress),
      index(world->scenario().events, world->materials(), world->scenario().lattice()),
      problems(world->problems()), lanes(lanesOf(world->actors())) {}

Document::Document(Notices& notices, Transport& transport, const WorldPointer& world)
    : Session(world->scenario(), true), m_notices(notices), m_transport(transport) {
    // Made first, these run before those of any view.
    connect(this, &Session::replaced, this, &Document::forgetViews);
    connect(this, &Session::changed, this, &Document::followPaint);
    watch(
        this, [this] { followPlan(); }, &Edit::events, &Edit::takes, &Edit::lanes, &Edit::cameras,
        &Edit::entities, &Edit::settings);
    connect(this, &Session::worldChanged, this, &Document::followWorld);
    connect(this, &Session::worldFailed, this, [this](const QString& message) {
        m_notices.post({Notice::Kind::Error, message});
    });
    connect(this, &Session::remarked, this, [this](const Remark& remark) {
        m_notices.post(
            {remark.isWarning ? Notice::Kind::Warning : Notice::Kind::News, remark.text});
    });
    connect(&transport, &Transport::timeChanged, this, [this] {
        if (m_transport.anchor().speed > 0)
            notePlayed(true);
    });
    replace(world, true);
}

bool Document::apply(const QString& title, const Result<Edit>& edit, bool merges) {
    interruptPreview();
    if (m_notices.succeeded(
            edit.and_then([&](const Edit& value) { return tryApply(title, value, merges); })))
        return true;
    Q_EMIT changed(ScenarioChange::all()); // so that fields show the old value again
    return false;
}

Snapshot Document::snapshotAt(Time time) const {
    Snapshot snapshot = world()->at(time);
    if (m_paint)
        snapshot.materials = m_paint;
    if (m_repainted)
        snapshot.scenery = m_repainted;
    return snapshot;
}

const EventIndex& Document::eventIndex() const {
    static const EventIndex none;
    return m_dag ? m_dag->index : none;
}

void Document::forEachEventNear(const Box2& box, const EventIndex::Visit& visit) const {
    eventIndex().forEachNear(scenario().events, box, [&, shown = take()](const Event& event) {
        if (isPartOf(event, shown))
            visit(event);
    });
}

void Document::forgetViews() {
    showPaint(nullptr);
    m_dagWorker.abandon();
    m_prefetchWorker.abandon();
    m_dag.reset();
    m_planWorker.abandon();
    const Scenario bare(scenario().base, scenario().system);
    m_plan = std::make_shared<const PlanTree>(TakeView{bare, bare}, nullptr);
}

void Document::followPaint(const ScenarioChange& change) {
    if (!change.touches(&Edit::regions, &Edit::materials, &Edit::landCover, &Edit::drape,
                        &Edit::settings) ||
        (!m_paint && !builder().isWaiting()))
        return;
    showPaint(scenario().makeMaterialMap(world()->materials().first()));
    Q_EMIT paintChanged();
}

void Document::showPaint(std::shared_ptr<const MaterialMap> paint) {
    m_paint = std::move(paint);
    // A take's woods are of its past, which paint leaves alone.
    const bool isOfPlan = !take() && !world()->take();
    m_repainted = m_paint && isOfPlan ? world()->scenery().repainted(m_paint) : nullptr;
}

void Document::followPlan() {
    m_planHasActors = !world()->derivedEvents().events.empty();
    computeFor(
        scenario().events.size() + world()->derivedEvents().events.size(), m_planWorker, m_notices,
        [shown = view(), actors = m_planHasActors ? world() : nullptr] {
            return std::make_shared<const PlanTree>(shown, actors);
        },
        [this](const PlanTreePointer& plan) {
            m_plan = plan;
            Q_EMIT planChanged();
        });
}

void Document::followWorld() {
    if (m_planHasActors || !world()->derivedEvents().events.empty())
        followPlan();
    if (m_paint && m_paint->first() != world()->materials().first())
        m_paint = scenario().makeMaterialMap(world()->materials().first());
    showPaint(m_paint && m_paint->hash() != world()->materials().hash() ? m_paint : nullptr);
    makeDag();
    prefetch();
    if (!m_dag)
        Q_EMIT dagChanged();
}

void Document::makeDag() {
    m_dagWorker.replaceWaiting([this, shown = world()](const Progress& progress) -> Worker::Finish {
        const auto dag = withinMemory([&] {
            return Result<std::shared_ptr<const Dag>>(std::make_shared<const Dag>(shown, progress));
        });
        return [this, dag] {
            if (!m_notices.succeeded(dag))
                return;
            m_dag = freedInBackground(*dag);
            Q_EMIT dagChanged();
        };
    });
}

void Document::prefetch() {
    m_prefetchWorker.cancel();
    m_prefetchWorker.replaceWaiting([shown = world()](const Progress& progress) -> Worker::Finish {
        // If this fails, a view does the work when it needs it.
        static_cast<void>(withinMemory([&] {
            return shown->scenery().simulateCloth(progress.part(0, 0)).and_then([&] {
                return shown->history().finalGround().digAhead(maxEvents, progress);
            });
        }));
        return [] {};
    });
}

} // namespace terrastage
