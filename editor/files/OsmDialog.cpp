#include "core/files/osm/OsmImport.h"
#include "editor/files/Dialogs.h"
#include "editor/files/MaterialTable.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FormDialog.h"
#include "editor/widgets/Stacking.h"
#include "editor/widgets/Theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace terrastage {

namespace {

/// A scenario's areas, lines and buildings, fitted into a picture.
QImage sketchOf(const Scenario& scenario, const QSize& room) {
    const Box2 extent = scenario.lattice().extent();
    const double scale =
        std::min(room.width() / extent.sizes().x(), room.height() / extent.sizes().y());
    QImage image(std::max(1, static_cast<int>(scale * extent.sizes().x())),
                 std::max(1, static_cast<int>(scale * extent.sizes().y())), QImage::Format_RGB32);
    image.fill(QColor(214, 208, 190));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto pixelsOf = [&](const std::vector<Vec2>& places) {
        QPolygonF pixels;
        for (const Vec2& place : places)
            pixels.append(
                {scale * (place.x() - extent.min().x()), scale * (extent.max().y() - place.y())});
        return pixels;
    };
    for (const RegionId id : scenario.regionsInOrder()) {
        const Region& region = scenario.regions.at(id);
        QPainterPath path;
        for (const Polygon& polygon : region.shape.polygons())
            for (const Ring& ring : polygon)
                path.addPolygon(pixelsOf(ring));
        if (const Material* material = findMaterial(scenario.materials, toText(region.material));
            material && !region.hidden)
            painter.fillPath(path, colourOf(*material).lighter(150));
    }
    const std::array<QColor, 6> inks{QColor(40, 40, 44), QColor(110, 88, 56),  QColor(140, 120, 90),
                                     QColor(0, 0, 0),    QColor(36, 100, 190), QColor(40, 96, 40)};
    for (const auto& [id, line] : scenario.lines) {
        painter.setPen(QPen(inks.at(static_cast<std::size_t>(line.kind)),
                            std::max(0.12 * std::min(line.widthM, 12.0), scale * line.widthM)));
        painter.drawPolyline(pixelsOf(line.points));
    }
    for (const auto& [id, building] : scenario.buildings) {
        const Box2 box = grown(building.shape.bounds(), 0.3 / scale);
        painter.fillRect(pixelsOf({box.min(), box.max()}).boundingRect(), QColor(196, 52, 40));
    }
    return image;
}

class OsmDialog : public FormDialog {
public:
    OsmDialog(QWidget* parent, Editor& editor, const QString& path)
        : FormDialog(parent, Text::tr("Import %1").arg(QFileInfo(path).fileName()),
                     Text::tr("Import")),
          m_path(path), m_scenario(std::make_shared<const Scenario>(editor.document.stored())),
          m_choices{landUseTable(m_scenario->landUses)} {
        m_table->setMinimumSize(290, 330);
        form().add({}, m_table);
        form()
            .check(Text::tr("Bring back what you have deleted"),
                   Binding<bool>::through([this] { return m_choices.restoresDeleted; },
                                          [this](bool restores) {
                                              m_choices.restoresDeleted = restores;
                                              preview();
                                          }))
            .shownIf([this] { return m_hasDeleted; });
        form().readout({}, [] {
            return Text::tr(
                "The data is © OpenStreetMap contributors, under the Open Database License.");
        });
        m_sketch->setAlignment(Qt::AlignCenter);
        m_sketch->setMinimumSize(sketchSize);
        setPreview(m_sketch);
        resizeWithinScreen(*this, {880, 540});
        connect(this, &QDialog::accepted, &editor.jobs, [this, &editor] {
            const auto make = [file = m_path, choices = m_choices](const Scenario& plan,
                                                                   const Progress& progress) {
                return importOsm(file, plan, choices, progress).map([](OsmImport&& import) {
                    return std::move(import.edit);
                });
            };
            editor.import(Text::tr("Import OpenStreetMap"), make, Editor::Basis::Plan);
        });
        setVerdict(Text::tr("Reading…"));
        preview();
    }

private:
    static constexpr QSize sketchSize{440, 400};

    struct Preview {
        QString report;
        std::map<std::string, int> areas;
        QImage sketch;
        bool hasDeleted = false;
    };

    void preview() {
        study(
            [path = m_path, scenario = m_scenario, choices = m_choices] {
                return importOsm(path, *scenario, choices).map([&](OsmImport&& import) {
                    Scenario imported = *scenario;
                    swapEdit(imported, import.edit);
                    return Preview{import.report(), import.areas, sketchOf(imported, sketchSize),
                                   import.deleted > 0};
                });
            },
            [this](const Result<Preview>& seen) {
                setVerdict(seen.map(&Preview::report));
                if (!seen)
                    return;
                m_sketch->setPixmap(QPixmap::fromImage(seen->sketch));
                m_hasDeleted = m_hasDeleted || seen->hasDeleted;
                form().refresh();
                if (m_table->rowCount() > 0)
                    return;
                std::vector<std::pair<std::string, int>> areas(seen->areas.begin(),
                                                               seen->areas.end());
                std::ranges::stable_sort(areas, std::greater(),
                                         &std::pair<std::string, int>::second);
                for (const auto& [tag, count] : areas)
                    addRow(tag, count);
            });
    }

    void addRow(const std::string& tag, int count) {
        std::vector<LandUse>& uses = m_choices.landUses;
        if (std::ranges::count(uses, tag, &LandUse::tag) == 0)
            uses.push_back({tag, {}});
        const auto row =
            static_cast<std::size_t>(std::ranges::find(uses, tag, &LandUse::tag) - uses.begin());
        m_table->addRow(toText(tag), Text::tr("%1 (%L2)").arg(toText(tag)).arg(count),
                        m_scenario->materials, toText(uses[row].material),
                        [this, row](const QString& material) {
                            m_choices.landUses[row].material = material.toStdString();
                            preview();
                        });
    }

    QString m_path;
    std::shared_ptr<const Scenario> m_scenario;
    OsmChoices m_choices;
    bool m_hasDeleted = false;
    MaterialTable* m_table = new MaterialTable(Text::tr("Land use"));
    QLabel* m_sketch = new QLabel;
};

} // namespace

void showOsmDialog(QWidget* parent, Editor& editor, const QString& path) {
    (new OsmDialog(parent, editor, path))->open();
}

} // namespace terrastage
