#include "core/files/FeatureFiles.h"
#include "core/files/RegionFiles.h"
#include "core/files/tables/Encodings.h"
#include "editor/files/Dialogs.h"
#include "editor/files/MaterialTable.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QFileInfo>

namespace terrastage {
namespace {

class RegionImportDialog : public FormDialog {
public:
    RegionImportDialog(QWidget* parent, Editor& editor, const QString& path,
                       std::optional<ShapeUse> use)
        : FormDialog(parent, Text::tr("Import %1").arg(QFileInfo(path).fileName()),
                     Text::tr("Import")),
          m_path(path), m_scenario(std::make_shared<const Scenario>(editor.scenario())),
          m_table(new MaterialTable(Text::tr("Value"))), m_use(use) {
        setPreview(m_table);
        resizeWithinScreen(*this, {760, 460});
        addFields();
        connect(this, &QDialog::accepted, &editor.jobs, [this, &editor] {
            editor.import(
                Text::tr("Import"), [path = m_path, chosen = options(), as = this->use(),
                                     kind = m_lineKind](const Scenario& scenario, const Progress&) {
                    if (as == ShapeUse::Lines)
                        return importLines(path, scenario, chosen, kind);
                    return as == ShapeUse::Buildings ? importBuildings(path, scenario, chosen)
                                                     : importRegions(path, scenario, chosen);
                });
        });
        survey();
    }

private:
    /// Unless the user says otherwise, lines stay lines.
    ShapeUse use() const {
        return m_survey.isRaster
                   ? ShapeUse::Regions
                   : m_use.value_or(m_survey.hasLines && !m_survey.hasAreas ? ShapeUse::Lines
                                                                            : ShapeUse::Regions);
    }

    QString describeUse() const {
        if (use() == ShapeUse::Lines)
            return Text::tr("The lines stay editable. Their fields kind, width_m and name count.");
        if (use() == ShapeUse::Buildings)
            return Text::tr(
                "Each polygon becomes a building. Their fields height, storeys and name count.");
        return m_survey.isRaster
                   ? Text::tr("The classes become land cover, under all painted regions.")
                   : Text::tr("The shapes become regions, on top of the others.");
    }

    void addUseFields() {
        form()
            .choice<ShapeUse>(Text::tr("Import as"),
                              {{Text::tr("Regions"), ShapeUse::Regions},
                               {Text::tr("Lines"), ShapeUse::Lines},
                               {Text::tr("Buildings"), ShapeUse::Buildings}},
                              Binding<ShapeUse>::through([this] { return use(); },
                                                         [this](ShapeUse chosen) {
                                                             m_use = chosen;
                                                             judge();
                                                         }))
            .shownIf([this] { return !m_survey.isRaster; });
        form().readout({}, [this] { return describeUse(); });
        std::vector<std::pair<QString, LineKind>> kinds;
        for (const LineKindInfo& info : lineKinds())
            kinds.emplace_back(info.title, static_cast<LineKind>(kinds.size()));
        form()
            .choice(Text::tr("Kind"), kinds,
                    Binding<LineKind>::through([this] { return m_lineKind; },
                                               [this](LineKind kind) {
                                                   m_lineKind = kind;
                                                   m_widthM = infoOf(kind).widthM;
                                               }))
            .shownIf([this] { return use() == ShapeUse::Lines; });
    }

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
        addUseFields();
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
            .shownIf([this] { return !m_survey.isRaster && use() == ShapeUse::Regions; });
        form().whole(Text::tr("Band"), {1, 9999}, band).shownIf([this] {
            return m_survey.bandCount > 1;
        });
        form()
            .number(Text::tr("Width of lines"), {0.1, 10'000, 1, Text::tr("m")}, m_widthM)
            .shownIf([this] { return m_survey.hasLines && use() != ShapeUse::Buildings; });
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
                      m_table->addRow(value, value, m_scenario->materials, value.trimmed(),
                                      [this](const QString&) { judge(); });
                  judge();
              });
    }

    RegionImportOptions options() const {
        RegionImportOptions chosen = m_options;
        chosen.widthM = m_widthM;
        if (chosen.layers.isEmpty())
            chosen.layers = m_survey.layers;
        for (int row = 0; row < m_table->rowCount(); ++row)
            if (const QString material = m_table->materialIn(row); !material.isEmpty())
                (goesByValue() ? chosen.materialOfValue[m_table->item(row, 0)->text()]
                               : chosen.material) = material;
        return chosen;
    }

    void judge() {
        m_table->setVisible(use() == ShapeUse::Regions);
        if (const RegionImportOptions chosen = options(); use() == ShapeUse::Regions &&
                                                          chosen.material.isEmpty() &&
                                                          chosen.materialOfValue.empty())
            setVerdict(fail(Text::tr("Choose a material for at least one value.")));
        else
            setVerdict(QString());
    }

    QString m_path;
    std::shared_ptr<const Scenario> m_scenario;
    MaterialTable* m_table;
    std::optional<ShapeUse> m_use;
    LineKind m_lineKind = LineKind::Road;
    RegionImportOptions m_options;
    double m_widthM = 6;
    RegionFileSurvey m_survey;
};

} // namespace

void showShapeImportDialog(QWidget* parent, Editor& editor, const QString& path,
                           std::optional<ShapeUse> use) {
    (new RegionImportDialog(parent, editor, path, use))->open();
}

} // namespace terrastage
