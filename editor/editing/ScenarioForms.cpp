#include "editor/editing/ScenarioForms.h"

#include "editor/events/EffectForms.h"
#include "editor/widgets/Theme.h"

namespace terrastage {
namespace {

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
                Text::tr("\"%1\" is not a date and time. Write it as 2026-06-21 09:00.").arg(text));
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
