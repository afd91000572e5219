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

void applyWeather(Editor& editor, const WeatherKeys& keys, bool merges) {
    editor.document.apply(Text::tr("Change weather"), Edit{.weather = keys}, merges);
}

void addWeatherKeyFields(Form& form, Editor& editor) {
    const auto keys = [&editor]() -> const WeatherKeys& { return editor.scenario().weather; };
    const auto indexNow = [&editor, keys] {
        return static_cast<int>(
            std::ranges::find(keys(), editor.transport.time(), &WeatherKey::time) - keys().begin());
    };
    const auto titles = [keys, indexNow] {
        QStringList list;
        for (const WeatherKey& key : keys())
            list.append(formatClock(key.time));
        return indexNow() < list.size() ? list : list << Text::tr("None at the playhead");
    };
    const auto goTo = [&editor, keys](int index) {
        if (index < std::ssize(keys()))
            editor.transport.seek(keys()[index].time);
    };
    form.choice(Text::tr("Weather key"), titles, Binding<int>::through(indexNow, goTo))
        .shownIf([keys] { return keys().size() > 1; });

    const auto add = [&editor, keys] {
        const Time now = editor.transport.time();
        const Weather weather = weatherAt(keys(), now);
        applyWeather(
            editor,
            withKey(keys().empty() ? WeatherKeys{{Time::zero(), weather}} : keys(), {now, weather}),
            false);
    };
    const auto remove = [&editor, keys] {
        WeatherKeys left = keys();
        std::erase_if(left,
                      [&](const WeatherKey& key) { return key.time == editor.transport.time(); });
        applyWeather(editor, left, false);
    };
    const auto isOnKey = [keys, indexNow] { return indexNow() < std::ssize(keys()); };
    form.buttons({{Text::tr("Add a key"), add,
                   [&editor, keys, isOnKey] {
                       return !isOnKey() &&
                              (!keys().empty() || editor.transport.time() > Time::zero());
                   }},
                  {Text::tr("Remove key"), remove, isOnKey}})
        .tip(Text::tr("The weather changes evenly from each key to the next. Add one at the "
                      "playhead, and set its weather"));
}

void addWeatherFields(Form& form, Editor& editor) {
    // With one key or none, the weather is the same all day.
    const auto weather = Binding<Weather>::through(
        [&editor] { return weatherAt(editor.scenario().weather, editor.transport.time()); },
        [&editor](const Weather& changed) {
            const WeatherKeys& keys = editor.scenario().weather;
            const Time only = keys.empty() ? Time::zero() : keys.front().time;
            applyWeather(editor,
                         withKey(keys, {keys.size() > 1 ? editor.transport.time() : only, changed}),
                         true);
        });
    const auto scaled = [&](double Weather::*value, double unit) {
        return weather[value].as([unit](double own) { return own / unit; },
                                 [unit](double& own, double shown) { own = shown * unit; });
    };
    form.heading(Text::tr("Weather"));
    form.number(Text::tr("Visibility"),
                {Weather::minVisibilityM / 1000, Weather::maxVisibilityM / 1000, 2, Text::tr("km")},
                scaled(&Weather::visibilityM, 1000))
        .tip(Text::tr("At the lowest ground, without rain or fog. Actors see no further"));
    form.number(Text::tr("Cloud cover"), {0, 100, 0, "%"}, scaled(&Weather::cloud, 0.01));
    form.number(Text::tr("Rain"), {0, Weather::heaviestRainMmH, 1, Text::tr("mm/h")},
                weather[&Weather::rainMmH])
        .tip(Text::tr(
            "2 is light and 25 a downpour. It brings cloud, shortens sight and lays dust"));
    form.number(Text::tr("Fog depth"),
                {0, Weather::deepestFogM, 0, Text::tr("m"), Text::tr("No fog")},
                weather[&Weather::fogDepthM])
        .tip(Text::tr("Above the lowest ground, or the sea"));
    form.number(Text::tr("Sight in fog"), {Weather::minVisibilityM, 5000, 0, Text::tr("m")},
                weather[&Weather::fogVisibilityM])
        .shownIf([weather] { return weather.get().fogDepthM > 0; });
    form.number(Text::tr("Air"), {Weather::coldestC, Weather::hottestC, 1, "°C"},
                weather[&Weather::airC])
        .tip(Text::tr("Its temperature and its humidity matter only in the infrared"));
    form.number(Text::tr("Humidity"), {0, 100, 0, "%"}, scaled(&Weather::humidity, 0.01));
    addWeatherKeyFields(form, editor);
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
    addWeatherFields(form, editor);
}

} // namespace terrastage
