#include "editor/docks/PropertyForms.h"

#include "core/files/tables/Columns.h"
#include "core/scenario/Chaining.h"
#include "core/scenario/RegionEditing.h"
#include "core/scenario/earthworks/Earthwork.h"
#include "editor/docks/EffectForms.h"
#include "editor/tools/PaintTool.h"
#include "editor/widgets/Theme.h"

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

Binding<Region> selectedRegions(Editor& editor) {
    return {[&editor] {
                return editor.scenario().regions.at(*editor.selection.items().regions.begin());
            },
            [&editor](const auto& change) {
                Edit edit;
                for (const RegionId id : editor.selection.items().regions)
                    change(edit.regions[id].emplace(editor.scenario().regions.at(id)));
                editor.document.apply(Text::tr("Change region"), edit, true);
            }};
}

void addSettingsFields(Form& form, Editor& editor) {
    const auto settings = Binding<ScenarioSettings>::through(
        [&editor] { return editor.scenario().settings; },
        [&editor](const ScenarioSettings& changed) {
            editor.document.apply(Text::tr("Change scenario"), Edit{.settings = changed}, true);
        });
    const auto setStart = [&editor, settings](const QString& text) {
        const QDateTime typed = QDateTime::fromString(text, "yyyy-MM-dd H:mm");
        if (!typed.isValid())
            editor.notices.warn(
                Text::tr("\"%1\" is no date and time. Write it as 2026-06-21 09:00.").arg(text));
        else
            settings.change([&](ScenarioSettings& changed) {
                changed.start = QDateTime(typed.date(), typed.time(), Qt::OffsetFromUTC,
                                          changed.start.offsetFromUtc());
            });
    };
    form.text(
            Text::tr("Start", "a date and a time"),
            Binding<QString>::through(
                [settings] { return settings.get().start.toString("yyyy-MM-dd HH:mm"); }, setStart))
        .tip(Text::tr("The local date and time of time 0, which set the sun"));

    const auto sea = settings[&ScenarioSettings::seaLevelM];
    const auto hasSea =
        sea.as([](const auto& level) { return level.has_value(); },
               [&editor](auto& level, bool has) {
                   level = has ? std::optional(std::max(
                                     0.0, std::ceil(1.0 * editor.scenario().base->facts().lowestM)))
                               : std::nullopt;
               });
    form.check(Text::tr("Sea"), hasSea);
    form.number(Text::tr("Sea level"), {-12'000, 30'000, 1, Text::tr("m")},
                sea.as([](const auto& level) { return level.value_or(0); },
                       [](auto& level, double heightM) { level = heightM; }))
        .shownIf(hasSea.get);
    addWindFields(form, settings[&ScenarioSettings::wind]);
}

} // namespace

Binding<QString> placeText(Editor& editor, const Binding<Vec2>& place) {
    return Binding<QString>::through(
        [&editor, place] { return editor.scenario().system.describe(place.get()); },
        [&editor, place](const QString& text) {
            const auto parsed =
                parsePlace(text, editor.scenario().system, editor.scenario().lattice());
            if (editor.notices.succeeded(parsed))
                place.set(*parsed);
        });
}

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

void addLookChoice(Form& form, const Binding<Look>& look) {
    form.choice<Look>(Text::tr("Look"),
                      {{Text::tr("Visible"), Look::Visible},
                       {Text::tr("Night vision"), Look::Night},
                       {Text::tr("Thermal"), Look::Thermal}},
                      look);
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

void addRegionFields(Form& form, Editor& editor) {
    const Binding<Region> region = selectedRegions(editor);
    const auto& ids = editor.selection.items().regions;
    const auto isFree = [&editor, &ids] {
        return std::ranges::none_of(
            ids, [&](RegionId id) { return editor.scenario().regions.at(id).locked; });
    };
    form.heading([&ids] {
        return ids.size() == 1 ? Text::tr("Selected: Region")
                               : Text::tr("Selected: %L1 regions").arg(ids.size());
    });
    form.text(Text::tr("Name"), region[&Region::name]);
    addMaterialChoice(form, editor, region[&Region::material]).enabledIf(isFree);
    form.readout(Text::tr("Area"), [&ids, region] {
        return ids.size() == 1 ? describeArea(region.get().shape.areaM2()) : QString();
    });
    form.check(Text::tr("Hidden"), region[&Region::hidden])
        .tip(Text::tr("A hidden region is no part of the ground"));
    form.check(Text::tr("Locked"), region[&Region::locked]);
    form.readout({}, [] {
        return Text::tr("Drag a corner to move it. Double-click an edge to add a corner, and a "
                        "corner to remove it.");
    });
}

void addScenarioFields(Form& form, Editor& editor) {
    const Scenario& scenario = editor.scenario();
    form.heading(Text::tr("Scenario"));
    form.readout(Text::tr("System"), [&scenario] { return scenario.system.name(); });
    form.readout(Text::tr("Extent"), [&scenario] {
        const Vec2 sides = scenario.lattice().extent().sizes();
        return Text::tr("%1 × %2").arg(describeLength(sides.x()), describeLength(sides.y()));
    });
    form.readout(Text::tr("Samples"), [&scenario] {
        const Lattice& lattice = scenario.lattice();
        return Text::tr("%L1 × %L2, %3 apart")
            .arg(lattice.columns)
            .arg(lattice.rows)
            .arg(describeLength(lattice.cellM));
    });
    form.readout(Text::tr("Heights"), [&scenario] {
        return Text::tr("%L1 to %L2 m")
            .arg(scenario.base->facts().lowestM, 0, 'f', 0)
            .arg(scenario.base->facts().highestM, 0, 'f', 0);
    });
    addSettingsFields(form, editor);
    form.buttons({{Text::tr("Remove the land cover"),
                   [&editor] {
                       editor.document.apply(Text::tr("Remove land cover"),
                                             Edit{.landCover = nullptr});
                   }}})
        .shownIf([&scenario] { return scenario.landCover != nullptr; });
    form.buttons({{Text::tr("Remove the draped picture"),
                   [&editor] {
                       editor.document.apply(Text::tr("Remove picture"), Edit{.drape = nullptr});
                   }}})
        .shownIf([&scenario] { return scenario.drape != nullptr; });
    form.buttons({{Text::tr("Use the built-in smoke puffs"),
                   [&editor] {
                       editor.document.apply(Text::tr("Remove puffs"), Edit{.puffAtlas = nullptr});
                   }}})
        .shownIf([&scenario] { return scenario.puffAtlas != nullptr; });
}

} // namespace terrastage
