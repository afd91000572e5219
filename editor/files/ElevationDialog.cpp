#include "editor/files/CropView.h"
#include "editor/files/Dialogs.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/Theme.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace terrastage {
namespace {

class ElevationDialog : public FormDialog {
public:
    ElevationDialog(QWidget* parent, Editor& editor, const QStringList& files)
        : FormDialog(parent,
                     Text::tr("New scenario from %1").arg(QFileInfo(files.front()).fileName()),
                     Text::tr("Create")),
          m_files(files), m_view(new CropView) {
        setPreview(m_view);
        addFacts();
        addOptions();
        connect(&form(), &Form::edited, this, [this] { preview(); });
        connect(m_view, &CropView::cropChanged, this, [this] {
            m_cropReading = {};
            plan();
        });
        connect(this, &QDialog::accepted, &editor.storage, [this, &editor] {
            editor.storage.create(QFileInfo(m_files.front()).completeBaseName(),
                                  [chosen = options()](const Progress& progress) {
                                      auto imported = importElevation(chosen, progress);
                                      if (imported && imported->scenario.settings.seaLevelM)
                                          imported->warnings.append(
                                              remarkOnSea() + ' ' +
                                              Text::tr("Properties can take it away."));
                                      return imported;
                                  });
        });
        preview();
    }

private:
    enum class Meaning { Heights, Range, TerrainRgb, Terrarium };

    void addFacts() {
        const auto fact = [this](const QString& label,
                                 const std::function<QString(const ElevationPreview&)>& text) {
            form().readout(label,
                           [this, text] { return m_preview ? text(*m_preview) : QString(); });
        };
        form().heading(m_files.size() == 1 ? Text::tr("The file")
                                           : Text::tr("%L1 files, as one").arg(m_files.size()));
        fact(Text::tr("System"), [](const ElevationPreview& seen) { return seen.systemName; });
        fact(Text::tr("Heights in"), [](const ElevationPreview& seen) { return seen.unitName; });
        fact(Text::tr("Voids"), [](const ElevationPreview& seen) {
            return seen.voidShare > 0 ? Text::tr("%L1 %, in magenta; they are filled")
                                            .arg(100 * seen.voidShare, 0, 'g', 2)
                                      : Text::tr("None seen");
        });
        form()
            .text(Text::tr("Crop"),
                  Binding<QString>::through(
                      [this] { return m_cropReading ? m_view->cropText() : m_cropTyped; },
                      [this](const QString& text) {
                          m_cropReading = m_view->setCropText(m_cropTyped = text);
                      }),
                  Text::tr("West, south, east, north"))
            .tip(Text::tr(
                "In the file's own coordinates, which the picture shows under the pointer"));
        fact({}, [](const ElevationPreview& seen) {
            return (QStringList(Text::tr("Drag on the picture to crop it. The wheel zooms.")) +
                    seen.warnings)
                .join("\n\n");
        });
    }

