#include "editor/framework/CommonFields.h"
#include "core/files/tables/Columns.h"
#include "core/files/tables/Offsets.h"

namespace terrastage {

void addLookChoice(Form& form, const Binding<Look>& look) {
    form.choice<Look>(Text::tr("Look"),
                      {{Text::tr("Visible"), Look::Visible},
                       {Text::tr("Night vision"), Look::Night},
                       {Text::tr("Infrared, 8 to 12 µm"), Look::Lwir},
                       {Text::tr("Infrared, 3 to 5 µm"), Look::Mwir}},
                      look);
}

Form::Row addPlaceField(Form& form, Editor& editor, const Binding<Vec2>& place) {
    const auto set = [&editor, place](const QString& text) {
        const Scenario& scenario = editor.scenario();
        if (const auto shift = parsePlaceShift(text, scenario.system, scenario.lattice()))
            place.change([&](Vec2& one) { one += *shift; });
        else if (const auto parsed = parsePlace(text, scenario.system, scenario.lattice());
                 editor.notices.succeeded(parsed))
            place.set(*parsed);
    };
    return form
        .text(Text::tr("Place"),
              Binding<QString>::through(
                  [&editor, place] { return editor.scenario().system.describe(place.get()); }, set)
                  .mixedIf([place] { return place.isMixed(); }))
        .tip(Text::tr("A place, or metres east and north to move by: +200, or +0, -50"));
}

Form::Row addTimeField(Form& form, Editor& editor, const Binding<Time>& time) {
    const auto set = [&editor, time](const QString& text) {
        if (const auto shift = parseTimeShift(text))
            time.change([&](Time& one) { one += *shift; });
        else if (const auto parsed = editor.clockFace().parse(text);
                 editor.notices.succeeded(parsed))
            time.set(*parsed);
    };
    return form
        .text(Text::tr("Time"),
              Binding<QString>::through(
                  [&editor, time] { return editor.clockFace().format(time.get(), 2); }, set)
                  .mixedIf([time] { return time.isMixed(); }))
        .tip(Text::tr("Such as 90, 1m30s or 00:01:30; or a change, such as +3m"));
}

} // namespace terrastage
