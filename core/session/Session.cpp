#include "core/session/Session.h"

#include "core/scenario/References.h"
#include "core/scenario/tables/Part.h"
#include "core/scenario/takes/Revision.h"
#include "core/session/Routing.h"

namespace terrastage {

namespace {

/// A session never drops a revision, since an undo or another station's take may need it.
void keepRevisions(Edit& edit) {
    std::erase_if(edit.revisions, [](const auto& entry) { return !entry.second; });
}

/// So that a merge can tell it from another program's take of the same name. Stations that start
/// one name at once share that take.
void giveNewTakesUids(const Scenario& stored, Edit& edit) {
    if (!edit.takes || stored.membership.exercise != 0)
        return;
    for (Take& take : *edit.takes)
        if (std::ranges::count(stored.takes, take.identity(), &Take::identity) == 0)
            take.uid = part::newUid();
}

} // namespace

Session::Session(Scenario scenario, bool buildsWorlds)
    : m_stored(std::move(scenario)), m_view{m_stored, m_stored}, m_buildsWorlds(buildsWorlds) {
    m_builder.watchClock([this] { return clock(); });
    connect(&m_builder, &WorldBuilder::built, this, &Session::worldChanged);
    connect(&m_builder, &WorldBuilder::failed, this, &Session::worldFailed);
    connect(&m_builder, &WorldBuilder::progressed, this, &Session::worldProgressed);
}

void Session::replace(const WorldPointer& world, bool isSaved) {
    Q_EMIT aboutToBeReplaced();
    m_preview.reset();
    Q_EMIT previewInterrupted();
    m_view = world->view();
    m_stored = m_view.stored;
    m_history = UndoHistory();
    ++m_changesOutsideUndo;
    m_hasOthersEdits = false;
    m_savedVersion = isSaved ? std::optional(version()) : std::nullopt;
    m_shownTake = take() ? take()->identity() : 0;
    m_played.clear();
    m_clockEnds.clear();
    m_builder.reset(world);
    Q_EMIT replaced();
    Q_EMIT changed(ScenarioChange::all());
    m_builder.announce();
}

QString Session::lockedMessage() {
    return Text::tr(
        "The Instructor workspace changes only takes. Switch to Author to edit the plan.");
}

Result<Edit> Session::check(const Edit& edit) const {
    if (take() && !edit.takes)
        RETURN_IF_FAILED(checkEdit(scenario(), edit));
    auto routed = routeEdit(m_view, edit);
    RETURN_IF_FAILED(routed);
    if (!allows(&*routed))
        return fail(lockedMessage());
    RETURN_IF_FAILED(checkEdit(m_stored, *routed));
    return routed;
}

Result<> Session::tryApply(const QString& title, Edit edit, bool merges) {
    interruptPreview();
    giveUids(edit.takes ? m_stored : scenario(), edit);
    giveNewTakesUids(m_stored, edit);
    if (edit.takes)
        noteEnds(*edit.takes);
    auto checked = check(edit);
    RETURN_IF_FAILED(checked);
    edit = {}; // an import can be large
    if (checked->changesAnything(m_stored))
        commitChecked(title, std::move(*checked), merges);
    return {};
}

Result<> Session::tryApplyToPlan(const QString& title, Edit edit) {
    interruptPreview();
    giveUids(m_stored, edit);
    if (!allows(&edit))
        return fail(lockedMessage());
    RETURN_IF_FAILED(checkEdit(m_stored, edit));
    if (edit.changesAnything(m_stored))
        commitChecked(title, std::move(edit), false);
    return {};
}

void Session::commitChecked(const QString& title, Edit edit, bool merges) {
    swapEdit(m_stored, edit);
    Q_EMIT edited(edit);
    keepRevisions(edit);
    m_history.record(title, edit, merges);
    showEdited(edit, true);
}

Edit Session::applyWithoutUndo(Edit edit) {
    interruptPreview();
    keepRevisions(edit);
    m_history.dropStepsOverlapping(edit);
    // What the steps would put back must refer to things by their new names.
    if (const Renames renames = renamesIn(m_stored, edit); !renames.isEmpty())
        m_history.amendAll([&, bare = Scenario(m_stored.base, m_stored.system)](Edit& step) {
            followRenames(bare, renames, step);
        });
    swapEdit(m_stored, edit);
    ++m_changesOutsideUndo;
    m_hasOthersEdits = true;
    return edit;
}

void Session::applyRemote(const Edit& edit, const Membership& membership) {
    // A file from before its exercise would start another.
    m_changesOutsideUndo +=
        std::exchange(m_stored.membership, membership).exercise != membership.exercise ? 1 : 0;
    m_view.stored.membership = m_view.scenario.membership = membership;
    if (!edit.isEmpty())
        showEdited(applyWithoutUndo(edit), false);
}

void Session::applyExternal(const Edit& edit) {
    if (edit.isEmpty())
        return;
    const Edit inverse = applyWithoutUndo(edit);
    Q_EMIT edited(inverse);
    showEdited(inverse, false);
}

void Session::preview(const std::function<Edit(const Scenario&)>& make) {
    const TakeView last = std::exchange(m_view, settledView());
    Edit edit = make(scenario());
    giveUids(edit.takes ? m_stored : scenario(), edit);
    // A drag that leaves the terrain stays at its last good place.
    const bool isGood = check(edit).has_value();
    TakeView view = std::exchange(m_view, last);
    if (!isGood)
        return;
    m_preview = edit;
    // Paint restarts the actors, which a stroke should not wait for.
    const bool isStroke = !edit.regions.empty() && edit.hasTargetsOf({.regions = edit.regions});
    if (edit.takes) {
        swapEdit(view.stored, edit);
        view = viewOf(view.stored, takeName()).value_or(view);
    } else {
        swapEdit(view.scenario, edit);
    }
    show(std::move(view), {}, isStroke);
}

bool Session::commit(const QString& title) {
    const auto edit = std::exchange(m_preview, std::nullopt);
    if (!edit)
        return false;
    const TakeView previewed = std::exchange(m_view, settledView());
    auto checked = check(*edit);
    m_view = previewed;
    const bool changes = checked && checked->changesAnything(m_stored);
    if (changes)
        commitChecked(title, std::move(*checked), false);
    else
        show(settledView(), {});
    return changes;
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
    if (std::exchange(m_preview, std::nullopt))
        show(settledView(), {});
}

void Session::undoOrRedo(bool isUndo) {
    interruptPreview();
    if (isUndo ? !canUndo() : !canRedo())
        return;
    if (m_hasOthersEdits) { // which may refer to what this step renames or deletes
        Edit& next = m_history.amendNext(isUndo);
        Edit references;
        followRenames(m_stored, renamesIn(m_stored, next), references);
        next.addMissing(references);
    }
    isUndo ? m_history.undo(m_stored) : m_history.redo(m_stored);
    const Edit inverse = m_history.amendNext(!isUndo);
    Q_EMIT edited(inverse);
    showEdited(inverse, true);
}

std::pair<Scenario, Hash> Session::copyForSaving() {
    m_history.endStep();
    return {m_stored, version()};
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

void Session::showTake(const QString& name) {
    interruptPreview();
    const Take* shown = m_stored.findTake(name).value_or(nullptr);
    m_shownTake = shown ? shown->identity() : 0;
    if (shown && !shown->isClosed)
        m_played.try_emplace(m_shownTake, lastInputOf(*shown));
    show(settledView(), ScenarioChange::all());
}

Time Session::present() const {
    using std::chrono::milliseconds;
    // Rounded down, so that what is staged at it shows at once.
    const Time now = std::chrono::floor<milliseconds>(m_builder.present());
    return take() && !take()->parent.isEmpty() ? std::max(now, take()->branchTime + milliseconds(1))
                                               : now;
}

void Session::notePlayed(bool isPlaying) {
    if (!isTakeOpen())
        return;
    m_played[m_shownTake] = std::max(m_played[m_shownTake], present());
    if (isPlaying || m_clockEnds.contains(m_shownTake))
        m_clockEnds[m_shownTake] = std::max(m_clockEnds[m_shownTake], present());
}

void Session::noteEnds(std::vector<Take>& takes) const {
    for (Take& take : takes) {
        const auto stored = std::ranges::find(m_stored.takes, take.identity(), &Take::identity);
        const auto end = m_clockEnds.find(take.identity());
        if (take.isClosed && stored != m_stored.takes.end() && !stored->isClosed &&
            end != m_clockEnds.end() && end->second > Time::zero())
            take.end = std::max(end->second, m_played.at(take.identity()));
    }
}

void Session::showEdited(const Edit& inverse, bool isUsers) {
    for (auto* times : {&m_played, &m_clockEnds})
        std::erase_if(*times, [this](const auto& entry) {
            return std::ranges::count(m_stored.takes, entry.first, &Take::identity) == 0;
        });
    const auto shown = std::ranges::find(m_stored.takes, m_shownTake, &Take::identity);
    if (shown != m_stored.takes.end() && inverse.takes && isUsers && take() &&
        !haveSameInputs(*shown, *take()))
        notePlayed();
    if (shown != m_stored.takes.end() && inverse.touchesPlan(m_stored)) {
        if (!shown->isClosed && m_played.contains(m_shownTake)) {
            enterPlanInTake(isUsers);
        } else if (isUsers) {
            tell({Text::tr("The change went to the plan, which is now shown. \"%1\" stays as it "
                           "happened.")
                      .arg(shown->name),
                  false});
            m_shownTake = 0;
        }
    }
    show(settledView(), {{&inverse}});
}

void Session::enterPlanInTake(bool isUsers) {
    std::vector<Take> takes = m_stored.takes;
    Take& running = *std::ranges::find(takes, m_shownTake, &Take::identity);
    const Time last = running.plans.empty() ? Time::zero() : running.plans.rbegin()->first;
    const Time from = std::max({present(), m_played[m_shownTake], last});
    if (isUsers && from > Time::zero())
        tell({Text::tr("The plan is changed. \"%1\" is being run, and has the change from %2 on.")
                  .arg(running.name, formatClock(from)),
              false});
    if (!m_isLeading || running.plans.empty())
        return;
    Edit edit;
    running.plans[from] = pinPlan(m_stored, edit);
    // Undoing an input must not take this back.
    m_history.amendAll([&](Edit& step) {
        if (step.takes)
            for (Take& earlier : *step.takes)
                if (earlier.identity() == m_shownTake)
                    earlier.plans = running.plans;
    });
    edit.takes = std::move(takes);
    swapEdit(m_stored, edit);
    ++m_changesOutsideUndo;
    Q_EMIT edited(edit);
}

TakeView Session::settledView() {
    const auto shown = std::ranges::find(m_stored.takes, m_shownTake, &Take::identity);
    auto view = viewOf(m_stored, shown == m_stored.takes.end() ? noTake : shown->name);
    if (view)
        return std::move(*view);
    tell({view.error().message});
    m_shownTake = 0;
    return {m_stored, m_stored};
}

void Session::show(TakeView view, ScenarioChange change, bool buildsLater) {
    const Edit shownInverse = differenceOf(view.scenario, m_view.scenario);
    change.inverses.push_back(&shownInverse);
    change.isAll = change.isAll || view.take.has_value() != m_view.take.has_value();
    m_view = std::move(view);
    if (buildsLater)
        m_builder.requestLater(m_view);
    // Views hear of the change before any world that a take has kept is shown.
    Q_EMIT changed(change);
    if (m_buildsWorlds && !buildsLater)
        m_builder.request(m_view);
}

std::function<Result<WorldPointer>(const Progress&)> Session::worldMaker() {
    return [view = settledView(), lender = world()](const Progress& progress) {
        return World::build(view, lender, progress);
    };
}

void Session::borrowFrom(const WorldPointer& world) {
    m_builder.borrowFrom(world);
    rebuild();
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