    void addOptions() {
        form().heading(Text::tr("How to read it"));
        form().whole(Text::tr("Band"), {1, 9999}, m_band).shownIf([this] {
            return !m_preview || m_preview->bandCount > 1;
        });
        form().text(Text::tr("Use system"), m_crs, Text::tr("The file's own, or EPSG:32611"));
        form().text(Text::tr("Layer"), m_layer).shownIf([this] { return m_asksForLayer; });
        form().choice<QString>(Text::tr("Height unit"),
                               {{Text::tr("The file's own"), {}},
                                {Text::tr("Metres"), "m"},
                                {Text::tr("Feet"), "ft"},
                                {Text::tr("US survey feet"), "us-ft"},
                                {Text::tr("Millimetres"), "mm"},
                                {Text::tr("Centimetres"), "cm"},
                                {Text::tr("Decimetres"), "dm"},
                                {Text::tr("Kilometres"), "km"}},
                               m_unit);
        form().number(Text::tr("Cell"), {0, 100'000, 2, Text::tr("m"), Text::tr("The file's own")},
                      m_cellM);
        form().choice<Meaning>(Text::tr("Values are"),
                               {{Text::tr("Heights"), Meaning::Heights},
                                {Text::tr("A height map's greys"), Meaning::Range},
                                {Text::tr("Terrain-RGB colours"), Meaning::TerrainRgb},
                                {Text::tr("Terrarium colours"), Meaning::Terrarium}},
                               m_meaning);
        const auto hasRange = [this] { return m_meaning == Meaning::Range; };
        form()
            .number(Text::tr("Black is"), {-12'000, 30'000, 1, Text::tr("m")}, m_range.first)
            .shownIf(hasRange);
        form()
            .number(Text::tr("White is"), {-12'000, 30'000, 1, Text::tr("m")}, m_range.second)
            .shownIf(hasRange);

        for (const auto& [option, field] : {std::pair("--band", Text::tr("Band")),
                                            {"--crs", Text::tr("Use system")},
                                            {"--layer", Text::tr("Layer")},
                                            {"--z-unit", Text::tr("Height unit")},
                                            {"--cell", Text::tr("Cell")},
                                            {"--z-range", Text::tr("A height map's greys")},
                                            {"--encoding", Text::tr("Values are")},
                                            {"--crop", Text::tr("Crop")}})
            nameOption(option, field);
    }

    ElevationOptions options() const {
        ElevationOptions chosen{m_files, m_band, m_crs, m_unit, m_view->crop()};
        chosen.layer = m_layer;
        if (m_cellM > 0)
            chosen.cellM = m_cellM;
        if (m_meaning == Meaning::Range)
            chosen.range = m_range;
        else if (m_meaning != Meaning::Heights)
            chosen.encoding = m_meaning == Meaning::TerrainRgb ? HeightEncoding::TerrainRgb
                                                               : HeightEncoding::Terrarium;
        return chosen;
    }

    void preview() {
        study([chosen = options()] { return previewElevation(chosen, 700); },
              [this](const Result<ElevationPreview>& seen) {
                  m_preview = seen ? std::optional(*seen) : std::nullopt;
                  if (seen) {
                      m_view->setPreview(*seen);
                      plan();
                  } else {
                      m_view->setMessage(Text::tr("No preview"));
                      m_asksForLayer |= seen.error().message.contains("--layer");
                      setVerdict(tl::unexpected(seen.error()));
                  }
              });
    }

    void plan() {
        if (!m_preview)
            return;
        if (!m_cropReading)
            return setVerdict(tl::unexpected(m_cropReading.error()));
        const auto describe = [](const GridPlan& grid) {
            const Vec2 sides = grid.lattice.extent().sizes();
            return Text::tr("The scenario will be %1 × %2: %L3 × %L4 samples, %5 apart, in %6.")
                .arg(describeLength(sides.x()), describeLength(sides.y()))
                .arg(grid.lattice.columns)
                .arg(grid.lattice.rows)
                .arg(describeLength(grid.lattice.cellM), grid.system.name());
        };
        study([chosen = options()] { return planElevation(chosen); },
              [this, describe](const Result<GridPlan>& grid) { setVerdict(grid.map(describe)); });
    }

    QStringList m_files;
    CropView* m_view;
    std::optional<ElevationPreview> m_preview;
    QString m_cropTyped;
    Result<> m_cropReading;
    int m_band = 1;
    QString m_crs;
    QString m_layer;
    bool m_asksForLayer = false;
    QString m_unit;
    double m_cellM = 0;
    Meaning m_meaning = Meaning::Heights;
    std::pair<double, double> m_range{0, 1000};
};

} // namespace

void showElevationDialog(QWidget* parent, Editor& editor, const QStringList& files) {
    (new ElevationDialog(parent, editor, files))->open();
}

} // namespace terrastage
