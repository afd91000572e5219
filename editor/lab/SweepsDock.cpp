#include "core/basics/Numbers.h"
#include "core/files/SafeWrite.h"
#include "editor/framework/Actions.h"
#include "editor/framework/Editor.h"
#include "editor/framework/FileQuestions.h"
#include "editor/lab/Chart.h"
#include "editor/lab/FigureTable.h"
#include "editor/lab/LabFeature.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Refresher.h"
#include "editor/widgets/ShareBar.h"
#include "editor/widgets/Stacking.h"
#include "viewport/renderer/sweeps/Experiments.h"
#include "viewport/renderer/sweeps/Sweep.h"

#include <QSplitter>

namespace terrastage {

namespace {

FigureTable::Heading headingOfColumn(const QString& key) {
    for (const auto& list : {statistics(), repeatStatistics()})
        for (const Statistic& statistic : list)
            if (key == statistic.key)
                return {statistic.title, statistic.definition};
    const QString tip =
        Text::tr("Of the average rate from the first value's, and its 95 % interval");
    if (key == "change_pct")
        return {Text::tr("Change, %"), tip};
    if (key == "change_pct_low" || key == "change_pct_high")
        return {key.endsWith("low") ? Text::tr("At least") : Text::tr("At most"), tip};
    return {key};
}

class SweepsDock : public QWidget {
public:
    SweepsDock(Editor& editor, Lab& lab)
        : m_editor(editor), m_lab(lab), m_form(new Form(editor.notices)),
          m_notes(new Form(editor.notices)), m_chart(new Chart(Text::tr("Sweep chart"))),
          m_table(new FigureTable(Text::tr("Sweep table"))), m_progress(new ShareBar) {
        addControls();
        addChoices();
        m_notes->readout({}, [this] {
            return m_findings ? m_findings->notes.join('\n')
                              : Text::tr("Choose a setting and its values, or one of the papers' "
                                         "experiments, and press Start.");
        });
        auto* middle = new QWidget;
        QWidget* notes = scrolling(m_notes);
        notes->setMaximumHeight(5 * fontMetrics().height());
        stack(middle, {m_chart, notes}, m_chart);
        auto* splitter = new QSplitter;
        for (QWidget* part : std::initializer_list<QWidget*>{scrolling(m_form), middle, m_table})
            splitter->addWidget(part);
        splitter->setStretchFactor(1, 1);
        splitter->setSizes({300, 600, 400});
        stack(this, {splitter}, splitter);

        m_chart->describe = [this](const QPointF& point, double) { return describe(point.x()); };
        connect(&m_worker, &Worker::progressed, m_progress, &ShareBar::setPercent);
        keepFresh(this, [this] { refresh(); })
            .after(editor.document, &Document::changed, touching(&Edit::cameras))
            .after(m_worker, &Worker::finished)
            .after(*m_chart, &Chart::resized);
    }

private:
    const Setting* setting() const {
        return m_kind < std::ssize(m_settings) ? &m_settings[m_kind] : nullptr;
    }
    const Experiment& experiment() const { return m_experiments.at(m_kind - m_settings.size()); }

    void addControls() {
        const auto isBusy = [this] { return m_worker.isBusy(); };
        const auto hasFindings = [this] { return m_findings.has_value(); };
        m_form->buttons(
            {{Text::tr("Start"), [this] { start(); }, std::not_fn(isBusy)},
             {Text::tr("Cancel"), [this] { m_worker.cancel(); }, isBusy},
             {Text::tr("CSV…"), [this] { exportTable(); }, hasFindings},
             {Text::tr("Picture…"),
              [this] { askToSaveChart(this, m_findings->plot, m_editor.notices); }, hasFindings}});
        m_progress->setFixedHeight(16);
        m_form->add({}, m_progress).shownIf(isBusy);
    }

