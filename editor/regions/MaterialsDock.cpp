#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/regions/RegionsFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QInputDialog>
#include <QToolButton>

namespace terrastage {
namespace {

class MaterialsDock : public QWidget {
public:
    explicit MaterialsDock(Editor& editor) : m_editor(editor), m_form(new Form(editor.notices)) {
        auto* swatches = new QWidget;
        m_grid = new QGridLayout(swatches);
        m_grid->setContentsMargins(6, 4, 6, 0);
        m_grid->setSpacing(1);
        stack(this, {swatches, m_form}, nullptr);
        addFields();
        keepFresh(this, [this] { refresh(); })
            .after(editor.document, &Document::changed,
                   touching(&Edit::materials, &Edit::regions, &Edit::landCover))
            .after(editor.tools, &ToolBox::paletteChanged);
    }

private:
    Material current() const {
        return *findMaterial(m_editor.scenario().materials,
                             toText(m_editor.tools.palette().material));
    }

    void replaceCurrent(const Material& material) {
        std::vector<Material> materials = m_editor.scenario().materials;
        *std::ranges::find(materials, material.name, &Material::name) = material;
        m_editor.document.apply(Text::tr("Change %1").arg(titleOfMaterial(material.name)),
                                Edit{.materials = materials}, true);
    }

    void addFields() {
        const auto material = Binding<Material>::through(
            [this] { return current(); },
            [this](const Material& changed) { replaceCurrent(changed); });
        m_form
            ->number(Text::tr("Hardness"), {minHardness, maxHardness, 2, Text::tr("× soil")},
                     material[&Material::hardness])
            .tip(Text::tr(
                "It takes this many times the charge to dig as large a crater as in soil"));
        m_form->number(Text::tr("Density"), {1, 20'000, 0, Text::tr("kg/m³")},
                       material[&Material::densityKgM3]);
        m_form->number(Text::tr("Going"), {0, 1, 2, Text::tr("× road speed")},
                       material[&Material::going]);
        m_form->number(Text::tr("Emissivity"), {0, 1, 2}, material[&Material::emissivity])
            .tip(Text::tr("In the infrared, from 0 to 1"));
        m_form->choice<Finish>(Text::tr("Surface"),
                               {{Text::tr("Wild"), Finish::Wild},
                                {Text::tr("Open ground"), Finish::Plain},
                                {Text::tr("Stony"), Finish::Stony},
                                {Text::tr("Crops"), Finish::Crops},
                                {Text::tr("Trees"), Finish::Trees},
                                {Text::tr("Smooth"), Finish::Smooth},
                                {Text::tr("Water"), Finish::Water}},
                               material[&Material::finish]);
        m_form->buttons({{Text::tr("Colour…"), [this] { askForColour(); }},
                         {Text::tr("New from this…"), [this] { askForCopy(); }}});
    }

    void askForColour() {
        Material material = current();
        if (const QColor colour = QColorDialog::getColor(colourOf(material), this);
            colour.isValid()) {
            material.colour = {toByte(colour.redF()), toByte(colour.greenF()),
                               toByte(colour.blueF())};
            replaceCurrent(material);
        }
    }

    void askForCopy() {
        const QString name =
            QInputDialog::getText(this, Text::tr("New material"), Text::tr("Name")).simplified();
        if (name.isEmpty())
            return;
        std::vector<Material> materials = m_editor.scenario().materials;
        if (findMaterial(materials, name)) {
            m_editor.notices.warn(Text::tr("There is already a material named %1.").arg(name));
            return;
        }
        materials.emplace_back(current()).name = name.toStdString();
        if (m_editor.document.apply(Text::tr("New material"), Edit{.materials = materials}))
            choose(materials.back().name);
    }

    void choose(const std::string& name) {
        m_editor.tools.changePalette([&](Palette& palette) { palette.material = name; });
    }

    void addSwatch(const Material& material) {
        constexpr int columns = 3;
        auto* button = new QToolButton;
        button->setText(titleOfMaterial(material.name).replace("&", "&&"));
        button->setObjectName(toText(material.name));
        button->setIcon(swatchOf(colourOf(material)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(button, &QToolButton::clicked, this,
                [this, name = material.name] { choose(name); });
        m_grid->addWidget(button, m_grid->count() / columns, m_grid->count() % columns);
        m_swatches.push_back(button);
    }

    void refresh() {
        if (m_shown != m_editor.scenario().materials) {
            m_shown = m_editor.scenario().materials;
            qDeleteAll(std::exchange(m_swatches, {}));
            for (const Material& material : m_shown)
                addSwatch(material);
        }
        m_swatches[std::ranges::find(m_shown, current()) - m_shown.begin()]->setChecked(true);
        m_form->setEnabled(!m_editor.document.isLocked());
        m_form->refresh();
    }

    Editor& m_editor;
    Form* m_form;
    QGridLayout* m_grid = nullptr;
    std::vector<Material> m_shown;
    std::vector<QToolButton*> m_swatches;
};

} // namespace

QWidget* makeMaterialsDock(Editor& editor, Actions& /*actions*/) {
    return scrolling(new MaterialsDock(editor));
}

} // namespace terrastage
