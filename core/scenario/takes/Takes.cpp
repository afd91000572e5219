#include "core/scenario/takes/Takes.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/References.h"
#include "core/scenario/takes/Revision.h"
#include "core/scenario/takes/TakeView.h"

#include <set>

namespace terrastage {

namespace {

const Take* takeNamed(const Scenario& stored, const QString& name) {
    return stored.findTake(name).value_or(nullptr);
}

Result<const Take*> existingTake(const Scenario& stored, const QString& name) {
    if (name == noTake)
        return fail(Text::tr("\"%1\" stands for the plan. Name a take.").arg(noTake));
    return stored.findTake(name);
}

/// That of its name, so that two stations that start "Take 1" share it, unless a renamed take has
/// it.
Uid uidForNewTake(const Scenario& stored, const QString& name) {
    Uid uid = 0;
    while (std::ranges::count(stored.takes, uidOf(name.toStdString(), uid), &Take::identity) > 0)
        uid = uidFrom(hashOf(uidOf(name.toStdString(), uid)));
    return uid;
}

Edit withTake(const Scenario& stored, Take take, Edit edit = {}) {
    take.uid = uidForNewTake(stored, take.name);
    edit.takes = stored.takes;
    edit.takes->push_back(std::move(take));
    return edit;
}

/// Carries a take's inputs from the plan that it ran on to the present one.
class InputCarrier {
public:
    InputCarrier(const TakeView& view, QStringList& dropped)
        : m_old(*view.take), m_plan(view.stored), m_dropped(dropped) {
        Edit since = planDifference(view.scenario, view.stored);
        for (const auto& [id, event] : m_old.staged)
            since.events.erase(id);
        m_renames = renamesIn(view.scenario, since);
        // The plan may since have got an event with the id of one that was staged.
        const auto first = m_old.plans.empty()
                               ? nullptr
                               : planOf(m_plan, m_old.plans.begin()->second).value_or(nullptr);
        for (const auto& entry : m_old.staged) {
            EventId id = entry.first;
            if (!m_plan.events.contains(id) || (first && first->events.contains(id)))
                continue;
            while (m_plan.events.contains(id) || m_old.staged.contains(id))
                id += '+';
            m_renames.add("events", entry.first, id);
        }
    }

    Take carry(const QString& name) {
        Take take{.name = name, .heard = m_old.heard};
        for (const auto& entry : m_old.staged) {
            Event event = entry.second;
            event.id = m_renames.of("events", event.id);
            for (EventId& cause : event.after)
                cause = m_renames.of("events", cause);
            event.phase = m_renames.of("events", event.phase);
            take.staged.set(event.id, event);
        }
        const Timetable planned(m_plan);
        for (const auto& [old, time] : m_old.firings) {
            if (const Event* event = eventFor(old, take); event && event->held)
                take.firings[event->id] = time;
            else if (event)
                take.retimings[event->id] = {std::min(time, planned.of(event->id)), time};
        }
        for (const auto& [old, retiming] : m_old.retimings)
            if (const Event* event = eventFor(old, take))
                take.retimings[event->id] = {
                    std::min(retiming.to.value_or(latestTime), planned.of(event->id)), retiming.to};
        for (const auto& [old, time] : m_old.stops)
            if (const Event* event = eventFor(old, take))
                take.stops[event->id] = time;
        for (const auto& [old, drive] : m_old.drives) {
            if (const EntityId id = m_renames.of("entities", old); m_plan.entities.contains(id))
                take.drives.set(id, drive);
            else
                m_dropped.append(toText(old));
        }
        return take;
    }

private:
    const Event* eventFor(const EventId& old, const Take& take) {
        const EventId id = m_renames.of("events", old);
        for (const Events* events : {&take.staged, &m_plan.events})
            if (events->contains(id))
                return &events->at(id);
        m_dropped.append(toText(old));
        return nullptr;
    }

