#include "editor/framework/Actions.h"
#include "editor/framework/CommonFields.h"
#include "editor/framework/Editor.h"
#include "editor/views/ViewsFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"

namespace terrastage {
namespace {

void addRoamFields(Form& form, const Binding<DisplaySettings>& settings,
                   const Binding<MeshSettings>& mesh) {
    form.heading(Text::tr("ROAM: where triangles are split"));
    form.number(Text::tr("Pixel error"), {0.1, 50, 1, Text::tr("px")}, mesh[&MeshSettings::errorPx])
        .tip(Text::tr("How far any sample in view may be drawn from its place"));
    form.whole(Text::tr("Deepest, Lmax"), {2, deepestSyntheticDepth}, mesh[&MeshSettings::deepest])
        .tip(Text::tr("The bintree's greatest depth. Craters go as deep as they need"));
    form.whole(Text::tr("Budget"), {0, 5'000'000, 0, Text::tr("triangles"), Text::tr("No limit")},
               mesh[&MeshSettings::triangleBudget])
        .tip(Text::tr("Before Loop. It outranks the pixel error"));
    form.check(Text::tr("Hold a frame rate"), settings[&DisplaySettings::holdsRate]);
    form.number(Text::tr("Rate"), {5, 240, 0, Text::tr("fps")}, settings[&DisplaySettings::heldFps])
        .shownIf([settings] { return settings.get().holdsRate; });
}

void addLoopFields(Form& form, const Editor& editor, const Binding<MeshSettings>& mesh) {
    const auto usesLoop = [mesh] { return mesh.get().mode == MeshMode::RoamLoop; };
    const auto kb = mesh.as(
        [&editor](const MeshSettings& settings) {
            return settings.kbFor(editor.scenario().lattice());
        },
        [](MeshSettings& settings, double value) { settings.kb = value; });
    form.heading(Text::tr("Loop: where they are smoothed"));
    form.readout({}, [] {
        return Text::tr("A triangle is smoothed where (kb d + kc) T < ξ. d is its distance from "
                        "the eye, and T how even the ground is there.");
    });
    form.whole(Text::tr("Levels"), {1, 3}, mesh[&MeshSettings::loopLevels]).enabledIf(usesLoop);
    form.number(Text::tr("Threshold, ξ"), {0, 1e6, 0}, mesh[&MeshSettings::xi])
        .tip(Text::tr("Higher smooths more triangles"))
        .enabledIf(usesLoop);
    form.number(Text::tr("By distance, kb"), {0, 1000, 3, Text::tr("/m")}, kb)
        .tip(Text::tr("Higher keeps the smoothing nearer to the eye"))
        .enabledIf(usesLoop);
    form.number(Text::tr("Constant, kc"), {0, 1e6, 2}, mesh[&MeshSettings::kc])
        .tip(Text::tr("Higher smooths less at any distance"))
        .enabledIf(usesLoop);
    form.number(Text::tr("Crease angle"), {0, 180, 0, "°"}, mesh[&MeshSettings::creaseAngle])
        .enabledIf(usesLoop);
    form.check(Text::tr("The paper's raw rule"), mesh[&MeshSettings::rawLoop])
        .tip(Text::tr("Lets the surface leave the data, so the pixel error no longer holds"))
        .enabledIf(usesLoop);
}

} // namespace

QWidget* makeRenderingDock(Editor& editor, Actions& /*actions*/) {
    Display& display = editor.display;
    const Binding<DisplaySettings> settings(
        [&display] { return display.settings(); },
        [&display](const auto& change) { display.change(change); });
    const Binding<DrawSettings> drawing = settings[&DisplaySettings::drawing];
    const Binding<MeshSettings> mesh = drawing[&DrawSettings::mesh];

    auto* form = new Form(editor.notices);
    form->choice<std::optional<Quality>>(Text::tr("Quality"),
                                         {{Text::tr("Automatic"), {}},
                                          {Text::tr("Low"), Quality::Low},
                                          {Text::tr("Medium"), Quality::Medium},
                                          {Text::tr("High"), Quality::High}},
                                         drawing[&DrawSettings::quality]);
    form->check(Text::tr("Adaptive resolution"), settings[&DisplaySettings::adapts])
        .tip(Text::tr(
            "Lowers the resolution to keep up while things move, and antialiases at rest"));
    addLookChoice(*form, drawing[&DrawSettings::look]);
    form->choice<ShownEffects>(Text::tr("Effects"),
                               {{Text::tr("All"), ShownEffects::All},
                                {Text::tr("All but clouds"), ShownEffects::NoCloud},
                                {Text::tr("None"), ShownEffects::None}},
                               drawing[&DrawSettings::effects])
        .tip(Text::tr("In the viewport. The feed always has them all"));
    form->check(Text::tr("Shadows of actors and props"), drawing[&DrawSettings::shadows]);
    form->choice<MeshMode>(Text::tr("Mesh"),
                           {{Text::tr("ROAM + Loop"), MeshMode::RoamLoop},
                            {Text::tr("ROAM"), MeshMode::Roam},
                            {Text::tr("Every sample"), MeshMode::Full}},
                           mesh[&MeshSettings::mode]);
    form->check(Text::tr("Wireframe"), settings[&DisplaySettings::overlays][&Overlays::wireframe])
        .tip(Text::tr("A hue for each ROAM depth, paler for each Loop level"));
    form->buttons({{Text::tr("Defaults"), [mesh] { mesh.set({}); }},
                   {Text::tr("Shallow ROAM"), [&editor, mesh] {
                        mesh.set(MeshSettings::shallowRoam(editor.scenario().lattice()));
                    }}});
    addRoamFields(*form, settings, mesh);
    addLoopFields(*form, editor, mesh);
    keepFresh(form, [form] { form->refresh(); })
        .after(display, &Display::changed)
        .after(editor.document, &Document::replaced);
    return scrolling(form);
}

} // namespace terrastage
