#include "editor/regions/RegionForms.h"
#include "editor/framework/CommonFields.h"
#include "editor/regions/PaintTool.h"
#include "editor/widgets/Theme.h"

namespace terrastage {

namespace {

Binding<Region> selectedRegions(Editor& editor) {
    return selectedThings(editor, Text::tr("Change region"), &Items::regions, &Scenario::regions,
                          &Edit::regions);
}

} // namespace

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
    form.number(Text::tr("Tree density"), {100 * Region::minDensity, 100, 0, "%"},
                region[&Region::density].as(
                    [](double share) { return 100 * share; },
                    [](double& share, double percent) { share = percent / 100; }))
        .tip(Text::tr("Of a full wood's. A thin one hides less, and is quicker to cross"))
        .enabledIf(isFree)
        .shownIf([&editor, region] {
            const Material* material =
                findMaterial(editor.scenario().materials, toText(region.get().material));
            return material && material->finish == Finish::Trees;
        });
    form.readout(Text::tr("Area"), [&ids, region] {
        return ids.size() == 1 ? describeArea(region.get().shape.areaM2()) : QString();
    });
    form.check(Text::tr("Hidden"), region[&Region::hidden])
        .tip(Text::tr("A hidden region is not part of the ground"));
    form.check(Text::tr("Locked"), region[&Region::locked]);
    form.readout({}, [] {
        return Text::tr("Drag a corner to move it. Double-click an edge to add a corner, and a "
                        "corner to remove it.");
    });
}

} // namespace terrastage
