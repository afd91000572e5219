#include "editor/events/EventForms.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/earthworks/Earthwork.h"
#include "editor/framework/CommonFields.h"

namespace terrastage {

namespace {

QString describeOutcome(const Editor& editor, const Event& event) {
    QStringList lines;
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

void addTimingFields(Form& form, Editor& editor, const Binding<Event>& event,
                     const Form::Test& isSole) {
    const auto isChained = [event] { return !event.get().after.empty(); };
    const auto rechain = [&editor, event](const QString& text) {
        if (text.isEmpty())
            editor.document.apply(
                Text::tr("Unchain"),
                unchainEvents(editor.scenario(), editor.selection.items().events));
        else
            event[&Event::after].set(splitIds(text));
    };
    form.time(Text::tr("Time"), event[&Event::time]).shownIf([=] {
        return isSole() && !isChained();
    });
    form.text(Text::tr("After", "other events"),
              Binding<QString>::through([event] { return joinIds(event.get().after); }, rechain),
              Text::tr("Ids of other events"))
        .shownIf(isSole);
    form.time(Text::tr("Delay"), event[&Event::delay]).shownIf([=] {
        return isSole() && isChained();
    });
    form.check(Text::tr("Enabled"), event[&Event::enabled]);
    form.check(Text::tr("Held for the instructor"), event[&Event::held]);
}

} // namespace

Binding<Event> selectedEvents(Editor& editor) {
    return {[&editor] {
                const EventIds& ids = editor.selection.items().events;
                return ids.empty() ? Event() : editor.scenario().events.at(*ids.begin());
            },
            [&editor](const auto& change) {
                Edit edit;
                for (const EventId& id : editor.selection.items().events)
                    change(edit.events[id].emplace(editor.scenario().events.at(id)));
                editor.document.apply(Text::tr("Change event"), edit, true);
            }};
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
    form.text(Text::tr("Place"), placeText(editor, event[&Event::position])).shownIf(isSole);
    addTimingFields(form, editor, event, isSole);
    form.readout({}, [&editor, event, isSole] {
        return isSole() ? describeOutcome(editor, event.get()) : QString();
    });
}

} // namespace terrastage
