#include "editor/places/PlaceForms.h"

#include "core/actors/passability/PassabilityTile.h"
#include "core/scenario/FeatureTables.h"
#include "editor/framework/CommonFields.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

/// With a heading and a name.
template <class Thing>
Binding<Thing> startForm(Form& form, Editor& editor, const FeatureTable<Thing>& table) {
    Binding<Thing> things =
        selectedThings(editor, Text::tr("Change"), table.ids, table.things, table.edited);
    form.heading([&ids = editor.selection.items().*table.ids, things] {
        return ids.size() == 1 ? Text::tr("Selected: %1").arg(kindTitleOf(things.get()))
                               : Text::tr("Selected: %L1, such as %2")
                                     .arg(ids.size())
                                     .arg(kindTitleOf(things.get()));
    });
    form.text(Text::tr("Name"), things[&Feature::name]);
    return things;
}

QString describeSteepestWay(const Editor& editor) {
    const FirstGroundPointer first = editor.document.world()->history().finalGround().first;
    std::optional<double> grade;
    for (const FeatureId id : editor.selection.items().lines)
        if (first && first->alignments().contains(id) && isWay(first->alignments().at(id)->kind))
            grade = std::max(grade.value_or(0), first->alignments().at(id)->steepestGrade());
    if (!grade)
        return {};
    return (*grade < steepestSlope(Mobility::Wheels) ? Text::tr("%L1°")
                                                     : Text::tr("%L1°, too steep for wheels"))
        .arg(std::round(degrees(std::atan(*grade))));
}

void addSelectedLines(Form& form, Editor& editor) {
    const Binding<MapLine> lines = startForm(form, editor, lineFeatures);
    addLineFields(form, lines);
    form.readout(Text::tr("Length"), [&editor] {
        double sumM = 0;
        for (const FeatureId id : editor.selection.items().lines)
            if (const MapLine& line = editor.scenario().lines.at(id);
                checkFeature(line, editor.scenario().lattice()))
                sumM += lengthOf(line.isCurved ? line.centreline() : line.points);
        return describeLength(sumM);
    });
    form.readout(Text::tr("Steepest"), [&editor] { return describeSteepestWay(editor); });
    form.readout({}, [] {
        return Text::tr("Drag a point to move it, or the middle of a leg to add one. Double-click "
                        "a point to remove it.");
    });
}

void addSelectedShaping(Form& form, Editor& editor) {
    const Binding<Shaping> strokes = startForm(form, editor, shapingFeatures);
    const auto is = [strokes](ShapingKind kind) { return strokes.get().kind == kind; };
    const Form::Range heights{-12'000, 30'000, 2, Text::tr("m")};
    form.number(Text::tr("Width"), {Shaping::minWidthM, Shaping::maxWidthM, 1, Text::tr("m")},
                strokes[&Shaping::widthM]);
    form.number(Text::tr("By"), {0, Shaping::maxAmountM, 2, Text::tr("m")},
                strokes[&Shaping::amountM])
        .shownIf([is] { return is(ShapingKind::Raise) || is(ShapingKind::Lower); });
    form.number(Text::tr("Elevation"), heights, strokes[&Shaping::heightM]).shownIf([is] {
        return is(ShapingKind::Level) || is(ShapingKind::Ramp);
    });
    form.number(Text::tr("At its end"), heights, strokes[&Shaping::endHeightM]).shownIf([is] {
        return is(ShapingKind::Ramp);
    });
    form.check(Text::tr("Hidden"), strokes[&Shaping::hidden])
        .tip(Text::tr("A hidden stroke is not part of the ground"));
}

} // namespace

void addLineFields(Form& form, const Binding<MapLine>& line) {
    std::vector<std::pair<QString, LineKind>> kinds;
    for (const LineKindInfo& info : lineKinds())
        kinds.emplace_back(info.title, static_cast<LineKind>(kinds.size()));
    // A width that was the usual one stays so.
    form.choice(Text::tr("Kind"), kinds,
                line.as([](const MapLine& one) { return one.kind; },
                        [](MapLine& one, LineKind kind) {
                            one.widthM = one.widthM == infoOf(one.kind).widthM ? infoOf(kind).widthM
                                                                               : one.widthM;
                            one.structure =
                                isWay(kind) == isWay(one.kind) ? one.structure : Structure::Bridges;
                            one.kind = kind;
                        }));
    form.number(Text::tr("Width"), {MapLine::minWidthM, MapLine::maxWidthM, 1, Text::tr("m")},
                line[&MapLine::widthM]);
    form.choice<Structure>(Text::tr("Crossings"),
                           {{Text::tr("Bridges"), Structure::Bridges},
                            {Text::tr("Fords"), Structure::Fords},
                            {Text::tr("All a bridge"), Structure::Viaduct},
                            {Text::tr("All a tunnel"), Structure::Tunnel}},
                           line[&MapLine::structure])
        .shownIf([line] { return isWay(line.get().kind); });
    form.check(Text::tr("In a culvert"),
               line[&MapLine::structure].as([](Structure one) { return one == Structure::Tunnel; },
                                            [](Structure& one, bool isCovered) {
                                                one = isCovered ? Structure::Tunnel
                                                                : Structure::Bridges;
                                            }))
        .shownIf([line] { return line.get().kind == LineKind::River; });
    form.check(Text::tr("Curved"), line[&MapLine::isCurved])
        .tip(Text::tr("It passes through its points without a corner"));
}

void addBuildingFields(Form& form, const Binding<Building>& building) {
    form.whole(Text::tr("Storeys"), {0, Building::maxStoreys, 0, {}, Text::tr("To suit it")},
               building[&Building::storeys]);
    form.number(Text::tr("Height"),
                {0, Building::maxHeightM, 1, Text::tr("m"), Text::tr("To suit it")},
                building[&Building::heightM])
        .tip(Text::tr("To the top of the roof"));
    form.choice<Roof>(Text::tr("Roof"),
                      {{Text::tr("To suit it"), Roof::Usual},
                       {Text::tr("Pitched"), Roof::Pitched},
                       {Text::tr("Flat"), Roof::Flat}},
                      building[&Building::roof]);
}

void addFeatureForms(Editor& editor,
                     const std::function<Form&(const QString&, const Form::Test&)>& addForm) {
    const auto formFor = [&](const QString& name, const auto& table) -> Form& {
        return addForm(name, [&ids = editor.selection.items().*table.ids] { return !ids.empty(); });
    };
    addSelectedLines(formFor("lines", lineFeatures), editor);
    addSelectedShaping(formFor("shaping", shapingFeatures), editor);
    startForm(formFor("placeNames", nameFeatures), editor, nameFeatures);

    Form& form = formFor("buildings", buildingFeatures);
    const Binding<Building> buildings = startForm(form, editor, buildingFeatures);
    addBuildingFields(form, buildings);
    form.readout(Text::tr("Area"), [buildings] {
        return buildings.isMixed() ? QString() : describeArea(buildings.get().shape.areaM2());
    });
}

std::vector<std::pair<QString, ShapingKind>> shapingChoices() {
    std::vector<std::pair<QString, ShapingKind>> choices;
    for (const ShapingKind kind : {ShapingKind::Raise, ShapingKind::Lower, ShapingKind::Smooth,
                                   ShapingKind::Level, ShapingKind::Ramp})
        choices.emplace_back(titleOf(kind), kind);
    return choices;
}

} // namespace terrastage
