#include "editor/events/EventForms.h"
#include "core/files/tables/Offsets.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/Phases.h"
#include "core/scenario/TimeEditing.h"
#include "core/scenario/earthworks/Earthwork.h"
#include "core/scenario/takes/Improvising.h"
#include "core/scenario/takes/Takes.h"
#include "editor/document/TakeEditing.h"
#include "editor/framework/CommonFields.h"

namespace terrastage {

namespace {

QString describeOutcome(const Editor& editor, const Event& event) {
    QStringList lines;
    if (const Scheduled entry = Timetable(editor.scenario()).entryOf(event.id); isGroup(event.type))
        lines.append(Text::tr("It ends at %1.").arg(editor.clockFace().format(entry.end())));
    if ((event.yieldKg || event.type == EventType::Crater) &&
        editor.document.world()->isOnWater(event.position)) {
        lines.append(Text::tr("On water it digs no crater."));
    } else if (event.yieldKg) {
        const MaterialMap& materials = editor.document.world()->materials();
        const CraterSize size = sizeOf(event, materials);
        lines.append(size.radiusM <= 0
                         ? Text::tr("It is too high to dig a crater.")
                         : Text::tr("In %1 it digs a radius of %L2 m, %L3 m deep.")
                               .arg(titleOfMaterial(materials.at(event.position).name))
                               .arg(size.radiusM, 0, 'f', 2)
                               .arg(size.depthM, 0, 'f', 2));
    }
    if (const Take* take = editor.document.take()) {
        const Timetable times(editor.scenario(), take);
        if (take->staged.contains(event.id))
            lines.append(Text::tr("It is staged in this take alone."));
        else if (take->retimings.contains(event.id) || take->firings.contains(event.id))
            lines.append(times.hasHappenedBy(event.id, latestTime)
                             ? Text::tr("In this take it happens at %1.")
                                   .arg(formatClock(times.of(event.id)))
                             : Text::tr("In this take it does not happen."));
    }
    for (const auto& [column, note] : event.notes)
        lines.append(Text::tr("%1: %2").arg(column, note));
    return lines.join('\n');
}

/// Gives the change to each selected event that is not in another. Many are changed by the same
/// amount, or all to the same value.
template <class Value>
Binding<Value> outermostValues(Editor& editor,
                               const std::function<Value(const EventId&, const Timetable&)>& read,
                               const std::function<void(const std::map<EventId, Value>&)>& write) {
    const EventIds& ids = editor.selection.items().events;
    Binding<Value> binding(
        [&editor, &ids, read] { return read(*ids.begin(), Timetable(editor.scenario())); },
        [&editor, &ids, read, write](const auto& change) {
            const Timetable times(editor.scenario());
            std::map<EventId, Value> values;
            for (const EventId& id : outermostOf(editor.scenario().events, ids))
                change(values[id] = read(id, times));
            write(values);
        });
    binding.holdsForAll = [&editor, &ids, read](const auto& test) {
        const Timetable times(editor.scenario());
        return ids.size() <= maxCompared &&
               std::ranges::all_of(ids, [&](const EventId& id) { return test(read(id, times)); });
    };
    return binding;
}

void moveInTime(Editor& editor, const std::map<EventId, Time>& starts) {
    const Timetable before(editor.scenario());
    const Time shift = starts.begin()->second - before.of(starts.begin()->first);
    const bool isShift = std::ranges::all_of(
        starts, [&](const auto& start) { return start.second - before.of(start.first) == shift; });
    if (!editor.document.apply(
            Text::tr("Move in time"),
            isShift ? TimeShift(editor.scenario(), editor.selection.items().events).by(shift)
                    : startEventsAt(editor.scenario(), starts)))
        return;
    const Timetable after(editor.scenario());
    for (const auto& [id, start] : starts)
        if (const Scheduled entry = after.entryOf(id); entry.event && entry.time > start + tick)
            return editor.notices.tell(
                Text::tr(
                    "%1 cannot start before %2, when its phase starts or what it comes after ends.")
                    .arg(titleOf(*entry.event), editor.clockFace().format(entry.time)));
}

/// A phase's is the middle of its members.
Vec2 placeOfEvent(const Scenario& scenario, const EventId& id) {
    if (scenario.events.at(id).type != EventType::Phase)
        return scenario.events.at(id).position;
    const Box2 bounds = boundsOf(scenario, {{id}});
    return toCentimetres((bounds.isEmpty() ? scenario.lattice().extent() : bounds).center());
}

void addTimeAndPlace(Form& form, Editor& editor, const Binding<Event>& event) {
    const auto rechain = [&editor](const QString& text) {
        const EventIds ids = outermostOf(editor.scenario().events, editor.selection.items().events);
        editor.document.apply(text.isEmpty() ? Text::tr("Unchain") : Text::tr("Chain"),
                              chainAllAfter(editor.scenario(), ids, splitIds(text)));
    };
    const auto moveOnGround = [&editor](const std::map<EventId, Vec2>& places) {
        Edit edit;
        for (const auto& [id, place] : places)
            edit.addMissing(
                moveItems(editor.scenario(), {{id}}, place - placeOfEvent(editor.scenario(), id)));
        editor.document.apply(Text::tr("Move"), edit);
    };
    const auto after = event[&Event::after];
    addTimeField(form, editor,
                 outermostValues<Time>(
                     editor, [](const EventId& id, const Timetable& times) { return times.of(id); },
                     [&editor](const auto& starts) { moveInTime(editor, starts); }));
    form.text(Text::tr("After", "other events"),
              Binding<QString>::through([after] { return joinIds(after.get()); }, rechain)
                  .mixedIf([after] { return after.isMixed(); }),
              Text::tr("Ids of other events"));
    form.time(Text::tr("Delay"), event[&Event::delay]).shownIf([after] {
        return after.holdsForAll([](const auto& ids) { return !ids.empty(); }) &&
               !after.get().empty();
    });
    addPlaceField(form, editor,
                  outermostValues<Vec2>(
                      editor,
                      [&editor](const EventId& id, const Timetable&) {
                          return placeOfEvent(editor.scenario(), id);
                      },
                      moveOnGround));
}

void addPhaseChoice(Form& form, Editor& editor, const Binding<EventId>& phase) {
    // No phase, and then all in time order.
    const auto choices = [&editor] {
        std::vector<const Event*> phases{nullptr};
        for (const PlanTree::Node node : editor.document.plan()->phases())
            phases.push_back((*editor.document.plan())[node].event);
        return phases;
    };
    const auto titles = [choices] {
        QStringList all;
        for (const Event* one : choices())
            all.append(one ? titleOf(*one) : Text::tr("None"));
        return all;
    };
    const auto idOf = [](const Event* one) { return one ? one->id : EventId(); };
    const auto index = [=] {
        const auto all = choices();
        return static_cast<int>(std::ranges::find(all, phase.get(), idOf) - all.begin());
    };
    const auto choose = [=, &editor](int chosen) {
        editor.document.apply(Text::tr("Change phase"),
                              moveIntoPhase(editor.scenario(), editor.selection.items().events,
                                            idOf(choices().at(chosen))));
    };
    form.choice(Text::tr("In phase"), titles,
                Binding<int>::through(index, choose).mixedIf([phase] { return phase.isMixed(); }))
        .shownIf([&editor] { return !editor.document.plan()->phases().empty(); });
}

void addCopyingFields(Form& form, Editor& editor) {
    const auto typed = std::make_shared<std::pair<QString, QString>>("+1m", "+0, +0");
    const auto duplicate = [&editor, typed] {
        const auto withSign = [](const QString& text) {
            return text.startsWith('-') || text.startsWith('+')
                       ? text
                       : "+" + (text.isEmpty() ? "0" : text);
        };
        const auto shift = parseTimeShift(withSign(typed->first));
        const auto offset = parsePlaceShift(withSign(typed->second), editor.scenario().system,
                                            editor.scenario().lattice());
        if (shift && offset)
            duplicateSelection(editor, *offset, *shift);
        else
            editor.notices.warn(
                Text::tr("Give a time such as +4h, and metres east and north such as +200, +0."));
    };
    form.heading(Text::tr("A copy"));
    form.text(Text::tr("Later by"), typed->first);
    form.text(Text::tr("Aside by"), typed->second).tip(Text::tr("Metres east and north"));
    form.buttons({{Text::tr("Duplicate with this offset"), duplicate}});
}

} // namespace

Binding<Event> selectedEvents(Editor& editor) {
    return selectedThings(editor, Text::tr("Change event"), &Items::events, &Scenario::events,
                          &Edit::events);
}

void duplicateSelection(Editor& editor, const Vec2& offset, Time shift) {
    editor.document.interruptPreview();
    const Edit edit = duplicateItems(editor.scenario(), editor.selection.items(), offset, shift);
    if (editor.document.apply(Text::tr("Duplicate"), edit))
        editor.selectMade(edit);
}

void addArrangingFields(Form& form, Editor& editor) {
    const Binding<Event> event = selectedEvents(editor);
    const auto lanes = [&editor] {
        const std::vector<QString>& names = editor.document.plan()->lanes();
        return QStringList(names.begin(), names.end());
    };
    form.check(Text::tr("Enabled"), event[&Event::enabled]);
    form.check(Text::tr("Held for the instructor"), event[&Event::held]);
    addPhaseChoice(form, editor, event[&Event::phase]);
    form.name(Text::tr("Lane"), lanes, event[&Event::lane])
        .tip(Text::tr("On the timeline. Type a new name to make a lane"))
        .shownIf([event] { return event.get().phase.empty(); });
    form.readout({}, [&editor, event] {
        return editor.selection.items().events.size() == 1 ? describeOutcome(editor, event.get())
                                                           : QString();
    });
    addCopyingFields(form, editor);
}

void addTakeTimeField(Form& form, Editor& editor) {
    const EventIds& ids = editor.selection.items().events;
    const auto earliest = [&editor, &ids] {
        const Timetable times(editor.scenario(), editor.document.take());
        Time first = latestTime;
        for (const EventId& id : ids)
            first = std::min(first, times.of(id));
        return first;
    };
    const auto move = [&editor, &ids, earliest](Time time) {
        improvise(editor.document, Text::tr("Move in time"),
                  [&](const TakeView& view) -> Result<Edit> {
                      Edit edit = shiftInTake(view, ids)(time - earliest());
                      if (time != earliest() && !edit.changesAnything(view.stored))
                          return fail(view.take->parent.isEmpty()
                                          ? Text::tr("It is disabled, or can go no earlier.")
                                          : sharedPastMessage(*view.take));
                      return edit;
                  });
    };
    form.heading(Text::tr("In this take"));
    addTimeField(form, editor, Binding<Time>::through(earliest, move));
}

void addEventFields(Form& form, Editor& editor) {
    const Binding<Event> event = selectedEvents(editor);
    const auto isSole = [&editor] { return editor.selection.items().events.size() == 1; };
    const auto rename = [&editor, event](const QString& id) {
        if (editor.document.apply(Text::tr("Rename event"),
                                  renameEvent(editor.scenario(), event.get().id, id.toStdString())))
            editor.selection.set({{id.toStdString()}});
    };
    form.heading([&editor, event, isSole] {
        return isSole()
                   ? Text::tr("Selected: %1").arg(infoOf(event.get().type).title)
                   : Text::tr("Selected: %L1 events").arg(editor.selection.items().events.size());
    });
    form.text(Text::tr("Id"),
              Binding<QString>::through([event] { return toText(event.get().id); }, rename))
        .shownIf(isSole);
    form.text(Text::tr("Label"), event[&Event::label]);
    addTimeAndPlace(form, editor, event);
}

} // namespace terrastage
