#include "editor/events/EffectForms.h"

#include "core/effects/Blast.h"
#include "editor/widgets/Theme.h"

#include <QColorDialog>

namespace terrastage {

namespace {

struct Preset {
    QString title;
    double yieldKg;
    double heightM;
};

std::vector<Preset> presets() {
    return {{Text::tr("Fuel dump, 1 t"), 1e3, 0}, {Text::tr("Depot, 100 t"), 1e5, 0},
            {Text::tr("1 kt, surface"), 1e6, 0},  {Text::tr("20 kt, surface"), 2e7, 0},
            {Text::tr("20 kt, air"), 2e7, 500},   {Text::tr("1 Mt, air"), 1e9, 1800}};
}

void addPresetChoice(Form& form, const Binding<Event>& event) {
    const auto titles = [] {
        QStringList all;
        for (const Preset& preset : presets())
            all << preset.title;
        return all << Text::tr("Other");
    };
    const auto indexOf = [](const Event& burst) {
        const std::vector<Preset> all = presets();
        const auto isIt = [&](const Preset& preset) {
            return burst.yieldKg == preset.yieldKg && burst.heightM == preset.heightM;
        };
        return static_cast<int>(std::ranges::find_if(all, isIt) - all.begin());
    };
    form.choice(Text::tr("Preset"), titles, event.as(indexOf, [](Event& burst, int index) {
        if (const std::vector<Preset> all = presets(); index < std::ssize(all)) {
            burst.yieldKg = all[index].yieldKg;
            burst.munition.clear();
            burst.heightM = all[index].heightM;
        }
    }));
}

void addLookFields(Form& form, const Binding<EffectStyle>& style) {
    const auto colour = style[&EffectStyle::colour];
    auto* swatch = new QPushButton;
    swatch->setFocusPolicy(Qt::TabFocus);
    QObject::connect(swatch, &QPushButton::clicked, &form, [&form, colour] {
        const Rgb now = colour.get().value_or(Rgb{220, 220, 220});
        if (const QColor chosen = QColorDialog::getColor({now[0], now[1], now[2]}, &form);
            chosen.isValid())
            colour.set(parseColour(chosen.name()).value_or(now));
        form.refresh();
    });
    form.add(Text::tr("Colour"), swatch, [swatch, colour] {
        const auto now = colour.get();
        swatch->setText(now ? formatColour(*now) : Text::tr("Natural"));
        swatch->setIcon(now ? swatchOf(QColor(formatColour(*now))) : QIcon());
    });
    form.buttons({{Text::tr("Use the natural colour"), [colour] { colour.set({}); }}})
        .shownIf([colour] { return colour.get().has_value(); });
    form.number(Text::tr("Turbulence"), {0, maxTurbulence, 1}, style[&EffectStyle::turbulence])
        .tip(Text::tr("1 is usual"));
}

QString describeBlast(const Event& burst) {
    const Blast blast(burst.yieldKg.value_or(1));
    const double farM = blast.shockRadiusM(blast.shockLifeS());
    const double markM = roundStep(farM / 5);
    return Text::tr("The fireball is %1 across. The shock reaches %2 after %L3 s, and fades by %4. "
                    "The cloud lasts %L5 s.")
        .arg(describeLength(std::round(2 * blast.fireballM())), describeLength(markM))
        .arg(blast.shockArrivalS(markM), 0, 'g', 2)
        .arg(describeLength(std::round(farM / 10) * 10))
        .arg(blast.lifeS(), 0, 'f', 0);
}

} // namespace

void addBurstFields(Form& form, const Binding<Event>& event) {
    addPresetChoice(form, event);
    form.yield(Text::tr("Yield"),
               event.as([](const Event& burst) { return burst.yieldKg.value_or(1); },
                        [](Event& burst, double typed) {
                            burst.yieldKg = typed;
                            burst.munition.clear();
                        }));
    form.number(Text::tr("Burst height"), {0, 100'000, 0, Text::tr("m")}, event[&Event::heightM]);
    addLookFields(form, event[&Event::style]);
    form.whole(Text::tr("Debris"),
               {-1, maxDebris, 0, Text::tr("pieces"), Text::tr("To suit the yield")},
               event.as([](const Event& burst) { return burst.style.debris.value_or(-1); },
                        [](Event& burst, int count) {
                            burst.style.debris = count < 0 ? std::nullopt : std::optional(count);
                        }));
    form.readout({}, [event] { return describeBlast(event.get()); });
}

void addSmokeFields(Form& form, const Binding<Event>& event) {
    const Binding<EffectStyle> style = event[&Event::style];
    form.choice<bool>(Text::tr("Drawn as"),
                      {{Text::tr("Cartoon puffs"), true}, {Text::tr("Realistic smoke"), false}},
                      style[&EffectStyle::isCartoon]);
    form.number(Text::tr("Radius"), {smallestRadiusM, largestRadiusM, 1, Text::tr("m")},
                event[&Event::radiusM])
        .tip(Text::tr("Of the screen near its source. It widens downwind"));
    form.time(Text::tr("Burns for"), style[&EffectStyle::duration]);
    addLookFields(form, style);
}

void addWindFields(Form& form, const Binding<Wind>& wind) {
    form.number(Text::tr("Wind"), {0, Wind::maxMps, 1, Text::tr("m/s")}, wind[&Wind::speedMps]);
    form.number(Text::tr("Blows from"), {0, 360, 0, "°"}, wind[&Wind::fromDegrees])
        .tip(Text::tr("Clockwise from true north"));
}

} // namespace terrastage
