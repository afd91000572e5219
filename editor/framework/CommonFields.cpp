#include "editor/framework/CommonFields.h"
#include "core/files/tables/Columns.h"

namespace terrastage {

void addLookChoice(Form& form, const Binding<Look>& look) {
    form.choice<Look>(Text::tr("Look"),
                      {{Text::tr("Visible"), Look::Visible},
                       {Text::tr("Night vision"), Look::Night},
                       {Text::tr("Thermal"), Look::Thermal}},
                      look);
}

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

} // namespace terrastage