    const Take& m_old;
    const Scenario& m_plan;
    QStringList& m_dropped;
    Renames m_renames;
};

} // namespace

QString unusedTakeName(const Scenario& stored) {
    for (int number = 1;; ++number)
        if (QString name = Text::tr("Take %1").arg(number); !takeNamed(stored, name))
            return name;
}

QString unusedTakeName(const Scenario& stored, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; takeNamed(stored, name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

Result<> checkNewTakeName(const Scenario& stored, const QString& name) {
    if (name.trimmed().isEmpty() || name == noTake)
        return fail(Text::tr("A take needs a name, and \"%1\" stands for the plan.").arg(noTake));
    if (takeNamed(stored, name))
        return fail(Text::tr("Another take is already named \"%1\".").arg(name));
    return {};
}

Edit changeTake(const Scenario& stored, const QString& name,
                const std::function<void(Take&)>& change) {
    Edit edit;
    std::vector<Take> takes = stored.takes;
    const auto found = std::ranges::find(takes, name, &Take::name);
    change(found != takes.end()
               ? *found
               : takes.emplace_back(Take{.name = name,
                                         .uid = uidForNewTake(stored, name),
                                         .plans = {{Time::zero(), pinPlan(stored, edit)}}}));
    edit.takes = std::move(takes);
    return edit;
}

Result<Edit> renameTake(const Scenario& stored, const QString& from, const QString& to) {
    if (to == from)
        return Edit();
    RETURN_IF_FAILED(checkNewTakeName(stored, to));
    std::vector<Take> takes = stored.takes;
    for (Take& take : takes) {
        take.parent = take.parent == from ? to : take.parent;
        if (take.name == from) {
            take.uid = take.identity();
            take.name = to;
        }
    }
    return Edit{.takes = std::move(takes)};
}

Edit removeTake(const Scenario& stored, const QString& name) {
    const Take* removed = takeNamed(stored, name);
    if (!removed)
        return {};
    std::vector<Take> takes = stored.takes;
    std::erase_if(takes, [&](const Take& take) { return take.name == name; });
    for (Take& take : takes) {
        if (take.parent != name)
            continue;
        take.parent = removed->parent;
        take.branchTime =
            take.parent.isEmpty() ? Time::zero() : std::min(take.branchTime, removed->branchTime);
    }
    const auto isUnheard = [&](const RecordingId& recording) {
        return removed->hearsUntil(recording) && std::ranges::none_of(takes, [&](const Take& take) {
                   return take.hearsUntil(recording).has_value();
               });
    };
    Edit edit;
    for (const auto& entry : stored.events.recorded())
        if (isUnheard(stored.events.at(entry.first).recording))
            edit.events[entry.first] = std::nullopt;
    for (const auto& [id, batch] : stored.reports)
        if (isUnheard(batch->recording))
            edit.reports[id] = std::nullopt;
    edit.takes = std::move(takes);
    return edit;
}

Edit closeTake(const Scenario& stored, const QString& name) {
    const Take* open = takeNamed(stored, name);
    if (!open || open->isClosed)
        return {};
    Edit revisions;
    Edit edit = changeTake(stored, name, [&](Take& take) {
        take.isClosed = true;
        if (take.recording.empty())
            return;
        Scenario heard(stored.base, stored.system);
        heard.munitions.clear();
        for (const auto& entry : stored.events.recorded())
            if (const Event& event = stored.events.at(entry.first);
                event.recording == take.recording)
                heard.events.set(event.id, event);
        take.heard[take.recording] = {addRevision(std::move(heard), revisions)};
    });
    edit.addMissing(revisions);
    return edit;
}

Result<Edit> reopenTake(const Scenario& stored, const QString& name) {
    const auto take = existingTake(stored, name);
    RETURN_IF_FAILED(take);
    const RecordingId& recording = (*take)->recording;
    for (const Take& other : stored.takes)
        if (other.parent == name || (other.name != name && other.heard.contains(recording)))
            return fail(
                Text::tr("\"%1\" cannot go on, since \"%2\" was made from it. Use another take.")
                    .arg(name, other.name));
    return changeTake(stored, name, [](Take& closed) {
        closed.isClosed = false;
        closed.end.reset();
        closed.heard.erase(closed.recording);
    });
}

Result<Edit> branchTake(const Scenario& stored, const QString& parent, Time time,
                        const QString& name) {
    RETURN_IF_FAILED(checkNewTakeName(stored, name));
    RETURN_IF_FAILED(existingTake(stored, parent));
    return inTurn(stored, closeTake(stored, parent), [&](const Scenario& closed) {
        Take branch = inputsUpTo(*takeNamed(closed, parent), time);
        branch.name = name;
        branch.parent = parent;
        branch.branchTime = time;
        // Whoever was driving then is not driving now.
        for (const auto drives = branch.drives; const auto& [actor, drive] : drives)
            if (drive.rbegin()->second != 0)
                branch.drives.change(actor, [&](Drive& keys) { keys[time + tick] = 0; });
        return withTake(closed, std::move(branch));
    });
}

Result<Edit> runAgain(const Scenario& stored, const QString& original, const QString& name,
                      QStringList& dropped) {
    RETURN_IF_FAILED(checkNewTakeName(stored, name));
    RETURN_IF_FAILED(existingTake(stored, original));
    return inTurn(stored, closeTake(stored, original), [&](const Scenario& closed) {
        return viewOf(closed, original).map([&](const TakeView& view) {
            Edit edit;
            Take take = InputCarrier(view, dropped).carry(name);
            take.plans = {{Time::zero(), pinPlan(closed, edit)}};
            return withTake(closed, std::move(take), std::move(edit));
        });
    });
}

Result<Edit> copyTake(const Scenario& stored, const QString& original, const QString& name) {
    RETURN_IF_FAILED(checkNewTakeName(stored, name));
    RETURN_IF_FAILED(existingTake(stored, original));
    return inTurn(stored, closeTake(stored, original), [&](const Scenario& closed) {
        Take copy = inputsUpTo(*takeNamed(closed, original), latestTime);
        copy.name = name;
        return withTake(closed, std::move(copy));
    });
}

const Take* parentOf(const Take& take, const Scenario& stored) {
    // A parent comes earlier, so a file cannot make a take its own ancestor.
    for (const Take& earlier : stored.takes) {
        if (earlier.name == take.name)
            break;
        if (earlier.name == take.parent)
            return &earlier;
    }
    return nullptr;
}

RecordingId recordingFor(const Scenario& stored, const QString& name) {
    if (const Take* take = takeNamed(stored, name); take && !take->recording.empty())
        return take->recording;

    // An undone take leaves what it recorded, so that it can be redone.
    std::set<RecordingId> taken;
    for (const Take& other : stored.takes) {
        taken.insert(other.recording);
        for (const auto& traffic : other.heard)
            taken.insert(traffic.first);
    }
    for (const auto& entry : stored.events.recorded())
        taken.insert(stored.events.at(entry.first).recording);
    for (const auto& [id, batch] : stored.reports)
        taken.insert(batch->recording);
    int number = 1;
    return unusedId(
        taken, "dis" + QString::number(hashRange(name.toUtf8()) >> 44U, 36).toStdString(), number);
}

QString droppedMessage(const QStringList& dropped) {
    return Text::tr("The plan no longer has these, so their inputs are left out: %1.")
        .arg(dropped.join(", "));
}

QString closedMessage(const Take& take) {
    return Text::tr(
               "\"%1\" has ended, and is kept as it happened. Branch from it to go on differently.")
        .arg(take.name);
}

QString sharedPastMessage(const Take& branch) {
    return Text::tr("\"%1\" has the past of \"%2\" up to %3, and can differ only after that.")
        .arg(branch.name, branch.parent, formatClock(branch.branchTime));
}

Result<Edit> inTurn(const Scenario& stored, const Result<Edit>& first,
                    const std::function<Result<Edit>(const Scenario&)>& second) {
    RETURN_IF_FAILED(first);
    Scenario between = stored;
    Edit inverse = *first;
    swapEdit(between, inverse);
    auto both = second(between);
    if (both)
        both->addMissing(*first);
    return both;
}

} // namespace terrastage