    void addChoices() {
        const auto isSweep = [this] { return setting() != nullptr; };
        const auto kinds = [this] {
            QStringList titles;
            for (const Setting& one : m_settings)
                titles << one.title;
            for (const Experiment& one : m_experiments)
                titles << Text::tr("Paper: %1").arg(one.title);
            return titles;
        };
        const auto routes = [this] {
            QStringList titles(m_plays ? Text::tr("Looking at the events")
                                       : Text::tr("The low tour"));
            for (const NamedCamera& camera : m_editor.scenario().cameras)
                titles << camera.name;
            m_route = m_route < titles.size() ? m_route : 0;
            return titles;
        };
        m_form->choice(Text::tr("Vary"), kinds,
                       Binding<int>::through([this] { return m_kind; },
                                             [this](int kind) {
                                                 m_kind = kind;
                                                 m_values =
                                                     setting() ? setting()->example : QString();
                                             }));
        m_form->text(Text::tr("Values"), m_values)
            .tip(Text::tr("A list such as 1,2,4 or 0,5; 1; 2, or FROM:TO:STEP. The other settings "
                          "are those of the Rendering panel"))
            .shownIf(isSweep);
        const auto plays = [this] { return setting() && m_plays; };
        m_form->check(Text::tr("Play the exercise"), m_plays).shownIf(isSweep);
        m_form->time(Text::tr("From"), m_from).shownIf(plays);
        m_form->time(Text::tr("To"), m_to).shownIf(plays);
        m_form->choice(Text::tr("Route"), routes, m_route).shownIf(isSweep);
        m_form->whole(Text::tr("Frames"), {1, 100'000}, m_frames)
            .tip(Text::tr("For each whole flight"))
            .shownIf(isSweep);
        m_form->whole(Text::tr("Repeats"), {1, maxRepeats}, m_repeats)
            .tip(Text::tr("The values take turns, and the chart's bars show their spread"))
            .shownIf(isSweep);
        m_form->text(Text::tr("Size"), m_size);
        m_form->readout({}, [this] { return setting() ? QString() : experiment().description; });
    }

    Result<std::function<Result<Findings>(const Progress&)>> prepare() const {
        FlightPlan plan{m_editor.document.world(), m_editor.transport.time(), {}, m_frames};
        plan.settings = m_editor.display.settings().drawing;
        if (m_route > 0)
            plan.path = m_editor.scenario().cameras.at(m_route - 1);
        RETURN_IF_FAILED(parsePictureSize(m_size).map(
            [&](const std::pair<int, int>& size) { std::tie(plan.width, plan.height) = size; }));
        const auto onWholeWorld = [&](const auto& run) {
            return
                [run, plan, makeWorld = m_editor.document.worldMaker()](const Progress& progress) {
                    return makeWorld(progress.part(0, 0)).and_then([&](const WorldPointer& world) {
                        FlightPlan whole = plan;
                        whole.world = world;
                        return run(whole, progress);
                    });
                };
        };
        if (!setting())
            return onWholeWorld(experiment().run);
        plan.repeats = m_repeats;
        if (m_plays)
            std::tie(plan.time, plan.until) = std::pair(m_from, m_to);
        const auto values = parseSweptValues(*setting(), m_values);
        RETURN_IF_FAILED(values);
        return onWholeWorld(
            [swept = *setting(), all = *values](const FlightPlan& whole, const Progress& progress) {
                return sweep(whole, swept, all, progress);
            });
    }

    // On a worker of its own, so that a save need not wait for it.
    void start() {
        const auto work = prepare();
        if (!m_editor.notices.succeeded(work))
            return;
        m_editor.transport.play(0); // the viewport's frames would slow it
        m_progress->setPercent(0);
        m_worker.queue([this, work = *work](const Progress& progress) -> Worker::Finish {
            return [this, findings = withinMemory([&] { return work(progress); }),
                    isWanted = progress.report(1).has_value()] {
                if (!isWanted || !m_editor.notices.succeeded(findings))
                    return;
                m_findings = *findings;
                m_lab.add(findings->runs);
            };
        });
    }

    QStringList describe(double x) const {
        QStringList lines;
        for (const Curve& curve : m_findings ? m_findings->plot.curves : std::vector<Curve>()) {
            const QPointF nearest = *std::ranges::min_element(
                curve.points, {}, [x](const QPointF& point) { return std::abs(point.x() - x); });
            if (lines.isEmpty())
                lines << Text::tr("%1: %L2").arg(m_findings->plot.xTitle).arg(nearest.x());
            lines << Text::tr("%1: %L2").arg(curve.name).arg(nearest.y(), 0, 'g', 4);
        }
        return lines;
    }

    void exportTable() {
        const QByteArray text = m_findings->csv();
        if (const auto path = askWhereToSave(this, Text::tr("Export the table"),
                                             Text::tr("CSV (*.csv)"), "sweep.csv"))
            m_editor.writeInBackground(*path, [text, path](const World&, const Progress&) {
                return writeFile(*path, text);
            });
    }

    void refresh() {
        m_form->refresh();
        m_notes->refresh();
        m_chart->draw(m_findings ? m_findings->plot : Plot());
        if (!m_findings)
            return;
        std::vector<FigureTable::Heading> columns;
        for (const QString& key : m_findings->columns)
            columns.push_back(headingOfColumn(key));
        std::vector<QStringList> rows = m_findings->rows;
        for (QStringList& row : rows)
            for (QString& cell : row)
                if (parseNumber(cell))
                    cell.replace('.', QLocale().decimalPoint());
        // The verdict is last in the file, and here comes after the value and its rate.
        if (const auto change = m_findings->columns.indexOf("change_pct"); change > 2) {
            std::rotate(columns.begin() + 2, columns.begin() + change, columns.end());
            for (QStringList& row : rows)
                std::rotate(row.begin() + 2, row.begin() + change, row.end());
        }
        m_table->fill(columns, {}, rows);
    }

    Editor& m_editor;
    Lab& m_lab;
    const std::vector<Setting> m_settings = sweptSettings();
    const std::vector<Experiment> m_experiments = experiments();
    int m_kind = 0; ///< A setting, or past those an experiment.
    QString m_values = m_settings.front().example;
    int m_route = 0;
    int m_frames = 350;
    int m_repeats = 3;
    bool m_plays = false;
    Time m_from{};
    Time m_to = std::chrono::minutes(1);
    QString m_size = "1024x768";
    std::optional<Findings> m_findings;
    Form* m_form;
    Form* m_notes;
    Chart* m_chart;
    FigureTable* m_table;
    ShareBar* m_progress;
    Worker m_worker;
};

} // namespace

QWidget* makeSweepsDock(Editor& editor, Actions& /*actions*/, Lab& lab) {
    return new SweepsDock(editor, lab);
}

} // namespace terrastage
