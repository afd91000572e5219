#include "core/mesh/Navigation.h"
#include "editor/framework/Actions.h"
#include "editor/views/ViewsFeature.h"

namespace terrastage {

void addViewActions(QMenu& menu, Actions& actions, Editor& editor) {
    const Items& items = editor.selection.items();
    const auto frame = [&] {
        if (items.isEmpty() && !editor.selection.key())
            editor.navigator.showAll();
        else
            editor.navigator.showBox(editor.boundsNow(items));
    };
    actions.add(menu, {"frame", Text::tr("Frame the selection"), Qt::Key_F, frame});
    actions.add(menu, {"frameAll", Text::tr("Frame the whole terrain"), Qt::SHIFT | Qt::Key_F,
                       [&] { editor.navigator.showAll(); }});
    actions.add(menu, {"top", Text::tr("Top view, north up"), Qt::Key_0, [&] {
                           editor.navigator.setCamera(
                               fromAbove(editor.navigator.camera(), editor.navigator.ground()));
                       }});
    actions.add(menu, {"reveal",
                       Text::tr("Go to its place and time"),
                       {},
                       [&] { editor.reveal(items); },
                       [&] { return !items.isEmpty(); }});
    menu.addSeparator();

    auto add = [&, key = static_cast<int>(Qt::Key_1)](const QString& id, const QString& title,
                                                      bool Overlays::*isOn) mutable {
        Display& display = editor.display;
        const auto toggle = [&display, isOn] {
            display.change([isOn](DisplaySettings& settings) { settings.overlays.*isOn ^= true; });
        };
        actions.add(menu, {id, title, key++, toggle, {}, [&display, isOn] {
                               return display.settings().overlays.*isOn;
                           }});
    };

    add("wireframe", Text::tr("Wireframe"), &Overlays::wireframe);
    add("creases", Text::tr("Creases"), &Overlays::creases);
    add("regions", Text::tr("Region outlines"), &Overlays::regions);
    add("footprints", Text::tr("Event footprints"), &Overlays::footprints);
    add("contours", Text::tr("Contours"), &Overlays::contours);
    add("grid", Text::tr("Grid"), &Overlays::grid);
    add("going", Text::tr("Passability"), &Overlays::passability);
    add("symbols", Text::tr("Symbols, routes and zones"), &Overlays::symbols);
    menu.addSeparator();
    actions.addSwitch(menu, "compass", Text::tr("Compass and scale"),
                      &DisplaySettings::showsCompass);
    actions.addSwitch(menu, "adapt", Text::tr("Adaptive resolution"), &DisplaySettings::adapts);
}

} // namespace terrastage
