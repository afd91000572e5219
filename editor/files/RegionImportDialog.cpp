#include "core/files/RegionFiles.h"
#include "core/files/tables/Encodings.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/WheelGuard.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace terrastage {
namespace {

class RegionImportDialog : public FormDialog {
public:
    RegionImportDialog(QWidget* parent, Editor& editor, const QString& path)
        : FormDialog(parent, Text::tr("Import regions from %1").arg(QFileInfo(path).fileName()),
                     Text::tr("Import")),
          m_path(path), m_scenario(std::make_shared<const Scenario>(editor.scenario())),
          m_table(new QTableWidget(0, 2)) {
        m_table->setAccessibleName(Text::tr("Materials"));
        m_table->setTabKeyNavigation(false);
        m_table->setHorizontalHeaderLabels({Text::tr("Value"), Text::tr("Material")});
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->verticalHeader()->hide();
        m_table->setEditTriggers(QTableWidget::NoEditTriggers);
        m_table->setSelectionMode(QTableWidget::NoSelection);
        setPreview(m_table);
        resizeWithinScreen(*this, {760, 460});
        addFields();
        connect(this, &QDialog::accepted, &editor.jobs, [this, &editor] {
            editor.import(
                Text::tr("Import regions"),
                [path = m_path, chosen = options()](const Scenario& scenario, const Progress&) {
                    return importRegions(path, scenario, chosen);
                });
        });
        survey();
    }

private:
    bool goesByValue() const {
        return m_survey.isRaster || m_survey.fields.contains(m_options.field, Qt::CaseInsensitive);
    }

    void addFields() {
        const auto field = Binding<int>::through(
            [this] { return static_cast<int>(m_survey.fields.indexOf(m_options.field, 0)) + 1; },
            [this](int index) {
                m_options.field = m_survey.fields.value(index - 1);
                survey();
            });
        const auto band = Binding<int>::through([this] { return m_options.band; },
                                                [this](int number) {
                                                    m_options.band = number;
                                                    survey();
                                                });
        const auto options =
            Binding<RegionImportOptions>::through([this] { return m_options; },
                                                  [this](const RegionImportOptions& chosen) {
                                                      m_options = chosen;
                                                      survey();
                                                  });
        form().readout({}, [this] {
            return m_survey.isRaster
                       ? Text::tr("The classes become land cover, under all painted regions.")
                       : Text::tr("The shapes become regions, on top of the others.");
        });
        form()
            .choice(
                Text::tr("Layer"),
                [this] { return QStringList(Text::tr("All layers")) + m_survey.layers; },
                options[&RegionImportOptions::layers].as(
                    [this](const QStringList& chosen) {
                        return static_cast<int>(m_survey.layers.indexOf(chosen.value(0))) + 1;
                    },
                    [this](QStringList& chosen, int index) {
                        chosen = index > 0 ? m_survey.layers.mid(index - 1, 1) : QStringList();
                    }))
            .shownIf([this] { return m_survey.layers.size() > 1; });
        form()
            .choice(
                Text::tr("Material from"),
                [this] { return QStringList(Text::tr("One for all")) + m_survey.fields; }, field)
            .shownIf([this] { return !m_survey.isRaster; });
        form().whole(Text::tr("Band"), {1, 9999}, band).shownIf([this] {
            return m_survey.bandCount > 1;
        });
        form()
            .number(Text::tr("Width of lines"), {0.1, 10'000, 1, Text::tr("m")}, m_widthM)
            .shownIf([this] { return m_survey.hasLines; });
        form().text(Text::tr("Use system"), options[&RegionImportOptions::crs],
                    Text::tr("The file's own, or EPSG:32611"));
        std::vector<std::pair<QString, QString>> encodings{{Text::tr("The file's own"), {}}};
        for (const QString& name : windowsEncodings())
            encodings.emplace_back(name, name);
        form()
            .choice<QString>(Text::tr("Text encoding"), encodings,
                             options[&RegionImportOptions::encoding])
            .shownIf([this] { return !m_survey.isRaster; });
        nameOption("--crs", Text::tr("Use system"));
        nameOption("--text-encoding", Text::tr("Text encoding"));
    }

    void survey() {
        study([path = m_path, scenario = m_scenario,
               chosen = m_options] { return surveyRegionFile(path, *scenario, chosen); },
              [this](const Result<RegionFileSurvey>& seen) {
                  m_table->setRowCount(0);
                  if (!seen) {
                      setVerdict(tl::unexpected(seen.error()));
                      return;
                  }
                  m_survey = *seen;
                  for (const QString& name : m_survey.fields)
                      if (name.compare(m_options.field, Qt::CaseInsensitive) == 0)
                          m_options.field = name;
                  for (const QString& value :
                       goesByValue() ? m_survey.values : QStringList(Text::tr("Everything")))
                      addRow(value);
                  judge();
              });
    }

    void addRow(const QString& value) {
        QComboBox* materials = new WheelGuard<QComboBox>;
        materials->setObjectName(value);
        materials->setAccessibleName(Text::tr("Meaning of %1").arg(value));
        materials->addItem(Text::tr("Leave unpainted"), QString());
        for (const Material& material : m_scenario->materials)
            materials->addItem(swatchOf(colourOf(material)), titleOfMaterial(material.name),
                               toText(material.name));
        materials->setCurrentIndex(
            std::max({0, materials->findText(value.trimmed(), Qt::MatchFixedString),
                      materials->findData(value.trimmed(), Qt::UserRole, Qt::MatchFixedString)}));
        connect(materials, &QComboBox::currentIndexChanged, this, [this] { judge(); });
        const int row = m_table->rowCount();
        m_table->insertRow(row);
        m_table->setItem(row, 0, new QTableWidgetItem(value));
        m_table->setCellWidget(row, 1, materials);
    }

    RegionImportOptions options() const {
        RegionImportOptions chosen = m_options;
        chosen.widthM = m_widthM;
        if (chosen.layers.isEmpty())
            chosen.layers = m_survey.layers;
        for (int row = 0; row < m_table->rowCount(); ++row)
            if (const QString material =
                    qobject_cast<QComboBox*>(m_table->cellWidget(row, 1))->currentData().toString();
                !material.isEmpty())
                (goesByValue() ? chosen.materialOfValue[m_table->item(row, 0)->text()]
                               : chosen.material) = material;
        return chosen;
    }

    void judge() {
        if (const RegionImportOptions chosen = options();
            chosen.material.isEmpty() && chosen.materialOfValue.empty())
            setVerdict(fail(Text::tr("Choose a material for at least one value.")));
        else
            setVerdict(QString());
    }

    QString m_path;
    std::shared_ptr<const Scenario> m_scenario;
    QTableWidget* m_table;
    RegionImportOptions m_options;
    double m_widthM = 6;
    RegionFileSurvey m_survey;
};

} // namespace

void showRegionImportDialog(QWidget* parent, Editor& editor, const QString& path) {
    (new RegionImportDialog(parent, editor, path))->open();
}

} // namespace terrastage
