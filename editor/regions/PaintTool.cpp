#include "editor/regions/PaintTool.h"

namespace terrastage {
namespace {

void addRange(Form& form, const QString& title, const QString& from, const QString& to,
              const Form::Range& limits, const Binding<GroundFilter::Range>& range) {
    using Range = GroundFilter::Range;
    const auto isOn = [range] { return range.get().isOn; };
    form.check(title, range[&Range::isOn]);
    form.number(from, limits, range[&Range::least]).shownIf(isOn);
    form.number(to, limits, range[&Range::most]).shownIf(isOn);
}

} // namespace

void PaintTool::addOptions(Form& form) {
    ToolBox& tools = editor().tools;
    const Binding<Palette> palette([&tools] { return tools.palette(); },
                                   [&tools](const auto& change) { tools.changePalette(change); });
    if (!erases())
        addMaterialChoice(form, editor(), palette[&Palette::material]);
    addOwnOptions(form);
    const Binding<GroundFilter> filter = palette[&Palette::filter];
    addRange(form, Text::tr("Only on some slopes"), Text::tr("Flattest"), Text::tr("Steepest"),
             {0, 90, 0, "°"}, filter[&GroundFilter::slopeDegrees]);
    addRange(form, Text::tr("Only at some heights"), Text::tr("Lowest"), Text::tr("Highest"),
             {-12'000, 30'000, 1, Text::tr("m")}, filter[&GroundFilter::heightM]);
}

Edit PaintTool::paint(const Scenario& scenario, const Shape& shape) const {
    Edit edit;
    if (!shape.isEmpty())
        edit.addRegion(scenario, {shape, erases() ? "" : editor().tools.palette().material});
    return edit;
}

Shape PaintTool::filtered(const Shape& shape) const {
    return filterShape(shape, editor().snapshot().ground, editor().tools.palette().filter);
}

void PaintTool::preview(const Shape& shape) const {
    editor().document.preview([&](const Scenario& scenario) { return paint(scenario, shape); });
}

void PaintTool::commit() const {
    const GroundFilter& filter = editor().tools.palette().filter;
    if (!editor().document.commit(info().title) &&
        (filter.slopeDegrees.isOn || filter.heightM.isOn))
        editor().notices.tell(
            Text::tr("Nothing was painted: no ground there passes the slope and height filters."));
}

Form::Row addMaterialChoice(Form& form, const Editor& editor,
                            const Binding<std::string>& material) {
    const std::vector<Material>& materials = editor.scenario().materials;
    const auto titles = [&materials] {
        QStringList list;
        for (const Material& each : materials)
            list.append(titleOfMaterial(each.name));
        return list;
    };
    const auto indexOf = [&materials](const std::string& name) {
        const Material* found = findMaterial(materials, toText(name));
        return found ? static_cast<int>(found - materials.data()) : -1;
    };
    const auto choose = [&materials](std::string& name, int index) {
        if (index >= 0 && index < std::ssize(materials))
            name = materials[index].name;
    };
    return form.choice(Text::tr("Material"), titles, material.as(indexOf, choose));
}

} // namespace terrastage
