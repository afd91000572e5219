#include "editor/events/SizeForms.h"

#include "core/scenario/Sizing.h"
#include "editor/events/EffectForms.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// The two sources that need no munition, the nearest munition, and then each by name.
void addSizeChoice(Form& form, const Editor& editor, const Binding<Event>& event) {
    constexpr int firstMunition = 3;
    const auto names = std::make_shared<QStringList>(); // as last offered
    const auto titles = [&editor, names, event] {
        *names = munitionNames(editor.scenario().munitions);
        if (const QString own = event.get().munition; !own.isEmpty() && !names->contains(own))
            names->append(own);
        return QStringList{Text::tr("Radius and depth"), Text::tr("Yield and material"),
                           Text::tr("The nearest munition")} +
               *names;
    };
    const auto indexOf = [names](const Event& one) {
        const SizeSource source = sizeSourceOf(one);
        return source == SizeSource::Munition
                   ? firstMunition + static_cast<int>(names->indexOf(one.munition))
                   : static_cast<int>(source);
    };
    const auto choose = [&editor, names](Event& one, int index) {
        const std::vector<Munition>& table = editor.scenario().munitions;
        if (index < firstMunition || !setMunition(one, names->at(index - firstMunition), table))
            switchSizeSource(one, static_cast<SizeSource>(std::min(index, firstMunition - 1)),
                             table, editor.document.world()->materials());
    };
    form.choice(Text::tr("Size from"), titles, event.as(indexOf, choose));
}

void addBlastFields(Form& form, const Editor& editor, const Binding<Event>& event,
                    const Form::Range& radii, const Form::Range& depths) {
    const auto source = event.as(&sizeSourceOf, [](Event&, SizeSource) {});
    const auto isFrom = [source](SizeSource wanted) {
        return [source, wanted] { return source.get() == wanted && !source.isMixed(); };
    };
    const auto hasYield =
        event.as([](const Event& one) { return one.yieldKg.has_value(); }, [](Event&, bool) {});
    addSizeChoice(form, editor, event);
    form.number(Text::tr("Radius"), radii, event[&Event::radiusM])
        .shownIf(isFrom(SizeSource::Dimensions));
    form.number(Text::tr("Depth"), depths, event[&Event::depthM])
        .shownIf(isFrom(SizeSource::Dimensions));
    form.yield(Text::tr("Yield"),
               event[&Event::yieldKg].as([](const auto& kg) { return kg.value_or(1); },
                                         [](auto& kg, double typed) { kg = typed; }))
        .shownIf(isFrom(SizeSource::Yield));
    form.number(Text::tr("Burst height"), {0, 100'000, 1, Text::tr("m")}, event[&Event::heightM])
        .shownIf([hasYield] { return hasYield.get() && !hasYield.isMixed(); });
}

} // namespace

void addSizeFields(Form& form, const Editor& editor, EventType type, const Binding<Event>& event) {
    const Form::Range radii{smallestRadiusM, largestRadiusM, 2, Text::tr("m")};
    const Form::Range depths{0.01, largestRadiusM, 2, Text::tr("m")};
    if (type == EventType::Burst || type == EventType::Smoke) {
        (type == EventType::Burst ? addBurstFields : addSmokeFields)(form, event);
    } else if (canHaveYield(type)) {
        addBlastFields(form, editor, event, radii, depths);
    } else if (infoOf(type).isLine()) {
        form.number(Text::tr("Width"), {2 * radii.least, 2 * radii.most, 2, Text::tr("m")},
                    event.as([](const Event& line) { return 2 * line.radiusM; },
                             [](Event& line, double widthM) { line.radiusM = widthM / 2; }));
        form.number(infoOf(type).figure == Figure::Ridge ? Text::tr("Height") : Text::tr("Depth"),
                    depths, event[&Event::depthM]);
        form.check(Text::tr("Curved"), event[&Event::isCurved])
            .tip(Text::tr("It passes through its points without a corner"));
        form.readout(Text::tr("Length"), [&editor, event] {
            const Event line = event.get();
            if (findFault(line, editor.scenario().lattice()) || event.isMixed())
                return QString();
            const PolylinePointer bent = bentPathOf(line);
            return describeLength(bent ? bent->lengthM() : lengthOf(pointsOf(line)));
        });
    } else {
        form.number(Text::tr("Radius"), radii, event[&Event::radiusM]);
        if (infoOf(type).figure == Figure::Bowl)
            form.number(Text::tr("Depth"), depths, event[&Event::depthM]);
    }
}

void addBarrageFields(Form& form, const Binding<Barrage>& barrage) {
    form.whole(Text::tr("Rounds"), {1, Barrage::maxRounds}, barrage[&Barrage::rounds]);
    form.time(Text::tr("Over"), barrage[&Barrage::duration]);
    form.number(Text::tr("Spread"), {0, Barrage::maxSpreadM, 1, Text::tr("m")},
                barrage[&Barrage::spreadM])
        .tip(Text::tr("How far from the point or the line a round may fall"))
        .enabledIf([barrage] { return barrage.get().pattern != Barrage::Pattern::Polygon; });
}

void addPatternChoice(Form& form, const Editor& editor, const Binding<Event>& event) {
    using enum Barrage::Pattern;
    form.choice<Barrage::Pattern>(Text::tr("Pattern", "of a barrage"),
                                  {{Text::tr("Round area"), Area},
                                   {Text::tr("Along a line"), Line},
                                   {Text::tr("Creeping"), Creeping},
                                   {Text::tr("Polygon"), Polygon}},
                                  event.as([](const Event& one) { return one.barrage.pattern; },
                                           [&editor](Event& one, Barrage::Pattern pattern) {
                                               setPattern(one, pattern,
                                                          editor.scenario().lattice());
                                           }));
}

} // namespace terrastage
