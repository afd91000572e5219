#include "core/world/Probe.h"
#include "editor/debrief/DebriefFeature.h"
#include "editor/debrief/ProfileChart.h"
#include "editor/framework/Actions.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/RowList.h"
#include "editor/widgets/Stacking.h"

#include <QDockWidget>
#include <QScrollArea>

namespace terrastage {
namespace {

using Questions = Debrief::Questions;

class DebriefDock : public Form {
public:
    DebriefDock(Editor& editor, const Actions& actions, Debrief& debrief)
        : Form(editor.notices), m_editor(editor), m_debrief(debrief),
          m_questions([this] { return m_debrief.questions(); },
                      [this](const auto& change) { m_debrief.ask(change); }) {
        addComparison();
        addLine();
        addSpot();
        buttons({{Text::tr("Report…"), [report = actions["report"]] { report->trigger(); }},
                 {Text::tr("Clip…"), [clip = actions["clip"]] { clip->trigger(); }}});
        keepFresh(
            this, [this] { refresh(); }, 50)
            .after(m_debrief, &Debrief::changed);
        connect(&m_debrief, &Debrief::pointedAt, this, [this] { showAnswer(); });
    }

private:
    void addComparison() {
        time(Text::tr("Earlier time"), m_questions[&Questions::before])
            .tip(Text::tr("It is compared with the playhead's"));
        buttons({{Text::tr("Use the playhead's time"),
                  [this] { m_questions[&Questions::before].set(m_editor.transport.time()); }}});
        check(Text::tr("Show cut and fill"), m_questions[&Questions::showsCutAndFill]);
        const auto volume = [this](double CutAndFill::*volumeM3, double CutAndFill::*maxM) {
            return [this, volumeM3, maxM] {
                const auto& moved = m_debrief.earthMoved.measured();
                return moved ? Text::tr("%L1 m³, up to %L2 m")
                                   .arg((*moved).*volumeM3, 0, 'f', 0)
                                   .arg((*moved).*maxM, 0, 'f', 1)
                             : QString();
            };
        };
        readout(Text::tr("Cut (red)"), volume(&CutAndFill::cutM3, &CutAndFill::deepestCutM));
        readout(Text::tr("Fill (blue)"), volume(&CutAndFill::fillM3, &CutAndFill::highestFillM));
    }

    void addLine() {
        const auto hasLine = [this] { return m_debrief.questions().line.has_value(); };
        const auto line = m_questions[&Questions::line].as(
            [](const auto& measured) { return measured.value_or(SightLine()); },
            [](auto& measured, const SightLine& changed) { measured = changed; });
        heading(Text::tr("Profile and line of sight"));
        readout({}, [hasLine] {
            return hasLine() ? QString() : Text::tr("Drag a line with the Measure tool (U).");
        });
        m_profile = new ProfileChart(m_debrief);
        add({}, m_profile, [this] { m_profile->update(); }).shownIf(hasLine);
        readout(Text::tr("Before"), [this, hasLine] {
            return hasLine() ? m_debrief.sections().front().verdict() : QString();
        });
        readout(Text::tr("Now"), [this, hasLine] {
            return hasLine() ? m_debrief.sections().back().verdict() : QString();
        });
        number(Text::tr("Eye height"), {0, 20'000, 1, Text::tr("m")}, line[&SightLine::eyeM])
            .shownIf(hasLine);
        number(Text::tr("Target height"), {0, 20'000, 1, Text::tr("m")}, line[&SightLine::targetM])
            .shownIf(hasLine);
    }

    void addSpot() {
        heading(Text::tr("History of a spot"));
        readout({}, [this] { return describeSpot(); });
        m_history = new RowList(
            Text::tr("History of a spot"),
            {{.widthPx = 78, .text = [this](int row) { return formatClock(m_changes[row]->time); }},
             {.text = [this](int row) { return titleOf(m_world->event(m_changes[row]->id)); }},
             {.widthPx = 62, .text = [this](int row) { return describeRise(*m_changes[row]); }}},
            Text::tr("No event has changed it so far."));
        m_history->setFixedHeight(90);
        connect(m_history, &RowList::clicked, this, [this](const QModelIndex& index) {
            m_editor.selection.set({{m_changes[index.row()]->id}});
        });
        add({}, m_history, [this] { listChanges(); }).shownIf([this] {
            return m_debrief.questions().spot.has_value();
        });
    }

    QString describeSpot() const {
        const auto& spot = m_debrief.questions().spot;
        const auto found =
            spot ? Probe(m_editor.document.world(), m_editor.transport.time()).at(*spot)
                 : std::nullopt;
        if (!found)
            return Text::tr("Click the ground with the Inspect tool (I).");
        return Text::tr("%1, %L2 m, %3")
            .arg(m_editor.scenario().system.describe(*spot))
            .arg(found->heightM, 0, 'f', 2)
            .arg(titleOfMaterial(found->material->name));
    }

    QString describeRise(const Change& change) const {
        const double riseM = riseAt(*m_world, change, m_spot);
        return (riseM < 0 ? Text::tr("−%L1 m") : Text::tr("+%L1 m"))
            .arg(std::abs(riseM), 0, 'f', 2);
    }

    void listChanges() {
        const auto& spot = m_debrief.questions().spot;
        m_world = m_editor.document.world();
        m_spot = spot.value_or(Vec2::Zero());
        m_changes = spot ? m_world->history().changesAt(m_spot, m_editor.transport.time())
                         : std::vector<const Change*>();
        m_history->refresh(static_cast<int>(m_changes.size()));
    }

    void showAnswer() {
        QWidget* answer = m_editor.tools.current().info().id == "inspect"
                              ? static_cast<QWidget*>(m_history)
                              : m_profile;
        for (QWidget* above = this; above; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above))
                QTimer::singleShot(100, area,
                                   [area, answer] { area->ensureWidgetVisible(answer); });
            if (qobject_cast<QDockWidget*>(above)) {
                above->show();
                above->raise();
            }
        }
    }

    Editor& m_editor;
    Debrief& m_debrief;
    Binding<Questions> m_questions;
    ProfileChart* m_profile = nullptr;
    RowList* m_history = nullptr;
    WorldPointer m_world; ///< Owns the changes listed.
    Vec2 m_spot = Vec2::Zero();
    std::vector<const Change*> m_changes;
};

} // namespace

QWidget* makeDebriefDock(Editor& editor, Actions& actions, Debrief& debrief) {
    return scrolling(new DebriefDock(editor, actions, debrief));
}

} // namespace terrastage
