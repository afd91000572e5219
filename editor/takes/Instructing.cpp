#include "editor/takes/Instructing.h"

#include "core/scenario/Chaining.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "editor/document/TakeEditing.h"

namespace terrastage {

namespace {

/// The others will follow these.
EventIds thoseToMove(const EventIds& ids, const Scenario& scenario) {
    EventIds leaders = leadersOf(scenario.events, ids);
    for (const EventId& id : ids)
        if (scenario.events.at(id).held)
            leaders.insert(id);
    return leaders;
}

} // namespace

void Instructing::startTake() const {
    Document& document = editor.document;
    const QString name = unusedTakeName(document.stored());
    const auto edit =
        inTurn(document.stored(), closeTake(document.stored(), document.takeName()),
               [&](const Scenario& ended) { return changeTake(ended, name, [](Take&) {}); });
    if (!document.apply(Text::tr("New take"), edit))
        return;
    editor.transport.setRate(1);
    rewind(0);
    document.showTake(name);
}

void Instructing::endTake() const {
    editor.document.apply(Text::tr("End take"),
                          closeTake(editor.document.stored(), editor.document.takeName()));
}

void Instructing::runAgain() const {
    Document& document = editor.document;
    const QString name =
        unusedTakeName(document.stored(), Text::tr("%1, again").arg(document.takeName()));
    QStringList dropped;
    if (!document.apply(
            Text::tr("Run again"),
            terrastage::runAgain(document.stored(), document.takeName(), name, dropped)))
        return;
    rewind(0);
    document.showTake(name);
    if (!dropped.isEmpty())
        editor.notices.warn(droppedMessage(dropped));
}

void Instructing::askWhatIf() const {
    Document& document = editor.document;
    const QString original = document.takeName();
    const QString name = unusedTakeName(document.stored(), Text::tr("%1, what if").arg(original));
    if (!document.apply(Text::tr("What if"), copyTake(document.stored(), original, name)))
        return;
    const Uid other = document.take()->identity();
    rewind(0);
    document.showTake(name);
    comparing.change([other](Comparing::Settings& settings) { settings.other = other; });
    editor.notices.tell(
        Text::tr("Move, cancel or add events, and play. \"%1\" shows beside them.").arg(original));
}

void Instructing::removeTake() const {
    Document& document = editor.document;
    const QString name = document.takeName();
    if (document.apply(Text::tr("Delete take"), terrastage::removeTake(document.stored(), name)))
        editor.notices.tell(Text::tr("Deleted \"%1\". Ctrl+Z brings it back.").arg(name));
}

void Instructing::reset() const {
    endTake();
    editor.document.showTake(noTake);
    debrief.ask([](Debrief::Questions& questions) { questions = {}; });
    comparing.change([](Comparing::Settings& settings) { settings = {}; });
    editor.transport.setRate(1);
    rewind(0);
}

void Instructing::rewind(int direction) const {
    editor.transport.play(0);
    editor.transport.seek(Time::zero());
    editor.transport.play(direction);
    feed.director.setLead(FeedDirector::Lead::Viewport);
}

EventIds Instructing::toCome(const EventIds& ids, std::size_t maxCount) const {
    const Events& events = editor.scenario().events;
    const Timetable times(editor.scenario(), editor.document.take());
    const std::map<EventId, Time>& fired = editor.document.world()->firings(); // by rules too
    const Time now = editor.document.present();
    EventIds coming;
    for (const EventId& id : ids) {
        if (maxCount-- == 0)
            break;
        const bool isSetOff =
            fired.contains(id) && fired.at(id) <= now && editor.document.isWorldCurrent();
        if (events.contains(id) && events.at(id).enabled && !times.hasHappenedBy(id, now) &&
            !isSetOff)
            coming.insert(id);
    }
    return coming;
}

bool Instructing::isAnyToCome(const EventIds& ids) const {
    constexpr std::size_t maxLookedAt = 500; // this is asked at every change
    return ids.size() > maxLookedAt || !toCome(ids, maxLookedAt).empty();
}

void Instructing::fire(const EventIds& ids) const {
    const EventIds leaders = thoseToMove(toCome(ids), editor.scenario());
    const Timetable times(editor.scenario(), editor.document.take());
    // Planned events keep their spacing.
    Time first = latestTime;
    for (const EventId& id : leaders)
        if (!editor.scenario().events.at(id).held)
            first = std::min(first, times.of(id));
    std::map<EventId, Time> fired;
    for (const EventId& id : leaders)
        fired[id] = editor.document.present() +
                    (editor.scenario().events.at(id).held ? Time::zero() : times.of(id) - first);
    if (!fired.empty())
        improvise(editor.document, Text::tr("Fire"),
                  [&](const TakeView& view) { return retimeEvents(view, fired); });
}

void Instructing::delay(const EventIds& ids, Time by) const {
    const Timetable times(editor.scenario(), editor.document.take());
    std::map<EventId, Time> delayed;
    for (const EventId& id : thoseToMove(toCome(ids), editor.scenario()))
        delayed[id] =
            by + (times.hasHappenedBy(id, latestTime) ? times.of(id) : editor.document.present());
    if (!delayed.empty())
        improvise(editor.document, Text::tr("Delay"),
                  [&](const TakeView& view) { return retimeEvents(view, delayed); });
}

EventIds Instructing::toCancel(const EventIds& ids, std::size_t maxCount) const {
    const Events& events = editor.scenario().events;
    const Timetable times(editor.scenario(), editor.document.take());
    const Time now = editor.document.present();
    EventIds found;
    for (std::vector<EventId> open(ids.begin(), ids.end());
         !open.empty() && found.size() < maxCount;) {
        const Scheduled entry = times.entryOf(open.back());
        open.pop_back();
        if (!entry.event)
            continue;
        const bool hasStarted = entry.happens() && entry.time <= now;
        if (hasStarted && entry.event->type == EventType::Phase)
            std::ranges::copy(events.membersOf(entry.event->id), std::back_inserter(open));
        else if (hasStarted ? entry.end() > now : !toCome({entry.event->id}).empty())
            found.insert(entry.event->id);
    }
    return found;
}

void Instructing::cancel(const EventIds& ids) const {
    if (const EventIds coming = toCancel(ids); !coming.empty())
        improvise(editor.document, Text::tr("Cancel in this take"), [&](const TakeView& view) {
            return cancelEvents(view, coming, editor.document.present());
        });
}

} // namespace terrastage
