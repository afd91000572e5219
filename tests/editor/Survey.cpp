#include "tests/editor/Survey.h"

#include "core/files/Exports.h"
#include "core/world/Sample.h"
#include "editor/widgets/Refresher.h"

#include <QtWidgets>

namespace terrastage {
namespace {

/// Simulating its cloud would take longer than the survey.
Scenario sampleWithNoCloud() {
    Scenario sample = must(makeSample());
    sample.events.change("depot", [](Event& burst) { burst.enabled = false; });
    return sample;
}

class Surveyor {
public:
    explicit Surveyor(const std::vector<Judge>& judges)
        : m_judges(judges), m_desk(sampleWithNoCloud()) {}

    QString run() {
        for (const char* workspace : {"analyst", "instructor", "author"}) {
            m_desk.trigger(workspace);
            m_desk.trigger("resetWorkspace");
            visitDocks(workspace);
        }
        visitProperties();
        visitDialogs();
        m_complaints.removeDuplicates();
        return m_complaints.join('\n');
    }

private:
    void look(QWidget& whole, const QString& name) {
        if (const QString folder = qEnvironmentVariable("TERRASTAGE_SHOTS"); !folder.isEmpty())
            whole.grab().save(folder + '/' + name + ".png");
        QWidgetList shown = whole.findChildren<QWidget*>();
        // In the window, docks behind others are visible too. In a dock, rows may be scrolled away.
        shown.removeIf([&](const QWidget* one) {
            return &whole == &m_desk.window ? !isInSight(*one) : !one->isVisible();
        });
        for (QWidget* widget : shown)
            for (const Judge& judge : m_judges)
                if (const QString complaint = judge(*widget); !complaint.isEmpty())
                    m_complaints.append(
                        QString("%1 %2").arg(widget->metaObject()->className(), complaint));
    }

    void visitDocks(const QString& workspace) {
        look(m_desk.window, workspace);
        for (QDockWidget* dock : m_desk.window.findChildren<QDockWidget*>()) {
            if (dock->isHidden())
                continue;
            m_desk.raise(dock->objectName().remove("Dock"));
            look(*dock, workspace + '-' + dock->objectName());
        }
    }

    void visitProperties() {
        m_desk.raise("properties");
        QWidget& dock = m_desk.find("propertiesDock");
        for (const auto& tool : m_desk.editor.tools.all()) {
            m_desk.trigger(tool->info().id);
            look(dock, "tool-" + tool->info().id);
        }
        m_desk.trigger("select");
        for (int number = 0;
             const Items& items : {Items{{"bomb"}}, Items{{"berm"}}, Items{{"depot"}},
                                   Items{{"screen"}}, Items{{}, {1}}, Items{.entities = {"truck1"}},
                                   Items{.entities = {"hut1"}}, Items{.entities = {"gate"}}}) {
            m_desk.editor.selection.set(items);
            m_desk.settle();
            look(dock, QString("selected-%1").arg(++number));
        }
    }

    void lookAtDialog(const QString& name) {
        m_desk.settle();
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(window); dialog && dialog->isVisible()) {
                QTest::qWait(300); // for its preview
                look(*dialog, "dialog-" + name);
                dialog->reject();
            }
        }
    }

    void visitDialogs() {
        m_desk.editor.storage.save(m_folder / "a.gpkg");
        m_desk.settle();
        for (const char* action :
             {"newFractal", "share", "join", "gateway", "munitions", "shortcuts"}) {
            m_desk.trigger(action);
            lookAtDialog(action);
        }
        must(exportDem(m_folder / "ground.tif", *m_desk.editor.document.world(), {},
                       {.cellM = 100}));
        m_folder.write("events.csv", "time,x,y,radius_m,depth_m\n5,502900,4902400,3,1\n");
        m_folder.write(
            "shapes.geojson",
            R"({"type": "Feature", "properties": {"material": "rock"}, "geometry": {"type": "Polygon", "coordinates": [[[-15, 44.2], [-14.9, 44.2], [-14.9, 44.3], [-15, 44.2]]]}})");
        for (const char* file : {"ground.tif", "events.csv", "shapes.geojson"}) {
            m_desk.window.take({m_folder / file});
            lookAtDialog(file);
        }
    }

    const std::vector<Judge>& m_judges;
    Scratch m_folder;
    Desk m_desk;
    QStringList m_complaints;
};

} // namespace

QString survey(const std::vector<Judge>& judges) {
    return Surveyor(judges).run();
}

QString judgeClipping(QWidget& widget) {
    const auto* label = qobject_cast<QLabel*>(&widget);
    const auto* choice = qobject_cast<QComboBox*>(&widget);
    const QString text = choice ? choice->currentText() : widget.property("text").toString();
    int wantedPx = 0;
    if ((label && !label->wordWrap()) || qobject_cast<QPushButton*>(&widget) ||
        qobject_cast<QCheckBox*>(&widget))
        wantedPx = widget.fontMetrics().horizontalAdvance(text) + (label ? 0 : 14);
    else if (choice)
        wantedPx = widget.fontMetrics().horizontalAdvance(text) + 26;

    int roomPx = widget.width();
    for (const QWidget* above = widget.parentWidget(); above && above != widget.window();
         above = above->parentWidget())
        roomPx = std::min(roomPx, above->width() - widget.mapTo(above, QPoint()).x());

    return wantedPx > 0 && wantedPx > roomPx ? "is clipped: " + text : QString();
}

} // namespace terrastage
