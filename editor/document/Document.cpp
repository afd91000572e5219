#include "editor/document/Document.h"
#include "editor/document/Disposal.h"

namespace terrastage {

namespace {

QString lockedMessage() {
    return Text::tr(
        "The Instructor workspace changes only takes. Switch to Author to edit the scenario.");
}

} // namespace

Dag::Dag(WorldPointer source, const Progress& progress)
    : world(std::move(source)), graph(*world, progress), problems(world->problems()) {
    for (std::size_t node = 0; node < world->schedule().size(); ++node)
        if (!world->schedule()[node].isDerived)
            authored.push_back(node);
}

Document::Document(Notices& notices, const WorldPointer& world)
    : m_notices(notices), m_scenario(world->scenario()) {
    connect(&m_worldWorker, &Worker::progressed, this, &Document::worldProgressed);
    m_strokePause.setSingleShot(true);
    m_strokePause.setInterval(250);
    connect(&m_strokePause, &QTimer::timeout, this, &Document::rebuild);
    replace(world, true);
}

void Document::replace(const WorldPointer& world, bool isSaved) {
    Q_EMIT aboutToBeReplaced();
    m_previewInverse.reset();
    Q_EMIT previewInterrupted();
    m_scenario = world->scenario();
    m_history = UndoHistory();
    ++m_arrivals;
    m_savedVersion = isSaved ? std::optional(version()) : std::nullopt;
    m_takeName = world->take() ? world->take()->name : noTake;
    m_lender = std::make_shared<WorldPointer>(world);
    m_paint.reset();
    m_strokePause.stop();
    m_worldWorker.abandon();
    m_dagWorker.abandon();
    m_prefetchWorker.abandon();
    m_world = world;
    m_dag.reset();
    Q_EMIT replaced();
    Q_EMIT changed();
    Q_EMIT dagChanged();
    showWorld(world);
}

Snapshot Document::snapshotAt(Time time) const {
    Snapshot snapshot = m_world->at(time);
    if (m_paint)
        snapshot.materials = m_paint;
    return snapshot;
}

Result<> Document::check(const Edit& edit) const {
    if (!allows(&edit))
        return fail(lockedMessage());
    return checkEdit(m_scenario, edit);
}

bool Document::apply(const QString& title, const Result<Edit>& edit, bool merges) {
    interruptPreview();
    if (!m_notices.succeeded(edit.and_then([this](const Edit& value) { return check(value); }))) {
        Q_EMIT changed(); // so that fields show the old value again
        return false;
    }
    if (!edit->changesAnything(m_scenario))
        return true;
    Edit inverse = *edit;
    swapEdit(m_scenario, inverse);
    Q_EMIT edited(inverse);
    m_history.record(title, std::move(inverse), merges);
    rebuild();
    return true;
}

void Document::preview(const std::function<Edit(const Scenario&)>& make) {
    if (m_previewInverse)
        swapEdit(m_scenario, *m_previewInverse);
    // A drag that leaves the terrain stays at its last good place.
    if (Edit edit = make(m_scenario); check(edit))
        m_previewInverse = std::move(edit);
    if (!m_previewInverse)
        return;
    swapEdit(m_scenario, *m_previewInverse);
    if (m_previewInverse->regions.empty() ||
        !m_previewInverse->hasTargetsOf({.regions = m_previewInverse->regions}))
        return rebuild();
    m_paint = m_scenario.makeMaterialMap();
    m_strokePause.start();
    Q_EMIT paintChanged();
    Q_EMIT changed();
}

bool Document::commit(const QString& title) {
    if (m_strokePause.isActive())
        rebuild();
    auto inverse = std::exchange(m_previewInverse, std::nullopt);
    if (!inverse || !inverse->changesAnything(m_scenario))
        return false;
    Q_EMIT edited(*inverse);
    m_history.record(title, std::move(*inverse));
    Q_EMIT changed();
    return true;
}

std::shared_ptr<void> Document::holdForGesture() {
    auto hold = m_gesture.expired() ? std::make_shared<bool>() : m_gesture.lock();
    m_gesture = hold;
    return hold;
}

void Document::interruptPreview() {
    cancelPreview();
    Q_EMIT previewInterrupted();
}

void Document::cancelPreview() {
    if (auto inverse = std::exchange(m_previewInverse, std::nullopt)) {
        swapEdit(m_scenario, *inverse);
        rebuild();
    }
}

void Document::undo() {
    interruptPreview();
    if (canUndo())
        step(&UndoHistory::undo);
}

void Document::redo() {
    interruptPreview();
    if (canRedo())
        step(&UndoHistory::redo);
}

void Document::step(void (UndoHistory::*pass)(Scenario&)) {
    const std::vector<Take>& takes = m_scenario.takes;
    const auto count = std::ssize(takes);
    const auto shown = take() ? take() - takes.data() : count;
    (m_history.*pass)(m_scenario);
    Q_EMIT edited(pass == &UndoHistory::undo ? *m_history.nextRedo() : *m_history.nextUndo());
    if (!take() && shown < count && std::ssize(takes) == count) // the step renamed it
        m_takeName = takes[shown].name;
    rebuild();
}

std::function<Result<WorldPointer>(const Progress&)> Document::worldMaker() {
    return [scenario = copyForSaving().first, takeName = take() ? m_takeName : noTake,
            lender = m_world](const Progress& progress) {
        return World::build(scenario, takeName, lender, progress);
    };
}

std::pair<Scenario, Hash> Document::copyForSaving() {
    m_history.seal();
    Scenario copy = m_scenario;
    if (auto inverse = m_previewInverse)
        swapEdit(copy, *inverse);
    return {std::move(copy), version()};
}

void Document::markSaved(Hash version) {
    m_savedVersion = version;
    Q_EMIT changed();
}

Edit Document::takeIn(Edit edit) {
    interruptPreview();
    m_history.giveWayTo(edit);
    swapEdit(m_scenario, edit);
    ++m_arrivals;
    return edit;
}

void Document::receive(const Edit& edit, const Membership& membership) {
    // A file from before its exercise would start another.
    m_arrivals +=
        std::exchange(m_scenario.membership, membership).exercise != membership.exercise ? 1 : 0;
    if (edit.isEmpty())
        return;
    takeIn(edit);
    rebuild();
}

void Document::record(const Edit& edit) {
    Q_EMIT edited(takeIn(edit));
    rebuild();
}

void Document::borrowFrom(const WorldPointer& world) {
    m_lender = std::make_shared<WorldPointer>(world);
    rebuild();
}

void Document::setLocked(bool isLocked) {
    interruptPreview();
    m_isLocked = isLocked;
    Q_EMIT changed();
}

void Document::explainLock() const {
    m_notices.tell(lockedMessage());
}

const Take* Document::take() const {
    const auto found = std::ranges::find(m_scenario.takes, m_takeName, &Take::name);
    return found == m_scenario.takes.end() ? nullptr : &*found;
}

void Document::showTake(const QString& name) {
    m_takeName = name;
    rebuild();
}

void Document::rebuild() {
    m_strokePause.stop();
    if (m_paint) {
        m_paint = m_scenario.makeMaterialMap();
        Q_EMIT paintChanged();
    }
    if (m_isExtending)
        m_worldWorker.cancel();
    buildWorld(limitWith(25), false);
    Q_EMIT changed();
}

SimulationLimit Document::limitWith(double spareMs) const {
    const auto now = std::chrono::steady_clock::now();
    SimulationLimit limit = SimulationLimit::through({}, spareMs);
    for (const auto& read : m_clocks) {
        if (const auto clock = read()) {
            // Playing goes on while the next part is simulated.
            const Time reach = std::max(clock->at(now), clock->at(now + std::chrono::seconds(2)));
            limit.until = std::max(limit.until, SimulationLimit::through(reach).until);
            limit.focus = &read == &m_clocks.front() ? clock->at(now) : limit.focus;
        }
    }
    return limit;
}

void Document::buildWorld(const SimulationLimit& limit, bool isExtension) {
    static constexpr std::size_t changesDugAtOnce =
        2000; // so that the next frame need not wait for them
    m_isExtending = isExtension;
    m_worldWorker.replaceWaiting(
        [this, limit, scenario = m_scenario, takeName = take() ? m_takeName : noTake,
         lender = m_lender](const Progress& progress) mutable -> Worker::Finish {
            const auto world = withinMemory([&] {
                return World::build(std::move(scenario), takeName, *lender, progress, limit)
                    .and_then([&](const WorldPointer& built) {
                        return built->history()
                            .finalGround()
                            .digAhead(changesDugAtOnce, progress.part(1, 1))
                            .map([&] { return built; });
                    });
            });
            *lender = world.value_or(*lender);
            return [this, world, isCancelled = !progress.report(1)] {
                if (!isCancelled && m_notices.succeeded(world))
                    showWorld(freedInBackground(*world));
            };
        });
}

void Document::showWorld(const WorldPointer& world) {
    if (m_paint && m_paint->hash() == world->materials().hash())
        m_paint.reset();
    m_world = world;
    if (const auto pausedAt = world->actors().pausedAt;
        pausedAt && !m_worldWorker.isBusy() && !m_strokePause.isActive()) {
        SimulationLimit further = limitWith(500);
        further.until = std::max(further.until, *pausedAt + std::chrono::seconds(10));
        buildWorld(further, true);
    }
    m_dagWorker.replaceWaiting([this, world](const Progress& progress) -> Worker::Finish {
        const auto dag = withinMemory([&] {
            return Result<std::shared_ptr<const Dag>>(std::make_shared<const Dag>(world, progress));
        });
        return [this, dag] {
            if (!m_notices.succeeded(dag))
                return;
            m_dag = freedInBackground(*dag);
            Q_EMIT dagChanged();
        };
    });
    prefetch(world);
    Q_EMIT worldChanged();
}

void Document::prefetch(const WorldPointer& world) {
    m_prefetchWorker.cancel();
    m_prefetchWorker.replaceWaiting([world](const Progress& progress) -> Worker::Finish {
        // If this fails, a view does the work when it needs it.
        static_cast<void>(withinMemory([&] {
            world->scenery().simulateCloth();
            return world->history().finalGround().digAhead(maxEvents, progress);
        }));
        return [] {};
    });
}

} // namespace terrastage
