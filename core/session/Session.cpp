#include "core/session/Session.h"

#include "core/scenario/References.h"

namespace terrastage {

Session::Session(Scenario scenario, bool buildsWorlds)
    : m_scenario(std::move(scenario)), m_buildsWorlds(buildsWorlds) {
    m_builder.watchClock([this] { return clock(); });
    connect(&m_builder, &WorldBuilder::built, this, &Session::worldChanged);
    connect(&m_builder, &WorldBuilder::failed, this, &Session::worldFailed);
    connect(&m_builder, &WorldBuilder::progressed, this, &Session::worldProgressed);
}

void Session::replace(const WorldPointer& world, bool isSaved) {
    Q_EMIT aboutToBeReplaced();
    m_previewInverse.reset();
    Q_EMIT previewInterrupted();
    m_scenario = world->scenario();
    m_history = UndoHistory();
    ++m_arrivals;
    m_hasOthersEdits = false;
    m_savedVersion = isSaved ? std::optional(version()) : std::nullopt;
    m_takeName = world->take() ? world->take()->name : noTake;
    m_builder.reset(world);
    Q_EMIT replaced();
    Q_EMIT changed(ScenarioChange::all());
    m_builder.announce();
}

QString Session::lockedMessage() {
    return Text::tr(
        "The Instructor workspace changes only takes. Switch to Author to edit the scenario.");
}

Result<> Session::check(const Edit& edit) const {
    if (!allows(&edit))
        return fail(lockedMessage());
    return checkEdit(m_scenario, edit);
}

Result<> Session::tryApply(const QString& title, Edit edit, bool merges) {
    interruptPreview();
    RETURN_IF_FAILED(check(edit));
    giveUids(m_scenario, edit);
    if (!edit.changesAnything(m_scenario))
        return {};
    swapEdit(m_scenario, edit);
    Q_EMIT edited(edit);
    m_history.record(title, std::move(edit), merges);
    rebuild({{m_history.nextUndo()}});
    return {};
}

Edit Session::takeIn(Edit edit) {
    interruptPreview();
    m_history.giveWayTo(edit);
    swapEdit(m_scenario, edit);
    ++m_arrivals;
    m_hasOthersEdits = true;
    return edit;
}

void Session::receive(const Edit& edit, const Membership& membership) {
    // A file from before its exercise would start another.
    m_arrivals +=
        std::exchange(m_scenario.membership, membership).exercise != membership.exercise ? 1 : 0;
    if (edit.isEmpty())
        return;
    const Edit inverse = takeIn(edit);
    rebuild({{&inverse}});
}

void Session::record(const Edit& edit) {
    if (edit.isEmpty())
        return;
    const Edit inverse = takeIn(edit);
    Q_EMIT edited(inverse);
    rebuild({{&inverse}});
}

void Session::preview(const std::function<Edit(const Scenario&)>& make) {
    Edit last = m_previewInverse.value_or(Edit());
    swapEdit(m_scenario, last);
    // A drag that leaves the terrain stays at its last good place.
    Edit edit = make(m_scenario);
    if (check(edit))
        giveUids(m_scenario, edit);
    else if (m_previewInverse)
        edit = last;
    else
        return;
    swapEdit(m_scenario, m_previewInverse.emplace(std::move(edit)));
    const ScenarioChange change{{&last, &*m_previewInverse}};
    if (m_previewInverse->regions.empty() ||
        !m_previewInverse->hasTargetsOf({.regions = m_previewInverse->regions}))
        return rebuild(change);
    // Paint restarts the actors, which a stroke should not wait for.
    m_builder.requestLater(m_scenario, takeName());
    Q_EMIT changed(change);
}

bool Session::commit(const QString& title) {
    if (m_builder.isWaiting())
        rebuild({});
    auto inverse = std::exchange(m_previewInverse, std::nullopt);
    if (!inverse || !inverse->changesAnything(m_scenario))
        return false;
    Q_EMIT edited(*inverse);
    m_history.record(title, std::move(*inverse));
    Q_EMIT changed({});
    return true;
}

std::shared_ptr<void> Session::holdForGesture() {
    auto hold = m_gesture.expired() ? std::make_shared<bool>() : m_gesture.lock();
    m_gesture = hold;
    return hold;
}

void Session::interruptPreview() {
    cancelPreview();
    Q_EMIT previewInterrupted();
}

void Session::cancelPreview() {
    if (auto inverse = std::exchange(m_previewInverse, std::nullopt)) {
        swapEdit(m_scenario, *inverse);
        rebuild({{&*inverse}});
    }
}

void Session::step(bool isUndo) {
    interruptPreview();
    if (isUndo ? !canUndo() : !canRedo())
        return;
    if (m_hasOthersEdits) { // which may refer to what this step renames or deletes
        Edit& next = m_history.amendNext(isUndo);
        Edit references;
        followRenames(m_scenario, renamesIn(m_scenario, next), references);
        next.addMissing(references);
    }
    const std::vector<Take>& takes = m_scenario.takes;
    const auto count = std::ssize(takes);
    const auto shown = take() ? take() - takes.data() : count;
    isUndo ? m_history.undo(m_scenario) : m_history.redo(m_scenario);
    const Edit* inverse = isUndo ? m_history.nextRedo() : m_history.nextUndo();
    CHECK(inverse);
    Q_EMIT edited(*inverse);
    if (!take() && shown < count && std::ssize(takes) == count) // the step renamed it
        m_takeName = takes[shown].name;
    rebuild({{inverse}});
}

std::pair<Scenario, Hash> Session::copyForSaving() {
    m_history.seal();
    Scenario copy = m_scenario;
    if (auto inverse = m_previewInverse)
        swapEdit(copy, *inverse);
    return {std::move(copy), version()};
}

void Session::markSaved(Hash version) {
    m_savedVersion = version;
    Q_EMIT changed({});
}

void Session::setLocked(bool isLocked) {
    interruptPreview();
    m_isLocked = isLocked;
    Q_EMIT changed(ScenarioChange::all());
}

const Take* Session::take() const {
    const auto found = std::ranges::find(m_scenario.takes, m_takeName, &Take::name);
    return found == m_scenario.takes.end() ? nullptr : &*found;
}

void Session::showTake(const QString& name) {
    m_takeName = name;
    rebuild(ScenarioChange::all());
}

std::function<Result<WorldPointer>(const Progress&)> Session::worldMaker() {
    return [scenario = copyForSaving().first, take = takeName(), lender = world()](
               const Progress& progress) { return World::build(scenario, take, lender, progress); };
}

void Session::borrowFrom(const WorldPointer& world) {
    m_builder.borrowFrom(world);
    rebuild({});
}

void Session::rebuild(const ScenarioChange& change) {
    if (m_buildsWorlds)
        m_builder.request(m_scenario, takeName());
    Q_EMIT changed(change);
}

ClockState Session::clockState() const {
    const ClockAnchor anchor = clock();
    return {anchor.at(std::chrono::steady_clock::now()), anchor.speed, takeName()};
}

void Session::setClockState(const ClockState& state) {
    const ClockState own = clockState();
    if (state.take != own.take)
        showTake(state.take);
    if (!own.agreesWith({state.time, state.speed, own.take}, 0.05))
        setClock(state.time, state.speed);
}

} // namespace terrastage
