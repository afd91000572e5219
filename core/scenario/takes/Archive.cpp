#include "core/scenario/takes/Archive.h"

#include "core/scenario/Barrage.h"
#include "core/scenario/takes/Revision.h"
#include "core/scenario/takes/Takes.h"

#include <set>

namespace terrastage {

namespace {

std::vector<RevisionId> revisionsOf(const Take& take) {
    std::vector<RevisionId> ids;
    for (const auto& [time, id] : take.plans)
        ids.push_back(id);
    for (const auto& [recording, traffic] : take.heard)
        ids.push_back(traffic.events);
    return ids;
}

/// Keeps these entries, and those that they are based on.
void keepOnly(auto& entries, const std::vector<std::string>& ids, const auto& baseOf) {
    std::set<std::string> needed;
    for (std::string id : ids)
        while (entries.contains(id) && needed.insert(id).second)
            id = baseOf(entries.at(id));
    for (const auto all = entries; const auto& entry : all)
        if (!needed.contains(entry.first))
            entries.erase(entry.first);
}

void addMissing(auto& entries, const auto& others) {
    for (const auto& [id, entry] : others)
        if (!entries.contains(id))
            entries.set(id, entry);
}

} // namespace

void detachDivergedBranches(Scenario& stored) {
    const auto hasAll = [](const auto& own, const auto& inherited) {
        return std::ranges::all_of(inherited,
                                   [&](const auto& entry) { return own.contains(entry.first); });
    };
    for (Take& take : stored.takes) {
        const Take* parent = parentOf(take, stored);
        const Take past = parent ? inputsUpTo(*parent, take.branchTime) : Take();
        const auto hasDrive = [&](const auto& drive) {
            return take.drives.contains(drive.first) &&
                   hasAll(take.drives.at(drive.first), drive.second);
        };
        if (hasAll(take.firings, past.firings) && hasAll(take.retimings, past.retimings) &&
            hasAll(take.stops, past.stops) && hasAll(take.staged, past.staged) &&
            std::ranges::all_of(past.drives, hasDrive))
            continue;
        take.parent.clear();
        take.branchTime = Time::zero();
    }
}

void migrateTakes(Scenario& stored, const Scenario* earlier) {
    for (Take& take : stored.takes) {
        const Take* known = earlier && take.plans.empty()
                                ? earlier->findTake(take.name).value_or(nullptr)
                                : nullptr;
        if (!known)
            continue;
        take.plans = known->plans;
        take.heard = known->heard;
        take.isClosed = true;
        addArchive(stored, *earlier);
    }
    RevisionId plan;
    for (const Take& old : std::vector(stored.takes)) {
        if (!old.plans.empty())
            continue;
        Edit edit = changeTake(stored, old.name, [](Take& take) { take.isClosed = false; });
        if (plan.empty())
            plan = addRevision(planIn(stored), edit);
        std::ranges::find(*edit.takes, old.name, &Take::name)->plans = {{Time::zero(), plan}};
        swapEdit(stored, edit);
        edit = closeTake(stored, old.name);
        swapEdit(stored, edit);
    }
}

Result<> checkRevisions(const Scenario& stored) {
    for (const Take& take : stored.takes)
        for (const RevisionId& id : revisionsOf(take))
            if (!stored.revisions.contains(id))
                return fail(
                    Text::tr("the table terrastage_revisions lacks the plan of the take \"%1\".")
                        .arg(take.name));
    for (const auto& [id, revision] : stored.revisions)
        if (!revision->base().empty() && !stored.revisions.contains(revision->base()))
            return fail(Text::tr("the table terrastage_revisions lacks the row %1.")
                            .arg(toText(revision->base())));
    return {};
}

// Files hold these ids, so this must give the same in every release.
std::string outcomeIdOf(const Take& take, const Scenario& stored) {
    Hash hash = 0;
    const auto add = [&](const std::string& name, auto... numbers) {
        hash = hashRange(name, hashOf(hash, numbers...));
    };
    for (const auto& [time, id] : take.plans)
        add(id, 1, time.count());
    for (const auto& [id, time] : take.firings)
        add(id, 2, time.count());
    for (const auto& [id, retiming] : take.retimings)
        add(id, 3, retiming.to.value_or(-tick).count());
    for (const auto& [id, event] : take.staged)
        add(id + ' ' + infoOf(event.type).name + ' ' + joinIds(event.after).toStdString(), 4,
            event.time.count(), event.delay.count(), event.enabled, event.held, event.position.x(),
            event.position.y(), event.end.value_or(Vec2::Zero()).x(),
            event.end.value_or(Vec2::Zero()).y(), event.radiusM, event.depthM,
            event.yieldKg.value_or(0), event.heightM, event.style.duration.count());
    for (const auto& [id, event] : take.staged)
        if (event.type == EventType::Barrage || !event.phase.empty())
            add(event.phase + ' ' + formatCorners(event.corners).toStdString(), 8,
                event.barrage.rounds, static_cast<int>(event.barrage.pattern),
                event.barrage.duration.count(), event.barrage.spreadM);
    for (const auto& [id, event] : take.staged)
        if (infoOf(event.type).isLine() && !event.corners.empty())
            add(id + ' ' + formatCorners(event.corners).toStdString(), 10, event.isCurved);
    for (const auto& [id, time] : take.stops)
        add(id, 9, time.count());
    for (const auto& [actor, drive] : take.drives)
        for (const auto& [time, keys] : drive)
            add(actor, 5, time.count(), keys);
    for (const auto& [recording, traffic] : take.heard)
        add(traffic.events, 6, traffic.until.count());
    for (const auto& [id, batch] : stored.reports)
        if (take.hearsUntil(batch->recording))
            add(id, 7);
    return QString::number(hash, 16).toStdString();
}

void addArchive(Scenario& stored, const Scenario& other) {
    addMissing(stored.revisions, other.revisions);
    addMissing(stored.outcomes, other.outcomes);
}

void pruneArchive(Scenario& stored) {
    if (stored.membership.exercise != 0)
        return;
    std::vector<RevisionId> revisions;
    std::vector<std::string> outcomes;
    for (const Take& take : stored.takes) {
        std::ranges::copy(revisionsOf(take), std::back_inserter(revisions));
        outcomes.push_back(outcomeIdOf(take, stored));
    }
    keepOnly(stored.revisions, revisions,
             [](const RevisionPointer& revision) { return revision->base(); });
    keepOnly(stored.outcomes, outcomes, [](const StoredOutcome& outcome) { return outcome.base; });
}

} // namespace terrastage
